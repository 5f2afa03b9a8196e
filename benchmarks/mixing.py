"""How good the mix's winner is, beside the systems that it is made of.

GRAMLIGHT_DATA=... .venv/bin/python benchmarks/mixing.py
"""

from multiprocessing import Pool

import numpy as np
from inputs import corpus
from sacrebleu import sentence_chrf

from gramlight_core import InputError, Settings
from gramlight_core.scoring.exploration import Mix
from gramlight_core.search.beam import SearchSettings, search
from gramlight_core.search.mbr import rerank

# The tokenizer, and the step between the segments that the weights were chosen on.
CORPORA = {
    "wmt24/en-de": ("13a", 5),
    "wmt22/en-de": ("13a", 10),
    "wmt24/en-hi": ("13a", None),
    "wmt24/en-ja": ("char", None),
    "wmt24/en-zh": ("zh", None),
    "flores/en-ar": ("13a", None),
    "flores/en-ko": ("13a", None),
}


def columns(name, pattern):
    files = sorted(each for each in corpus(name).glob(pattern) if each.suffix != ".bleu")
    return zip(*(each.read_text("utf-8").split("\n")[:-1] for each in files), strict=True)


def scores(outputs, references, tokenize):
    """Of the winner, of the winner after reranking, and of each output."""
    try:
        trace = search(Mix(outputs, Settings(tokenize=tokenize)).model(), SearchSettings())
        winners = [each.hypotheses[0].text for each in (trace, rerank(trace))]
    except InputError:  # nothing to mix, or too much
        winners = ["", ""]
    return [sentence_chrf(text, references).score for text in (*winners, *outputs)]


def main():
    print("| Corpus | Segments | Mix | With MBR | Best system | Mean of the systems |")
    for name, (tokenize, step) in CORPORA.items():
        segments = enumerate(zip(columns(name, "sys.*"), columns(name, "ref*"), strict=True))
        unseen = [(*texts, tokenize) for n, texts in segments if not step or n % step]
        with Pool() as pool:
            mix, reranked, *systems = np.mean(pool.starmap(scores, unseen), axis=0)
        figures = (f"{each:.1f}" for each in (mix, reranked, max(systems), np.mean(systems)))
        print("|", " | ".join([name, f"{len(unseen):,}", *figures]), "|", flush=True)


if __name__ == "__main__":
    main()
