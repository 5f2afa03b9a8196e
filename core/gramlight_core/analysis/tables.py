"""Results as text, in the form that the window, the clipboard and the report all take."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gramlight_core.messages import Message
from gramlight_core.metrics.scale import Scale

Wording = Message | str


class ResultTable(NamedTuple):
    headings: Sequence[Wording]
    rows: Sequence[Sequence[Wording]]
    caption: Wording = ""
    text_columns: int = 1  # the others hold figures

    def cells(self, say: Callable[[Wording], str] = str) -> list[list[str]]:
        """The headings come first."""
        return [list(map(say, row)) for row in (self.headings, *self.rows)]


def with_arrow(scale: Scale) -> Message:
    """The scale's name, and which way is better."""
    return Message("{name} {arrow}", name=scale.name, arrow="↓" if scale.lower_is_better else "↑")


def figure(value: float | None, digits: int = 1, signed: bool = False) -> str:
    if value is None or value != value:
        return "–"
    sign = "+" if signed else ""
    return f"{value:{sign}z.{digits}f}".replace("-", "−")
