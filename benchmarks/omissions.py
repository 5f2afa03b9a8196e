"""How often the meaning model's findings are right, and how often it troubles sound translations.

.venv/bin/python benchmarks/omissions.py

The thresholds were chosen with this script, so it is not blind. A removed clause is found if it is
called an omission or cut off, and by the baseline if it is called cut off or of odd length.
The next line's translation must be called a wrong line, while for the baseline any finding counts.
"""

import random
import re
from dataclasses import replace

import numpy as np
from examined import examine
from inputs import corpus
from rated import Rated, biomedical_outputs

REFERENCES = {
    "German sentences": "wmt22/en-de/refA.de",
    "Arabic sentences": "flores/en-ar/ref.ar",
    "Korean sentences": "flores/en-ko/ref.ko",
    "German paragraphs": "wmt24/en-de/refA.de",
    "Hindi paragraphs": "wmt24/en-hi/refA.hi",
    "Japanese paragraphs": "wmt24/en-ja/refA.ja",
    "Chinese paragraphs": "wmt24/en-zh/refA.zh",
}
DIRECTIONS = "en-de", "en-it", "en-ru", "es-en", "fr-en", "it-en", "pt-en"
_LINES, _SPOILED, _WITHOUT_A_GAP = 250, 60, 1_500
_CLAUSE = re.compile(r"(?<=[,;.،।] )|(?<=[，、。])")


def reference_rows(name):
    path = corpus(name)
    sources, texts = (p.read_text("utf-8").split("\n") for p in (path.with_name("source.en"), path))
    rows = []
    for n in sorted(random.Random(1).sample(range(4, len(sources) - 4), _LINES)):
        near = tuple((n + step, sources[n + step]) for step in (1, -1, 2, -2, 3, -3))
        row = Rated(path.parent.name, "", "", sources[n], texts[n], neighbours=near)
        rows.append((row, texts[n + 1]))
    return rows


def without_a_clause(rows):
    """One of 20 to 50% of the text, or of the length of a sentence in a long paragraph."""
    chance = random.Random(0)
    for row in rows:
        clauses, length = _CLAUSE.split(row.output), len(row.output)
        fit = [each for each in clauses if min(length / 5, 80) <= len(each) <= length / 2]
        if fit:
            yield replace(row, output=row.output.replace(chance.choice(fit), "", 1))


def share(rows, *checks):
    return np.mean([any(each.check in checks for each in row.findings) for row in rows])


def on_references():
    print("| Human translations | Omission | Addition | Wrong line |", end="")
    print(" Clause removed: found | by the rules | Next line's: found | by the rules |")
    for title, name in REFERENCES.items():
        pairs = reference_rows(name)
        sound = examine([row for row, _ in pairs])
        cut = examine(list(without_a_clause(row for row, _ in pairs))[:_SPOILED])
        moved = examine([replace(row, output=text) for row, text in pairs[:_SPOILED]])
        shares = [
            *(share(sound, check) for check in ("omission", "addition", "misplaced")),
            *(share(cut, "omission", "cut"), np.mean([_is_cut(row) for row in cut])),
            *(share(moved, "misplaced"), np.mean([bool(row.rule_findings) for row in moved])),
        ]
        print(f"| {title} | {' | '.join(f'{each:.1%}' for each in shares)} |", flush=True)


def _is_cut(row):
    return any(each.check in ("length", "cut") for each in row.rule_findings)


def on_ratings():
    """All outputs with a marked omission, and a sample of the rest that is weighed up."""
    outputs = [row for pair in DIRECTIONS for row in biomedical_outputs(pair)]
    chance, marked = random.Random(0), [row for row in outputs if _omissions(row)]
    rest = [row for row in outputs if not _omissions(row)]
    with_gap, without = examine(marked), examine(chance.sample(rest, _WITHOUT_A_GAP))
    print(f"\n{len(outputs):,} outputs, of which {len(marked):,} have a marked omission")
    long = [row for row in with_gap if any(_words(row, s) >= 3 for s in _omissions(row.rated))]
    for title, is_found, has_alarm in (
        ("Possible omission", _hits, lambda row: share([row], "omission")),
        ("Odd length or cut off", _is_cut, _is_cut),
    ):
        alarms = sum(map(has_alarm, with_gap)) + np.mean([*map(has_alarm, without)]) * len(rest)
        precision = sum(map(is_found, with_gap)) / alarms
        recalls = [np.mean([*map(is_found, rows)]) for rows in (with_gap, long)]
        print(f"{title}: precision {precision:.0%}, recall {recalls[0]:.0%},", end=" ")
        print(f"and {recalls[1]:.0%} of the {len(long)} of three words or more")


def _omissions(rated):
    return [span for kind, _, span in rated.all_errors() if span and kind.endswith("Omission")]


def _words(row, span):
    return len(row.rated.source[slice(*span)].split())


def _hits(row):
    found = [each.span for each in row.findings if each.check == "omission"]
    return any(a < d and c < b for a, b in found for c, d in _omissions(row.rated))


if __name__ == "__main__":
    on_references()
    on_ratings()
