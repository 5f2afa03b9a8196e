"""Corpus scores, a row for each system."""

from gramlight.results.tasks import all_scores
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.lazy import FollowingPanel
from gramlight.ui.widgets import column
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.analysis.totals import Totals
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import RATINGS


class TotalsPanel(FollowingPanel):
    def __init__(self, state: SharedState) -> None:
        super().__init__()
        self._document, self._scorer = state.document, state.corpus_scorer
        self._worker = state.job_worker
        self.table = FigureTable("systemsTable", tr("Corpus scores"))
        self.table.chosen.connect(lambda row, _: state.place.show_system(row))
        self.notes = plain_label(role="quiet", wrap=True)
        self.coverage = plain_label(role="warning", wrap=True)
        self.coverage.hide()
        self.setLayout(column(self.coverage, (self.table, 1), self.notes))
        self._scorer.progressed.connect(self.refresh_soon)
        state.updates.watch(self.refresh_soon, Topic.SCORES, RATINGS)
        state.updates.watch(self._clear, Topic.JOB, Topic.SETTINGS)

    def refresh(self) -> None:
        pending = self._scorer.pending()
        if self._document.job.is_scratch:
            self._tell(Message("Open files (Ctrl+O) to see scores over a whole corpus."))
        elif pending:
            waiting = Message("Segments still to be scored: {count:,}.", count=pending)
            self._tell(self._scorer.failure or waiting)
        else:
            self._tell(Message("Working…"))
            self._worker.ask(
                call(all_scores, self._document.table), on_result=self._show, on_failure=self._tell
            )

    def _clear(self) -> None:
        self.table.fill([], [])
        self.coverage.hide()

    def _tell(self, note: Message) -> None:
        self.notes.setText(say(note))
        self.table.footnotes = [self.notes.text()]

    def _show(self, totals: Totals) -> None:
        headings, *rows = totals.table.cells(say)
        self.table.fill(headings, rows, ["", *totals.signatures])
        self.notes.setText(" ".join(map(say, totals.notes)))
        self.coverage.setText(" ".join(map(say, totals.coverage)))
        self.coverage.setVisible(bool(totals.coverage))
        named = zip(headings[1:], totals.signatures, strict=True)
        self.table.footnotes = [
            *(self.coverage.text(), self.notes.text()),
            *(f"{name}: {text}" for name, text in named),
        ]
