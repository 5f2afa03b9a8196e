"""Applying one correction after another gives the text with all of them, in any order."""

import random

from gramlight_core.qa.check_input import CheckInput, Norms
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.answer import suggestions_in
from gramlight_core.qa.reader.taking import suggestions_left
from support.second_reader import error, errors

WORDS = ["alpha", "beta", "gamma", "delta", "😀pi", "omega", "tau", "kappa", "sigma", "theta"]


def findings_of(hits, text):
    return [Finding.of(hit, CheckInput("", text, Norms()), "llm", "") for hit in hits]


def test_corrections_that_are_carried_over_add_up():
    chance = random.Random(1)
    for _ in range(100):
        text = " ".join(WORDS)
        wrong = chance.sample(WORDS, 4)
        right = {w: chance.choice([w.upper(), f"{w}s", f"un{w}", "x", w[1:]]) for w in wrong}
        answer = errors(*(error(*each) for each in right.items()))
        findings = findings_of(suggestions_in(answer, "model", "", text), text)
        while findings:
            new = findings.pop().advice.corrected
            findings, text = findings_of(suggestions_left(findings, text, new), new), new
            assert all(each.words in wrong for each in findings)
        assert text == " ".join(right.get(each, each) for each in WORDS)


def test_a_suggestion_about_the_corrected_words_goes():
    text = "alpha beta gamma"
    answer = errors(error("beta gamma", "pi gamma"), error("beta", "tau"))
    wider, narrower = findings_of(suggestions_in(answer, "model", "", text), text)
    assert not list(suggestions_left([wider], text, narrower.advice.corrected))
