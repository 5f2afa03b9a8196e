"""The analyses that open from the verdict, and which of them mean something for a job."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gramlight.ui.wording import say
from gramlight_core.analysis.charts import steps_of
from gramlight_core.messages import Message
from gramlight_core.scoring.human_scores import HUMAN, is_human
from gramlight_core.scoring.table import ScoreTable

DECISION = "decision"
METHOD = "method"
TOTALS = "totals"
OF_PHRASES = ("frequency", "phrases")


class Analysis(NamedTuple):
    name: Message
    applies: Callable[[ScoreTable], object] = lambda _: True


def _is_series(table: ScoreTable) -> bool:
    return bool(steps_of([table.job.short_name(system) for system in table.job.systems]))


def _has_ratings_and_metrics(table: ScoreTable) -> bool:
    keys = table.independent_keys()
    return HUMAN in keys and not all(map(is_human, keys))


# The keys are those of a ComparisonResult's tables and charts, or else named above.
ANALYSES = {
    "verdict": Analysis(Message("Scores and p")),
    "pairs": Analysis(Message("Every pair"), lambda table: len(table.job.systems) > 2),
    TOTALS: Analysis(Message("All scores")),
    "series": Analysis(Message("Checkpoints"), _is_series),
    "duel": Analysis(Message("Head to head"), lambda table: len(table.job.systems) > 1),
    "distribution": Analysis(Message("Distribution")),
    "length": Analysis(Message("By length")),
    "document": Analysis(Message("By document"), lambda table: table.job.document is not None),
    "frequency": Analysis(Message("Word F1"), lambda table: table.job.references),
    "phrases": Analysis(Message("Words and phrases"), lambda table: table.job.references),
    "trust": Analysis(Message("Which metric to trust"), _has_ratings_and_metrics),
    METHOD: Analysis(Message("Method")),
}


class AnalysisLinks(QLabel):
    """`linkActivated` gives an analysis's key."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True)
        self.setTextFormat(Qt.TextFormat.RichText)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.keys: list[str] = []

    def offer(self, table: ScoreTable, current: str, colour: str) -> None:
        has_scores = bool(table.independent_keys())
        self.keys = [
            key
            for key, each in ANALYSES.items()
            if (has_scores and each.applies(table)) or key == TOTALS
        ]
        style = f"color: {colour}; text-decoration: none"
        links = []
        for key in self.keys:
            name = escape(say(ANALYSES[key].name)).replace(" ", "&nbsp;")
            links.append(name if key == current else f'<a href="{key}" style="{style}">{name}</a>')
        self.setText(" &nbsp;&nbsp;&nbsp; ".join(links))
