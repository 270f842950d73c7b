"""La tavolozza e gli attrezzi con cui disegnano figure, laboratori, `disegna` e relazioni."""
