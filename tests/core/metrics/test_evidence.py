from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gramlight_core import MatchKind, Settings, compare
from gramlight_core.scoring.catalog import BUILT_IN_KEYS
from support import oracles
from support.texts import HAVANA, OBAMA, awkward_text, few_words

sentence = few_words.map(" ".join)


def found(key, candidate, references, kind, order=None):
    evidence = compare(candidate, references, metrics=[key])[key].evidence
    return [m for m in evidence if m.kind is kind and order in (None, m.order)]


def quoted(text, matches, reference=None):
    spans = [m.candidate if reference is None else m.references[reference] for m in matches]
    return [text[start:end] for start, end in spans]


@settings(max_examples=300)
@given(sentence, st.lists(sentence.filter(bool), min_size=1, max_size=3))
def test_credited_ngrams_are_exactly_bleus_clipped_counts(candidate, references):
    expected = oracles.bleu("13a").sentence_score(candidate, references).counts
    matches = found("bleu", candidate, references, MatchKind.NGRAM)
    assert [sum(match.order == n for match in matches) for n in (1, 2, 3, 4)] == expected
    assert len({match.candidate for match in matches}) == len(matches)
    assert all(match.references for match in matches)
    for index, reference in enumerate(references):
        here = [match for match in matches if index in match.references]
        assert quoted(candidate, here) == quoted(reference, here, index)
        assert len({match.references[index] for match in here}) == len(here)


@given(sentence, st.lists(sentence.filter(bool), min_size=1, max_size=3))
def test_missing_words_are_those_the_candidate_lacks(candidate, references):
    missing = found("bleu", candidate, references, MatchKind.MISSING)
    for index, reference in enumerate(references):
        words = quoted(reference, [m for m in missing if index in m.references], index)
        assert Counter(words) == Counter(reference.split()) - Counter(candidate.split())


def test_credit_goes_inside_a_longer_match_then_leftmost():
    def starts(kind, candidate, reference):
        return [m.candidate[0] for m in found("bleu", candidate, reference, kind, order=1)]

    assert starts(MatchKind.NGRAM, "a x a b", "a b") == [4, 6]
    assert starts(MatchKind.CLIPPED, "a x a b", "a b") == [0]
    assert starts(MatchKind.NGRAM, "a x a", "a b") == [0]


def test_a_word_is_paired_with_its_partner_in_the_longer_match():
    first = found("precision", "a b", "a x a b", MatchKind.NGRAM)[0]
    assert first.references == {0: (4, 5)}


def test_each_match_names_its_reference():
    bigrams = found("bleu", "a b c d", ["a b", "", "c d"], MatchKind.NGRAM, order=2)
    assert [list(match.references) for match in bigrams] == [[0], [2]]


def test_the_lcs_shown_is_the_unbroken_one():
    reference, candidate = "the cat was under the bed", "under the bed there was the cat"
    runs = found("rougeL", candidate, reference, MatchKind.LCS)
    assert quoted(candidate, runs) == quoted(reference, runs, 0) == ["under the bed"]


def test_ter_shows_each_kind_of_edit():
    reference = "we saw today the red fox near the old mill by night"
    candidate = "so we saw the grey fox near the mill by night today"
    edits = {kind: found("ter", candidate, reference, kind) for kind in MatchKind}
    assert quoted(candidate, edits[MatchKind.SHIFT]) == ["today"]
    assert quoted(reference, edits[MatchKind.SHIFT], 0) == ["today"]
    assert quoted(candidate, edits[MatchKind.SUBSTITUTION]) == ["grey"]
    assert quoted(candidate, edits[MatchKind.EXTRA]) == ["so"]
    assert quoted(reference, edits[MatchKind.MISSING], 0) == ["old"]


@given(sentence, sentence.filter(bool))
def test_ters_evidence_adds_up_to_its_edits(candidate, reference):
    score = compare(candidate, reference, metrics=["ter"])["ter"]
    shifts = {match.value for match in score.evidence if match.kind is MatchKind.SHIFT}
    others = [match for match in score.evidence if match.kind is not MatchKind.SHIFT]
    assert len(shifts) + len(others) == round(score.value * len(reference.split()) / 100)


def test_meteor_tells_stems_from_exact_words():
    stems = found("meteor", "she paints walls", "she painted walls", MatchKind.STEM)
    assert quoted("she painted walls", stems, 0) == ["painted"]


def test_chrfs_evidence_is_its_counts():
    score = compare(OBAMA, HAVANA)["chrf"]
    orders = Counter(m.order for m in score.evidence if m.kind is MatchKind.CHARACTERS)
    assert [int(row[1].split("/")[0]) for row in score.working.rows] == list(orders.values())
    assert "my hear" in quoted(OBAMA, found("chrf", OBAMA, HAVANA, MatchKind.CHARACTERS, 6))


@pytest.mark.parametrize("tokenizer", ["13a", "zh"])
@given(candidate=awkward_text, reference=awkward_text)
def test_all_evidence_lies_within_the_texts(tokenizer, candidate, reference):
    reference = f"x {reference}{candidate[3:]}"
    options = Settings(tokenize=tokenizer, lowercase=True)
    for score in compare(candidate, reference, metrics=BUILT_IN_KEYS, settings=options).values():
        for match in score.evidence:
            assert not match.candidate or 0 <= match.candidate[0] < match.candidate[1] <= len(
                candidate
            )
            assert all(0 <= a < b <= len(reference) for a, b in match.references.values())
