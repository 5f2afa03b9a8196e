"""The panel "This segment". Each of its sections shows only when it has something to say."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from gramlight.checks.live import LiveChecks
from gramlight.checks.reading_words import about_reading
from gramlight.process.pause import Pause
from gramlight.rate.mark_display import category_name, described
from gramlight.review.corrections import Corrections
from gramlight.review.details.comment_box import CommentBox
from gramlight.review.details.context import add_context, add_version
from gramlight.review.details.lookups import SPELLING, SegmentLookups
from gramlight.review.details.page import Action, Page
from gramlight.review.details.replies import add_answer, add_objections
from gramlight.review.marking import ErrorMarking
from gramlight.state.second_reading import Reading
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import column
from gramlight.ui.wording import say, tr
from gramlight_core.arrays import Span
from gramlight_core.job.aligned import can_be_regrouped, is_in_doubt
from gramlight_core.job.columns import Side
from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT, PICK, REJECTED, SKIPPED, UNLOCKED
from gramlight_core.job.queries import ANSWER, QUERY
from gramlight_core.job.repeats import open_repeats
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import CHECK_SETTINGS
from gramlight_core.rating.marked_version import (
    CHANGED_OUTPUTS,
    WITHDRAWN,
    QuotedError,
    withdraw_error,
)
from gramlight_core.rating.objections import MarkedError, withdraw
from gramlight_core.rating.preferential import PREFERENTIAL
from gramlight_core.rating.ratings import RATINGS, Method
from gramlight_core.rating.scheme import SCHEME, scheme_of
from gramlight_core.text.changes import replacements
from gramlight_core.text.labels import shortened

_PAUSE_MS = 50
_LONGEST_TEXT = 1_500
_LONGEST_NOTE = 400
_TOPICS = Topic.POSITION, Topic.VIEW, Topic.COLUMNS, Topic.QUERY
_WORK = EDIT, PICK, CONFIRMED, UNLOCKED, REJECTED, SKIPPED, RATINGS, SCHEME, CHECK_SETTINGS
_CLASSIFYING = PREFERENTIAL, CHANGED_OUTPUTS
_REPLIES = COMMENT, QUERY, ANSWER, WITHDRAWN


class DetailsPanel(QFrame):
    command_wanted = Signal(str)  # the command's name

    def __init__(
        self,
        state: SharedState,
        checks: LiveChecks,
        corrections: Corrections,
        marking: ErrorMarking,
        lookups: SegmentLookups,
        theme: Theme,
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._document, self._place, self._theme = state.document, state.place, theme
        self._corrections, self._marking = corrections, marking
        self._checks, self._lookups, self._reading = checks, lookups, state.second_reading
        self.text = QTextBrowser(openLinks=False)
        self.text.setObjectName("segmentDetails")
        self.text.setAccessibleName(tr("This segment"))
        self.text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.comment = CommentBox(state.document, state.place)
        self.setLayout(column((self.text, 1), self.comment, margin=5))
        self._page, self._shown, self._revision = Page(theme.colours), (-1, -1), -1
        self._soon = Pause(self, self._refresh, _PAUSE_MS)
        self.text.anchorClicked.connect(self._follow_link)
        for signal in (checks.changed, lookups.changed, theme.changed, self._reading.progressed):
            signal.connect(self._refresh_soon)
        state.updates.watch(self._refresh_soon, *_TOPICS, *_WORK, *_CLASSIFYING, *_REPLIES)

    def showEvent(self, event: QShowEvent) -> None:
        self._lookups.look_up_all()
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._soon.start_unless_running()

    def _refresh(self) -> None:
        job, output, page = self._document.job, self._place.output, Page(self._theme.colours)
        title = tr("Segment {number:,}").format(number=output.segment + 1)
        add_objections(page, job, output, self._marking)
        add_answer(page, job, output.segment)
        page.section(title)
        self._add_findings(page)
        self._add_suggestions(page)
        self._add_alignment(page)
        add_context(page, job, output, self._corrections.toggle_lock)
        add_version(page, job, output, self._keep_mine, self._corrections.revert, self._withdraw)
        self._add_earlier_edit(page)
        self._add_edit(page)
        self._add_marks(page)
        self._add_terms(page)
        self._add_memory(page)
        self._add_outputs(page)
        if not page.html:
            page.section(title)
            hint = tr("Findings, notes and similar translations show here.")
            page.line(hint, colour=page.colours.quiet)
            if self._checks.could_use_meaning:
                open_dialog = partial(self.command_wanted.emit, "meaning")
                page.link((tr("Link words and find omissions…"), open_dialog))
        bar = self.text.verticalScrollBar()
        scrolled = bar.value() if self._shown == output else 0
        if page.html != self._page.html:
            self.text.setHtml(page.html)
            bar.setValue(scrolled)
        self._page, self._shown, self._revision = page, output, self._document.revision

    def _keep_mine(self) -> None:
        self._document.do(CONFIRMED.at(self._place.segment, True))

    def _withdraw(self, error: QuotedError) -> None:
        job, output = self._document.job, self._place.output
        if error.mark.objection:
            self._document.do(withdraw(job, MarkedError(output, error.mark, error.words)))
        else:
            self._document.do(withdraw_error(job, output, error))

    def _follow_link(self, link: QUrl) -> None:
        """A click on an outdated page only refreshes it, as its links are about another text."""
        if (self._shown, self._revision) == (self._place.output, self._document.revision):
            self._page.actions[int(link.path())]()
        else:
            self._refresh()

    def _add_findings(self, page: Page) -> None:
        if self._checks.failure:
            retry = tr("Try again"), self._checks.retry
            page.line(say(self._checks.failure), retry, colour=page.colours.warm)
        marked = self._marked_places()
        findings = self._checks.findings()
        for finding in findings:
            if finding.advice or (finding.side, finding.span) in marked:
                continue
            page.link(
                (say(finding.message), partial(self._corrections.point_at, finding)),
                (tr("Mark"), partial(self._marking.ask_about, finding)),
                (tr("Dismiss"), partial(self._checks.dismiss, finding)),
                colour=page.colours.bad,
            )
            if finding.check == SPELLING:
                self._add_respellings(page, finding)
        for reason in () if findings else self._checks.reasons():
            page.line(say(reason), colour=page.colours.quiet)

    def _add_suggestions(self, page: Page) -> None:
        """A marked one stays, as its correction may still be wanted."""
        for finding in (each for each in self._checks.findings() if each.advice):
            point = partial(self._corrections.point_at, finding)
            kind = category_name(finding.category.rpartition("/")[2])
            page.link((f"{say(finding.message)} ({kind})", point), colour=page.colours.warm)
            actions: list[Action] = []
            if finding.can_be_applied:
                actions.append((tr("Apply the correction"), partial(self._apply, finding)))
            if (finding.side, finding.span) not in self._marked_places():
                actions.append((tr("Mark as an error"), partial(self._marking.ask_about, finding)))
            page.link(*actions, (tr("Dismiss"), partial(self._checks.dismiss, finding)))
        words = about_reading(self._reading, self._place.output)
        if self._reading.state_of(self._place.output)[0] is Reading.UNREAD:
            page.line(words, (tr("Try again"), self._reading.retry), colour=page.colours.warm)
        elif words:
            page.line(words, colour=page.colours.quiet)

    def _marked_places(self) -> set[tuple[Side, Span | None]]:
        return {(each.side, each.span) for each in self._marking.marks() if each.span}

    def _apply(self, finding: Finding) -> None:
        self._corrections.point_at(finding)
        self._checks.apply_correction(finding)

    def _add_alignment(self, page: Page) -> None:
        job, segment = self._document.job, self._place.segment
        if is_doubtful := is_in_doubt(job, segment):
            page.line(tr("These sentences may not belong together."), colour=page.colours.warm)
        if (is_doubtful or job.context(segment).unpaired) and can_be_regrouped(job):
            labels = {"joinRows": tr("Join with the next row")}
            if job.translation(segment):
                labels["shiftUp"] = tr("Shift the first sentence up")
                labels["shiftDown"] = tr("Shift the last sentence down")
            for name, label in labels.items():
                page.link((label, partial(self.command_wanted.emit, name)))

    def _add_respellings(self, page: Page, finding: Finding) -> None:
        respell = partial(self._corrections.respell, finding)
        suggestions = (self._lookups.suggestions.answer or {}).get(finding.words, ())
        offers = [(each, partial(respell, each)) for each in suggestions]
        # This link comes first, so that suggestions which arrive later do not move it.
        page.link((tr("Add to the word list"), partial(self._corrections.add_word, finding.words)))
        if offers:
            page.choices(tr("Change to"), offers)

    def _add_earlier_edit(self, page: Page) -> None:
        """The scorecard still waits for a correction to be classified once the file has it."""
        job, output = self._document.job, self._place.output
        earlier = job.work[CHANGED_OUTPUTS].get(output)
        if not (earlier and earlier.correction) or job.is_edited(output):
            return
        page.section(tr("Your edit before the update"))
        old, new = (shortened(e.plain, _LONGEST_TEXT) for e in (earlier.text, earlier.correction))
        page.difference(old, new)
        # Only by MQM does the scorecard count a correction.
        if scheme_of(job).method is Method.MQM:
            is_marked = any(each.errors for each in earlier.ratings)
            self._add_classifying(page, self._marking.ask_about_earlier_edit, is_marked=is_marked)

    def _add_classifying(
        self, page: Page, ask: Callable[[], None], *others: Action, is_marked: bool = False
    ) -> None:
        actions: list[Action] = [(tr("Mark as an error"), ask)]
        if not (is_marked or self._marking.marks()):
            if self._marking.is_preferential():
                page.line(tr("It is preferential."), colour=page.colours.quiet)
            else:
                actions.append((tr("Preferential"), self._marking.call_preferential))
        page.choices("", [*actions, *others])

    def _add_edit(self, page: Page) -> None:
        job, (segment, column) = self._document.job, self._place.output
        page.section(tr("Your edit"))
        if job.is_edited(self._place.output):
            texts = job.unedited_text(self._place.output), job.text(self._place.output)
            count, tracked = len(replacements(*texts)), self._lookups.edit.answer
            hter = tracked.hter if tracked else None
            words = tr("Changes: {count:,} · HTER {hter}")
            words = words.format(count=count, hter="…" if hter is None else format_score(hter))
            page.line(words if count else tr("Only tags were changed."))
            if count and max(map(len, texts)) < _LONGEST_TEXT:
                page.difference(*texts)
            self._add_classifying(page, self._marking.ask, (tr("Revert"), self._corrections.revert))
        is_corrected = column == job.base(segment) and job.is_edited(self._place.output)
        if is_corrected and (repeats := open_repeats(job, segment)):
            words = tr("Repeats with another translation: {count:,} in all")
            offer = tr("Correct them too"), self._corrections.correct_repeats
            page.line(words.format(count=len(repeats)), offer)

    def _add_marks(self, page: Page) -> None:
        page.section(tr("Marked errors"))
        for mark in (each for each in self._marking.marks() if not each.objection):
            words = described(mark, self._document.job, self._place.output)
            comment = tr("Comment"), partial(self.comment.begin_on, mark)
            page.line(words, comment, (tr("Remove"), partial(self._marking.remove, mark)))

    def _add_terms(self, page: Page) -> None:
        page.section(tr("Glossary"))
        for term in self._lookups.terms.answer or ():
            uses = [(each, partial(self._corrections.insert, each)) for each in term.targets]
            name = term.source or ", ".join(term.forbidden)
            page.choices(f"{name} →" if uses else name, uses)
            if term.source and term.forbidden:
                page.line(", ".join(term.forbidden), label=tr("Forbidden"), colour=page.colours.bad)
            if term.note:
                page.line(shortened(term.note, _LONGEST_NOTE), colour=page.colours.quiet)

    def _add_memory(self, page: Page) -> None:
        source = self._document.job.source_text(self._place.segment)
        page.section(tr("Similar translations"))
        for match in self._lookups.memory.answer or ():
            origin = match.origin
            if isinstance(origin, int):
                origin = tr("Segment {number:,}").format(number=origin + 1)
            use = tr("Use it"), partial(self._corrections.use_match, match)
            page.line(f"{match.percent}% · {origin}", use, colour=page.colours.quiet)
            if match.percent < 100:
                page.difference(match.source, source)
            page.line(match.target)

    def _add_outputs(self, page: Page) -> None:
        job, (segment, shown) = self._document.job, self._place.output
        page.section(tr("Other outputs"))
        for index, system in enumerate(job.systems):
            if system == shown or system in self._place.columns:
                continue
            pick = tr("Use it"), partial(self._corrections.pick, index)
            page.line(job.short_name(system), pick, colour=page.colours.quiet)
            current, other = (
                shortened(job.text(Output(segment, n)), _LONGEST_TEXT) for n in (shown, system)
            )
            page.difference(current, other, shows_old=False)
