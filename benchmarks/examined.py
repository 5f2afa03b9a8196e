"""Runs the checks and the meaning model on rated outputs. The model's part is kept in build/."""

import hashlib
import pickle
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from gramlight_core import meaning
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.meaning.comparison import compare_meaning
from gramlight_core.meaning.result import MeaningInput
from gramlight_core.qa.attention import Signals
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import CheckInput, Norms
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.settings import CheckSettings

# Spelling would make the figures depend on the machine's dictionaries.
_SETTINGS = CheckSettings(switched={"spelling": False})


class Examined(NamedTuple):
    rated: object
    meaning: object
    signals: Signals
    findings: list
    rule_findings: list  # without the model


def meanings(inputs):
    code = b"".join(path.read_bytes() for path in sorted(Path(*meaning.__path__).glob("*.py")))
    key = hashlib.sha256(code + ascii(inputs).encode()).hexdigest()[:16]
    path = Path(__file__).parent.parent / "build" / "meanings" / key
    if not path.exists():
        found = {each: compare_meaning(each) for each in sorted(set(inputs))}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps([found[each] for each in inputs]))
    return pickle.loads(path.read_bytes())


def examine(rows, with_meaning=True):
    by_pair, by_source = defaultdict(list), defaultdict(list)
    for row in rows:
        by_pair[row.pair].append(row)
        by_source[row.pair, row.source].append(row)
    norms = {pair: _norms(own) for pair, own in by_pair.items()}
    inputs, found = [MeaningInput(row.source, row.output, row.neighbours) for row in rows], []
    read = meanings(inputs) if with_meaning else [None] * len(rows)
    for row, own in zip(rows, read, strict=True):
        rivals = by_source[row.pair, row.source]
        others = [r.output for r in rivals if r is not row and not r.system.startswith("ref")]
        texts, languages = (row.source, row.output), Languages(*row.pair.split("-"))
        checked = (
            run_checks(
                CheckInput(*texts, norms[row.pair], _SETTINGS, languages=languages, meaning=m)
            )
            for m in (own, None)
        )
        found.append(Examined(row, own, Signals.of(*texts, others, row.references), *checked))
    return found


def _norms(rows):
    sources, outputs = [row.source for row in rows], [row.output for row in rows]
    return Norms.of(Job("", [Column("", Role.SOURCE, sources), Column("", Role.SYSTEM, outputs)]))
