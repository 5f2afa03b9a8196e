"""A reviewer's decisions about the segment on screen."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence

from gramlight.state.place import View
from gramlight.state.shared import SharedState
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.wording import tr
from gramlight_core.job.job import CONFIRMED, FLAGGED, UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.rating.correcting import rate_confirmed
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

    def commands(self) -> Commands:
        document, step = self._document, self._filter.step
        always, editing = (partial(Command, when=each) for each in (When.ALWAYS, When.EDITING))
        return {
            Group.UNDO: [
                always("undo", tr("&Undo"), document.undo, _STANDARD.Undo),
                always("redo", tr("&Redo"), document.redo, _STANDARD.Redo),
            ],
            Group.CHANGE: [
                editing("revert", tr("Re&vert to the original output"), self.revert),
                editing("copySource", tr("Copy the &source"), self.copy_source, "Ctrl+D"),
            ],
            Group.DECIDE: [
                editing(
                    "confirm", tr("&Confirm and go on"), self.confirm, "Ctrl+Return; Ctrl+Enter"
                ),
                editing("unconfirm", tr("&Reopen"), self.unconfirm),
                always("flag", tr("&Flag"), self.toggle_flag, "Ctrl+U"),
                editing("lock", tr("Unlock, or loc&k again"), self.toggle_lock, "Ctrl+Shift+L"),
            ],
            Group.MOVE: [
                always("previous", tr("&Previous segment"), partial(step, -1), "Ctrl+Up"),
                always("next", tr("&Next segment"), partial(step, 1), "Ctrl+Down"),
            ],
            Group.PICK: [
                editing("pickBest", tr("Pick the most &similar output"), self.pick_best, "Ctrl+B"),
                *map(self._pick_command, range(1, 10)),
            ],
        }

    def confirm(self) -> None:
        """What is confirmed is the text on screen, whichever system it comes from."""
        document, place = self._document, self._place
        document.updates.leaving.emit()
        place.accept_preview()
        job, segment, is_grid = document.job, place.segment, place.view is View.REVIEW
        if place.system != job.base(segment) and self._refuse_if_locked():
            return
        changes = job.pick_changes(place.output) | CONFIRMED.at(segment, True)
        if is_grid:
            changes |= rate_confirmed(place.own_ratings, place.output, time.time())
        document.do(changes)
        self._filter.step(1)
        if is_grid:
            self.confirmed.emit(segment)

    def unconfirm(self) -> None:
        self._document.do(CONFIRMED.at(self._place.segment, False))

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
        if job.context(segment).is_locked:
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
        confirmed = self._document.job.work[CONFIRMED]
        segment = next((each for each in self._filter.onward() if each not in confirmed), None)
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
        )
