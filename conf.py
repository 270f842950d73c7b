"""Sphinx settings. Build with `make html`, which also stages the output."""

import sys
from pathlib import Path

ROOT = Path(__file__).parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "_config")]

project = html_title = "Apprendimento supervisionato"
language = "it"
nitpicky = True

extensions = [
    "extensions.answers",
    "extensions.assets",
    "extensions.bibliography",
    "extensions.cells",
    "extensions.data",
    "extensions.doctests",
    "extensions.editable",
    "extensions.exercises",
    "extensions.figure_numbers",
    "extensions.formulas",
    "extensions.labels",
    "extensions.levels",
    "extensions.math_font",
    "extensions.search",
    "extensions.typography",
    "sphinx.ext.autodoc",
]

myst_enable_extensions = ["attrs_block", "colon_fence", "dollarmath"]
bibtex_bibfiles = ["_config/references.bib"]
doctest_package = "supervisionato"

cell_cache = "_build/cells"
cell_inputs = ["src/**/*", "_config/requirements.txt", "_config/extensions/shell.py"]
cell_timeout = 60  # seconds for one page's cells, or for its doctests
python_runtime = ".venv/pyodide"  # where the Makefile puts it
nb_code_prompt_show = "Mostra il programma"
nb_code_prompt_hide = "Nascondi il programma"

add_module_names = False
autodoc_default_options = {"members": True, "member-order": "bysource"}
autodoc_typehints = "none"
default_role = "literal"
toc_object_entries = False

html_theme = "sphinx_book_theme"
html_theme_options = {
    "article_header_start": ["barra-inizio.html"],
    "article_header_end": ["barra-fine.html"],
    "back_to_top_button": False,
    "footer_content_items": ["firma.html"],
    "primary_sidebar_end": [],
    "toc_title": "In questa pagina",
}
html_sidebars = {"**": ["indice.html"]}
html_context = {"default_mode": "light"}  # without JavaScript
theme_styles = ["styles/pydata-sphinx-theme.css", "styles/sphinx-book-theme.css"]
templates_path = ["_config/templates"]
html_static_path = ["_config/static"]
html_favicon = "_config/static/icona.svg"
html_copy_source = False
html_use_index = False
html_domain_indices = False
