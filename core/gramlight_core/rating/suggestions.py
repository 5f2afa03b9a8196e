"""Spans that are offered to a rater, who only has to give them a severity."""

from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.matching.lcs import Run
from gramlight_core.messages import Message
from gramlight_core.text.changes import shared_runs
from gramlight_core.text.tokenizing.splitting import word_spans

OMISSION = "Accuracy/Omission"
_SAME_WORD = 0.6  # how alike two forms of one word are


@dataclass(frozen=True)
class SuggestedError:
    message: Message
    side: Side
    span: Span | None
    category: str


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
    runs = shared_runs(original, edited)
    suggestions, old_at, new_at = [], 0, 0
    for run in (*runs, Run(len(old_spans), len(new_spans), 0)):
        old, new = (
            _span_over(old_spans[old_at : run.candidate]),
            _span_over(new_spans[new_at : run.reference]),
        )
        if old or new:
            was, now = original[slice(*old)] if old else "", edited[slice(*new)] if new else ""
            beside = _span_over(old_spans[max(old_at - 1, 0) :][:1])
            suggestions.append(
                SuggestedError(
                    _describe_edit(now, was), Side.OUTPUT, old or beside, _guess_category(was, now)
                )
            )
        old_at, new_at = run.candidate + run.length, run.reference + run.length
    return suggestions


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
