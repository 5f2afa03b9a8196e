"""A study's keys: each rater's share, with practice before it and checks hidden in it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.packages import Order, PackageKey, make_keys
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.snapping import character_spans
from gramlight_core.rating.trials import KNOWN, Trial, TrialUse, known_answer
from gramlight_core.text.tokenizing.splitting import word_spans

_FEWEST_UNITS = 4
_TRIES = 20
_FEWEST_BETWEEN = 5  # segments between a damaged copy and its original


class _Row(NamedTuple):
    segment: int
    columns: tuple[int, ...]
    trial: Trial | None = None


def plan_study(
    job: Job, plan: StudyPlan, rng: random.Random | None = None, domains: Sequence[str] = ()
) -> list[PackageKey]:
    """Where the checks are does not follow from the plan's seed, which anyone could guess."""
    check_plan(job, plan)
    keys = make_keys(_with_chosen_systems(job, plan), plan, domains)
    _check_room(min(len(key.columns) for key in keys), plan.checks)
    keys = [_with_trials(job, plan, key, rng or random.SystemRandom()) for key in keys]
    fewest = min(sum(bool(trial.damaged) for trial in key.trials) for key in keys)
    if fewest < plan.checks:
        raise InputError(
            "A rater's share has too few segments whose outputs are long enough to damage. "
            "The most attention checks that you can ask for: {count:,}.",
            count=fewest,
        )
    return keys


def check_plan(job: Job, plan: StudyPlan) -> None:
    rubric = scheme_of(job).rubric
    systems = job.systems if plan.systems is None else plan.systems
    if not systems:
        raise InputError("Choose at least one system.")
    references = job.references if plan.with_references else []
    if rubric.compares and len(systems) + len(references) < 2:
        raise InputError("Picking the best output takes at least two.")
    if plan.checks and not (rubric.scored or rubric.has_spans):
        raise InputError("This rubric has no score that a damaged output could lower.")
    for segment in sorted(job.work[KNOWN]):
        if not all(known_answer(job, Output(segment, n)) for n in systems):
            raise InputError(
                "Segment {segment:,} is for practice or a check, but you have not rated all its "
                "outputs by this rubric.",
                segment=segment + 1,
            )


def _check_room(size: int, checks: int) -> None:
    if (most := len(_copyable_rows(size))) < checks:
        raise InputError(
            "A package of this size ({size:,}) is too small to keep damaged copies well apart "
            "from their originals. The most attention checks that you can ask for: {count:,}.",
            size=size,
            count=most,
        )


def _is_far(row: int, gap: int, size: int) -> bool:
    """Whether a rater should have forgotten a row by the time they meet its copy, or the reverse.

    Gap n lies before row n of a share of this size.
    """
    between = row - gap if gap <= row else gap - row - 1
    return between >= max(_FEWEST_BETWEEN, size // 4)


def _copyable_rows(size: int) -> list[int]:
    return [row for row in range(size) if _is_far(row, 0, size) or _is_far(row, size, size)]


def _with_chosen_systems(job: Job, plan: StudyPlan) -> Job:
    """The job with the other systems ignored. They are not removed, as keys refer to indexes."""
    if plan.systems is None:
        return job
    unwanted = set(job.systems) - set(plan.systems)
    columns = [
        replace(column, role=Role.IGNORE) if n in unwanted else column
        for n, column in enumerate(job.columns)
    ]
    narrowed = Job(job.title, columns, job.segment_index)
    narrowed.work = job.work
    return narrowed


def _with_trials(job: Job, plan: StudyPlan, key: PackageKey, rng: random.Random) -> PackageKey:
    share = [_Row(*each) for each in zip(key.assignment.segments, key.columns, strict=True)]
    known = [_known_row(job, n, key, rng) for n in sorted(job.work[KNOWN])]
    practice = [row for row in known if row.trial and row.trial.use is TrialUse.PRACTICE]
    checks = [row for row in known if row not in practice] + _damaged_rows(
        job, share, plan.checks, rng
    )
    rows = [*practice, *_hidden_among(job, share, checks, rng)]
    segments = tuple(row.segment for row in rows)
    return PackageKey(
        replace(key.assignment, segments=segments, shown=_shown_orders(key, segments, rng)),
        tuple(row.columns for row in rows),
        tuple(replace(row.trial, row=n) for n, row in enumerate(rows) if row.trial),
    )


def _shown_orders(
    key: PackageKey, segments: Sequence[int], rng: random.Random
) -> tuple[Order, ...]:
    """The key's orders for these rows. A segment from outside the share gets a random one."""
    if key.assignment.blind:
        return ()
    orders = dict(zip(key.assignment.segments, key.assignment.shown, strict=True))
    count = len(key.columns[0])
    return tuple(orders.get(n) or tuple(rng.sample(range(count), count)) for n in segments)


def _known_row(job: Job, segment: int, key: PackageKey, rng: random.Random) -> _Row:
    columns, use = key.columns[0], job.work[KNOWN][segment].use
    if key.assignment.blind:
        columns = tuple(rng.sample(columns, len(columns)))
    expected = tuple(known_answer(job, Output(segment, n)) for n in columns)
    return _Row(segment, columns, Trial(0, use, expected, job.comment(segment)))


def _damaged_rows(job: Job, share: list[_Row], count: int, rng: random.Random) -> list[_Row]:
    """Damaged copies of the rater's own rows, to be compared with their rating of the original."""
    rows: list[_Row] = []
    compares = scheme_of(job).rubric.compares
    copyable = [share[row] for row in _copyable_rows(len(share))] if count else []
    for segment, columns, _ in rng.sample(copyable, len(copyable)):
        originals = [job.text_in_file(Output(segment, n)) for n in columns]
        texts = [
            damage_text(text, job.columns[n].texts, rng)
            for n, text in zip(columns, originals, strict=True)
        ]
        if not all(texts):
            continue
        if compares:
            # One stays whole, in each place by turns, so that no habit passes every check.
            texts[(len(rows) + share[0].segment) % len(texts)] = None
        rows.append(_Row(segment, columns, Trial(0, TrialUse.CHECK, damaged=tuple(texts))))
        if len(rows) == count:
            break
    return rows


def _hidden_among(
    job: Job, share: list[_Row], checks: list[_Row], rng: random.Random
) -> list[_Row]:
    """Puts the checks far from the rows that they copy, and between documents if possible."""
    if not checks:
        return share
    size, originals = len(share), {row.segment: n for n, row in enumerate(share)}
    names = [job.document_name(row.segment) or row.segment for row in share]
    places: list[tuple[float, _Row]] = list(enumerate(share))
    for check in checks:
        original = originals.get(check.segment)
        gaps = [n for n in range(size + 1) if original is None or _is_far(original, n, size)]
        between_documents = [n for n in gaps if 0 < n < size and names[n - 1] != names[n]]
        places.append((rng.choice(between_documents or gaps) - 0.5, check))
    return [row for _, row in sorted(places, key=lambda each: each[0])]


def damage_text(text: str, others: Sequence[str], rng: random.Random) -> str | None:
    """Spoils an output so plainly that anyone who reads it will rate it lower.

    Half of its words are replaced by words of `others`, so its length tells nothing.
    None if the text is too short for that, or `others` have too few different words.
    """
    is_spaced = " " in text.strip()
    split = word_spans if is_spaced else _characters
    units = split(text)
    if len(units) < _FEWEST_UNITS or (not is_spaced and text.isascii()):
        return None
    words, count = {text[slice(*span)] for span in units}, (len(units) + 1) // 2
    foreign: list[str] = []
    for _ in range(_TRIES):
        other = rng.choice(others)
        foreign += [word for span in split(other) if (word := other[slice(*span)]) not in words]
        if len(foreign) >= count:
            first = rng.randrange(1, len(units) - count + 1)
            start, end = units[first][0], units[first + count - 1][1]
            joiner = " " if is_spaced else ""
            return text[:start] + joiner.join(rng.sample(foreign, count)) + text[end:]
    return None


def _characters(text: str) -> list[Span]:
    return [span for span in character_spans(text) if not text[slice(*span)].isspace()]
