import random

import pytest
from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics.lib_ter import BeamEditDistance, translation_edit_rate

from gramlight_core.arrays import NOWHERE
from gramlight_core.matching import shifts
from gramlight_core.matching.edit_distance import BandedDistance, stays_in_band, unbanded_path
from gramlight_core.matching.shifts import edit_count, edit_script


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


def trace(path, candidate, reference):
    pairs = path.pairs(len(candidate))
    edits = [(i, j) for i, j in pairs if NOWHERE in (i, j) or candidate[i] != reference[j]]
    assert path.wrong == {i for i, _ in edits} - {NOWHERE}
    assert path.missed == {j for _, j in edits} - {NOWHERE}
    return "".join(
        "i" if i == NOWHERE else "d" if j == NOWHERE else " s"[candidate[i] != reference[j]]
        for i, j in pairs
    )


def test_banded_distance_and_path_are_sacrebleus():
    rng = random.Random(1)
    for _ in range(600):
        candidate, reference = drifting_pair(rng, 160)
        if rng.random() < 0.15:
            candidate = candidate[: rng.randint(0, 4)]
        banded = BandedDistance(reference, len(candidate))
        table = banded.table(candidate)
        found = table.distance, trace(banded.path(table), candidate, reference)
        assert found == BeamEditDistance(list(reference))(list(candidate))


def test_the_path_found_without_a_table_is_sacrebleus():
    rng, compared = random.Random(2), 0
    for _ in range(600):
        candidate, reference = drifting_pair(rng, rng.choice([8, 60]))
        distance = Levenshtein.distance(candidate, reference)
        if stays_in_band(distance, len(candidate), len(reference)):
            path = unbanded_path(candidate, reference, distance)
            found = distance, trace(path, candidate, reference)
            assert found == BeamEditDistance(list(reference))(list(candidate))
            compared += 1
    assert compared > 300


@pytest.mark.parametrize("bounded", [True, False])
def test_edits_with_shifts_are_sacrebleus(bounded, monkeypatch):
    if not bounded:
        monkeypatch.setattr(shifts, "_BOUND_WORTHWHILE", 0)
    rng = random.Random(bounded)
    for longest in [12] * 100 + [70] * 20:
        candidate, reference = drifting_pair(rng, longest)
        expected, _ = translation_edit_rate(list(candidate), list(reference))
        assert edit_script(candidate, reference).edits == expected, (candidate, reference)
        assert edit_count(candidate, reference) == expected, (candidate, reference)
