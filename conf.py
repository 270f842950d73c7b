"""Sphinx settings. Build with `make html`, which also stages the output."""

import atexit
import gc
import os
import sys
from pathlib import Path

ROOT = Path(__file__).parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "_config")]

# A build makes millions of small objects that live to its end: collecting them only costs time.
gc.set_threshold(1_000_000)
atexit.register(gc.freeze)

project = html_title = "Apprendimento supervisionato"
language = "it"

# Each of these, once set, appears in the footer, in the credits and in every download.
author = ""
contact = ""
citation = ""
text_licence = ""

exclude_patterns = ["*/esercizi.md"]  # parts of a chapter, which includes them
nitpicky = True

extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinxcontrib.bibtex", "extensions.steps"]
locale_dirs = [str(ROOT / "_config" / "web" / "locale")]
smartquotes = False  # it takes the apostrophe of «po'» for a closing quote
numfig = True

myst_enable_extensions = [
    *("amsmath", "attrs_block", "colon_fence", "deflist", "dollarmath", "strikethrough", "tasklist")
]
suppress_warnings = ["myst.strikethrough"]  # it only says that HTML alone supports it
myst_heading_anchors = 3  # [text](page.md#section), with the anchor that the address shows
myst_heading_slug_func = "docutils.nodes.make_id"
math_numfig = False  # equations count from 1 on each page
bibtex_bibfiles = ["_config/references.bib"]
bibtex_default_style = "italian"
doctest_package = "supervisionato"

cache_folder = "_build/cache"
cache_inputs = ["*.toml", "conf.py", "_config/*.*", "_config/extensions/**/*"]
cache_inputs += ["_config/static/*"]
cache_inputs += ["_config/web/worker/*.py"]  # the checks of programming exercises
cell_timeout = 60  # seconds for one page's cells, or for its doctests
python_runtime = ".venv/runtime"  # where the Makefile puts it
# extensions/execute runs the cells, and hands MyST-NB each page as an executed notebook.
nb_execution_mode = "off"
nb_custom_formats = {".md": ["nbformat.reads", {"as_version": 4}]}
nb_render_markdown_format = "myst"  # with formulas
nb_code_prompt_show = "Mostra il programma"
nb_code_prompt_hide = "Nascondi il programma"

add_module_names = False
autodoc_default_options = {"members": True, "member-order": "bysource"}
autodoc_mock_imports = ["matplotlib", "sklearn"]  # docstrings do not need them
autodoc_typehints = "none"
autodoc_use_type_comments = False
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
unused_static = [  # of Sphinx, the theme and MyST-NB: the book has its own scripts and icons
    *(
        "styles/*-theme.css*",
        "styles/theme.css",
        "scripts/bootstrap.js*",
        "scripts/fontawesome.js*",
    ),
    *("scripts/*-theme.js*", "vendor/fontawesome/*", "locales/*/booktheme.*", "images/logo_*"),
    *("basic.css", "pygments.css", "mystnb.*", "sbt-webpack-macros.html", "webpack-macros.html"),
    *("doctools.js", "documentation_options.js", "language_data.js", "searchtools.js"),
    *(
        "sphinx_highlight.js",
        "translations.js",
        "*-stemmer.js",
        "file.png",
        "minus.png",
        "plus.png",
    ),
]
html_math_renderer = "mathml"
templates_path = ["_config/web/templates"]
html_static_path = ["_config/static"]
html_favicon = "_config/static/icona.svg"
html_permalinks_icon = ""  # styles/collegamenti.css draws it
html_copy_source = False
html_use_index = False
html_domain_indices = False
html_additional_pages = {"search": "search.html", "404": "404.html"}

# The volumes of `make pdf`, each with the pages that it leaves out.
pdf_without = {
    "elementare": ["percorso", "insegnanti", "verifica", "scarica", "api"],
    "superiore": ["percorso", "insegnanti", "verifica", "scarica"],
    "completo": ["percorso", "insegnanti", "verifica", "scarica"],
}

if "originale" in globals()["tags"]:  # `make originale`
    cache_folder = "_build/originale-work/cache"
    author = contact = citation = text_licence = ""  # that text is someone else's

# `make html BASE_URL=https://…`: the sitemap, canonical links and link previews.
if base_url := os.environ.get("BASE_URL"):
    extensions += ["sphinx_sitemap", "sphinxext.opengraph"]
    html_baseurl = ogp_site_url = html_context["base_url"] = base_url.rstrip("/") + "/"
    sitemap_url_scheme = "{link}"
    sitemap_excludes = ["404.html", "search.html"]
    ogp_image = "_static/libro.png"
    ogp_image_alt = "Un laboratorio e un esercizio del libro"
