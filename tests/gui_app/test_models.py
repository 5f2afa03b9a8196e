import json

import pytest
from PySide6.QtWidgets import QApplication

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


def test_an_nbest_list_has_steps_and_figures_only_where_it_has_token_scores(blank):
    lists = (
        "0 ||| ja ||| WordScores= -1 -1 ||| F0= -2 ||| -1\n"
        "1 ||| nein ||| F0= -3 ||| -3\n1 ||| nie ||| F0= -4 ||| -4\n"
    )
    open_texts(blank, out_nbest=lists, ref_de="ja\ndoch\n")
    blank.settle()
    search = blank.window.panels.search
    assert [(e.text, e.score, e.figures) for e in blank.hypotheses()] == [("ja", -1, ["100.0"])]
    search.tabs.setCurrentIndex(1)
    assert list(search.steps.plot.curves["winner"].getData()[1]) == [0, -1, -1, -2]
    blank.press("Ctrl+Down")
    blank.settle()
    assert (blank.find("beamPlot").isVisible(), search.tabs.isVisible()) == (True, False)
    assert "No. 1 scores above No. 2, with “nein” for “nie”." in blank.lanes_say()
    assert "%" not in blank.lanes_say()


def said_of_the_search(app, hypotheses):
    open_texts(app, out_nbest=hypotheses, ref_de="das Haus brennt\n")
    app.settle()
    return app.lanes_say()


def test_a_word_of_several_pieces_has_the_product_of_their_probabilities(blank):
    said = said_of_the_search(
        blank,
        "0 ||| das Haus brennt ||| WordScores= -0.105 -1.204 -0.105 -0.01 "
        "||| F0= -1.424 ||| -1.424\n"
        "0 ||| das Ge@@ bäude brennt ||| WordScores= -0.105 -0.511 -2.303 -0.105 -0.01 "
        "||| F0= -3.034 ||| -3.034\n",
    )
    assert "No. 1 beats No. 2 at “Haus” (30%) against “Gebäude” (6%)." in said
    assert " 2 Gebäude 6% " in said


@pytest.mark.parametrize(("has_d_lines", "shares"), [(True, (50, 25)), (False, (37, 14))])
def test_fairseqs_probabilities_follow_its_base_of_logarithm(blank, has_d_lines, shares):
    log = "".join(
        f"H-0\t{score}\t{word}\n" + f"D-0\t{score}\t{word}\n" * has_d_lines + f"P-0\t{score} 0\n"
        for word, score in (("Haus", -1), ("Heim", -2))
    )
    said = said_of_the_search(blank, log)
    assert "“Haus” ({}%) against “Heim” ({}%)".format(*shares) in said
    assert "−1.000" in said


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
    assert blank.hypotheses()[0].text.startswith("Die alte Mühle")
    assert "The reference fell off the beam at “" in blank.find("beamPlot").accessibleDescription()
    assert "t5-small, width 5" in blank.lanes_say()

    blank.paste(blank.candidate, blank.hypotheses()[0].text)
    blank.settle()
    assert str(blank.lanes()["Translation"].remark) == "the same as No. 1"

    chip = next(each for each in blank.find("beamPlot").shown.phrases if each.lane == 1)
    blank.click_lane(2, chip.label.text)
    menu = QApplication.activePopupWidget()
    menu.actions()[-1].trigger()
    menu.close()
    blank.settle()
    assert all(e.text.startswith(search.prompt_bar.prefix.text()) for e in blank.hypotheses())
    assert search.prompt_bar.prefix.text().startswith("Die alte")

    blank.activate(window)
    blank.paste(search.prompt_bar.prefix, "Eine")
    blank.paste(blank.find("sourceEditor"), "The boat is red.")
    blank.settle()
    assert blank.hypotheses()[0].text.startswith("Eine")
    assert "Boot" in blank.hypotheses()[0].text

    window.commands["sweep"].trigger()
    sweep = blank.dialog()
    blank.until(lambda: len(sweep.points) == 10)
    assert all(len(curve.getData()[1]) == 10 for curve in sweep.curves.values())
    sweep.reject()

    window.state.workers.neural._process.kill()
    search.controls.limits.beam_width.setValue(2)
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
def test_the_lanes_follow_the_sentence_at_the_cursor_and_replace_only_that(blank, downloaded):
    open_texts(
        blank,
        source_en="The house is small. The boat is red. We like tea.\n",
        ref_de="Das Haus ist klein. Das Boot ist rot. Wir mögen Tee.\n",
        out_de="Das Heim ist winzig. Der Kahn ist rötlich. Tee schmeckt uns.\n",
    )
    use_models(blank, translation=downloaded(T5))
    blank.settle()
    assert blank.hypotheses()[0].text == "Das Haus ist klein."
    blank.candidate.setFocus()
    blank.candidate.select_span(at := blank.candidate.text.index("Kahn"), at)
    blank.settle()
    assert "Sentence 2 of 3" in blank.lanes_say()
    assert blank.lanes()["Translation"].text == "Der Kahn ist rötlich."
    blank.click_lane(1)
    blank.settle()
    blank.click("Use it")
    assert blank.job.translation(0) == "Das Heim ist winzig. Das Boot ist rot. Tee schmeckt uns."


@pytest.mark.models
def test_a_chat_models_prompt_is_shown_and_can_be_changed(blank, downloaded):
    open_texts(blank, source_en="Yes.\n", ref_fr="Oui.\n")
    search, chat = blank.window.panels.search, downloaded("HuggingFaceTB/SmolLM2-135M-Instruct")
    search.controls.limits.beam_width.setValue(1)
    use_models(blank, translation=chat)
    blank.settle()
    prompt, before = search.prompt_bar.prompt, blank.hypotheses()[0].text
    usual = "Translate this English text into French. Give only the translation."
    assert (prompt.isVisible(), prompt.text()) == (True, usual)
    for typed, shown in (("Write a poem about this word.",) * 2, ("", usual)):
        prompt.setText(typed)
        prompt.editingFinished.emit()
        blank.settle()
        assert (prompt.text(), blank.hypotheses()[0].text == before) == (shown, not typed)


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
