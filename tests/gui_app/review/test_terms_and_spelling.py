import pytest
from PySide6.QtWidgets import QFileDialog

from gramlight.ui.theme import DARK
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, check_settings_of
from gramlight_core.qa.vocabulary import glossary, spelling
from gramlight_core.qa.vocabulary.terms import Term
from support.dictionary import write_dictionary
from support.reviewer import TRADOS

JOB = {
    "job.tsv": "source\toutput\n"
    "This is a red boat with a door\tDas ist ein rotes Schiff und ein Tüür\n"
    "Yesterday the mice went into the garden\tGestern sind die Rattn in den Garten gegangen\n"
}


@pytest.fixture
def dictionary(tmp_path, monkeypatch):
    pytest.importorskip("hunspell")
    monkeypatch.setenv("GRAMLIGHT_DICTIONARIES", str(write_dictionary(tmp_path / "usual")))


def open_dialog(own):
    own.app.window.commands["checks"].trigger()
    dialog = own.app.dialog()
    own.app.until(lambda: dialog.worker.is_idle)
    return dialog


def apply(own, dialog):
    own.app.click("Apply", dialog)
    own.app.activate(own.app.window)


def load(own, dialog, monkeypatch, path, text):
    path.write_text(text, "utf-8")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    own.app.click("&Load…", dialog)
    own.app.until(lambda: dialog.worker.is_idle)


def test_a_glossary_is_loaded_for_the_guessed_languages_and_shows_its_notes(
    review, tmp_path, monkeypatch
):
    own = review(JOB)
    dialog = open_dialog(own)
    assert dialog.languages.target.placeholderText() == "German (a guess)"
    load(own, dialog, monkeypatch, tmp_path / "g.tbx", "<martif>\n<text></martif>")
    assert "g.tbx, line 2" in dialog.problem.text()
    table = "en,fr,de,Forbidden,Note\nboat,bateau,Boot,Schiff,Only <b>small</b> ones\n"
    load(own, dialog, monkeypatch, tmp_path / "g.csv", table)
    assert dialog.glossary.summary.text() == "Terms: 1"
    apply(own, dialog)
    own.app.until(lambda: "boat → Boot\nForbidden Schiff\nOnly <b>small</b> ones" in own.details())
    assert "“Schiff” is a forbidden translation of “boat”" in own.details()


def test_loading_a_glossary_keeps_the_terms_that_it_lacks(review, tmp_path, monkeypatch):
    own = review(JOB)
    dialog = open_dialog(own)
    load(own, dialog, monkeypatch, tmp_path / "a.csv", "en,de\nboat,Kahn\nmouse,Maus\n")
    load(own, dialog, monkeypatch, tmp_path / "b.csv", "en,de\nboat,Boot\n")
    terms = {each.source: each.targets for each in dialog.glossary.terms()}
    assert terms == {"boat": ("Boot",), "mouse": ("Maus",)}
    dialog.reject()


def test_a_typed_term_is_found_by_its_lemma_and_never_on_the_windows_thread(review, monkeypatch):
    own = review(JOB)
    monkeypatch.delattr(glossary, "_index")
    dialog = open_dialog(own)
    table = dialog.glossary.table
    for column, text in enumerate(("mouse", "Maus")):
        table.setCurrentIndex(table.model().index(0, column))
        table.model().setData(table.currentIndex(), text)
    assert table.model().rowCount() == 2
    apply(own, dialog)
    assert check_settings_of(own.job).glossary == (Term("mouse", ("Maus",)),)
    assert own.show_only("With glossary terms") == [1]
    own.app.until(lambda: "mouse → Maus" in own.details())
    (finding,) = own.state.live_checks.findings()
    assert own.state.live_checks.in_original(finding).words == "mice"


def test_the_suggested_languages_follow_the_theme(review):
    own = review(JOB)
    own.app.window.theme.choose("dark")
    field = open_dialog(own).languages.target
    own.type("Norw", into=field)
    popup = field.completer().popup()
    assert popup.isWindow()
    picture = popup.grab().toImage()
    assert picture.pixelColor(picture.rect().center()).name() == DARK.paper


def test_languages_are_taken_by_name_and_a_wrong_one_is_refused(review):
    own = review({"a.sdlxliff": TRADOS})
    dialog = open_dialog(own)
    assert dialog.languages.target.placeholderText() == "de, as the file says"
    own.type("Klingonese", into=dialog.languages.target)
    own.app.click("Apply", dialog)
    assert "“Klingonese” is not a language" in dialog.problem.text()
    dialog.languages.target.setText("Nederlands")
    apply(own, dialog)
    assert own.state.job_checks.context.languages == ("en", "nl")


def test_a_suggestion_is_taken_undoably_and_keeps_the_tags(dictionary, review, monkeypatch):
    monkeypatch.delattr(spelling, "_installed")
    own = review({"a.sdlxliff": TRADOS.replace("Retten", "Gatren")})
    before = own.written()
    own.follow_link("Garten")
    assert own.written() == "Drücke ⟦1⟧Garten⟦/1⟧ für ⟦2⟧."
    assert "dictionary" not in own.details()
    own.press("Ctrl+Z")
    assert own.written() == before


def test_a_word_goes_on_the_list_and_comes_off_in_the_dialog(dictionary, review):
    own = review({"job.tsv": JOB["job.tsv"].replace("Schiff", "Skiiff")})
    own.follow_link("Add to the word list")
    assert "Skiiff” is not" not in own.details()
    assert "“Tüür” is not in the dictionary" in own.details()
    dialog = open_dialog(own)
    assert dialog.spelling.word_list.toPlainText() == "Skiiff"
    dialog.spelling.word_list.setPlainText("Tüür\n\n")
    apply(own, dialog)
    assert check_settings_of(own.job) == CheckSettings(words=("Tüür",))
    assert "“Skiiff” is not in the dictionary" in own.details()


def test_a_chosen_folder_holds_at_once_and_for_the_machine(review, start, tmp_path, monkeypatch):
    pytest.importorskip("hunspell")
    own, folder = review(JOB), str(write_dictionary(tmp_path / "mine"))
    assert "dictionary" not in own.details()
    dialog = open_dialog(own)
    dialog.tabs.setCurrentWidget(dialog.spelling)
    assert "no dictionary for de was found" in dialog.spelling.state.text()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: folder)
    own.app.click("Choose a folder…", dialog)
    own.app.until(lambda: "de_DE.dic" in dialog.spelling.state.text())
    apply(own, dialog)
    assert "“Tüür” is not in the dictionary" in own.details()
    own.app.until(lambda: own.signs(1))
    assert own.job.work.setting(CHECK_SETTINGS) is None
    own.app.close()
    assert start().window.state.job_checks.dictionary_folder == folder
