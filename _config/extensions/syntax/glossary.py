"""{spiegato}`page#section`, in a glossary entry: a link to the passage that teaches the term.

Where only one level of that section has the term, the other level's readers are told so.
"""

import re
from collections.abc import Iterator
from urllib.parse import urlencode

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole
from sphinx.util.nodes import traverse_parent

from ..adapters.builder import kept
from .exercises import Question
from .levels import LEVELS, Level
from .markup import raw

LOGGER = logging.getLogger(__name__)
GLOSSARY = "glossario"


class Taught(nodes.Inline, nodes.Element):
    pass


class TaughtRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = Taught(target=self.text)
        self.set_source_info(node)
        return [node], []


def _heading(app: Sphinx, page: str, anchor: str) -> str | None:
    entries = app.env.tocs[page].findall(nodes.reference) if page in app.env.tocs else ()
    return next((e.astext() for e in entries if e["anchorname"].lstrip("#") == anchor), None)


def _term(node: nodes.Element) -> str:
    entries = traverse_parent(node, nodes.definition_list_item)
    return next((entry[0].astext() for entry in entries), "")


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _prose(node: nodes.Element, level: str) -> Iterator[str]:
    """What a level reads in a section, less questions and subsections, and the entries it links."""
    for child in node.children:
        if not isinstance(child, nodes.Element) or isinstance(child, nodes.section | Question):
            continue
        if isinstance(child, nodes.paragraph | nodes.title):
            yield child.astext()
            links = child.findall(addnodes.pending_xref)
            yield from (link["reftarget"] for link in links if link["reftype"] == "term")
        elif not isinstance(child, Level) or child["name"] == level:
            yield from _prose(child, level)


def note(app: Sphinx, doctree: nodes.document) -> None:
    """Keep a page's words, by section and level, and its entries: the glossary may come later."""
    page, words = app.env.docname, {}
    for number, section in enumerate(doctree.findall(nodes.section)):
        target = f"{page}#{section['ids'][0]}" if number else page
        words[target] = {level: plain(" ".join(_prose(section, level))) for level in LEVELS}
    kept(app.env, "words")[page] = words
    if page == GLOSSARY:
        taught = {_term(node): node for node in doctree.findall(Taught)}
        entries = kept(app.env, "entries")
        entries["targets"] = {term: node["target"] for term, node in taught.items()}
        entries["places"] = {term: logging.get_node_location(node) for term, node in taught.items()}


def find_levels(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """Find the entries that one level alone teaches. If they change, write the glossary again."""
    entries, only = kept(env, "entries"), {}
    for term, target in entries.get("targets", {}).items():
        section = kept(env, "words").get(target.partition("#")[0], {}).get(target, {})
        levels = [level for level, words in section.items() if f" {plain(term)} " in f" {words} "]
        entries.setdefault("levels", {})[term] = levels
        if len(levels) == 1:
            only[term] = levels[0]
    earlier, entries["only"] = entries.get("only"), only
    return set() if only == earlier else {GLOSSARY} & env.found_docs


def _address(app: Sphinx, node: Taught, docname: str) -> str:
    """As from a search hit: the page goes to the term itself, at whichever level has it."""
    page, _, anchor = node["target"].partition("#")
    level = kept(app.env, "entries")["only"].get(_term(node))
    query = urlencode({"parole": _term(node)} | ({"scheda": level} if level else {}))
    return f"{app.builder.get_relative_uri(docname, page)}?{query}#{anchor}".rstrip("#")


def passages(app: Sphinx, docname: str) -> dict[str, str]:
    """For each entry, the address from `docname` of the passage that teaches it."""
    taught = app.env.get_doctree(GLOSSARY).findall(Taught)
    return {_term(node): _address(app, node, docname) for node in taught}


def resolve(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(Taught)):
        page, _, anchor = node["target"].partition("#")
        if not (heading := _heading(app, page, anchor)):
            LOGGER.error("there is no section %s", node["target"], location=node)
        address = _address(app, node, docname)
        link = nodes.reference("", heading or "", refuri=address, internal=True)
        line = nodes.inline("", "Nel libro: ", link, classes=["spiegato"])
        if level := kept(app.env, "entries")["only"].get(_term(node)):
            (other,) = set(LEVELS) - {level}
            line += raw(f'<small data-per="{other}">, al livello {level.title()}</small>')
        node.replace_self(line)


def register(app: Sphinx) -> None:
    app.add_role("spiegato", TaughtRole())
