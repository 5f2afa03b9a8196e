"""A search over a segment's outputs, with its hypotheses scored against the references."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gramlight_core.messages import InputError
from gramlight_core.metrics.chrf import Chrf
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.corpus import CorpusCounts, Row, chunked, count_rows
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.search.trace import Trace
from gramlight_core.text.tokenizers import Words
from gramlight_core.text.tokens import is_blank


@dataclass(frozen=True)
class Exploration:
    trace: Trace
    greedy: Trace
    mixed_outputs: int
    # chrF of each hypothesis, and of the text on screen. None where there is no reference, and
    # where the reference went into the mix, since the score would then mean nothing.
    qualities: list[float] | None = None
    candidate_quality: float | None = None

    @property
    def only_illustrates(self) -> bool:
        return self.mixed_outputs == 1

    @property
    def best_available(self) -> int | None:
        return self.qualities.index(max(self.qualities)) if self.qualities else None


def explore(
    outputs: Sequence[str],
    candidate: str,
    references: Sequence[str],
    settings: Settings,
    search_settings: SearchSettings,
) -> Exploration:
    outputs = [text for text in outputs if not is_blank(text)]
    references = [text for text in references if not is_blank(text)]
    mixed = outputs + references if len(outputs) == 1 else outputs
    if len(mixed) < 2:
        raise InputError(
            "Type a reference and a candidate, or open the outputs of several systems, "
            "to see a search choose among their words."
        )
    model = Recombiner(mixed, Words(settings.tokenize), settings.nfc)
    trace = search(model, search_settings)
    greedy = search(model, replace(search_settings, strategy=Strategy.GREEDY))
    if len(outputs) == 1 or not references:
        return Exploration(trace, greedy, len(outputs))
    texts = [hypothesis.text for hypothesis in trace.hypotheses]
    *qualities, own = _chrf_of([*texts, candidate], references, settings)
    return Exploration(trace, greedy, len(outputs), qualities, own)


def _chrf_of(texts: list[str], references: Sequence[str], settings: Settings) -> list[float]:
    chrf = Chrf(settings)
    counts = CorpusCounts(len(texts), [chrf])
    for rows in chunked(Row(n, references, {"mix": text}) for n, text in enumerate(texts)):
        counts.update(count_rows(rows, [chrf], settings.nfc)["mix"])
    return list(map(float, counts.by_segment(chrf.key)))
