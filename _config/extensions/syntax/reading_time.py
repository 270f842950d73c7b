"""How long a chapter and its stages take at each level, shown where each of them starts."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from .exercises import Exercise, Question
from .levels import LEVELS, Level, Pair, level_of
from .markup import raw
from .optional import Passage
from .stages import Stage

# Seconds, at the pace of someone who studies: 140 words a minute.
WORD = 60 / 140
INLINE_FORMULA = 1.5
DISPLAY_FORMULA = 15
LINE_OF_CODE = 3
FIGURE = 20
LAB = 90
QUESTION = 45


class Stretch(NamedTuple):
    """A stage as one level reads it."""

    first: nodes.Element
    stage: Stage
    minutes: int


def _blocks(node: nodes.Node, level: str) -> Iterator[nodes.Element]:
    """What a reader at that level meets, in order, less the headings."""
    for child in node.children:
        if isinstance(child, Level) and child["name"] != level:
            continue
        if isinstance(child, nodes.section | Pair | Level):
            yield from _blocks(child, level)
        elif isinstance(child, nodes.Element) and not isinstance(
            child, nodes.title | nodes.Invisible
        ):
            yield child


def _seconds(node: nodes.Node, level: str) -> float:
    folded = {"tag_prova-tu", "tag_hide-cell"} if level == LEVELS[0] else {"tag_prova-tu"}
    match node:
        case nodes.Text():
            return WORD * len(node.split())
        case Exercise() | Passage() | nodes.Invisible() | nodes.raw():
            return 0
        case nodes.Element() if folded & set(node["classes"]):
            return 0
        case Stage():
            return QUESTION
        case nodes.math():
            return INLINE_FORMULA
        case nodes.math_block():
            return DISPLAY_FORMULA
        case nodes.literal_block():
            return LINE_OF_CODE * len(node.astext().splitlines())
        case nodes.container() if node.get("nb_element") == "mime_bundle":
            is_lab = any('class="laboratorio"' in html.astext() for html in node.findall(nodes.raw))
            return LAB if is_lab else FIGURE
    return sum(_seconds(child, level) for child in node.children)


def _minutes(blocks: list[nodes.Element], level: str) -> int:
    return max(1, round(sum(_seconds(block, level) for block in blocks) / 60))


def _stretches(blocks: list[nodes.Element], level: str) -> Iterator[Stretch]:
    start = 0
    for end, block in enumerate(blocks, 1):
        if isinstance(block, Stage):
            yield Stretch(blocks[start], block, _minutes(blocks[start:end], level))
            start = end


def _duration(minutes: int) -> str:
    return "1&nbsp;minuto" if minutes == 1 else f"{minutes}&nbsp;minuti"


def _overview(level: str, minutes: int, stretches: list[Stretch]) -> str:
    start = f'class="tempo" data-per="{level}" data-minuti="{minutes}"'
    time = f"Lettura: circa {_duration(minutes)}"
    if not stretches:
        return f"<p {start}>{time}</p>"
    stages = "1&nbsp;tappa" if len(stretches) == 1 else f"{len(stretches)}&nbsp;tappe"
    items = "".join(
        f'<li><a href="#{stage.start(level)}">{escape(stage.wording())}</a>, '
        f"{_duration(length)}</li>"
        for _, stage, length in stretches
    )
    return f"<details {start}><summary>{time}, in {stages}</summary><ol>{items}</ol></details>"


def _mark_starts(level: str, stretches: list[Stretch]) -> None:
    for number, (first, stage, minutes) in enumerate(stretches, 1):
        stage["minutes"][level] = minutes
        only = "" if level_of(first) else f' data-per="{level}"'
        line = (
            f'<p class="inizio-tappa" id="{stage.start(level)}" data-minuti="{minutes}"{only}>'
            f"<b>Tappa {number} di {len(stretches)}</b> <span>{escape(stage.wording())}</span> "
            f"<span>{_duration(minutes)}</span></p>"
        )
        first.parent.insert(first.parent.index(first), raw(line))


def _number(stage: Stage, stretches: dict[str, list[Stretch]]) -> None:
    """A stage closed in common text may have another number at each level."""
    numbers = {
        level: number
        for level in LEVELS
        for number, stretch in enumerate(stretches[level], 1)
        if stretch.stage is stage
    }
    shown = "".join(f'<span data-per="{level}"> {n}</span>' for level, n in numbers.items())
    if len(set(numbers.values())) == 1:
        shown = f" {max(numbers.values())}"
    next(stage.findall(nodes.strong)).append(raw(f'<span class="numero">{shown}</span>'))


def show(app: Sphinx, page: nodes.document) -> None:
    """A chapter is a page with stages or exercises."""
    title = page.next_node(nodes.title)
    if not title or not page.next_node(Question):
        return
    blocks = {level: list(_blocks(page, level)) for level in LEVELS}
    stretches = {level: list(_stretches(blocks[level], level)) for level in LEVELS}
    overviews = [_overview(v, _minutes(blocks[v], v), stretches[v]) for v in LEVELS]
    for level in LEVELS:
        _mark_starts(level, stretches[level])
    for stage in page.findall(Stage):
        _number(stage, stretches)
    title.parent.insert(title.parent.index(title) + 1, raw("".join(overviews)))
