"""An edit beside its original: what was struck out, what was put in, and the HTER."""

from collections.abc import Callable
from html import escape
from typing import Never

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from gramlight.state.document import Document
from gramlight.state.pair import LONG_TEXT, LONG_TEXT_PAUSE_MS
from gramlight.state.updates import Topic
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import Task, call
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Worker
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.differences import Change, TrackedChanges, track_changes

_TYPING_PAUSE_MS = 60
_LINES = 2


def tracked_changes_query(
    parent: QObject, document: Document, worker: Worker, texts: Callable[[], tuple[str, str] | None]
) -> LiveQuery[Never, TrackedChanges]:
    """`texts` gives an original and its edit, or None while nobody looks at them."""

    def task() -> Task[Never, TrackedChanges] | None:
        shown = texts()
        return call(track_changes, *shown, document.resolved) if shown else None

    return LiveQuery(parent, worker, task, pause_ms=_TYPING_PAUSE_MS)


class TrackedStrip(QWidget):
    def __init__(self, name: str, document: Document, worker: Worker, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._texts: tuple[str, str] | None = None
        self.view = QTextBrowser(openLinks=False)
        self.view.setObjectName(name)
        self.view.setAccessibleName(tr("Changes from the original"))
        self.view.setProperty("role", "strip")
        self.view.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.document().setDocumentMargin(1)
        self.view.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 4)
        self.hter = plain_label(role="quiet")
        self.hter.setToolTip(
            tr("Edits from the original translation to this text, for every 100 words")
        )
        self.hter.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.hter.setMinimumWidth(self.fontMetrics().horizontalAdvance("HTER") + 8)
        self.setLayout(row(self.hter, (self.view, 1)))
        self._changes = tracked_changes_query(
            self, document, worker, lambda: None if self.isHidden() else self._texts
        )
        self._changes.answered.connect(self._show)
        self._changes.failed.connect(lambda reason: self.view.setPlainText(say(reason)))
        document.updates.watch(self._changes.ask_soon, Topic.SETTINGS)
        theme.changed.connect(self._show)

    def track(self, original: str, edited: str) -> None:
        self.setVisible(original != edited and bool(original))
        if (original, edited) == self._texts:
            return
        if not self._texts or original != self._texts[0]:
            self.view.clear()
        self._texts = original, edited
        self.hter.setText(f"{tr('HTER')}\n…")
        self._changes.cancel()
        is_long = len(original) + len(edited) > LONG_TEXT
        self._changes.ask_soon(LONG_TEXT_PAUSE_MS if is_long else None)

    def _show(self) -> None:
        if not (changes := self._changes.answer):
            return
        colours = self._theme.colours
        marked = "color: {}; background: {}; text-decoration: {}".format
        styles = {
            Change.KEPT: f"color: {colours.quiet}",
            Change.DELETED: marked(colours.bad, colours.bad_fill, "line-through"),
            Change.INSERTED: marked(colours.good, colours.good_fill, "underline"),
        }
        spans = [
            f"<span style='{styles[change]}'>{escape(text)}</span>"
            for change, text in changes.pieces
        ]
        first = next(
            (n for n, (change, _) in enumerate(changes.pieces) if change is not Change.KEPT), 0
        )
        spans.insert(first, "<a name='change'></a>")
        self.view.setHtml(f"<p style='white-space: pre-wrap'>{''.join(spans)}</p>")
        self.view.scrollToAnchor("change")
        self.hter.setText(f"{tr('HTER')}\n{format_score(changes.hter)}")
