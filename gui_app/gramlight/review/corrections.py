"""What a reviewer can do to the current translation besides typing."""

from functools import partial

from PySide6.QtCore import QObject

from gramlight.review.grid.current_row import CurrentRow
from gramlight.segments.actions import ReviewActions
from gramlight.state.shared import SharedState
from gramlight.ui.notice import Notice
from gramlight.ui.wording import say, tr
from gramlight_core.job.columns import Side
from gramlight_core.job.job import EDIT
from gramlight_core.job.memory import MemoryMatch
from gramlight_core.job.repeats import copy_to_repeats, open_repeats
from gramlight_core.qa.checks.verbatim import tag_faults
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import CHECK_SETTINGS, check_settings_of
from gramlight_core.rating.correcting import classify_repeats
from gramlight_core.text.tags.tagged import TaggedText


class Corrections(QObject):
    def __init__(
        self, state: SharedState, row: CurrentRow, actions: ReviewActions, notice: Notice
    ) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._row = state.document, state.place, row
        self._actions, self._notice = actions, notice
        self._last_notice: str | None = None
        self._offered: int | None = None  # the segment whose repeats the notice offers
        self._last_edited: int | None = None
        actions.confirmed.connect(self._after_confirming)
        state.updates.watch(self._note_edit, EDIT)

    def toggle_lock(self) -> None:
        self._actions.toggle_lock()
        self._row.translation.setFocus()

    def revert(self) -> None:
        self._actions.revert()
        self._row.translation.setFocus()

    def pick(self, index: int) -> None:
        self._actions.pick(index)
        self._row.translation.setFocus()

    def insert(self, words: str) -> None:
        self._row.translation.insert_parts([words])
        self._row.translation.setFocus()

    def point_at(self, finding: Finding) -> None:
        editor = self._row.source if finding.side is Side.SOURCE else self._row.translation
        if finding.span:
            editor.select_span(*finding.span)
        (editor if finding.span else self._row.translation).setFocus()

    def use_best_match(self, match: MemoryMatch) -> None:
        """A key takes it unseen, so one for another region is left to its link in the panel."""
        if match.is_other_region:
            text = tr("The only similar translations are for another region: {memory}.")
            text, segment = text.format(memory=match.origin), self._place.segment
            self._notice.tell(text, is_hint=True, holds=lambda: self._place.segment == segment)
        else:
            self.use_match(match)

    def use_match(self, match: MemoryMatch) -> None:
        """A match from the job brings its own tags. One from a memory keeps the current tags."""
        job = self._document.job
        text: str | TaggedText = match.target
        if isinstance(match.origin, int):
            written = job.tagged(job.base_output(match.origin)).written
            text = TaggedText.from_written(
                written, job.known_tags(self._place.output), strict=False
            )
        self._actions.rewrite(text)
        self._row.translation.setFocus()

    def add_term(self) -> None:
        words = [
            each.selection().plain.strip() for each in (self._row.source, self._row.translation)
        ]
        if self._document.job.source is None or not all(words):
            hint = tr("Select a term in the source, and its translation beside it, first.")
            self._notice.tell(hint)
            return
        self._document.do(
            CHECK_SETTINGS.to(check_settings_of(self._document.job).with_term(*words))
        )
        self._row.translation.setFocus()

    def respell(self, finding: Finding, word: str) -> None:
        text = self._row.translation.text
        if finding.span and text[slice(*finding.span)] == finding.words:
            start, end = finding.span
            self._actions.rewrite(text[:start] + word + text[end:])
            if self._row.translation.text != text:
                self._row.translation.select_span(start + len(word), start + len(word))
        self._row.translation.setFocus()

    def add_word(self, word: str) -> None:
        self._document.do(CHECK_SETTINGS.to(check_settings_of(self._document.job).with_word(word)))
        self._row.translation.setFocus()

    def correct_repeats(self, segment: int | None = None) -> None:
        self._document.updates.leaving.emit()
        job, segment = self._document.job, self._to_repeat() if segment is None else segment
        repeats = open_repeats(job, segment)
        if segment == self._on_offer():
            self._notice.hide()
        verdict = classify_repeats(self._place.own_ratings, segment, repeats)
        self._document.do(copy_to_repeats(job, segment, repeats) | verdict)
        self._actions.remark.emit(tr("Repeats corrected: {count:,}").format(count=len(repeats)))
        self._row.translation.setFocus()

    def _note_edit(self) -> None:
        self._last_edited = self._place.segment

    def _on_offer(self) -> int | None:
        is_shown = self._notice.isVisible() and self._notice.label.text() == self._last_notice
        return self._offered if is_shown else None

    def _to_repeat(self) -> int:
        """The segment that the notice offers, unless the user has corrected this one since."""
        job, current, offered = self._document.job, self._place.segment, self._on_offer()
        is_corrected = self._last_edited == current and bool(open_repeats(job, current))
        return current if offered is None or is_corrected else offered

    def _after_confirming(self, segment: int) -> None:
        """Warns of broken tags, which would break the file, or else offers to correct repeats."""
        job = self._document.job
        output, self._offered, self._last_edited = job.base_output(segment), None, None
        if self._notice.label.text() == self._last_notice:
            self._notice.hide()
        wanted, tags = job.source_tags(output), job.tagged(output).visible_tags
        if wanted is not None and (fault := next(tag_faults(wanted, tags), None)):
            words = tr("Segment {number:,} is confirmed, but: {fault}.")
            self._last_notice = words.format(number=segment + 1, fault=say(fault.message))
            self._notice.tell(self._last_notice, (tr("Go back"), partial(self._go_back, segment)))
        elif job.is_edited(output) and (repeats := open_repeats(job, segment)):
            words = tr("Repeats of segment {number:,} have another translation: {count:,} in all.")
            self._last_notice = words.format(number=segment + 1, count=len(repeats))
            self._offered = segment
            offer = tr("Correct them too"), partial(self.correct_repeats, segment)
            self._notice.tell(self._last_notice, offer, is_hint=True)

    def _go_back(self, segment: int) -> None:
        self._place.go_to(segment)
        self._row.translation.setFocus()
