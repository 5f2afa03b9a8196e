"""Looking up words in the job and its client's memory, by keyboard."""

import pytest
from PySide6.QtWidgets import QApplication

from gramlight.review.memory import MemoryList
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.clients.sharing import choose_client
from gramlight_core.job.memory import MEMORIES, Memory, Unit
from gramlight_core.qa.job_languages import Languages

ROWS = "Source\tTranslation\nOpen the tray.\tÖffne das Tablett.\nTrays <b> jam.\tFächer klemmen.\n"
UNIT = "<tuv xml:lang='en'><seg>Open the trays.</seg></tuv>"
UNIT += "<tuv xml:lang='de'><seg>Papierfach öffnen.</seg></tuv>"


@pytest.fixture
def reviewer(review):
    reviewer = review({"guide.tsv": ROWS})
    client = reviewer.state.job_client.clients.create("Acme")
    reviewer.state.document.do(choose_client(reviewer.job, client, Languages("en", "de")))
    return reviewer


def look_up(reviewer, words, editor=None):
    reviewer.select(words, editor)
    reviewer.press("Ctrl+Shift+F")
    return uses(reviewer)


def uses(reviewer):
    reviewer.app.settle()
    return [use.entry for use in reviewer.view.concordance.table.uses]


def test_a_files_words_are_looked_up_and_part_of_a_translation_is_inserted(reviewer, tmp_path):
    (tmp_path / "old.tmx").write_text(f"<tmx><body><tu>{UNIT}</tu></body></tmx>", "utf-8")
    memories = MemoryList(reviewer.state)
    reviewer.app.qtbot.addWidget(memories)
    memories.add(tmp_path / "missing.tmx")
    reviewer.app.until(lambda: "missing.tmx cannot be read" in memories.problem.text())
    memories.add(tmp_path / "old.tmx")
    reviewer.app.until(memories.list.count)
    assert memories.list.item(0).text() == "old.tmx · translations: 1"
    reviewer.app.activate(reviewer.app.window)
    reviewer.app.until(lambda: "93% · old.tmx" in reviewer.details())

    reviewer.select("Tablett")
    assert [use.origin for use in look_up(reviewer, "tray", reviewer.source)] == [0, 1, "old.tmx"]
    table = reviewer.view.concordance.table
    assert "Trays <b> jam." in table.toPlainText()
    lit = table.document().find("Trays").charFormat().background().color().name()
    assert lit == reviewer.app.window.theme.colours.warm_fill
    reviewer.press("Down", "Ctrl+Shift+Right", "Return")
    assert reviewer.written() == "Öffne das Papierfach."
    assert QApplication.focusWidget() is reviewer.editor
    assert reviewer.view.concordance.isHidden()


def test_the_translation_is_searched_and_so_is_a_memory_that_an_older_job_holds(reviewer):
    reviewer.state.document.do(MEMORIES.to((Memory("held", ("Open up",), ("öffnen",)),)))
    assert [use.origin for use in look_up(reviewer, "Öffne")] == [0, "held"]
    reviewer.press("Up", "Up", "Ctrl+A")
    reviewer.type("facher")
    assert uses(reviewer) == [("Trays <b> jam.", "Fächer klemmen.", 1, False)]
    reviewer.press("Down", "Shift+Return")
    assert reviewer.segment == 1
    reviewer.press("Ctrl+Shift+F")
    reviewer.type('" OR *')
    assert (uses(reviewer), reviewer.view.concordance.status.text()) == ([], "Not found.")
    reviewer.press("Escape")
    assert QApplication.focusWidget() is reviewer.editor


def test_going_down_reaches_every_use(reviewer):
    units = [Unit(f"Tray {n}", f"Fach {n}", "en", "de") for n in range(20)]
    MemoryFile(reviewer.state.job_client.client.memory_file).add("key", "earlier", units)
    first = look_up(reviewer, "tray", reviewer.source)
    reviewer.press(*["Down"] * (len(first) - 1))
    assert [use[:2] for use in first[2:] + uses(reviewer)] == [unit[:2] for unit in units]
    assert not reviewer.view.concordance.later.isVisible()
