"""The tables and charts behind a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from gramlight_core.analysis import charts
from gramlight_core.analysis.charts import Chart
from gramlight_core.analysis.correlation import correlation_table, correlations
from gramlight_core.analysis.phrases import ComparedTexts, Phrase
from gramlight_core.analysis.remark import Remark
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording
from gramlight_core.analysis.totals import unfinished_note
from gramlight_core.analysis.verdict import Verdict, deciding_key
from gramlight_core.arrays import Ints
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.results import partly_rated_note
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.measure import Measure
from gramlight_core.text.labels import isolated

_MOST_IN_A_CHART = 4
_NOTHING_TO_GO_BY = Message(
    "Nothing can be concluded: these segments have no reference, rating or imported score. "
    "Post-edits do not count, as they favour the translation that they were made from."
)


@dataclass(frozen=True)
class ComparisonResult:
    names: Sequence[str]
    key: str
    metrics: dict[str, Message]  # the names of the scores, by key
    ranking: list[int]
    challenger: int
    baseline: int
    sentence: Message
    notes: list[Message]
    signatures: dict[str, str]
    columns: list[str]  # the key behind each column of the verdict's table
    correlated: list[str]  # the key behind each row of the correlations
    tables: dict[str, ResultTable]
    charts: dict[str, Chart]
    scored: dict[str, list[Ints]]  # by key and system, the segments that have a score

    @property
    def charted(self) -> list[int]:
        return _charted(self.ranking, self.challenger, self.baseline)


@dataclass(frozen=True)
class PhraseResult:
    chart: Chart
    lists: list[tuple[Message, int, list[Phrase]]]  # a heading, its system, and the entries

    def table(self) -> ResultTable:
        def cell(entry: Phrase | None) -> str:
            against = f" : {entry.against}" if entry and entry.against is not None else ""
            return f"{isolated(entry.text)}  ({entry.times}{against})" if entry else ""

        body = zip_longest(*(entries for _, _, entries in self.lists))
        caption = Message(
            "Wording of the first reference. In brackets, how often; after the colon, how often "
            "only the other system has it."
        )
        if not self.lists:
            caption = Message("No word differs from the first reference.")
        headings: list[Wording] = [heading for heading, _, _ in self.lists]
        return ResultTable(headings, [list(map(cell, row)) for row in body], caption, len(headings))


def deciding_measure(sample: Sample, chosen: str | None) -> Measure:
    """Raises InputError if the sample has no scores."""
    key = deciding_key(sample.measures, chosen)
    if key is None:
        raise InputError(sample.unweighed or _NOTHING_TO_GO_BY)
    return sample.measures[key]


def compare_systems(sample: Sample, request: ComparisonRequest) -> ComparisonResult:
    """Raises InputError if the sample has no scores."""
    measure = deciding_measure(sample, request.key)
    verdict = Verdict.of(sample, key := measure.key, request.test, request.by_document)
    ranking, ways = verdict.ranking(), verdict.estimates.resamplings
    challenger, baseline = verdict.pair(request.challenger, request.baseline)
    systems, correlated = _charted(ranking, challenger, baseline), correlations(sample)
    drawn = {
        "distribution": charts.distribution(sample, measure, systems),
        "length": charts.by_length(sample, measure, systems),
    }
    tables = {"verdict": verdict.against(baseline), "trust": correlation_table(sample, correlated)}
    if challenger != baseline:
        drawn["duel"] = charts.head_to_head(sample, measure, challenger, baseline)
        tables["pairs"] = verdict.every_pair()
    if sample.documents:
        drawn["document"] = charts.by_document(sample, measure, systems)
    if series := charts.series_chart(sample, measure, verdict.estimates.intervals):
        drawn["series"] = series
    repeats = (len(tables["verdict"].headings) - 1) // len(verdict.measures)
    return ComparisonResult(
        sample.names,
        key,
        {key: each.scale.name for key, each in sample.measures.items()},
        ranking,
        challenger,
        baseline,
        verdict.sentence((challenger, baseline)),
        [each.text for each in coverage_notes(sample, key)],
        {each.key: f"{each.signature}|{ways[each.key].signature()}" for each in verdict.measures},
        [key, *(each.key for each in verdict.measures for _ in range(repeats))],
        list(correlated),
        tables,
        drawn,
        {each.key: [sample.segments[rows] for rows in each.present] for each in verdict.measures},
    )


def compare_phrases(
    texts: ComparedTexts, names: Sequence[str], challenger: int, baseline: int
) -> PhraseResult:
    lists = []
    if challenger != baseline:
        found = texts.advantages(challenger, baseline)
        for system, entries in zip((challenger, baseline), found, strict=True):
            lists.append((Message("Only {name} has", name=names[system]), system, entries))
    missing, extra = texts.missing_and_extra(challenger)
    lists.append((Message("{name} lacks", name=names[challenger]), challenger, missing))
    lists.append((Message("{name} adds", name=names[challenger]), challenger, extra))
    return PhraseResult(texts.f1_by_frequency(names), [each for each in lists if each[2]])


def _charted(ranking: list[int], challenger: int, baseline: int) -> list[int]:
    others = ranking if len(ranking) <= _MOST_IN_A_CHART else []
    return list(dict.fromkeys((challenger, baseline, *others)))


def coverage_notes(sample: Sample, key: str) -> list[Remark]:
    """What the scores leave out. A note has the segments that it counts."""
    notes, total = [], len(sample.segments)
    rated = (each for each in (sample.measures[key], *sample.measures.values()) if each.is_rating)
    human, metric = next(rated, None), sample.measures.get("chrf")
    if metric and (lacking := total - int(metric.present[0].sum())):
        template = "Segments with no reference, left out of the metrics: {count:,} of {total:,}."
        text = Message(template, count=lacking, total=total)
        notes.append(Remark(text, sample.segments[~metric.present[0]]))
    if human and human.count_shared() < total:
        text = partly_rated_note(human.count_shared(), total, sample.drawn)
        notes.append(Remark(text, _shared(sample, human)))
    for measure in sample.measures.values():
        if isinstance(measure.scale, ImportedScale) and (count := measure.count_shared()) < total:
            template = "The systems that have a {name} share it in {count:,} of {total:,} segments."
            text = Message(template, name=measure.scale.name, count=count, total=total)
            notes.append(Remark(text, _shared(sample, measure)))
    notes += [Remark(unfinished_note(each.scale, each.pending)) for each in sample.unfinished]
    return [*notes, *map(Remark, sample.model_notes)]


def _shared(sample: Sample, measure: Measure) -> Ints | None:
    return sample.segments[measure.shared()] if measure.count_shared() else None
