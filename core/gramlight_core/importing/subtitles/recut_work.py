"""Takes a job's work along when its cues are split, joined or retimed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gramlight_core.importing.updating.carrying import moved_work
from gramlight_core.job.columns import Side
from gramlight_core.job.cues import CUT_FROM, RECUT, cue_offsets, delivered_cues
from gramlight_core.job.job import CONFIRMED, EDIT, Job
from gramlight_core.job.queries import joined_answers
from gramlight_core.job.versions import OUTDATED, OutdatedTexts, earlier_source
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.marked_version import ReviewedOutput, joined_outputs
from gramlight_core.rating.preferential import PREFERENTIAL, is_preferential, set_preferential
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Rating
from gramlight_core.text.tags.numbering import numbered_by_label
from gramlight_core.text.tags.tagged import TaggedText


class Recut(NamedTuple):
    rows: range  # the old ones that are replaced
    texts: Sequence[TaggedText]  # of the new ones, with any edits

    @property
    def new_rows(self) -> range:
        return range(self.rows.start, self.rows.start + len(self.texts))

    def home(self, row: int) -> int:
        """The new row that takes an old row's work."""
        if row < self.rows.stop:
            return min(row, self.rows.start)
        return row + len(self.texts) - len(self.rows)


def carried_work(old: Job, new: Job, recut: Recut) -> Changes:
    """The old job's work, at its places in the new one. No word changes, so confirmations hold."""
    work, first = old.work.as_changes(), recut.rows.start
    moved = moved_work(work, {row: recut.home(row) for row in range(len(old))})
    if recut.rows[1:]:
        moved |= _combined(*(moved_work(work, {row: first}) for row in recut.rows))
        moved |= joined_answers(old, dict.fromkeys(recut.rows, first))
    cut_from = tuple(dict.fromkeys(each for row in recut.rows for each in delivered_cues(old, row)))
    moved |= CUT_FROM.at_each(dict.fromkeys(recut.new_rows, cut_from))
    is_confirmed = all(row in old.work[CONFIRMED] for row in recut.rows)
    made_for = next(filter(None, (earlier_source(old, row) for row in recut.rows)), None)
    for row, text in zip(recut.new_rows, recut.texts, strict=True):
        moved |= CONFIRMED.at(row, is_confirmed) | RECUT.at(row, True) | _edit(new, row, text)
        if made_for:
            moved |= OUTDATED.at(row, OutdatedTexts.of(made_for, [text.plain]))
    return moved | _ratings(old, new, recut) | _preferential(old, new, recut)


def _preferential(old: Job, new: Job, recut: Recut) -> Changes:
    """Corrections stay a matter of taste if all in the old rows were."""
    edited = filter(old.is_edited, map(old.base_output, recut.rows))
    is_taste = [is_preferential(old, output, old.tagged(output)) for output in edited]
    texts = dict(zip(map(new.base_output, recut.new_rows), recut.texts, strict=True))
    if is_taste and all(is_taste):
        return set_preferential(texts)
    return PREFERENTIAL.at_each(dict.fromkeys(texts))


def _combined(first: Changes, second: Changes) -> Changes:
    """Where two joined rows have work of one kind, such as a comment each, it is put together."""

    def together(ours: Any, theirs: Any) -> Any:
        if isinstance(ours, ReviewedOutput):
            return joined_outputs(ours, theirs)
        if isinstance(ours, str) and ours != theirs:
            return f"{ours} / {theirs}"
        return ours + theirs if type(ours) is tuple else ours

    return Changes.joined(
        kind.at(place, together(value, second[kind][place]))
        for kind in first
        for place, value in first[kind].items()
        if place is not None and place in second[kind] and value is not second[kind][place]
    )


def _edit(job: Job, row: int, text: TaggedText) -> Changes:
    output = job.base_output(row)
    imported = job.unedited_tagged(output)
    text = replace(text, tags=numbered_by_label(text.tags, imported.tags))
    return EDIT.at(output, None if text == imported else text)


def _ratings(old: Job, new: Job, recut: Recut) -> Changes:
    """Any row's marks may move, as other times bring other words of the source."""
    column, is_retimed = old.systems[0], len(recut.rows) == len(recut.texts)
    found: dict[int, dict[object, Rating]] = defaultdict(dict)
    for (row, _), ratings in sorted(old.work[RATINGS].items()):
        for rating in ratings:
            placed: dict[int, list[ErrorSpan]] = {recut.home(row): []}
            for mark in rating.marks:
                new_row, moved = _moved(old, new, recut, row, mark)
                placed.setdefault(new_row, []).append(moved)
            for new_row, marks in placed.items():
                key, kept = (rating.rater, rating.method), replace(rating, marks=tuple(marks))
                if earlier := found[new_row].get(key):
                    kept = earlier.with_marks_only((*earlier.marks, *marks))
                elif row in recut.rows and not is_retimed:
                    kept = rating.with_marks_only(kept.marks)
                found[new_row][key] = kept
    return RATINGS.at_each({Output(row, column): (*of.values(),) for row, of in found.items()})


def _moved(old: Job, new: Job, recut: Recut, row: int, mark: ErrorSpan) -> tuple[int, ErrorSpan]:
    """A mark goes with the words that it begins in."""
    home, column = recut.home(row), old.systems[0]
    if not mark.span:
        return home, mark
    if mark.side is Side.SOURCE:
        return _moved_in_source(old, new, row, home, mark)
    if row not in recut.rows:
        return home, mark
    # Only white space differs between the old rows' texts and the new ones'.
    texts = old.columns[column].texts
    before = "".join(texts[recut.rows.start : row])
    start, end = (len("".join((before + texts[row][:at]).split())) for at in mark.span)
    letters = [
        (new_row, at)
        for new_row in recut.new_rows
        for at, letter in enumerate(new.columns[column].texts[new_row])
        if not letter.isspace()
    ]
    marked = letters[start:end] or letters[max(start - 1, 0) :][:1]
    if not marked:
        return home, replace(mark, span=None)
    places = [at for new_row, at in marked if new_row == marked[0][0]]
    return marked[0][0], replace(mark, span=(places[0], places[-1] + 1))


def _moved_in_source(
    old: Job, new: Job, row: int, home: int, mark: ErrorSpan
) -> tuple[int, ErrorSpan]:
    """To the nearest row that shows the marked cue of the source."""
    assert mark.span
    assert old.source is not None
    start, end = mark.span
    offsets = [cue_offsets(job.columns[old.source], n) for job, n in ((old, row), (new, home))]
    if not offsets[0] or offsets[0] == offsets[1]:
        return home, mark
    cue, offset = max(offsets[0].items(), key=lambda each: (each[1] <= start, each[1]))
    source = new.columns[old.source]
    showing = (n for n, cues in enumerate(source.cues) if cue in cues)
    new_row = min(showing, key=lambda n: abs(n - home))
    shift = cue_offsets(source, new_row)[cue] - offset
    span = start + shift, min(end + shift, len(source.texts[new_row]))
    return new_row, replace(mark, span=span)
