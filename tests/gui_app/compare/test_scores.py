from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from support.texts import HAVANA, OBAMA


def test_four_scores_lead_and_the_rest_unfold(blank):
    blank.compare(OBAMA, HAVANA)
    assert blank.find("score_rougeL").isVisible()
    assert not blank.find("score_f1").isVisible()
    blank.click("More scores")
    blank.settle()
    assert blank.find("score_f1").isVisible()
    assert blank.score("f1") == "F1 73.7"


def test_a_score_shows_its_change_since_loading(sample):
    bleu = sample.find("score_bleu")
    assert (bleu.accessibleName(), bleu.accessibleDescription()) == ("BLEU 53.2", "")
    sample.paste(sample.candidate, sample.reference.text)
    assert bleu.accessibleDescription() == "+46.8 since the text was loaded"
    sample.window.panels.comparison.candidate.revert.click()
    assert (bleu.accessibleName(), bleu.accessibleDescription()) == ("BLEU 53.2", "")


def test_in_empty_editors_pasting_is_loading(blank):
    blank.compare("a b c d", "a b c d")
    blank.type(" e")
    assert blank.find("score_ter").accessibleDescription().startswith("+25.0")


def test_a_card_keeps_its_figure_for_a_moment_and_then_admits_to_waiting(sample):
    sample.settle()
    card = sample.find("score_ter")
    before = card.grab().toImage()
    card.show_pending()
    assert card.accessibleName() == "TER pending"
    assert card.grab().toImage() == before
    sample.until(lambda: card.grab().toImage() != before)
    waiting = card.grab().toImage()
    card.show_score(12.5, None)
    assert card.grab().toImage() not in (before, waiting)


def test_options_reach_the_score_its_reason_and_its_signature(blank):
    blank.compare("A b c x d", "a b c y d")
    blank.window.toolbar.lowercase.click()
    assert "1/3" in blank.why()
    blank.press("Ctrl+,")
    dialog = blank.dialog()
    blank.choose(dialog.smooth, "none")
    blank.click("Apply", dialog)
    assert "BLEU is 0 because no 4-gram matches" in blank.why()
    assert "smooth:none" in blank.window.status.signature.toolTip()
    blank.click("Copy signature")
    assert (
        QGuiApplication.clipboard().text().startswith("nrefs:1|case:lc|eff:yes|tok:13a|smooth:none")
    )


def test_the_tokenizer_follows_the_reference_alone(blank):
    blank.compare("明天下午见", "see you")
    assert blank.window.toolbar.tokenizer.currentText() == "auto (13a)"
    blank.paste(blank.reference, "明天早上见")
    assert blank.window.toolbar.tokenizer.currentText() == "auto (zh)"


def test_a_score_that_fails_says_why_and_spares_the_others(blank, tmp_path):
    blank.compare(OBAMA, HAVANA)
    blank.press("Ctrl+,")
    dialog = blank.dialog()
    dialog.wordnet.setText(str(tmp_path))
    blank.click("Apply", dialog)
    blank.settle()
    blank.find("score_meteor").click()
    assert "not a readable WordNet folder" in blank.why()
    assert (blank.score("meteor"), blank.score("rouge2")) == ("METEOR undefined", "ROUGE-2 47.1")


def test_perplexity_with_too_little_text_says_so_and_offers_to_learn(sample, tmp_path, monkeypatch):
    sample.click("More scores")
    sample.find("score_perplexity").click()
    sample.settle()
    assert sample.score("perplexity") == "Perplexity undefined"
    assert "too little text" in sample.why()
    (text := tmp_path / "ferries.txt").write_text(f"{sample.candidate.text}\n" * 400)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(text), ""))
    sample.click("Learn from a text…")
    sample.settle()
    assert "3-grams of ferries.txt" in sample.why()
    assert float(sample.score("perplexity").split()[1]) < 3
