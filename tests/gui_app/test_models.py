import json
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from gramlight.models.dialog import ModelsDialog
from gramlight_core.formats.table import Upload
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.models.neural import hub
from support.tiny_comet import CASES, ORACLE_SCORES, SAMPLES, build

T5, BERT, GPT = "google-t5/t5-small", "distilbert/distilbert-base-uncased", "distilbert/distilgpt2"


def open_texts(app, **files):
    uploads = [Upload(name.replace("_", "."), text.encode()) for name, text in files.items()]
    app.window.files.start(assemble(guessed_parts(uploads)).job())


def use_models(app, **names):
    app.window.commands["models"].trigger()
    dialog = app.dialog()
    for use, name in names.items():
        dialog.pickers[use].box.setEditText(name)
        app.until(lambda use=use: dialog.pickers[use].button.text() == "Ready")
    suggested = dialog.pickers["translation"].box.itemText(0)
    app.click("Use these", dialog)
    app.activate(app.window)
    return suggested


def test_without_the_extra_the_app_says_how_to_get_it(start, monkeypatch):
    monkeypatch.setattr(hub, "is_installed", lambda: False)
    app = start()
    app.window.commands["models"].trigger()
    app.find("score_bertscore").click()
    assert "run.py --models" in app.notice()
    assert "run.py --models" in app.why()


def test_a_typed_language_stays_until_a_new_job_names_its_own(blank):
    def shown_then_typed(typed):
        dialog = ModelsDialog(
            blank.window, blank.window.state.document, blank.window.state.beam_search
        )
        shown = dialog.target.text()
        dialog.target.setText(typed)
        dialog.accept()
        return shown

    open_texts(blank, source_en="Yes\n", ref_zh="是\n", out_zh="对\n")
    assert shown_then_typed("zh-TW") == "zh"
    assert shown_then_typed("zh-TW") == "zh-TW"
    open_texts(blank, source_en="Yes\n", ref_de="Ja\n", out_de="Doch\n")
    assert blank.window.state.document.models.target_language == "de"


def test_an_nbest_list_is_plotted_only_where_it_has_token_scores(blank):
    lists = "0 ||| ja ||| WordScores= -1 -1 ||| F0= -2 ||| -1\n1 ||| nein ||| F0= -3 ||| -3\n"
    open_texts(blank, out_nbest=lists, ref_de="ja\ndoch\n")
    blank.settle()
    assert [(each.words, each.figures.split()) for each in blank.hypotheses()] == [
        ("ja", ["−1.000", "·", "chrF", "100.0"])
    ]
    blank.choose(blank.window.panels.search.figure.axis, "Log-probability")
    assert [y for _, y in blank.drawn("chosen")] == [0, -1, -1, -2]
    blank.press("Ctrl+Down")
    blank.settle()
    assert not blank.find("beamPlot").isVisible()
    assert "no scores for single tokens" in blank.window.panels.search.figure.about.text()


def said_of_the_search(app, hypotheses):
    open_texts(app, out_nbest=hypotheses, ref_de="das Haus brennt\n")
    app.settle()
    said = " ".join(each.text() for each in app.window.panels.search.findChildren(QLabel))
    labels = " ".join(each.text for each in app.find("beamPlot").drawing.captions())
    return (re.sub("[\u2066-\u2069]", "", text) for text in (said, labels))


def test_a_word_of_several_pieces_has_the_product_of_their_probabilities(blank):
    said, labels = said_of_the_search(
        blank,
        "0 ||| das Haus brennt ||| WordScores= -0.105 -1.204 -0.105 -0.01 "
        "||| F0= -1.424 ||| -1.424\n"
        "0 ||| das Ge@@ bäude brennt ||| WordScores= -0.105 -0.511 -2.303 -0.105 -0.01 "
        "||| F0= -3.034 ||| -3.034\n",
    )
    assert "takes the lead over No. 2 with “Haus” 30% against “Gebäude” 6%" in said
    assert labels == "2: Gebäude 6%"


@pytest.mark.parametrize(("has_d_lines", "shares"), [(True, (50, 25)), (False, (37, 14))])
def test_fairseqs_probabilities_follow_its_base_of_logarithm(blank, has_d_lines, shares):
    log = "".join(
        f"H-0\t{score}\t{word}\n" + f"D-0\t{score}\t{word}\n" * has_d_lines + f"P-0\t{score} 0\n"
        for word, score in (("Haus", -1), ("Heim", -2))
    )
    said, _ = said_of_the_search(blank, log)
    assert "“Haus” {}% against “Heim” {}%".format(*shares) in said
    assert blank.hypotheses()[0].figures.split()[0] == "−1.000"


@pytest.mark.models
def test_exploring_a_neural_search(blank, downloaded):
    source = (
        "The old mill by the river has stood still since the storm broke its wheel last winter."
    )
    open_texts(blank, source_en=f"{source}\n\n{'word ' * 600}\n", ref_de="Die Mühle ruht.\nx\ny\n")
    window, search, grown = blank.window, blank.window.panels.search, []
    window.state.beam_search.grew.connect(lambda found: grown.append(found.trace.steps))
    assert use_models(blank, translation=downloaded(T5)) == "Helsinki-NLP/opus-mt-en-de"
    blank.settle()
    assert grown
    assert blank.hypotheses()[0].whole.startswith("Die alte Mühle")
    assert "fell off the beam at step" in search.figure.about.text()
    assert "a model error" in search.figure.about.text()
    plot = search.figure.tree
    (fell,) = plot.dots["fell"].points()
    assert plot.viewRect().contains(fell.pos())
    assert window.panels.docks.tabs.tabText(0) == "Beam search: t5-small"

    winner = window.state.beam_search.result.trace.hypotheses[0].text
    blank.choose(search.prefix_bar.forcing, "Force the candidate")
    blank.paste(blank.candidate, winner)
    blank.settle()
    assert "is the winner" in search.figure.about.text()

    search.figure.slider.setValue(3)
    tree = search.figure.tree
    tree.grab()
    label, area = next(tree.labels.placed(tree.labels.sceneTransform()))
    QTest.mouseClick(
        tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.mapFromScene(area.center())
    )
    menu = QApplication.activePopupWidget()
    assert label.subject[1].node.text in [action.text().split("\t")[0] for action in menu.actions()]
    menu.actions()[3].trigger()
    menu.close()
    blank.settle()
    assert blank.hypotheses()[0].whole.startswith(search.prefix_bar.prefix.text())

    blank.activate(window)
    blank.paste(search.prefix_bar.prefix, "Eine")
    blank.paste(blank.find("sourceEditor"), "The boat is red.")
    blank.settle()
    assert blank.hypotheses()[0].whole.startswith("Eine")
    assert "Boot" in blank.hypotheses()[0].whole

    window.commands["sweep"].trigger()
    sweep = blank.dialog()
    blank.until(lambda: len(sweep.points) == 10)
    assert all(len(curve.getData()[1]) == 10 for curve in sweep.curves.values())
    sweep.reject()

    window.state.workers.neural._process.kill()
    search.controls.limits.beam_width.setValue(2)
    window.state.beam_search._submit()
    blank.settle()
    assert len(blank.hypotheses()) == 2

    window.commands["translate"].trigger()
    blank.click("Cancel", window.status)
    window.commands["translate"].trigger()
    blank.until(lambda: "was added" in blank.notice())
    job = window.state.document.job
    assert (len(job.systems), job.texts(job.systems[-1])) == (2, ["Das Boot ist rot.", "", ""])
    assert "too long" in blank.notice()


@pytest.mark.models
def test_model_scores_follow_typing_and_are_remembered(blank, downloaded):
    blank.compare("A big automobile", "A large car")
    use_models(blank, bertscore=downloaded(BERT), perplexity=downloaded(GPT))
    blank.find("score_bertscore").click()
    blank.settle()
    before = blank.score("bertscore")
    assert "automobile" in [
        word for n in range(1, 5) for word in blank.marked(blank.candidate, "similar", n)
    ]
    assert f"model:{BERT}" in blank.window.status.signature.toolTip()
    blank.type("s", into=blank.candidate)
    assert blank.score("bertscore") == "BERTScore pending"
    blank.press("Backspace")
    assert blank.score("bertscore") == before
    blank.find("score_perplexity").click()
    assert GPT in blank.why()


@pytest.mark.models
def test_comet_qe_scores_a_job_with_no_reference(blank, tmp_path):
    model = build(tmp_path / "model", **CASES["qe-old"])
    expected = [f"{100 * each:.2f}" for each in json.loads(ORACLE_SCORES.read_text())["qe-old"][:2]]
    sources, outputs, _ = map("\n".join, zip(*SAMPLES[:2], strict=True))
    open_texts(blank, source_de=sources, output_en=outputs)
    assert not blank.window.state.document.job.references
    use_models(blank, comet_qe=model)
    blank.window.commands["scoreJob"].trigger()
    blank.until(lambda: "scored by COMET-QE" in blank.notice())
    blank.click("Compare")
    blank.until(lambda: blank.score("comet_qe") == f"COMET-QE {expected[0]}")
    assert blank.find("score_comet_qe").isVisible()
    assert not blank.find("score_comet").isVisible()
    blank.choose(blank.window.panels.segments.filters.score, "COMET-QE")
    assert [row[2] for row in blank.cells("segmentTable")] == expected


def test_the_models_dialog_fits_a_small_screen(blank):
    state = blank.window.state
    dialog = ModelsDialog(blank.window, state.document, state.beam_search)
    dialog.show()
    # With room for a title bar and a task bar.
    assert (dialog.width() <= 1280, dialog.height() <= 640) == (True, True)
    dialog.reject()


def test_all_the_scores_fit_a_small_screen(sample):
    sample.click("More scores")
    sample.settle()
    assert sample.window.size().toTuple() == (1280, 720)
