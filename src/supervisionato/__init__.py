"""Gli esempi svolti e le figure del libro «Apprendimento supervisionato»."""
