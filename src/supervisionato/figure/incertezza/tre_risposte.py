from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi


@con_stile
def tre_risposte() -> Figura:
    """Tre intervalli inventati: uno esclude lo zero, due lo contengono per ragioni opposte."""
    ax = pannello(x="€ al mese per un piano in più", misure=(3.6, 2.7), yticks=[])
    ax.set(xlim=(-20, 60), ylim=(-0.5, 2.8), xticks=[0, 20, 40])
    ax.spines["left"].set_visible(False)
    ax.axvline(0, color=GRIGIO, linestyle="dashed", linewidth=1.2)
    risposte = ((20, 5, "conta", BLU), (1, 3, "conta poco o nulla", BLU))
    for riga, (stima, margine, lettura, colore) in zip(
        (2, 1, 0), (*risposte, (20, 30, "non si sa", ARANCIO)), strict=True
    ):
        ax.plot([stima - margine, stima + margine], [riga, riga], "|-", color=colore, mew=2)
        punti(ax, [stima], [riga], color=colore)
        scrivi(ax, 3, riga + 0.36, f"{stima} ± {margine}: {lettura}", colore, ha="left")
    return Figura(
        (
            ax,
            "L’intervallo 20 ± 5 sta tutto a destra dello zero; 1 ± 3 è corto e lo contiene; "
            "20 ± 30 lo contiene, ma arriva fino a 50.",
        )
    )
