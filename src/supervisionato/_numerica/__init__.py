"""Ciò che protegge i modelli dai dati sbagliati e dagli arrotondamenti.

Per capire i modelli non occorre leggerlo, e i suoi nomi possono cambiare.
"""
