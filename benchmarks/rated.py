"""Public outputs that people have rated, each with whether it has a major error."""

import csv
import gzip
import json
import random
import re
from collections import defaultdict
from dataclasses import dataclass, field

from inputs import data

from gramlight_core.job.columns import Side
from gramlight_core.rating.ratings import ErrorSpan

_WEIGHTS = {"minor": 1, "major": 5, "critical": 25}
_SIDES = {"source": Side.SOURCE, "target": Side.OUTPUT}
_MARK = re.compile("</?v>")


@dataclass
class Rated:
    pair: str  # of languages
    document: str
    system: str
    source: str
    output: str
    references: tuple[str, ...] = ()
    neighbours: tuple[tuple[int, str], ...] = ()
    # For each rater: a category, a severity, and the span in the source if it has one.
    errors: dict = field(default_factory=lambda: defaultdict(list))
    segment: int = 0  # for the order within its document
    # For each rater, the marks that blame the output. Only TED and bio-mqm have them here.
    marks: dict = field(default_factory=dict)

    def all_errors(self):
        return [each for own in self.errors.values() for each in own]

    @property
    def is_major(self):
        """In the eyes of at least half of its raters."""
        votes = [any(_WEIGHTS.get(e[1], 0) > 1 for e in own) for own in self.errors.values()]
        return 2 * sum(votes) >= len(votes)

    @property
    def penalty(self):
        return sum(_WEIGHTS.get(each[1], 0) for each in self.all_errors()) / len(self.errors)


def _table(name):
    with data("human", name).open(encoding="utf-8", newline="") as file:
        quoting = csv.QUOTE_MINIMAL if "enko" in name else csv.QUOTE_NONE
        return list(csv.DictReader(file, delimiter="\t", quoting=quoting))


def ted():
    found = {}
    for row in _table("mqm_ted_ende.tsv"):
        source, output = (_MARK.sub("", row[side]) for side in ("source", "target"))
        blank = Rated(
            "en-de", row["doc"], row["system"], source, output, segment=int(row["seg_id"])
        )
        own = found.setdefault((row["system"], row["seg_id"]), blank)
        own.errors[row["rater"]].append((row["category"], row["severity"].lower(), None))
        marks = own.marks.setdefault(row["rater"], [])
        for side, text in ((Side.SOURCE, row["source"]), (Side.OUTPUT, row["target"])):
            if "<v>" in text and _blames_output(row):
                span = text.index("<v>"), len(text.partition("</v>")[0]) - len("<v>")
                marks.append(ErrorSpan(row["severity"], row["category"], side, span))
    references = {segment: own.output for (name, segment), own in found.items() if name == "ref"}
    for (name, segment), own in found.items():
        own.references = (references[segment],) * (name != "ref")
    return list(found.values())


def esa():
    found, lines = {}, {}
    for path in data("corpora/wmt24").glob("en-*/*"):
        name = path.stem.removeprefix("sys.")
        lines[path.parent.name, name] = path.read_text("utf-8").split("\n")
    with data("human/esa_wmt24.excerpt.csv").open(encoding="utf-8") as file:
        for rater, system, line, kind, _, language, _, document, _, spans, *_ in csv.reader(file):
            pair = "en-" + {"hin": "hi", "jpn": "ja", "zho": "zh"}[language]
            if kind != "TGT" or "tutorial" in document:
                continue
            source, output, reference = (
                lines[pair, name][int(line)] for name in ("source", system, "refA")
            )
            references = (reference,) * (system != "refA")
            blank = Rated(pair, document.partition("#")[0], system, source, output, references)
            found.setdefault((pair, system, line), blank).errors[rater] = [
                ("Omission" if each["start_i"] == "missing" else "", each["severity"], None)
                for each in json.loads(spans)
            ]
    return list(found.values())


def korean():
    found = []
    for number, row in enumerate(_table("mqm_enko.tsv")):
        texts = row["en_source"].strip(), row["ko_target"].strip()
        found.append(own := Rated("en-ko", str(number), "", *texts, (row["ko_reference"].strip(),)))
        marks = re.findall(r"\(([\w ]+)/(major|minor)\)", row["annotation"])
        own.errors[""] = [(category, severity, None) for category, severity in marks]
    return found


def biomedical_pairs():
    return sorted(path.name[:5] for path in data("human/bio-mqm").glob("*.gz"))


def biomedical_outputs(pair):
    found = {}
    with gzip.open(data("human/bio-mqm", f"{pair}.jsonl.gz"), "rt", encoding="utf-8") as file:
        for row in map(json.loads, file):
            blank = Rated(pair, row["doc"], row["system"], row["source"], row["target"])
            own = found.setdefault((row["doc"], row["segment"], row["system"]), blank)
            own.errors[row["rater"]] = [
                (e["category"], e["severity"].lower(), _source_span(row, e)) for e in row["errors"]
            ]
            own.segment = int(row["segment"])
            own.marks[row["rater"]] = [
                ErrorSpan(e["severity"], e["category"], _SIDES[e["side"]], (e["start"], e["end"]))
                for e in filter(_blames_output, row["errors"])
            ]
    return list(found.values())


def biomedical(sources_a_pair=50):
    """A seeded sample of the sources of each direction, with up to five outputs of each."""
    found, chance = [], random.Random(1)
    for pair in biomedical_pairs():
        segments = defaultdict(list)
        for row in biomedical_outputs(pair):
            segments[row.document, row.source].append(row)
        for outputs in chance.sample(list(segments.values()), min(sources_a_pair, len(segments))):
            found += chance.sample(outputs, min(len(outputs), 5))
    return found


def _blames_output(error):
    return error["severity"].lower() in _WEIGHTS and not error["category"].startswith("Source")


def _source_span(row, error):
    start = row["source"].find(error["text"]) if error["side"] == "source" else -1
    return (start, start + len(error["text"])) if start >= 0 else None


SETS = {"TED": ted, "ESA": esa, "English-Korean": korean, "bio-mqm": biomedical}
