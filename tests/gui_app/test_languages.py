import importlib.util
import string
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication

from gramlight.preferences.looks import LANGUAGES, install_language

spec = importlib.util.spec_from_file_location(
    "tool", Path(__file__).parents[2] / "tools/translations.py"
)
spec.loader.exec_module(tool := importlib.util.module_from_spec(spec))


@pytest.fixture
def korean(qapp):
    install_language(qapp, "ko")
    yield
    for translator in qapp.findChildren(QTranslator):
        QApplication.removeTranslator(translator)


def fields(text):
    return sorted(parts[1:] for parts in string.Formatter().parse(text) if parts[1] is not None)


@pytest.mark.usefixtures("korean")
def test_every_text_is_translated_with_its_placeholders_and_compiled():
    known = tool.translated_in(tool.FOLDER / "gramlight_ko.ts")
    assert [text for text in tool.source_texts() if not known.get(text)] == []
    for text, translation in known.items():
        assert QApplication.translate("Gramlight", text) == translation
        assert text == translation or set(fields(text)) == set(fields(translation))
    assert "model-translated" in LANGUAGES["ko"]


@pytest.mark.usefixtures("korean")
def test_the_window_works_in_korean(start):
    app = start()
    app.press("Ctrl+R", "Right", "1", "A", "M")
    assert app.window.menuBar().actions()[0].text() == "파일(&F)"
    assert app.window.state.session.marks[0].category == "Accuracy/Mistranslation"
    assert "경미" in app.find("marksList").item(1).text()
