"""The public ways to score: one candidate with its evidence, or a whole corpus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.perplexity import Perplexity
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Working
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.scoring.catalog import (
    DEFAULT_KEYS,
    MODEL_KEYS,
    make_metrics,
    perplexity_doubt,
    resources_for,
)
from gramlight_core.scoring.notes import departures, job_departures, resolve_tokenizer
from gramlight_core.text.limits import MAX_CHARACTERS, check_length
from gramlight_core.text.tokenizing.tokens import Text, is_blank


@dataclass(frozen=True)
class Score:
    key: str
    value: float | None  # None where a text that it needs is lacking
    signature: str
    parts: Mapping[str, float | None]
    evidence: Evidence = field(default_factory=Evidence, repr=False)
    working: Working = field(default_factory=Working, repr=False)


class Comparison(Mapping[str, Score]):
    """Scores by key."""

    def __init__(self, scores: Iterable[Score], notes: Iterable[Message]) -> None:
        self._by_key = {score.key: score for score in scores}
        self.notes = [str(note) for note in notes]

    def __getitem__(self, key: str) -> Score:
        return self._by_key[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)

    def __repr__(self) -> str:
        return f"Comparison({self.scores})"

    @property
    def scores(self) -> dict[str, float | None]:
        """Just the numbers, under the keys that the command line uses."""
        numbers: dict[str, float | None] = {}
        for key, score in self.items():
            numbers[key] = score.value
            numbers |= {f"{key}_{part}": value for part, value in score.parts.items()}
        return numbers


def compare(
    candidate: str,
    references: str | Sequence[str],
    *,
    metrics: Iterable[str] = DEFAULT_KEYS,
    settings: Settings | None = None,
) -> Comparison:
    """Score one candidate against one or several references."""
    references = [references] if isinstance(references, str) else list(references)
    check_length(len(candidate), Message("The translation"))
    for number, reference in enumerate(references, 1):
        check_length(len(reference), Message("Reference {number}", number=number))
    settings, notes = resolve_tokenizer(settings or Settings(), [references])
    texts = [Text(reference, settings.nfc) for reference in references]
    chosen = _built_in_metrics(metrics, settings)
    if any(each.key == Perplexity.key and each.can_score("", references) for each in chosen):
        notes += filter(None, [perplexity_doubt(Resources())])
    return Comparison(
        score_segment(Segment(Text(candidate, settings.nfc), texts), chosen),
        notes + departures(settings, [[candidate]], [references]),
    )


def _built_in_metrics(keys: Iterable[str], settings: Settings) -> list[Metric]:
    metrics = make_metrics(keys, settings)
    if neural := [each.key for each in metrics if each.key in MODEL_KEYS]:
        raise InputError("{key} needs a model. Use `gramlight score` for it.", key=neural[0])
    return metrics


def score_segment(segment: Segment, metrics: Iterable[Metric]) -> Iterator[Score]:
    """Yields each score as it is ready, so that a caller can show it or give up."""
    references = [text.original for text in segment.references]
    present = sum(not is_blank(text) for text in references)
    batch = Batch([segment])
    for metric in metrics:
        signature = metric.signature(present, corpus=False)
        if not metric.can_score(segment.source.original, references):
            yield Score(metric.key, None, signature, dict.fromkeys(metric.parts))
            continue
        found = metric.explain(batch)
        value, *parts = metric.reported(found.counts, corpus=False)
        named_parts = dict(zip(metric.parts, parts, strict=True))
        yield Score(metric.key, value, signature, named_parts, found.evidence, found.working)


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
    keys = [metric.key for metric in _built_in_metrics(metrics, settings)]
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
