"""Every step of the build, in its order."""

from collections.abc import Callable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util.typing import ExtensionMetadata

from . import colophon
from .adapters import autodoc, builder, figure_numbers, html
from .execute import cells, doctests, pages
from .export import notebooks, offline
from .review import advice, anchors, arithmetic
from .site import (
    assets,
    bank,
    edition,
    editors,
    incremental,
    licences,
    progress,
    runtime,
    search,
    theme,
    verdicts,
)
from .site import your_data as tool
from .syntax import (
    addresses,
    answers,
    bibliography,
    credits,
    downloads,
    editable,
    exercises,
    formulas,
    glossary,
    habits,
    labs,
    levels,
    optional,
    outputs,
    reading_time,
    stages,
    typography,
    values,
    variants,
    your_data,
)

# Their directives, roles and nodes.
SYNTAX = (
    answers,
    bibliography,
    credits,
    downloads,
    exercises,
    formulas,
    glossary,
    levels,
    optional,
    stages,
    values,
    your_data,
)

# conf.py gives the values.
SETTINGS = (
    "cache_folder",
    "cache_inputs",
    "cell_timeout",
    "citation",
    "contact",
    "doctest_package",
    "pdf_without",
    "python_runtime",
    "text_licence",
    "theme_styles",
    "unused_static",
)


def shape(app: Sphinx, page: nodes.document) -> None:
    """A page has just been parsed; Sphinx has yet to move its labels and collect its titles."""
    habits.refuse(page)
    levels.group(page)
    optional.group(page)
    exercises.group(page)
    stages.check(page)
    variants.fill(app, page)
    typography.typeset(app, page)


def finish(app: Sphinx, error: Exception | None) -> None:
    """Sphinx has written the pages."""
    if error:
        return
    verdicts.prove(app)
    search.write(app)
    bank.write(app)
    progress.write(app)
    python = [] if "originale" in app.tags else runtime.publish(app)
    assets.finish(app)
    edition.write(app, python)
    licences.write(app)
    downloads.publish_data(app)
    if "originale" not in app.tags:
        notebooks.write_all(app)
        anchors.check(app)
        advice.on_site(app)
        colophon.report_unset(app)
        doctests.report(app)
    if builder.warned(app):
        return
    if "pdf" in app.tags:
        from .export import pdf  # only `make pdf` installs what it needs

        pdf.write(app)
        offline.write(app)
    downloads.check(app)
    incremental.certify(app)
    incremental.list_inputs(app)


def setup(app: Sphinx) -> ExtensionMetadata:
    for name in SETTINGS:
        app.add_config_value(name, None, "")
    for module in SYNTAX:
        module.register(app)

    def on(event: str, *steps: Callable[..., Any]) -> None:
        for step in steps:
            app.connect(event, step, priority=600)  # after Sphinx's own steps, and the theme's

    class Shape(SphinxTransform):
        default_priority = 200

        def apply(self, **_: object) -> None:
            shape(app, self.document)

    # The source chapter's text is not ours: it is not reviewed, run or made a notebook.
    def on_our_text(event: str, *steps: Callable[..., Any]) -> None:
        if "originale" not in app.tags:
            on(event, *steps)

    # Before reading: choose the pages, and start their cells in the background.
    on("config-inited", bibliography.check, colophon.give_to_templates)
    on("builder-inited", builder.prepare, pages.correct_messages)
    on("env-get-outdated", incremental.to_read)
    on("env-purge-doc", incremental.remove_page, notebooks.remove)
    on("env-before-read-docs", cells.start_pages)

    # Reading each page.
    on("source-read", cells.fill_outputs)
    on("autodoc-skip-member", autodoc.skip_field)
    on("autodoc-process-docstring", incremental.note_autodoc, autodoc.import_members)
    app.add_transform(Shape)
    on("doctree-read", addresses.add, labs.frame_labs, outputs.fit, editable.prepare)
    on("doctree-read", verdicts.note, variants.publish, reading_time.show, notebooks.note_data)
    on("doctree-read", glossary.note, progress.note)
    on_our_text("doctree-read", arithmetic.check, advice.on_page)

    # All pages are read. Writing them leaves a core free for the doctests.
    on_our_text("env-updated", doctests.start_all)
    on("env-updated", incremental.to_write, glossary.find_levels, figure_numbers.numbering_off)
    on("env-get-updated", figure_numbers.renumber)

    # Writing each page.
    on("doctree-resolved", glossary.resolve, tool.fill, downloads.note_links, bank.note)
    on_our_text("doctree-resolved", notebooks.write)
    on("doctree-resolved", editors.add)
    on("html-page-context", html.correct, theme.keep_others, notebooks.link)

    on("build-finished", finish)
    return {}
