"""The Results view: a full page for each kind of result."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from gramlight.ui.widgets import column
from gramlight_core.job.job import Job
from gramlight_core.rating.packages import PACKAGE_KEYS
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scoring.human_scores import is_human
from gramlight_core.scoring.table import ScoreTable


def is_review(job: Job) -> bool:
    """With nothing to compare, a job is a review, and that ends in a scorecard."""
    return len(job.systems) == 1 and not job.references


def has_systems_to_judge(table: ScoreTable) -> bool:
    return not (is_review(table.job) and all(map(is_human, table.independent_keys())))


def has_team(job: Job) -> bool:
    raters = (rating.rater for ratings in job.work[RATINGS].values() for rating in ratings)
    first = next(raters, None)
    return bool(job.work.setting(PACKAGE_KEYS)) or any(each != first for each in raters)


class ResultsView(QFrame):
    def __init__(self, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.tabs = QTabWidget()
        self.tabs.setObjectName("resultsTabs")
        for title, page in pages.items():
            self.tabs.addTab(page, title)
        self.setLayout(column(self.tabs, margin=8))

    def offer(self, page: QWidget, is_of_use: bool) -> None:
        """The page that is open keeps its tab."""
        self.tabs.setTabVisible(
            self.tabs.indexOf(page), is_of_use or page is self.tabs.currentWidget()
        )

    def open(self, page: QWidget) -> None:
        self.offer(page, True)
        self.tabs.setCurrentWidget(page)

    def focus_page(self) -> None:
        self.tabs.currentWidget().setFocus(Qt.FocusReason.ShortcutFocusReason)

    def next_page(self) -> None:
        tabs = self.tabs
        onward = ((tabs.currentIndex() + n) % tabs.count() for n in range(1, tabs.count() + 1))
        tabs.setCurrentIndex(next(filter(tabs.isTabVisible, onward)))
        self.focus_page()
