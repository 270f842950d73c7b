"""The block that closes a stage of reading: its name, and a quick checked question."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from .answers import Answer, key
from .exercises import Fold, Question, QuestionDirective, adopt, start_tag
from .levels import Level
from .markup import close

LOGGER = logging.getLogger(__name__)


class Stage(Question):
    """Its children: a title, the question's blocks, the solution. `minutes` is by level."""

    def start(self, level: str) -> str:
        """The anchor of the place where that level's readers begin it."""
        return f"{self['address']}-inizio-{level}"


class StageDirective(QuestionDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        stage = Stage(minutes={})
        messages = self.entitle(stage)
        stage.title().insert(0, [nodes.strong(text="Fine della tappa"), nodes.Text(" ")])
        stage += self.parse_content_to_nodes()
        answers = list(stage.findall(Answer))
        if not answers:
            raise self.error(
                "a tappa needs a scelta or a risposta, in a shorter fence than its own"
            )
        folds = [child for child in stage if isinstance(child, Fold)]
        for fold in folds:
            adopt(fold, Fold)
        if not any(fold["name"] == "soluzione" for fold in folds):
            stage += Fold("", *(node for a in answers for node in key(a)), name="soluzione")
        return [stage, *messages]


def check(document: nodes.document) -> None:
    for stage in document.findall(Stage):
        if not isinstance(stage.parent, nodes.section | Level):
            LOGGER.error("a tappa cannot be inside an exercise or another block", location=stage)


def visit_stage(self: HTML5Translator, node: Stage) -> None:
    self.body.append(start_tag(self, node, "tappa"))


def register(app: Sphinx) -> None:
    app.add_directive("tappa", StageDirective)
    app.add_node(Stage, html=(visit_stage, close))
