"""How much three edits towards the reference raise BLEU, by each kind of search.

GRAMLIGHT_DATA=... .venv/bin/python benchmarks/editing.py
"""

import numpy as np
from inputs import wmt22
from sacrebleu import sentence_bleu

from gramlight_core import Settings
from gramlight_core.scoring.edit_search import EditSearch, search_edits
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.edits import edits_towards

_FEWEST_DIFFERENCES = 5


def gains(candidate, reference):
    """By sacreBLEU, of the first three differences, and of greedy, beam and exhaustive search."""
    subject = EditSearch(candidate, reference, (reference,), Settings(tokenize="13a"))
    *_, found = search_edits(subject, SearchSettings())
    winners = (each.hypotheses[0].text for each in (found.greedy, found.ranked, found.exhaustive))
    before, *after = (
        sentence_bleu(text, [reference]).score
        for text in (candidate, found.model.text((1, 2, 3)), *winners)
    )
    return np.subtract(after, before)


def main():
    texts = wmt22()
    pairs = zip(texts["sys.Online-B.de"], texts["refA.de"], strict=True)
    found = np.array([gains(*p) for p in pairs if len(edits_towards(*p)) >= _FEWEST_DIFFERENCES])
    print(f"{len(found):,} sentences\n| Search | Mean gain in BLEU | Equals the best |")
    names = "The first three differences", "Greedy", "Width 5", "Exhaustive"
    for name, own in zip(names, found.T, strict=True):
        print(f"| {name} | {own.mean():.1f} | {np.isclose(own, found[:, -1]).sum():,} |")


if __name__ == "__main__":
    main()
