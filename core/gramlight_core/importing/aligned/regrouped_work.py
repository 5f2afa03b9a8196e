"""Takes the work on an aligned job's rows along with their sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gramlight_core.formats.sentence_groups import GroupText, Paragraphs, Sentence, excerpt
from gramlight_core.importing.updating.carrying import moved_work
from gramlight_core.job.columns import Side
from gramlight_core.job.job import COMMENT, EDIT, FLAGGED, PICK, Job
from gramlight_core.job.queries import QUERY, joined_answers
from gramlight_core.job.versions import OUTDATED, OutdatedTexts, earlier_source
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.marked_version import (
    CHANGED_OUTPUTS,
    WITHDRAWN,
    QuotedError,
    ReviewedOutput,
    joined_outputs,
)
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Rating
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.sentences import ends_unspaced
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText


class Move(NamedTuple):
    sentence: Sentence
    row: int  # among the new rows, from 0


class Moves(NamedTuple):
    """Where the sentences of the rows that are regrouped go."""

    rows: range  # the old ones that are replaced
    new_rows: int
    homes: Sequence[int]  # for each old row, the new one that takes what has no sentence
    moves: Mapping[tuple[int, int], list[Move]]  # by old row and column
    paragraphs: Sequence[Paragraphs]  # by column
    before: Mapping[tuple[int, int], list[Sentence]]  # by old row and column

    def group(self, row: int, column: int) -> list[Sentence]:
        return [m.sentence for old in self.rows for m in self.moves[old, column] if m.row == row]

    def old_text(self, row: int, column: int) -> GroupText:
        return self.paragraphs[column].text_of(self.before[row, column])

    def new_text(self, row: int, column: int) -> GroupText:
        return self.paragraphs[column].text_of(self.group(row, column))

    def starts(self, row: int, column: int) -> Iterator[tuple[int, Move]]:
        """Where each moved sentence began in the old row's text."""
        old = list(zip(self.before[row, column], self.old_text(row, column).offsets, strict=True))
        for move in self.moves[row, column]:
            sentence = move.sentence
            whole, at = next(
                (s, at)
                for s, at in old
                if s[0] == sentence.paragraph and s.start <= sentence.start < s.end
            )
            yield at + sentence.start - whole.start, move


def carried_work(old: Job, new: Job, plan: Moves) -> Changes:
    """The old job's work, at its places in the new one.

    A changed row is no longer confirmed. It keeps its marks, but not its score.
    """
    first, shift = plan.rows.start, plan.new_rows - len(plan.rows)
    others = {n: n + shift if n > first else n for n in range(len(old)) if n not in plan.rows}
    parts, comments = [moved_work(old.work.as_changes(), others)], defaultdict[int, list[str]](list)
    for row, home in zip(plan.rows, plan.homes, strict=True):
        if row in old.work[QUERY]:
            parts.append(QUERY.at(first + home, True))
        comments[first + home] += filter(None, [old.comment(row)])
        if row in old.work[FLAGGED]:
            parts.append(FLAGGED.at(first + home, True))
        if old.pick(row) is not None:
            parts.append(PICK.at(first + home, old.pick(row)))
    parts.append(COMMENT.at_each({row: " / ".join(texts) for row, texts in comments.items()}))
    homes = {row: first + home for row, home in zip(plan.rows, plan.homes, strict=True)}
    parts.append(joined_answers(old, homes))
    for column in range(len(old.columns)):
        for row, withdrawn in _withdrawn(old, plan, column).items():
            parts.append(WITHDRAWN.at(Output(first + row, column), withdrawn))
        if any(old.is_edited(Output(row, column)) for row in plan.rows):
            for row, text in _edits(old, plan, column).items():
                is_same = text == new.columns[column].tagged(first + row)
                parts.append(EDIT.at(Output(first + row, column), None if is_same else text))
        for row, ratings in _ratings(old, plan, column).items():
            parts.append(RATINGS.at(Output(first + row, column), tuple(ratings.values())))
        for row, reviewed in _marked_versions(old, plan, column).items():
            parts.append(CHANGED_OUTPUTS.at(Output(first + row, column), reviewed))
    work = Changes.joined(parts)
    return work | _still_outdated(old, new, plan, work)


def _still_outdated(old: Job, new: Job, plan: Moves, work: Changes) -> Changes:
    """A row that gets a sentence of an outdated translation is outdated itself."""
    found = {}
    for row, home in zip(plan.rows, plan.homes, strict=True):
        if (source := earlier_source(old, row)) is not None:
            column = old.base(row)
            for new_row in {home, *(move.row for move in plan.moves[row, column])}:
                output = Output(plan.rows.start + new_row, column)
                text = work[EDIT].get(output) or new.tagged(output)
                found[output.segment] = OutdatedTexts.of(source, [text.plain])
    return OUTDATED.at_each(found)


def _marked_versions(job: Job, plan: Moves, column: int) -> dict[int, ReviewedOutput]:
    found: dict[int, ReviewedOutput] = {}
    for row, home in zip(plan.rows, plan.homes, strict=True):
        if reviewed := job.work[CHANGED_OUTPUTS].get(Output(row, column)):
            found[home] = joined_outputs(found[home], reviewed) if home in found else reviewed
    return found


def _withdrawn(job: Job, plan: Moves, column: int) -> dict[int, tuple[QuotedError, ...]]:
    found = defaultdict[int, tuple[QuotedError, ...]](tuple)
    for row, home in zip(plan.rows, plan.homes, strict=True):
        found[home] += job.work[WITHDRAWN].get(Output(row, column), ())
    return found


def _edits(job: Job, plan: Moves, column: int) -> dict[int, TaggedText]:
    found: dict[int, list[Part]] = {row: [] for row in range(plan.new_rows)}
    for row, home in zip(plan.rows, plan.homes, strict=True):
        text, (old, origins, _) = job.tagged(Output(row, column)), plan.old_text(row, column)
        runs = groupby(plan.starts(row, column), lambda each: each[1].row)
        cuts = [(next(run)[0], new_row) for new_row, run in runs] or [(0, home)]
        starts = [0, *(span_after_edit((at, at), old.plain, text.plain)[0] for at, _ in cuts[1:])]
        known = dict(zip((tag.name for tag in old.tags), origins, strict=True))
        for start, end, (_, new_row) in zip(
            starts, [*starts[1:], len(text.plain)], cuts, strict=True
        ):
            new, new_origins, _ = plan.new_text(new_row, column)
            tags = {_key(*origin): tag for origin, tag in zip(new_origins, new.tags, strict=True)}
            piece = [
                tags.get(_key(*known[p.name]), "") if isinstance(p, Tag) and p.name in known else p
                for p in excerpt(text, start, end).parts
            ]
            found[new_row] = _appended(found[new_row], piece)
    return {row: TaggedText.from_parts(parts) for row, parts in found.items()}


def _key(paragraph: str, tag: Tag) -> tuple[str, str]:
    return paragraph, tag.name


def _appended(parts: list[Part], more: list[Part]) -> list[Part]:
    """Joins two texts with one space between them, and none at the ends."""
    for place, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if more and isinstance(part := more[place], str):
            more[place] = strip(part)
    before, after = (TaggedText.from_parts(each).plain for each in (parts, more))
    needs_space = before and after and not ends_unspaced(before)
    return [*parts, " ", *more] if needs_space else [*parts, *more]


def _ratings(job: Job, plan: Moves, column: int) -> dict[int, dict[object, Rating]]:
    found: dict[int, dict[object, Rating]] = defaultdict(dict)
    for row, home in zip(plan.rows, plan.homes, strict=True):
        for rating in job.work[RATINGS].get(Output(row, column), ()):
            for mark in rating.errors:
                side = job.source if mark.side is Side.SOURCE else column
                new_row, moved = (
                    (home, mark) if side is None else _moved(plan, row, side, mark, home)
                )
                key = rating.rater, rating.method
                so_far = found[new_row].get(key) or rating.with_marks_only(())
                found[new_row][key] = replace(so_far, marks=(*so_far.marks, moved))
    return found


def _moved(plan: Moves, row: int, column: int, mark: ErrorSpan, home: int) -> tuple[int, ErrorSpan]:
    """A mark goes with the sentence that it begins in."""
    starts = list(plan.starts(row, column))
    if not (mark.span and starts):
        return home, mark
    at, (sentence, new_row) = max(starts[:1] + [s for s in starts if s[0] <= mark.span[0]])
    text, _, offsets = plan.new_text(new_row, column)
    shift = offsets[plan.group(new_row, column).index(sentence)] - at
    start, end = (min(each + shift, len(text.plain)) for each in mark.span)
    return new_row, replace(mark, span=(min(start, end - 1), end))
