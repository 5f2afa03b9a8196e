"""A memory of 500,000 units: its index beside a plain scan, by processor time.

No real memory of that size is public. So each unit joins the start of one real sentence to the end
of another, which gives many near misses, as a memory that grew over years has.
"""

import gzip
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from time import process_time
from xml.sax.saxutils import escape

import numpy as np
from harness import fresh
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gramlight_core.clients.concordance import Lookup, concordance
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.memory import LEAST_SIMILARITY, similar_translations

QUERIES = 100
SCANS = 20  # of them, timed for the concordance's plain scan


def real_pairs():
    """English and Chinese, from WMT24 and the biomedical MQM ratings."""
    data = Path(os.environ["GRAMLIGHT_DATA"])
    files = (data / "corpora/wmt24/en-zh" / name for name in ("source.en", "refA.zh"))
    pairs = dict(zip(*(each.read_text("utf-8").splitlines() for each in files), strict=True))
    for name, sides in (("en-zh", ("source", "target")), ("zh-en", ("target", "source"))):
        with gzip.open(data / f"human/bio-mqm/{name}.jsonl.gz") as lines:
            rows = {row["source"]: row for row in map(json.loads, lines)}
        pairs |= {row[sides[0]]: row[sides[1]] for row in rows.values()}
    return [pair for pair in pairs.items() if all(pair) and len(pair[0]) < 300]


def pieces(text):
    return list(text) if any("一" <= each <= "鿿" for each in text) else text.split(" ")


def joined(parts):
    return ("" if all(len(each) == 1 for each in parts) else " ").join(parts)


def write_tmx(path, count):
    rng, pairs = random.Random(0), [tuple(map(pieces, pair)) for pair in real_pairs()]
    with path.open("w", encoding="utf-8") as file:
        file.write("<tmx><header srclang='en'/><body>")
        for _ in range(count):
            (one, other), cut, rest = rng.sample(pairs, 2), rng.random(), rng.random()
            file.write("<tu>")
            for language, a, b in zip(("en", "zh"), one, other, strict=True):
                text = joined(a[: int(cut * len(a)) + 1] + b[int(rest * len(b)) :])
                file.write(f"<tuv xml:lang='{language}'><seg>{escape(text)}</seg></tuv>")
            file.write("</tu>\n")
        file.write("</body></tmx>")


def add(folder):
    memory = MemoryFile(Path(folder, "memory.sqlite"))
    seconds, _ = timed(lambda: list(memory.add_file(Path(folder, "memory.tmx"))))
    return {"seconds": seconds, "units": len(memory), "size": memory.path.stat().st_size / 1e6}


def timed(function, *arguments, **options):
    start = process_time()
    result = function(*arguments, **options)
    return process_time() - start, result


def job_of(source):
    return Job("", [Column("", Role.SOURCE, [source]), Column("", Role.SYSTEM, [""])])


def changed(text, vocabulary, rng):
    """Up to a third of the words are replaced, dropped or added."""
    parts = pieces(text)
    for _ in range(round(rng.random() * len(parts) / 3)):
        at = rng.randrange(len(parts))
        parts[at : at + rng.randint(0, 1)] = rng.sample(vocabulary, rng.randint(0, 1))
    return joined(parts)


def search(memory, languages, texts):
    rng = random.Random(1)
    vocabulary = [part for text in texts[:2_000] for part in pieces(text)]
    times = {name: [] for name in ("similar", "similar scan", "uses", "uses scan")}
    found = matches = 0
    for number, text in enumerate(rng.sample(texts, QUERIES)):
        source = changed(text, vocabulary, rng)
        seconds, ours = timed(
            similar_translations, job_of(source), 0, lambda s: memory.candidates(s, languages)
        )
        times["similar"].append(seconds)
        options = {"scorer": Levenshtein.normalized_similarity, "score_cutoff": LEAST_SIMILARITY}
        seconds, best = timed(process.extractOne, source, texts, **options)
        times["similar scan"].append(seconds)
        if best:
            matches += 1
            found += bool(ours) and ours[0].percent == int(100 * best[1] + 1e-6)

        parts = pieces(text)
        at = rng.randrange(len(parts))
        words = joined(parts[at : at + rng.randint(1, 3)])
        times["uses"].append(timed(concordance, job_of(""), Lookup(words), memory, languages)[0])
        if number < SCANS:
            times["uses scan"].append(timed(scan, words.lower(), texts)[0])
    slow = " | ".join(f"{1_000 * np.percentile(each, 95):,.0f} ms" for each in times.values())
    print(f"| {' → '.join(languages)} | {slow} | {found} of {matches} |")


def scan(words, texts):
    return [text for text in texts if words in text.lower()]


def main(count=500_000):
    with tempfile.TemporaryDirectory() as folder:
        write_tmx(Path(folder, "memory.tmx"), count)
        added = fresh("memory.add", folder)
        line = (
            "\nAdding {units:,} units: {seconds:.0f} s, {megabytes:.0f} MB; file: {size:.0f} MB\n"
        )
        print(line.format(**added))
        print("| Direction | Similar | Scan | Concordance | Scan | Best match found |")
        print("|---|---|---|---|---|---|")
        memory = MemoryFile(Path(folder, "memory.sqlite"))
        for side, languages in enumerate((("en", "zh"), ("zh", "en"))):
            search(memory, languages, [unit[side] for unit in memory.units()])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
