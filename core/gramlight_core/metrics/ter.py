"""TER, equal to sacreBLEU's."""

from dataclasses import dataclass
from statistics import fmean

import numpy as np

from gramlight_core.arrays import NOWHERE, Floats
from gramlight_core.matching.shifts import EditScript, edit_count, edit_script
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric, yes_no
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Step, Working
from gramlight_core.text.tokenizing.splitting import split_tercom
from gramlight_core.text.tokenizing.tokenizers import unescaped
from gramlight_core.text.tokenizing.tokens import Text, Tokens


@dataclass(frozen=True)
class _TerWords:
    normalized: bool
    is_reference: bool

    def __call__(self, text: Text) -> Tokens:
        source = text.normalized.right_stripped().lowered()
        if not self.normalized:
            return Tokens(source, source.text.split())
        source = unescaped(source.replaced("\n-", ""))
        words = split_tercom(source.text)
        # sacreBLEU normalizes references twice, and the second pass can cut further.
        return Tokens(source, split_tercom(" ".join(words)) if self.is_reference else words)


class Ter(Metric):
    key = "ter"
    evidence_label = Message("TER's edits and shifts")
    name = Message("TER")
    about = Message("Edits that turn the translation into the reference. Lower is closer.")
    lower_is_better = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._candidate_words = _TerWords(self.words.cuts_inside_words, is_reference=False)
        self._reference_words = _TerWords(self.words.cuts_inside_words, is_reference=True)

    def _tokens(self, segment: Segment) -> tuple[Tokens, dict[int, Tokens]]:
        return segment.candidate.tokens(self._candidate_words), {
            index: reference.tokens(self._reference_words)
            for index, reference in segment.present_references.items()
        }

    def count(self, batch: Batch) -> Floats:
        rows = []
        for candidate, references in map(self._tokens, batch.segments):
            edits = min(edit_count(candidate.words, each.words) for each in references.values())
            rows.append((edits, fmean(map(len, references.values()))))
        return np.array(rows, np.float64)

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        edits, length = rows.T
        scores: Floats = 100 * edits / np.where(length, length, np.maximum(edits, 1))
        return scores

    def explain(self, batch: Batch) -> Explanation:
        candidate, references = self._tokens(batch.segments[0])
        scripts = {n: edit_script(candidate.words, each.words) for n, each in references.items()}
        best, script = min(scripts.items(), key=lambda each: each[1].edits)
        counts = [script.edits, fmean(map(len, references.values()))]
        layers = _edit_layers(script, candidate, best, references[best])
        tally = [len(script.shifts), *map(len, layers[1:])]
        labels = [Message("Shift"), Message("Replace"), Message("Delete"), Message("Insert")]
        score = self.scores(np.array([counts]), corpus=False)[0]
        over = (
            Message("Edits, over the references' mean length")
            if len(references) > 1
            else Message("Edits, over the reference's length")
        )
        oddities = []
        if score > 100:
            oddities.append(
                Message(
                    "TER is above 100 because it takes more edits than the reference has words: "
                    "each surplus word costs one to delete."
                )
            )
        if script.gave_up:
            oddities.append(
                Message(
                    "The standard search stops after trying 1,000 shifts, which this text "
                    "reached. Fewer edits may exist: shorter segments give a truer TER."
                )
            )
        working = Working(
            [Step(over, f"({' + '.join(map(str, tally))}) / {counts[1]:g} = {score:.1f}")],
            headings=labels,
            rows=[[str(count) for count in tally]],
            oddities=oddities,
            asides=[Message("A shift moves a whole phrase for one edit. Case is ignored.")],
        )
        return Explanation(counts, Evidence(layers, best), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        asian = yes_no(self.words.cuts_inside_words)
        return {"case": "lc", "tok": "tercom", "norm": asian, "punct": "yes", "asian": asian}


def _edit_layers(
    script: EditScript, candidate: Tokens, index: int, reference: Tokens
) -> tuple[Layer, ...]:
    """Shifted words, each with the number of its shift; then replaced, extra and missing ones."""
    landing = dict(script.path)
    moved = [word for block in script.shifts for word in block]
    numbers = [float(n) for n, block in enumerate(script.shifts, 1) for _ in block]
    replaced = [
        word
        for word, place in script.path
        if NOWHERE not in (word, place) and candidate.words[word] != reference.words[place]
    ]

    def paired(kind: MatchKind, words: list[int], values: Floats | None = None) -> Layer:
        places = reference.cover([landing[word] for word in words])
        return Layer(kind, candidate.cover(words), {index: places}, values=values)

    missing = [place for word, place in script.path if word == NOWHERE]
    return (
        paired(MatchKind.SHIFT, moved, np.array(numbers)),
        paired(MatchKind.SUBSTITUTION, replaced),
        paired(MatchKind.EXTRA, [word for word, place in script.path if place == NOWHERE]),
        Layer(MatchKind.MISSING, references={index: reference.cover(missing)}),
    )
