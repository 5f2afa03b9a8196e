"""A first guess at what each imported column of numbers measures, and of which system."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from gramlight_core.job.columns import Role, ScoreColumn
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.scoring.imported_scores import score_column

_LOWER_IS_BETTER = re.compile(
    r"\b(h?ter|[wc]er|metricx|errors?|penalty|loss|perplexity|ppl|distance)\b"
)
_SCORE = re.compile(
    r"score|comet|kiwi|bleu|chrf|meteor|rouge|quality|rating|점수|\b(da|qe|esa|mqm|mean)\b"
)
_FILE_ENDINGS = {"txt", "csv", "tsv", "json", "jsonl", "seg"}


def guess_score_columns(
    columns: Sequence[tuple[Role, str]], files: Mapping[int, object]
) -> dict[int, ScoreColumn]:
    """`columns` are all of the job's. `files` has the new ones, with the file of each."""
    systems = {n: _words(name) for n, (role, name) in enumerate(columns) if role is Role.SYSTEM}
    guesses, unplaced = {}, defaultdict[str, list[int]](list)
    for index in (n for n in files if columns[n][0] is Role.SCORE):
        name = columns[index][1]
        system, spelled = _named_system(_words(name), systems), " ".join(_words(name))
        is_lower = bool(_LOWER_IS_BETTER.search(spelled))
        is_score = is_lower or _SCORE.search(spelled)
        beside = [n for n in systems if n in files and files[n] == files[index]] or list(systems)
        if system is not None:
            name = _without(name, {*systems[system], *_FILE_ENDINGS}) or "score"
        elif is_score and len(beside) == 1:
            system = beside[0]
        elif is_score:
            unplaced[re.sub(r"[\W_]*\d+\)?$", "", name)].append(index)
        guesses[index] = ScoreColumn(name, system, is_lower)
    # "COMET", "COMET (2)" and so on, one for each system.
    for name, indexes in unplaced.items():
        if len(indexes) == len(systems):
            for index, system in zip(indexes, systems, strict=True):
                guesses[index] = ScoreColumn(name, system, guesses[index].lower_is_better)
    return guesses


def describe_scores(job: Job, columns: Iterable[int]) -> list[Message]:
    """What the columns are taken for, in a sentence for each score."""
    by_score: dict[tuple[str, bool, bool], list[int]] = defaultdict(list)
    for column in columns:
        guess = score_column(job, column)
        by_score[guess.score, guess.system is None, guess.lower_is_better].append(column)
    notes = []
    for (score, has_no_system, is_lower), score_columns in by_score.items():
        if has_no_system:
            template = "{score} is no score of one system, so it only sorts and filters segments."
            notes.append(Message(template, score=score))
            continue
        systems = (job.short_name(score_column(job, n).system or 0) for n in score_columns)
        template = (
            "{score} is taken as a score of {systems}, where lower is better."
            if is_lower
            else "{score} is taken as a score of {systems}, where higher is better."
        )
        notes.append(Message(template, score=score, systems=", ".join(systems)))
    return notes


def _named_system(words: Sequence[str], systems: Mapping[int, Sequence[str]]) -> int | None:
    """The one system that the words name, in full or by what sets its name apart."""
    shared = set.intersection(*map(set, systems.values())) if len(systems) > 1 else set()
    for left_out in (set(), shared):
        names = {system: set(name) - left_out for system, name in systems.items()}
        fitting = {
            system: len(name) for system, name in names.items() if name and name <= set(words)
        }
        best = [system for system, size in fitting.items() if size == max(fitting.values())]
        if len(best) == 1:
            return best[0]
    return None


def _pieces(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+\+*|\d+", name)


def _words(name: str) -> list[str]:
    return [each.casefold() for each in _pieces(name)]


def _without(name: str, words: set[str]) -> str:
    return " ".join(each for each in _pieces(name) if each.casefold() not in words)
