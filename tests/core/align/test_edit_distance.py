import random

import pytest
from sacrebleu.metrics.lib_ter import BeamEditDistance, translation_edit_rate

from gramlight_core.align import shifts
from gramlight_core.align.banded import BandedDistance
from gramlight_core.align.shifts import edit_script
from gramlight_core.arrays import NOWHERE


def drifting_pair(rng, longest):
    """Big cuts and uneven lengths push the best path against the band and out of it."""
    letters = [chr(65 + n) for n in range(rng.choice([2, 6, 50, 200]))]
    reference = rng.choices(letters, k=rng.randint(1, longest))
    candidate = list(reference)
    for _ in range(rng.randint(0, 5)):
        start = rng.randint(0, len(candidate))
        end = start + rng.choice([1, 3, 30, longest])
        block, candidate[start:end] = candidate[start:end], []
        landing = rng.randint(0, len(candidate))
        candidate[landing:landing] = rng.choice([block, block, [], rng.choices(letters, k=30)])
    return "".join(candidate), "".join(reference)


def test_banded_distance_and_path_are_sacrebleus():
    rng = random.Random(1)
    for _ in range(600):
        candidate, reference = drifting_pair(rng, 160)
        if rng.random() < 0.15:
            candidate = candidate[: rng.randint(0, 4)]
        banded = BandedDistance(reference, len(candidate))
        table = banded.table(candidate)
        trace = "".join(
            "i" if i == NOWHERE else "d" if j == NOWHERE else " s"[candidate[i] != reference[j]]
            for i, j in banded.path(table)
        )
        assert (table.distance, trace) == BeamEditDistance(list(reference))(list(candidate))


@pytest.mark.parametrize("bounded", [True, False])
def test_edits_with_shifts_are_sacrebleus(bounded, monkeypatch):
    if not bounded:
        monkeypatch.setattr(shifts, "_BOUND_WORTHWHILE", 0)
    rng = random.Random(bounded)
    for longest in [12] * 100 + [70] * 20:
        candidate, reference = drifting_pair(rng, longest)
        expected, _ = translation_edit_rate(list(candidate), list(reference))
        assert edit_script(candidate, reference).edits == expected, (candidate, reference)
