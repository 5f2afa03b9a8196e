"""The lines about what the file says of a segment, and what its new version changed."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

from gramlight.review.details.page import Page
from gramlight.ui.editors.chips import label_in_words
from gramlight.ui.wording import say, tr
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.job.context import (
    LengthLimit,
    Match,
    PluralForm,
    Revision,
    is_too_long,
    length_in,
    plural_examples,
)
from gramlight_core.job.conversation import SPEAKER_NAMES, earlier_turns
from gramlight_core.job.cues import RECUT, Cue, cues_of, shares_source, time_code
from gramlight_core.job.job import SKIPPED, Job
from gramlight_core.job.matches import ORIGIN_NAMES
from gramlight_core.job.versions import EARLIER, EarlierSegment, earlier_source, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.qa.checks.subtitles import limits_of
from gramlight_core.qa.cue_limits import CueLimits
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, QuotedError
from gramlight_core.scorecard.corrections import describe_mark
from gramlight_core.text.labels import shortened, spaced
from gramlight_core.text.tags.placing import TagKind

_MOST_PLACES = 3
_LONGEST_NOTE = 2_000


def add_context(page: Page, job: Job, output: Output, toggle_lock: Callable[[], None]) -> None:
    segment = output.segment
    context, text = job.context(segment), job.text(output)
    if job.is_rejected(segment):
        page.line(tr("Rejected by you"), colour=page.colours.bad)
    if segment in job.work[SKIPPED]:
        page.line(tr("Skipped"), (tr("Review it"), toggle_lock), colour=page.colours.warm)
    elif job.is_locked(segment):
        page.line(tr("Locked in the file"), (tr("Unlock"), toggle_lock), colour=page.colours.warm)
    elif context.is_locked:
        page.line(tr("Unlocked by you"), (tr("Lock"), toggle_lock), colour=page.colours.warm)
    if context.length_limit:
        _add_length(page, text, context.length_limit)
    cues = cues_of(job, output, text)
    for cue in cues:
        _add_cue(page, cue, limits_of(job), shows_words=len(cues) > 1)
    if segment in job.work[RECUT]:
        page.line(tr("Cut or timed by you"), colour=page.colours.quiet)
    if shares_source(job, segment):
        page.line(tr("It shares its source with a neighbouring cue."), colour=page.colours.quiet)
    if context.plural:
        _add_plural(page, context.plural)
    for label, value in (
        (tr("Key"), context.key),
        (tr("Id"), _own_id(job, segment)),
        (tr("State"), spaced(context.state)),
        (tr("Origin"), _describe_match(context.match) if context.match else ""),
        (tr("Document"), job.document_name(segment)),
        (tr("Do not translate"), ", ".join(context.protected)),
        (tr("Flags"), ", ".join(each for each in context.flags if each != context.state)),
        (tr("Used in"), ", ".join(context.references[:_MOST_PLACES])),
    ):
        if value:
            page.line(shortened(value, 200), label=label)
    if context.previous_source:
        page.section(tr("The source, since it was translated"))
        page.difference(context.previous_source, job.source_text(segment))
    _add_revisions(page, context.revisions)
    page.section(tr("Earlier in the chat"))
    for turn in earlier_turns(job, segment):
        page.line(shortened(turn.text, _LONGEST_NOTE), label=say(SPEAKER_NAMES[turn.speaker]))
    page.section(tr("Notes in the file"))
    for note in context.notes:
        page.line(shortened(note.text, _LONGEST_NOTE), label=note.author)
    page.section(tr("Tags"))
    known = (t for t in job.known_tags(output) if t.kind is not TagKind.CLOSES and t.label)
    for number, words in {tag.number: label_in_words(tag.label) for tag in known}.items():
        if words:
            page.line(shortened(words, 60), label=str(number))


def _own_id(job: Job, segment: int) -> str:
    """From a table's column of ids. Other formats have a key, or ids that only a tool reads."""
    is_table = any(FORMATS[each.format].is_table for each in job.attachments)
    name = job.segment_index.label(segment).removeprefix(f"{job.document_name(segment)}/")
    return name if is_table and name not in (job.context(segment).key, str(segment + 1)) else ""


def _describe_match(match: Match) -> str:
    name = say(ORIGIN_NAMES[match.origin])
    return f"{name}, {match.percent}%" if 0 < match.percent < 100 else name


def _add_revisions(page: Page, revisions: Sequence[Revision]) -> None:
    page.section(tr("Tracked changes in the file"))
    for (author, date), changes in groupby(revisions, attrgetter("author", "date")):
        page.line(", ".join(filter(None, (author, date))), colour=page.colours.quiet)
        for change in (each for each in changes if each.text):
            words = shortened(change.text, _LONGEST_NOTE)
            page.difference(*((words, "") if change.is_deletion else ("", words)))


def _add_length(page: Page, text: str, limit: LengthLimit) -> None:
    if (length := length_in(text, limit)) is None:
        page.line(f"{limit.most:,} {limit.unit}", label=tr("Length limit"))
        return
    is_bytes = limit.unit == "byte"
    words = tr("{n:,} of {most:,} bytes") if is_bytes else tr("{n:,} of {most:,} characters")
    colour = page.colours.bad if is_too_long(text, limit) else ""
    page.line(words.format(n=length, most=limit.most), colour=colour, label=tr("Length"))


def _add_cue(page: Page, cue: Cue, limits: CueLimits, shows_words: bool) -> None:
    bad, quiet = page.colours.bad, page.colours.quiet
    page.subheading(f"{time_code(cue.start)} → {time_code(cue.end)}")
    if shows_words:
        page.line(cue.text)
    if (speed := limits.speed(cue)) is not None:
        words = tr("{n:.1f} a second").format(n=speed)
        page.line(words, colour=bad if limits.is_too_fast(cue) else quiet, label=tr("Characters"))
    length = limits.length(cue.longest_line)
    words = tr("{n:,g} of {most}").format(n=length, most=limits.per_line)
    page.line(words, colour=bad if limits.is_too_wide(cue) else quiet, label=tr("Longest line"))


def _add_plural(page: Page, plural: PluralForm) -> None:
    form = tr("{n} of {forms}").format(n=plural.form + 1, forms=plural.forms)
    page.line(f"{plural.category} ({form})" if plural.category else form, label=tr("Plural form"))
    if examples := plural_examples(plural):
        page.line(", ".join(map(str, examples)), label=tr("For numbers such as"))


def add_version(
    page: Page,
    job: Job,
    output: Output,
    keep_mine: Callable[[], None],
    take_theirs: Callable[[], None],
    withdraw: Callable[[QuotedError], None],
) -> None:
    segment = output.segment
    earlier, made_for = (
        job.work[EARLIER].get(segment, EarlierSegment()),
        earlier_source(job, segment),
    )
    page.section(tr("In the new version"))
    if earlier.is_new:
        page.line(tr("This segment is new."))
    if (source := earlier.source if made_for is None else made_for) is not None:
        _add_change(page, tr("Source"), source, job.source_text(segment))
    if earlier.translation is not None:
        now = job.unedited_text(job.base_output(segment))
        _add_change(page, tr("Translation"), earlier.translation, now)
    if made_for is not None:
        words = tr("The translation was made for the earlier source. Correct or confirm it.")
        page.line(words, colour=page.colours.warm)
    if is_in_conflict(job, segment):
        page.line(tr("You had corrected it in another way."), colour=page.colours.warm)
        page.link((tr("Keep mine"), keep_mine), (tr("Take theirs"), take_theirs))
    reviewed = job.work[CHANGED_OUTPUTS].get(output)
    errors = [error for each in reviewed.ratings for error in each.errors] if reviewed else []
    for error in errors:
        remove = tr("Remove"), partial(withdraw, error)
        page.line(describe_mark(error.mark, error.words), remove, label=tr("Marked before"))
    for mark in () if errors else earlier.marks:
        page.line(mark, label=tr("Marked before"))


def _add_change(page: Page, name: str, was: str, now: str) -> None:
    page.line(name, colour=page.colours.quiet)
    if was == now:
        page.line(tr("Only tags were changed."))
    else:
        page.difference(was, now)
