"""Pass or fail, with the figures behind it and how much of the job they cover."""

import time
from collections.abc import Mapping

import numpy as np
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gramlight.rate.mark_display import category_name
from gramlight.results.scorecard.profile_dialog import ProfileDialog
from gramlight.results.tasks import scorecard_figures
from gramlight.state.place import Subset
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.lazy import FollowingPanel
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import (
    STRETCH,
    ElidedLabel,
    choice_box,
    column,
    framed,
    push_button,
    row,
    scaled,
    select_choice,
    set_choices,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK, SKIPPED, UNLOCKED
from gramlight_core.job.versions import EARLIER
from gramlight_core.messages import Message
from gramlight_core.rating.correcting import rate_preferential
from gramlight_core.rating.marked_version import (
    CHANGED_OUTPUTS,
    REMOVED_OUTPUTS,
    forget_marked_version,
)
from gramlight_core.rating.preferential import PREFERENTIAL
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import Scorecard
from gramlight_core.scorecard.evaluation import call_rest_preferential, scored_system
from gramlight_core.scorecard.profile import PROFILE, SCORED_SYSTEM
from gramlight_core.text.labels import shortened

_WORK = (
    *(EDIT, PICK, CONFIRMED, UNLOCKED, SKIPPED, CLEANING),
    *(RATINGS, SCHEME, PREFERENTIAL, PROFILE, SCORED_SYSTEM),
    *(EARLIER, CHANGED_OUTPUTS, REMOVED_OUTPUTS),
)
_CONFIRM_THE_REST = Message(
    "A row that you read and left as it was counts only once it is confirmed. In Review, you "
    "can select such rows and confirm them together."
)


class _Tile(QFrame):
    """A large figure, with its name above and its yardstick below."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.label, self.remark = plain_label(role="quiet"), plain_label(role="quiet")
        self.value = plain_label()
        self.value.setFont(scaled(self.font(), 2, QFont.Weight.DemiBold))
        self.setLayout(column(self.label, self.value, self.remark, spacing=0, margin=12))

    def tell(self, label: str, value: str, remark: str = "") -> None:
        self.label.setText(label)
        self.value.setText(value)
        self.remark.setText(remark)


class ScorecardPanel(FollowingPanel):
    def __init__(self, state: SharedState, commands: Mapping[str, QAction], theme: Theme) -> None:
        super().__init__()
        self._document, self._place, self._theme = state.document, state.place, theme
        self._segment_filter, self._worker = state.segment_filter, state.job_worker
        self._selection = state.selection
        self._card: Scorecard | None = None
        self.system, self.profile = choice_box(tr("System"), ()), ElidedLabel()
        edit = push_button(tr("Profile…"), self._edit_profile)
        export = push_button(tr("Export…"), commands["exportScorecard"].trigger)
        self.verdict, self.figures = _Tile(), [_Tile() for _ in range(3)]
        self.reason, self.coverage = plain_label(role="heading", wrap=True), plain_label(wrap=True)
        self.warnings = plain_label(role="warning", wrap=True)
        self.notes, self._waiting = plain_label(role="quiet", wrap=True), plain_label(role="quiet")
        self._list = push_button(tr("List them"), self._list_open_segments)
        self._preferential = push_button(tr("Call them all preferential"), self._call_preferential)
        self._new_version = push_button(
            tr("Score the new version instead"), self._score_new_version
        )
        self.unread = plain_label(role="warning", wrap=True)
        self._select_read = push_button(tr("Select all listed rows"), self._select_rows)
        self.table = FigureTable("scorecardTable", tr("Errors by category and severity"))
        tiles = row(*((each, 1) for each in (self.verdict, *self.figures)), spacing=10)
        words = column(
            self.reason, self.coverage, self.warnings, self.notes, self.unread, spacing=4
        )
        words.addLayout(
            row(self._list, self._preferential, self._new_version, self._select_read, STRETCH)
        )
        body = column(tiles, words, (self.table, 100), STRETCH, spacing=12)
        self._body = framed(body)
        controls = row(self.system, (self.profile, 1), edit, export)
        self.setLayout(
            column(controls, self._waiting, (self._body, 100), STRETCH, spacing=10, margin=4)
        )
        self.setFocusProxy(edit)

        self.system.activated.connect(self._choose_system)
        theme.changed.connect(self._colour_verdict)
        state.updates.watch(self.refresh_soon, Topic.JOB, *_WORK)
        state.updates.watch(self._wait, Topic.JOB, PROFILE, SCORED_SYSTEM)
        self._wait()

    def refresh(self) -> None:
        self._worker.ask(
            call(scorecard_figures, self._document.table),
            on_result=self._show,
            on_failure=self._tell,
        )

    def _wait(self) -> None:
        """The old verdict must not stand under a new job, system or profile."""
        job = self._document.job
        systems = {system: job.short_name(system) for system in job.systems}
        set_choices(self.system, {None: tr("The picked outputs"), **systems})
        select_choice(self.system, scored_system(job))
        self.system.setVisible(len(systems) > 1)
        self._tell(Message("Working…"))

    def _tell(self, note: Message) -> None:
        self._waiting.setText(say(note))
        self._waiting.show()
        self._body.hide()

    def _show(self, card: Scorecard) -> None:
        self._card, figures = card, summary.key_figures(card)
        self.profile.setText(tr("Profile: {name}").format(name=card.profile.title))
        is_named = len(self._document.job.systems) > 1 and len(card.systems) == 1
        system = shortened(card.systems[0][0], 30) if is_named else ""
        self.verdict.tell(tr("Result"), say(summary.verdict(card)), system)
        self._colour_verdict()
        for tile, each in zip(self.figures, figures, strict=False):
            tile.tell(say(each.label), each.text, say(each.remark))
        for tile in self.figures:
            tile.setVisible(bool(figures))
        texts: dict[QLabel, list[Message]] = {
            self.reason: [summary.reason(card)],
            self.coverage: [summary.coverage_line(card)],
            self.warnings: list(summary.warnings(card)),
            self.notes: list(summary.notes(card)),
            self.unread: [_CONFIRM_THE_REST] if _judges_few(card) else [],
        }
        for label, messages in texts.items():
            label.setText((" " if label is self.notes else "\n").join(map(say, messages)))
            label.setVisible(bool(messages))
        headings, *rows = summary.error_table(card).cells(say)
        for cells in rows[:-1]:
            cells[0] = category_name(cells[0])
        self.table.fill(headings, rows)
        self.table.footnotes = [self.coverage.text(), self.warnings.text(), self.notes.text()]
        shown: dict[QWidget, object] = {
            self.table: card.rows,
            self._list: _open_segments(card).segments.size and not card.lost_marks,
            self._preferential: card.unclassified and not card.lost_marks,
            self._new_version: card.earlier or card.lost_marks,
            self._select_read: _judges_few(card),
        }
        for part, content in shown.items():
            part.setVisible(bool(content))
        self._waiting.hide()
        self._body.show()

    def _colour_verdict(self) -> None:
        colours, passes = self._theme.colours, self._card.passes if self._card else None
        ink = {True: colours.good, False: colours.bad, None: colours.quiet}[passes]
        self.verdict.value.setStyleSheet(f"color: {ink}")

    def _choose_system(self) -> None:
        self._document.do(SCORED_SYSTEM.to(self.system.currentData()))

    def _edit_profile(self) -> None:
        ProfileDialog(self, self._document, self._card.unpriced if self._card else ()).open()

    def _list_open_segments(self) -> None:
        if self._card:
            self._segment_filter.show_only(_open_segments(self._card))

    def _select_rows(self) -> None:
        """All of them, for the user to narrow down. Nothing is confirmed until they say so."""
        self._place.show_view(self._place.editing_view)
        self._selection.select_all()

    def _call_preferential(self) -> None:
        changes = call_rest_preferential(self._document.job)
        changes |= rate_preferential(self._place.own_ratings, changes[PREFERENTIAL], time.time())
        self._document.do(changes)

    def _score_new_version(self) -> None:
        self._document.do(forget_marked_version(self._document.job))


def _judges_few(card: Scorecard) -> bool:
    """Under half of the job, or nothing but its corrections."""
    judged, possible = card.coverage.segments, card.coverage.all_segments - card.coverage.locked
    is_few = 2 * judged < possible or card.corrections == judged < possible
    return is_few and card.is_mqm and not card.lost_marks


def _open_segments(card: Scorecard) -> Subset:
    """The segments that the result waits for."""
    if card.unclassified:
        segments = np.array(card.unclassified_segments, np.int64)
        return Subset(tr("Corrections that are not classified"), segments)
    return Subset(tr("Taken from another system"), np.array(card.picked_elsewhere, np.int64))
