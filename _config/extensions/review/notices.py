"""A remark for the author, which does not stop the build."""

from sphinx.application import Sphinx

from ..execute.pages import true_place


def notice(app: Sphinx, place: object, remark: str) -> None:
    print(f"{true_place(app, str(place))}: notice: {remark}")
