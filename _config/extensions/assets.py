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


def _joined(paths: Iterable[Path]) -> str:
    return "".join(path.read_text("utf-8") for path in paths)


def _stylesheet(theme: str, ours: str, pages: str) -> str:
    used = re.findall(r'(?<=<)\w+|(?<=class=")[^"]*|(?<= id=")[^"]*', pages)
    notices = dict.fromkeys(re.findall(r"/\*!.*?\*/", theme, re.DOTALL))  # licences stay
    theme = prune(tinycss2.parse_stylesheet(theme, skip_comments=True), set(" ".join(used).split()))
    ours = tinycss2.serialize(tinycss2.parse_component_value_list(ours, skip_comments=True))
    return _drop_unread_variables(re.sub(r"\s+", " ", "".join([*notices, theme, ours])))


def finish(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site, config = Path(app.outdir), Path(app.confdir, "_config")
    static = site / "_static"
    theme = _joined(static / name for name in app.config.theme_styles)
    for path in sorted(static.rglob("*"), reverse=True):
        if not (config / "static" / path.relative_to(static)).exists():
            path.rmdir() if path.is_dir() else path.unlink()
    (static / "libro.js").write_text(_joined(sorted(config.glob("scripts/*.js"))), "utf-8")

    pages = list(site.rglob("*.html"))
    css = _stylesheet(theme, _joined(sorted(config.glob("styles/*.css"))), _joined(pages))
    for page in pages:
        root = "../" * (len(page.relative_to(site).parts) - 1)
        style = f"<style>{css}</style>".replace("url(_static/", f"url({root}_static/")
        page.write_text(page.read_text("utf-8").replace(PLACEHOLDER, style, 1), "utf-8")


def setup(app: Sphinx) -> None:
    app.add_config_value("theme_styles", [], "")
    # After the theme has written its styles, before the book's other files are added.
    app.connect("build-finished", finish, priority=600)
