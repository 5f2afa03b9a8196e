"""The segments in which two systems differ most, with their highlights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from gramlight_core.analysis.losses import Change, largest_changes
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import figure
from gramlight_core.arrays import Ints
from gramlight_core.job.columns import Side
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.evidence import MatchKind
from gramlight_core.rating.ratings import MINOR, NEUTRAL, counted_ratings, ratings_of
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring.comparison import compare
from gramlight_core.scoring.measure import Measure
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.changes import replacements
from gramlight_core.text.labels import shortened
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.languages.scripts import tokenizer_for
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tokenizing.tokens import is_blank

_MOST_EXAMPLES = 3
_LONGEST = 1_200
_LEAD_IN = 300
_LONGEST_EXCERPT = 90
_EXCERPT_LEAD_IN = 15
_UNPRINTABLE = lazy_pattern(r"(?V1)[\p{Cc}--[\n\t]]")


@dataclass(frozen=True)
class Line:
    label: Message | str
    pieces: Sequence[tuple[str, str]]  # each with its style
    direction: str
    score: str = ""
    remark: str = ""

    @property
    def is_korean(self) -> bool:
        """Browsers break Korean inside a word unless told not to."""
        return tokenizer_for(["".join(text for text, _ in self.pieces)]) == "ko-mecab"

    @classmethod
    def of(
        cls, label: Message | str, text: str, styles: Sequence[str], start: int, **more: str
    ) -> "Line":
        """A text too long to show whole is shown from about `start`."""
        if (start := min(start, len(text) - _LONGEST + 1)) > 1:
            text, styles = f"…{text[start:]}", styles and ["", *styles[start:]]
        text = _UNPRINTABLE.sub("\ufffd", shortened(text, _LONGEST))
        styled = groupby(zip(text, styles or [""] * len(text), strict=False), lambda pair: pair[1])
        pieces = [("".join(character for character, _ in run), style) for style, run in styled]
        return cls(label, pieces, _direction(text), **more)

    @classmethod
    def whole(cls, label: Message | str, pieces: Sequence[tuple[str, str]]) -> "Line":
        shown = [(_UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n")), s) for text, s in pieces]
        return cls(label, shown, _direction("".join(text for text, _ in pieces)))


def _direction(text: str) -> str:
    return "rtl" if reads_right_to_left(text) else "ltr"


@dataclass(frozen=True)
class SegmentExample:
    title: Message
    lines: Sequence[Line]
    segment: int
    label_share: int = 20  # of the width, in percent


class Loss(NamedTuple):
    """Two outputs side by side, cut to where they differ."""

    title: Message
    source: Line
    outputs: Sequence[Line]
    segments: Ints  # with those that have the same change
    repeated: Message | None


class _StyledText(NamedTuple):
    text: str
    styles: list[str]  # by character
    remark: str = ""


def extremes(
    table: ScoreTable, sample: Sample, measure: Measure, systems: Sequence[int], sign: int
) -> Iterator[SegmentExample]:
    """Where the first system gains or, with `sign` -1, loses most; alone, its best or worst."""
    job, scores = table.job, [measure.by_segment(system) for system in systems]
    for change in islice(largest_changes(job, sample, measure, systems, sign), _MOST_EXAMPLES):
        row, segment = change.row, change.segment
        references = [text for text in job.given_references(segment) if not is_blank(text)]
        given = (
            (Message("Source"), job.source_text(segment)),
            *((Message("Reference"), t) for t in references),
        )
        show = _with_marks if measure.is_rating else _with_matches
        outputs = [show(table, Output(segment, job.systems[system])) for system in systems]
        first, last = outputs[0].text, outputs[-1].text
        start = Prefix.similarity(first, last) - _LEAD_IN if first != last else 0
        lines = [Line.of(label, text, (), start) for label, text in given if text]
        for system, (text, styles, remark), by_row in zip(systems, outputs, scores, strict=True):
            score = f"{measure.scale.name} {figure(by_row[row], measure.scale.digits)}"
            lines.append(
                Line.of(sample.names[system], text, styles, start, score=score, remark=remark)
            )
        document = job.document_name(segment).replace("\t", " · ")
        place = " · ".join(filter(None, (job.segment_index.label(segment), document)))
        yield SegmentExample(Message("Segment {place}", place=shortened(place, 90)), lines, segment)


def losses(
    table: ScoreTable, sample: Sample, measure: Measure, systems: Sequence[int]
) -> Iterator[Loss]:
    """Where the first system loses most to the second, or alone does worst."""
    for change in largest_changes(table.job, sample, measure, systems):
        yield _loss(table, sample, measure, systems, change)


def _loss(
    table: ScoreTable, sample: Sample, measure: Measure, systems: Sequence[int], change: Change
) -> Loss:
    job, segment = table.job, change.segment
    outputs = [Output(segment, job.systems[system]) for system in systems]
    styled = changed = _with_changes([job.unedited_text(output) for output in outputs])
    if measure.is_rating and scheme_of(job).rubric.has_spans:
        styled = [_with_marks(table, output) for output in outputs]
    # All texts are cut at the same share of their length: at the marks, or else the changes.
    share = _densest_part(styled if any(any(each.styles) for each in styled) else changed)
    scale, lines = measure.scale, []
    for system, shown in zip(systems, styled, strict=True):
        (score,) = scale.scores(measure.counts[system][[change.row]], corpus=False)
        lines.append(_excerpt(sample.names[system], shown, share, figure(score, scale.digits)))
    title = Message("Segment {place}", place=shortened(job.segment_index.label(segment), 30))
    source = _excerpt(Message("Source"), _StyledText(job.source_text(segment), []), share)
    return Loss(title, source, lines, change.segments, change.repeated)


def _excerpt(label: Message | str, whole: _StyledText, share: float, score: str = "") -> Line:
    """From a little before this share of the text, and cut at spaces where there are any."""
    text, styles = whole.text.replace("\n", " "), whole.styles or [""] * len(whole.text)
    start = max(min(round(share * len(text)) - _EXCERPT_LEAD_IN, len(text) - _LONGEST_EXCERPT), 0)
    if start:
        start = text.find(" ", start, start + _EXCERPT_LEAD_IN) + 1 or start
    if (end := start + _LONGEST_EXCERPT) < len(text):
        end = max(text.rfind(" ", end - _EXCERPT_LEAD_IN, end), 0) or end
    before, after = "…" * (start > 0), "…" * (end < len(text))
    styles = [""] * len(before) + styles[start:end] + [""] * len(after)
    text = before + text[start:end] + after
    return Line.of(label, text, styles, 0, score=score, remark=whole.remark)


def _densest_part(texts: Sequence[_StyledText]) -> float:
    """Where the excerpt with the most highlights starts, as a share of its text's length."""
    best, width = (0, 0.0), _LONGEST_EXCERPT - 2 * _EXCERPT_LEAD_IN
    for each in texts:
        if len(lit := np.flatnonzero(list(map(bool, each.styles)))):
            counts = np.searchsorted(lit, lit + width) - np.arange(len(lit))
            best = max(best, (counts.max(), -lit[counts.argmax()] / len(each.text)))
    return float(-best[1])


def _with_changes(texts: Sequence[str]) -> list[_StyledText]:
    """The words in which the first and the last text differ are highlighted."""
    styled = [_StyledText(text, [""] * len(text)) for text in texts]
    for change in replacements(texts[0], texts[-1]):
        for each, (start, end) in zip(styled, change, strict=True):
            each.styles[start:end] = ["changed"] * (end - start)
    return styled


def _with_matches(table: ScoreTable, output: Output) -> _StyledText:
    job = table.job
    text = job.unedited_text(output)
    depths = np.zeros(len(text), np.int64)
    result = compare(
        text, job.given_references(output.segment), metrics=["bleu"], settings=table.settings
    )
    for match in result["bleu"].evidence:
        if match.kind is MatchKind.NGRAM and match.candidate:
            span = slice(*match.candidate)
            depths[span] = np.maximum(depths[span], min(match.order, 4))
    return _StyledText(text, [f"n{depth}" if depth else "" for depth in depths])


def _with_marks(table: ScoreTable, output: Output) -> _StyledText:
    job = table.job
    text, ratings = job.text_in_file(output), ratings_of(job, output, scheme_of(job).method)
    marks = [mark for rating in counted_ratings(ratings) for mark in rating.errors]
    styles = [""] * len(text)
    for mark in sorted(marks, key=lambda each: each.severity.capitalize() != MINOR):
        if mark.span and mark.side is Side.OUTPUT and mark.severity.capitalize() != NEUTRAL:
            style = "minor" if mark.severity.capitalize() == MINOR else "major"
            styles[slice(*mark.span)] = [style] * len(text[slice(*mark.span)])
    labels = dict.fromkeys(f"{mark.severity}: {mark.category}" for mark in marks if mark.category)
    return _StyledText(text, styles, "; ".join(labels))
