"""The numbers check on further human translations: its false alarms, and the planted errors found.

This is not wholly blind, as three kinds of false alarm that these texts showed were mended. A
planted error is missed where, for example, the source spells the number out. To compare with
another version, put that on PYTHONPATH.
"""

import argparse
import csv
import gzip
import json
import re
import tarfile
from collections import Counter

from babel import Locale
from inputs import data

from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.numbers.check import differing_numbers


def translations():
    """Each with its languages. Post-edits and the Kyoto sentences come tokenized."""
    for path in sorted(data("human", "bio-mqm").glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            rows = [row for row in map(json.loads, lines) if row["system"].startswith("reference")]
        faulty = {(row["source"], row["target"]) for row in rows if row["errors"]}
        yield path.name[:5], sorted({(row["source"], row["target"]) for row in rows} - faulty)
    with data("human", "mqm_enko.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        yield "en-ko", [(row["en_source"], row["ko_reference"]) for row in rows]
    for path in sorted(data("human", "mlqe-pe").glob("*-train.tar.gz")):
        with tarfile.open(path) as files:
            stem = f"{path.name[:5]}-train/train"
            sides = (files.extractfile(f"{stem}.{side}").read().decode() for side in ("src", "pe"))
            pairs = zip(*(side.split("\n") for side in sides), strict=True)
            yield path.name[:5], [tuple(map(joined, pair)) for pair in pairs]
    lines = data("alignment", "words", "jaen.src-tgt").read_text("utf-8").splitlines()
    yield "ja-en", [tuple(map(joined, line.split(" ||| "))) for line in lines]


def joined(text):
    return re.sub(r" (?=[\u3000-\u9fff])|(?<=[\u3000-\u9fff]) ", "", text)


def swaps(language):
    """By kind, what to look for in a translation and what to put in its place."""
    months = list(
        Locale(language).months["format"]["abbreviated" if language == "zh" else "wide"].values()
    )
    following = dict(zip(months, months[1:] + months[:1], strict=True))
    money = "dollars euros, Dollar Euro, 美元 欧元, 달러 유로, pounds euros, Pfund Euro, 英镑 欧元"
    hours = "a.m. p.m., am pm, AM PM, 上午 下午, 오전 오후"
    units = "mg g, km m, kg g, cm mm, mm cm, ml l, 公里 米, 公斤 克"
    energy = "V W, W V, kW kWh, MW MWh, kcal kJ, kV kW, mA mV"
    for kind, before, pairs in (
        ("Month", r"(?<![\dA-Za-z])", following),
        (
            "Currency word",
            r"(?:(?<=[\d万亿만억])|(?<=[\d만억] )|(?<=illion )|(?<=illionen ))",
            money,
        ),
        ("A.m. or p.m.", r"(?:(?<=\d )|(?<=\d)|(?=[上下오]. ?\d))", hours),
        ("Unit", r"(?:(?<=\d )|(?<=\d))", units),
        ("Electrical unit or kcal", r"(?:(?<=\d )|(?<=\d))", energy),
    ):
        table = dict(map(str.split, pairs.split(", "))) if isinstance(pairs, str) else pairs
        if kind == "A.m. or p.m.":
            table |= {new: old for old, new in table.items()}
            table = {} if language == "de" else table
        if table:
            yield (
                kind,
                re.compile(rf"{before}(?:{'|'.join(map(re.escape, table))})(?![A-Za-z])"),
                table,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-languages", action="store_true", help="as if no file named them")
    options = parser.parse_args()
    totals, alarms, planted, found = Counter(), Counter(), Counter(), Counter()
    for direction, pairs in translations():
        languages = Languages() if options.no_languages else Languages(*direction.split("-"))
        kinds = list(swaps(direction[3:]))
        for source, text in pairs:
            totals[direction] += 1
            if any(differing_numbers(CheckInput(source, text, languages=languages))):
                alarms[direction] += 1
                continue
            for kind, pattern, table in kinds:
                if old := pattern.search(text):
                    wrong = text[: old.start()] + table[old[0]] + text[old.end() :]
                    planted[kind] += 1
                    found[kind] += any(
                        differing_numbers(CheckInput(source, wrong, languages=languages))
                    )
    for direction, total in totals.items():
        print(f"{direction}: {alarms[direction]} of {total:,} have a finding")
    for kind, total in planted.items():
        print(f"{kind}: {found[kind]} of {total} found")


if __name__ == "__main__":
    main()
