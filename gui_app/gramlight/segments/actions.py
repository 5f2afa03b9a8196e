"""A reviewer's decisions about the segment on screen, or else about the selected rows."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence

from gramlight.segments.bulk_actions import BulkActions
from gramlight.state.place import View
from gramlight.state.shared import SharedState
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.wording import tr
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.job.job import CONFIRMED, FLAGGED, REJECTED, SKIPPED, UNLOCKED
from gramlight_core.job.matches import has_full_matches, skip_full_matches
from gramlight_core.job.work import Output
from gramlight_core.qa.bulk import reject_rows, reopen_rows
from gramlight_core.rating.correcting import rate_confirmed
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scoring.differences import best_output
from gramlight_core.text.tags.tagged import TaggedText

_STANDARD = QKeySequence.StandardKey


class ReviewActions(QObject):
    remark = Signal(str)
    confirmed = Signal(int)  # a segment, in the Review view

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._filter = (
            state.document,
            state.place,
            state.segment_filter,
        )
        self._selection, self.bulk = state.selection, BulkActions(state)
        self.bulk.remark.connect(self.remark)

    def commands(self) -> Commands:
        document, step = self._document, self._filter.step
        always, editing = (partial(Command, when=each) for each in (When.ALWAYS, When.EDITING))
        bulk, either = self.bulk, self._one_or_selected
        return {
            Group.UNDO: [
                always("undo", tr("&Undo"), document.undo, _STANDARD.Undo),
                always("redo", tr("&Redo"), document.redo, _STANDARD.Redo),
            ],
            Group.CHANGE: [
                editing(
                    "revert",
                    tr("Re&vert to the original translation"),
                    either(self.revert, bulk.revert),
                ),
                editing("copySource", tr("Copy the &source"), self.copy_source, "Ctrl+D"),
            ],
            Group.DECIDE: [
                editing(
                    "confirm",
                    tr("&Confirm and go on"),
                    either(self.confirm, bulk.confirm),
                    "Ctrl+Return; Ctrl+Enter",
                ),
                editing(
                    "reject",
                    tr("Re&ject and go on"),
                    either(self.reject, bulk.reject),
                    "Ctrl+Shift+Return; Ctrl+Shift+Enter",
                    applies=lambda: any(
                        FORMATS[f.format].has_stages for f in document.job.attachments
                    ),
                ),
                editing("unconfirm", tr("&Reopen"), either(self.unconfirm, bulk.reopen)),
                always("flag", tr("&Flag"), either(self.toggle_flag, bulk.toggle_flags), "Ctrl+U"),
                editing(
                    "selectAll",
                    tr("Select &all listed rows"),
                    self._selection.select_all,
                    "Ctrl+Shift+B; Ctrl+F8",  # Microsoft Pinyin takes the first
                ),
                editing(
                    "lock",
                    tr("Unlock, or loc&k again"),
                    self.toggle_lock,
                    "Ctrl+Shift+L",
                    listed=Listed.WITH_LOCKS,
                ),
                editing(
                    "skipMatches",
                    tr("Skip the 100% matc&hes, or take them back"),
                    self.toggle_skipping,
                    applies=lambda: has_full_matches(document.job),
                ),
            ],
            Group.MOVE: [
                always(
                    "previous",
                    tr("&Previous segment"),
                    partial(step, -1),
                    "Ctrl+Up",
                    listed=Listed.NEVER,
                ),
                always(
                    "next", tr("&Next segment"), partial(step, 1), "Ctrl+Down", listed=Listed.NEVER
                ),
            ],
            Group.PICK: [
                editing(
                    "pickBest",
                    tr("Pick the most &similar translation"),
                    self.pick_best,
                    "Ctrl+B",
                    listed=Listed.FOR_SYSTEMS,
                ),
                *map(self._pick_command, range(1, 10)),
            ],
        }

    def _one_or_selected(
        self, for_one: Callable[[], None], for_selected: Callable[[], None]
    ) -> Callable[[], None]:
        return lambda: for_selected() if self._selection.segments else for_one()

    def confirm(self) -> None:
        """What is confirmed is the text on screen, whichever system it comes from."""
        document, place = self._document, self._place
        document.updates.leaving.emit()
        place.accept_preview()
        job, segment, is_grid = document.job, place.segment, place.view is View.REVIEW
        if self._refuse_if_locked():
            if place.system == job.base(segment):
                self._go_on()
            return
        changes = job.pick_changes(place.output) | CONFIRMED.at(segment, True)
        changes |= REJECTED.at(segment, False)
        if is_grid:
            changes |= rate_confirmed(place.own_ratings, place.output, time.time())
        document.do(changes)
        self._go_on()
        if is_grid:
            self.confirmed.emit(segment)

    def reject(self) -> None:
        self._document.updates.leaving.emit()
        if not self._refuse_if_locked():
            self._document.do(reject_rows([self._place.output]))
            self._go_on()

    def _go_on(self) -> None:
        """To the next listed segment that is neither locked nor skipped."""
        job = self._document.job
        listed, row = self._filter.with_current()
        following = (n for n in map(int, listed[row + 1 :]) if not job.is_locked(n))
        if (segment := next(following, None)) is not None:
            self._place.go_to(segment)

    def unconfirm(self) -> None:
        self._document.do(reopen_rows([self._place.output]))

    def toggle_skipping(self) -> None:
        document, job = self._document, self._document.job
        document.updates.leaving.emit()
        if count := len(job.work[SKIPPED]):
            document.do(SKIPPED.at_each(dict.fromkeys(job.work[SKIPPED])))
            words = tr("Matches that are no longer skipped: {count:,}.")
        else:
            document.do(skip_full_matches(job, {each.segment for each in job.work[RATINGS]}))
            count = len(job.work[SKIPPED])
            words = tr("Matches skipped: {count:,}. Those that you have worked on stay in.")
        self.remark.emit(words.format(count=count))

    def revert(self) -> None:
        self.rewrite(self._document.job.unedited_tagged(self._place.output))

    def rewrite(self, text: str | TaggedText) -> None:
        self._document.updates.leaving.emit()
        if not self._refuse_if_locked():
            self._document.do(self._document.job.edit_changes(self._place.output, text))

    def copy_source(self) -> None:
        job, segment = self._document.job, self._place.segment
        if job.source is not None:
            source = job.tagged(Output(segment, job.source))
            has_its_tags = job.source_tags(self._place.output) is not None
            self.rewrite(source.visible if has_its_tags else source.plain)

    def toggle_lock(self) -> None:
        job, segment = self._document.job, self._place.segment
        self._document.updates.leaving.emit()
        if segment in job.work[SKIPPED]:
            self._document.do(SKIPPED.at(segment, False))
        elif job.context(segment).is_locked:
            self._document.do(UNLOCKED.at(segment, job.is_locked(segment)))
        else:
            self.remark.emit(tr("The file does not lock this segment."))

    def toggle_flag(self) -> None:
        segment = self._place.segment
        self._document.do(FLAGGED.at(segment, segment not in self._document.job.work[FLAGGED]))

    def pick(self, index: int) -> None:
        job, place = self._document.job, self._place
        if index < len(job.systems) and not self._refuse_if_locked():
            self._document.updates.leaving.emit()
            self._document.do(job.pick_changes(Output(place.segment, job.systems[index])))
            place.show_system(index)

    def pick_best(self) -> None:
        job, segment = self._document.job, self._place.segment
        outputs = [job.unedited_text(Output(segment, system)) for system in job.systems]
        self.pick(best_output(outputs, job.given_references(segment), self._document.resolved))

    def next_unfinished(self) -> None:
        job = self._document.job
        finished = job.work[CONFIRMED].keys() | job.work[REJECTED]
        unfinished = (n for n in self._filter.onward() if not (n in finished or job.is_locked(n)))
        segment = next(unfinished, None)
        if segment is None:
            self.remark.emit(tr("Every listed segment is confirmed."))
        else:
            self._place.go_to(segment)

    def tell_locked(self) -> None:
        self.remark.emit(tr("This segment is locked. The Segment menu unlocks it."))

    def _refuse_if_locked(self) -> bool:
        if is_locked := self._document.job.is_locked(self._place.segment):
            self.tell_locked()
        return is_locked

    def _pick_command(self, number: int) -> Command:
        return Command(
            f"system{number}",
            tr("Pick system &{n}").format(n=number),
            partial(self.pick, number - 1),
            f"Ctrl+{number}",
            When.EDITING,
            applies=lambda: number <= len(self._document.job.systems),
            listed=Listed.FOR_SYSTEMS,
        )
