"""Many candidates against their references, as one corpus, as `gramlight score` does it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.perplexity import Perplexity
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.scoring.catalog import (
    DEFAULT_KEYS,
    MODEL_KEYS,
    make_metrics,
    perplexity_doubt,
    resources_for,
)
from gramlight_core.scoring.comparison import Comparison, Score
from gramlight_core.scoring.notes import job_departures
from gramlight_core.text.limits import MAX_CHARACTERS, check_length


def score_corpus(
    candidates: Iterable[str],
    references: Iterable[str | Sequence[str]],
    *,
    metrics: Iterable[str] = DEFAULT_KEYS,
    settings: Settings | None = None,
) -> Comparison:
    """Score a whole corpus. `references[n]` is a text or a list of texts for `candidates[n]`."""
    from gramlight_core.scoring.table import ScoreTable  # late, as it brings all of rating

    job, settings = _job_of(candidates, references), settings or Settings()
    keys = [metric.key for metric in make_metrics(metrics, settings)]
    if neural := [key for key in keys if key in MODEL_KEYS]:
        raise InputError("{key} needs a model. Use `gramlight score` for it.", key=neural[0])
    has_perplexity = Perplexity.key in keys
    resources = resources_for(job, ModelChoices()) if has_perplexity else Resources()
    table = ScoreTable(job, settings, resources, keys)
    for _ in table.complete():
        pass
    scores = []
    for (key, _system), total in table.totals(keys, job.systems).items():
        parts = {part: total.values[f"{key}_{part}"] for part in table.scale(key).parts}
        scores.append(Score(key, total.values[key], total.signature, parts))
    notes = table.warnings + job_departures(job, table.settings)
    if has_perplexity and (doubt := perplexity_doubt(resources)):
        notes.append(doubt)
    return Comparison(scores, notes)


def _job_of(candidates: Iterable[str], references: Iterable[str | Sequence[str]]) -> Job:
    if isinstance(candidates, str) or isinstance(references, str):
        raise InputError("score_corpus takes lists, with an item for each segment. Or use compare.")
    outputs = list(candidates)
    rows = [
        list(each) if isinstance(each, Iterable) and not isinstance(each, str | bytes) else [each]
        for each in references
    ]
    if len(outputs) != len(rows):
        raise InputError(
            "There are {candidates:,} candidates, but references for {references:,}. "
            "references[n] is a text or a list of texts for candidates[n].",
            candidates=len(outputs),
            references=len(rows),
        )
    if not outputs:
        raise InputError("There are no candidates to score.")
    for number, (output, row) in enumerate(zip(outputs, rows, strict=True)):
        _check([output], "candidates", number)
        _check(row, "references", number)
    by_column = list(zip_longest(*rows, fillvalue="")) or [("",) * len(rows)]
    columns = [Column(f"reference {n}", Role.REFERENCE, t) for n, t in enumerate(by_column, 1)]
    return Job("", [*columns, Column("candidate", Role.SYSTEM, outputs)])


def _check(texts: Iterable[object], argument: str, number: int) -> None:
    for text in texts:
        if not isinstance(text, str):
            template = "{place} holds {kind}, where a text is needed."
            raise InputError(template, place=f"{argument}[{number}]", kind=type(text).__name__)
        if len(text) > MAX_CHARACTERS:
            check_length(len(text), Message("{name}", name=f"{argument}[{number}]"))
