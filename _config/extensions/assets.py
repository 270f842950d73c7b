"""Ship only what the pages use: one pruned stylesheet, inlined, and one script of our own.

The theme's stylesheets weigh more than a chapter, and a linked one would cost a slow phone a round
trip before the first paint.
"""

import re
from collections.abc import Iterable
from pathlib import Path

import tinycss2
from sphinx.application import Sphinx
from tinycss2.ast import Node

PLACEHOLDER = "<style></style>"  # in templates/layout.html


def _can_match(selector: str, names: set[str]) -> bool:
    """False only if the selector needs a class, id or tag that appears nowhere in `names`."""
    selector = re.sub(r"\[[^]]*\]", "", selector)
    while "(" in selector:  # what is inside :not(), :is() or :has() need not exist
        selector = re.sub(r"\([^()]*\)", "", selector)
    selector = re.sub(r"::?[\w-]+", "", selector)
    return any(set(re.findall(r"[\w-]+", part)) <= names for part in selector.split(","))


def prune(rules: Iterable[Node], names: set[str]) -> str:
    kept = []
    for rule in rules:
        if rule.type == "qualified-rule" and _can_match(tinycss2.serialize(rule.prelude), names):
            kept.append(rule.serialize())
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports"):
            inner = prune(tinycss2.parse_rule_list(rule.content), names)
            kept.append(
                inner and f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
            )
    return "".join(kept)


def _drop_unread_variables(css: str) -> str:
    read = set(re.findall(r"var\((--[\w-]+)", css))
    theirs = r"(?<=[{;])(--(?:bs|pst|fa)-[\w-]+):[^;{}]*;"
    return re.sub(theirs, lambda found: found[0] if found[1] in read else "", css)


def finish(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    static, config = Path(app.outdir, "_static"), Path(app.confdir, "_config")
    pages = {
        path: path.read_text("utf-8")
        for path in Path(app.outdir).rglob("*.html")
        if static not in path.parents
    }
    markup = " ".join(
        re.findall(r'(?<=<)\w+|(?<=class=")[^"]*|(?<= id=")[^"]*', "".join(pages.values()))
    )
    names = set(markup.split())

    theme = "".join(
        path.read_text("utf-8")
        for pattern in app.config.theme_styles
        for path in static.glob(pattern)
    )
    ours = "".join(path.read_text("utf-8") for path in sorted(config.glob("styles/*.css")))
    ours = tinycss2.serialize(tinycss2.parse_component_value_list(ours, skip_comments=True))
    css = prune(tinycss2.parse_stylesheet(theme, skip_comments=True), names) + ours
    css = _drop_unread_variables(re.sub(r"\s+", " ", css))
    for path, text in pages.items():
        root = "../" * (len(path.relative_to(app.outdir).parts) - 1)
        style = css.replace("url(_static/", f"url({root}_static/")
        path.write_text(text.replace(PLACEHOLDER, f"<style>{style}</style>", 1), "utf-8")

    for path in sorted(static.rglob("*"), reverse=True):
        if not (config / "static" / path.relative_to(static)).exists():
            path.rmdir() if path.is_dir() else path.unlink()
    scripts = (path.read_text("utf-8") for path in sorted(config.glob("scripts/*.js")))
    (static / "libro.js").write_text("".join(scripts), "utf-8")


def setup(app: Sphinx) -> None:
    app.add_config_value("theme_styles", [], "")
    # After the theme has written its styles, before the book's other files are added.
    app.connect("build-finished", finish, priority=600)
