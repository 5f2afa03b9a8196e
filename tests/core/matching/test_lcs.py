import pytest
from hypothesis import given, settings
from rouge_score import rouge_scorer

from gramlight_core.matching import lcs
from gramlight_core.matching.lcs import Run, lcs_length, lcs_runs, summary_lcs
from support.texts import few_words


def check_runs(candidate, reference):
    runs = lcs_runs(candidate, reference)
    expected = rouge_scorer._lcs_table(reference, candidate)[-1][-1]
    assert sum(run.length for run in runs) == lcs_length(candidate, reference) == expected
    reached = (0, 0)
    for start, place, length in runs:
        assert candidate[start : start + length] == reference[place : place + length]
        assert start >= reached[0]
        assert place >= reached[1]
        reached = (start + length, place + length)


@settings(max_examples=300)
@given(few_words, few_words)
def test_runs_form_a_longest_common_subsequence(candidate, reference):
    check_runs(candidate, reference)


@settings(max_examples=300)
@given(few_words, few_words)
def test_summary_lcs_is_the_one_rouge_score_takes(candidate, reference):
    places = [place for _, place in summary_lcs(candidate, reference)]
    assert places == rouge_scorer.lcs_ind(reference, candidate)


def test_an_unbroken_run_beats_a_nearer_match():
    assert lcs_runs("abc", "abcxc") == [Run(0, 0, 3)]
    assert lcs_runs("abc", "axabc") == [Run(0, 2, 3)]


def test_rows_rebuilt_from_checkpoints_give_the_same_answer(monkeypatch):
    candidate, reference = "the quick brown fox jumps over", "a brown dog quickly jumped on"
    whole = lcs_runs(candidate, reference), summary_lcs(candidate, reference)
    monkeypatch.setattr(lcs, "_ROWS_PER_BLOCK", 3)
    assert (lcs_runs(candidate, reference), summary_lcs(candidate, reference)) == whole


@settings(max_examples=300)
@given(few_words, few_words)
def test_the_runs_of_long_texts_form_a_longest_common_subsequence_too(candidate, reference):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lcs, "_CELLS_FOR_RAPIDFUZZ", range(1_000))
        check_runs(candidate, reference)


def test_in_a_long_text_an_unbroken_run_beats_a_nearer_match_too():
    ours, theirs = ([f"{side}{n}" for n in range(200)] for side in "xy")
    for words, place in (("abcxc", 200), ("axabc", 202)):
        runs = lcs_runs([*ours, *"abc", *ours], [*theirs, *words, *theirs])
        assert runs == [Run(200, place, 3)]
