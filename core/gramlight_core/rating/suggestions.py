"""Spans that are offered to a rater, who only has to give them a severity."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.matching.lcs import Run
from gramlight_core.messages import Message
from gramlight_core.rating.packages import assignment_of
from gramlight_core.text.changes import shared_runs
from gramlight_core.text.tokenizing.splitting import word_spans

OMISSION = "Accuracy/Omission"
_WORD_ORDER = "Fluency/Grammar"
_SAME_WORD = 0.6  # how alike two forms of one word are


@dataclass(frozen=True)
class SuggestedError:
    message: Message
    side: Side
    span: Span | None
    category: str


@dataclass(frozen=True)
class SuggestedMove(SuggestedError):
    """Words that the edit only moved."""

    span: Span
    moved_to: Span  # in the edited text
    passed: Span  # in the original, what they were moved across


class _Change(NamedTuple):
    old: list[Span]  # of each word
    new: list[Span]
    beside: Span | None  # the word before it, in the original
    offset: int  # where it begins in the original


def allows_hints(job: Job) -> bool:
    """Blind raters judge unaided, unless their lead chose otherwise."""
    assignment = assignment_of(job)
    return assignment is None or assignment.with_hints or not assignment.blind


def suggestions_from_edit(job: Job, output: Output) -> list[SuggestedError]:
    """The differences that a post-edit made, without those that cleaning made."""
    imported = job.text_in_file(output)
    if not job.is_edited(output):
        return []
    cleaned = {
        (o.span, str(o.message)) for o in suggestions_between(imported, job.unedited_text(output))
    }
    suggestions = suggestions_between(imported, job.text(output))
    return [each for each in suggestions if (each.span, str(each.message)) not in cleaned]


def suggestions_between(original: str, edited: str) -> list[SuggestedError]:
    """An insertion has no words in the original, so it is put on the word before it."""
    old_spans, new_spans = word_spans(original), word_spans(edited)
    changes, old_at, new_at = list[_Change](), 0, 0
    for run in (*shared_runs(original, edited), Run(len(old_spans), len(new_spans), 0)):
        old, new = old_spans[old_at : run.candidate], new_spans[new_at : run.reference]
        if old or new:
            beside = _span_over(old_spans[max(old_at - 1, 0) :][:1])
            changes.append(_Change(old, new, beside, old_spans[old_at - 1][1] if old_at else 0))
        old_at, new_at = run.candidate + run.length, run.reference + run.length
    moves, suggestions = _moves(changes, original, edited), []
    for number, (old, new, beside, _) in enumerate(changes):
        if number not in moves:
            was, now = _words(original, old), _words(edited, new)
            span, category = _span_over(old) or beside, _guess_category(was, now)
            suggestions.append(
                SuggestedError(_describe_edit(now, was), Side.OUTPUT, span, category)
            )
        elif move := moves[number]:
            suggestions.append(move)
    return suggestions


def _moves(changes: list[_Change], original: str, edited: str) -> dict[int, SuggestedError | None]:
    """Words that one change deletes and another inserts: a move for the first, None for the other.

    A word beside them may change its case, as at the start of a sentence.
    """
    deleted, inserted = {}, defaultdict[str, list[tuple[int, list[Span]]]](list)
    for number, (old, new, *_) in enumerate(changes):
        before = [original[slice(*each)].casefold() for each in old]
        after = [edited[slice(*each)].casefold() for each in new]
        head = Prefix.similarity(before, after)
        tail = Postfix.similarity(before[head:], after[head:])
        gone, added = old[head : len(old) - tail], new[head : len(new) - tail]
        if gone and not added:
            deleted[number] = gone
        elif added and not gone:
            inserted[_words(edited, added).casefold()].append((number, added))
    moves: dict[int, SuggestedError | None] = {}
    for number, gone in deleted.items():
        words = _words(original, gone)
        if any(map(str.isalnum, words)) and (places := inserted[words.casefold()]):
            other, added = places.pop(0)
            message = Message("The post-edit moves “{words}”", words=words)
            span, moved_to = (gone[0][0], gone[-1][1]), (added[0][0], added[-1][1])
            goal = changes[other].offset
            passed = (span[1], goal) if goal > span[1] else (goal, span[0])
            moves[number] = SuggestedMove(message, Side.OUTPUT, span, _WORD_ORDER, moved_to, passed)
            moves[other] = None
    return moves


def _words(text: str, spans: list[Span]) -> str:
    return text[spans[0][0] : spans[-1][1]] if spans else ""


def _span_over(spans: list[Span]) -> Span | None:
    return (spans[0][0], spans[-1][1]) if spans else None


def _describe_edit(now: str, was: str) -> Message:
    if not now:
        return Message("The post-edit drops “{was}”", was=was)
    if not was:
        return Message("The post-edit adds “{now}”", now=now)
    return Message("The post-edit has “{now}” for “{was}”", now=now, was=was)


def _guess_category(was: str, now: str) -> str:
    old, new = ("".join(filter(str.isalnum, text)) for text in (was, now))
    if old == new:
        return "Fluency/Punctuation"
    if old.casefold() == new.casefold():
        return "Fluency/Spelling"
    if not (old and new):
        return "Accuracy/Addition" if old else OMISSION
    one_word = " " not in was + now and (old + new).isalpha()
    if one_word and Levenshtein.normalized_similarity(old, new) >= _SAME_WORD:
        return "Fluency/Grammar"
    return "Accuracy/Mistranslation"
