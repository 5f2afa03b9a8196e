"""Each metric with its evidence on very repetitive texts of 5,000 words, beside real text."""

import time

from harness import duration, fresh
from keystrokes import texts

WORDS = 5_000
CASES = {
    "one word": ("ja " * WORDS, "ja " * (WORDS - 7)),
    "two words, out of step": ("ja nein " * (WORDS // 2), "nein nein ja " * (WORDS // 3)),
    "a loop against real text": ("und die " * (WORDS // 2), None),
    "one line, again and again": (
        "es ist so wie es ist\n" * (WORDS // 6),
        "so ist es\n" * (WORDS // 3),
    ),
    "one word, with a block moved": (
        "ja " * WORDS + "nein " * 100,
        "nein " * 100 + "ja " * (WORDS * 3 // 5),
    ),
    "one letter": ("a" * 7 * WORDS, "a" * 6 * WORDS),
    "real text": (None, None),
}


def measure(name):
    from gramlight_core import compare
    from gramlight_core.scoring.catalog import BUILT_IN_KEYS

    pair = [own or real for own, real in zip(CASES[name], texts(WORDS), strict=True)]
    compare("warm up", "the stemmer", metrics=["meteor"])
    seconds = {}
    for key in BUILT_IN_KEYS:
        start = time.process_time()
        len(compare(*pair, metrics=[key])[key].evidence.layers)
        seconds[key] = time.process_time() - start
    return {"seconds": seconds}


def main():
    print("\n| 5,000 words | Slowest metric | Its time | Peak memory |\n|---|---|---|---|")
    for name in CASES:
        found = fresh("repetition.measure", name)
        key, seconds = max(found["seconds"].items(), key=lambda item: item[1])
        print(
            f"| {name.capitalize()} | {key} | {duration(seconds)} | {found['megabytes']:.0f} MB |"
        )
