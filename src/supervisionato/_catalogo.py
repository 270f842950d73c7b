"""I nomi di un pacchetto, ciascuno importato soltanto quando qualcuno lo chiede."""

import sys
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any


class Catalogo(dict[str, str]):
    """Per ogni nome, il modulo che lo definisce, scritto come in un import relativo."""

    def __init__(self, pacchetto: str, **moduli: str) -> None:
        super().__init__(moduli)
        self.pacchetto = sys.modules[pacchetto]

    def aggiungi_i_capitoli(self) -> None:
        """Ogni file `capitolo/nome.py` definisce la funzione `nome`. Non conta `_nome.py`."""
        for file in sorted(Path(self.pacchetto.__path__[0]).glob("*/[a-z]*.py")):
            modulo = f".{file.parent.name}.{file.stem}"
            if self.setdefault(file.stem, modulo) != modulo:
                raise ImportError(f"{file} ha lo stesso nome di {self[file.stem]}: cambiane uno")

    def prendi(self, nome: str) -> Any:
        if nome not in self:
            causa = f"il pacchetto {self.pacchetto.__name__} non contiene {nome}"
            simili = get_close_matches(nome, self, n=1, cutoff=0.8)
            raise AttributeError(f"{causa}: forse {simili[0]}?" if simili else causa)
        modulo = import_module(self[nome], self.pacchetto.__name__)
        if not hasattr(modulo, nome):
            causa = f"il file {nome}.py deve definire una funzione con il suo stesso nome"
            raise ImportError(causa, path=modulo.__file__)
        return getattr(modulo, nome)

    def elenca(self) -> list[str]:
        return sorted({*vars(self.pacchetto), *self})
