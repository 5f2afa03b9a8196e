"""How far and how careful the raters are, how well they agree, and what they dispute."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox

from gramlight.results.tasks import RaterFigures, RaterRow, rater_figures
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.lazy import FollowingPanel
from gramlight.ui.widgets import STRETCH, ElidedLabel, column, framed, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.analysis.agreement import Dispute
from gramlight_core.analysis.raters import RaterCare
from gramlight_core.messages import Message
from gramlight_core.rating.merging import MERGED
from gramlight_core.rating.packages import PACKAGE_KEYS
from gramlight_core.rating.ratings import LEFT_OUT, RATINGS, set_left_out
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.text.labels import shortened

_MOST_LINES = 8


class RatersPanel(FollowingPanel):
    dispute_chosen = Signal(int)

    def __init__(self, state: SharedState, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._document, self._worker = state.document, state.job_worker
        self.raters = FigureTable("ratersTable", tr("Raters"))
        self.disputes = FigureTable("disputesTable", tr("Disputes, the worst first"))
        self._figures: RaterFigures | None = None
        self.warnings = plain_label(role="warning", wrap=True)
        self.names = QCheckBox(tr("Show the systems"))
        self._leave = push_button(tr("Leave out"), self._switch_rater)
        self.agreement, self.left = plain_label(role="quiet", wrap=True), ElidedLabel()
        rubric = push_button(tr("Rubric…"), commands["study"].trigger)
        split = push_button(tr("Split…"), commands["split"].trigger)
        merge = push_button(tr("Merge…"), commands["merge"].trigger)
        self._rule = push_button(tr("Rule on disputes…"), commands["rule"].trigger)
        buttons_left = row(rubric, split, merge, STRETCH, self._leave)
        raters = column(self.agreement, self.warnings, (self.raters, 1), buttons_left)
        disputes = column(self.left, (self.disputes, 1), row(self.names, STRETCH, self._rule))
        self.setLayout(row((framed(raters), 3), (framed(disputes), 2), spacing=12, margin=4))
        self.names.toggled.connect(self._list_disputes)
        self.raters.selectionModel().selectionChanged.connect(self._offer_leaving)
        self.setFocusProxy(self.disputes)
        self.disputes.activated.connect(lambda index: self.dispute_chosen.emit(index.row()))
        state.updates.watch(
            self.refresh_soon, Topic.JOB, RATINGS, SCHEME, PACKAGE_KEYS, MERGED, LEFT_OUT
        )
        state.updates.watch(self._forget, Topic.JOB)
        self._forget()

    def refresh(self) -> None:
        self._worker.ask(
            call(rater_figures, self._document.table), on_result=self._show, on_failure=self._tell
        )

    def _forget(self) -> None:
        self._figures = None
        self.names.setChecked(False)
        self.warnings.hide()
        self._leave.setEnabled(False)
        for table in (self.raters, self.disputes):
            table.fill([], [])
        self.left.setText("")
        self._tell(Message("Working…"))

    def _tell(self, note: Message) -> None:
        self.agreement.setText(say(note))

    def _show(self, figures: RaterFigures) -> None:
        # With other raters listed, the selected row could be another rater's.
        if self._figures and _names(self._figures) != _names(figures):
            self.raters.clearSelection()
        self._figures, raters = figures, figures.raters
        columns = {heading: cells for heading, cells in _columns(raters).items() if any(cells)}
        tips = [heading[1] for heading in columns]
        rows = list(zip(*columns.values(), strict=True))
        self.raters.fill([heading[0] for heading in columns], rows, tips)
        self._list_disputes()
        self._offer_leaving()
        text = tr("Disputes: {count:,}, without a ruling: {unruled:,}")
        self.left.setText(text.format(count=figures.disputes, unruled=figures.unruled))
        self._rule.setEnabled(bool(figures.disputes))
        self.warnings.setText(_lines(figures.warnings))
        self.warnings.setVisible(bool(figures.warnings))
        self.raters.footnotes = list(map(say, [*figures.notes, *figures.warnings]))
        self.agreement.setText(
            _lines(figures.notes)
            if raters
            else tr("Split the job into packages, send them out, and merge what comes back.")
        )

    def _list_disputes(self) -> None:
        """Blind until the lead asks, as a system's name would sway the ruling."""
        if self._figures is None:
            return
        system = [tr("System")] if self.names.isChecked() else []
        self.disputes.text_columns = 2 + len(system)
        self.disputes.fill(
            ["#", *system, tr("Translation"), tr("Gap"), tr("Ruled")],
            list(map(self._dispute_cells, self._figures.worst_disputes)),
            ["", *system, "", tr("How far apart the raters' scores are"), ""],
        )
        self.disputes.setColumnWidth(
            1 + len(system), (9 if system else 14) * self.fontMetrics().height()
        )

    def _dispute_cells(self, dispute: Dispute) -> list[str]:
        job, output = self._document.job, dispute.output
        text = " ".join(shortened(job.text_in_file(output), 200).split())
        name = [shortened(job.short_name(output.column), 16)] if self.names.isChecked() else []
        ruled = "✓" if dispute.is_ruled else ""
        return [str(output.segment + 1), *name, text, f"{dispute.gap:.3g}", ruled]

    def _chosen(self) -> RaterRow | None:
        """The selected rater. Not the current row, which Qt sets unseen on getting the focus."""
        rows = self.raters.selectionModel().selectedRows()
        return self._figures.raters[rows[0].row()] if self._figures and rows else None

    def _offer_leaving(self) -> None:
        rater = self._chosen()
        self._leave.setEnabled(rater is not None)
        self._leave.setText(
            tr("Count again") if rater and rater.care.is_left_out else tr("Leave out")
        )

    def _switch_rater(self) -> None:
        if rater := self._chosen():
            self._document.do(
                set_left_out(self._document.job, rater.name, not rater.care.is_left_out)
            )


def _names(figures: RaterFigures) -> list[str]:
    return [each.name for each in figures.raters]


def _lines(notes: Sequence[Message]) -> str:
    """The first few notes, as many would push the table out of sight. Its copy has them all."""
    lines = [*map(say, notes[:_MOST_LINES])]
    if more := len(notes) - len(lines):
        lines.append(tr("And {count:,} more.").format(count=more))
    return "\n".join(lines)


def _columns(raters: Sequence[RaterRow]) -> dict[tuple[str, str], list[str]]:
    """The table's cells, by heading and tooltip. A cell is empty where there is nothing to say."""
    cares = [each.care for each in raters]
    return {
        (tr("Rater"), ""): list(map(_name, raters)),
        (tr("Rated"), ""): [
            f"{r.rated_of_assigned:,} / {r.assigned:,}" if r.assigned else f"{r.rated:,}"
            for r in raters
        ],
        (tr("Carried"), ""): [f"{r.carried:,}" if r.carried else "" for r in raters],
        (tr("Time"), ""): [_clock(r.seconds) if r.seconds else "" for r in raters],
        (tr("Seconds each"), tr("The median time for a translation")): [
            "" if c.seconds is None else f"{c.seconds:.1f}" for c in cares
        ],
        (tr("Checks passed"), tr("Each translation of a check counts")): [
            f"{c.passed} / {c.checks}" if c.checks else "" for c in cares
        ],
        (tr("Favourite position"), tr("Where their best output stood most often")): list(
            map(_position, cares)
        ),
    }


def _name(rater: RaterRow) -> str:
    if rater.care.is_left_out:
        return tr("{name} (left out)").format(name=rater.name)
    return f"{rater.name} ⚠" if any(rater.care.warnings()) else rater.name


def _position(care: RaterCare) -> str:
    """The favoured position in counts, as 100% of two segments would look like a habit."""
    if not care.favoured:
        return ""
    place, times = care.favourite
    text = tr("No. {place}, in {times:,} of {count:,}")
    return text.format(place=place + 1, times=times, count=care.favoured.total())


def _clock(duration: float) -> str:
    minutes, seconds = divmod(round(duration), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
