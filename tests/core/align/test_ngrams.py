import numpy as np

from gramlight_core.align.ngrams import NgramOverlap, _sort_together


def test_ngrams_never_run_from_one_text_into_the_next():
    overlap = NgramOverlap(["ab", "ab", "cd", "cd", "", "ab"], sides=2)
    assert [overlap.pooled_matches(n).tolist() for n in (1, 2, 3)] == [
        [2, 2, 0],
        [1, 1, 0],
        [0, 0, 0],
    ]


def test_keys_too_wide_to_pack_still_sort():
    keys, positions = _sort_together(np.array([2**61, 5, 2**61]), np.array([9, 1, 4]), 20)
    assert (keys.tolist(), positions.tolist()) == ([5, 2**61, 2**61], [1, 4, 9])
