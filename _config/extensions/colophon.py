"""Who wrote the book, and on what terms: four settings of conf.py, which may be left empty."""

from sphinx.application import Sphinx
from sphinx.config import Config

LABELS = {
    "author": "Testo di",
    "contact": "Contatti:",
    "citation": "Per citare il libro:",
    "text_licence": "Licenza del testo:",
}


def lines(config: Config) -> dict[str, str]:
    """A line for each setting that has a value."""
    values = {name: " ".join(config[name].split()) for name in LABELS}
    return {name: f"{LABELS[name]} {value}" for name, value in values.items() if value}


def give_to_templates(_: Sphinx, config: Config) -> None:
    config.html_context["colophon"] = lines(config)


def report_unset(app: Sphinx) -> None:
    """A build with an address is meant to be published."""
    unset = [name for name in LABELS if name not in lines(app.config)]
    if app.config.html_baseurl and unset:
        print(f"conf.py: notice: the book is published with no {', '.join(unset)}")
