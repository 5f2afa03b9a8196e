"""Software strings, dropped on the window."""

from PySide6.QtWidgets import QLabel

from support.import_dialog import accept, previewed
from support.strings import PROJECT, write_project


def texts(job):
    return [(job.source_text(n), job.translation(n)) for n in range(len(job))]


def test_a_dropped_pair_has_english_for_its_source(sample, tmp_path):
    write_project(tmp_path, PROJECT)
    sample.drop(*(tmp_path / f"locales/{each}/cart.json" for each in ("de", "en")))
    assert "empty translations: 1 (pay)" in previewed(sample).notes.toPlainText()
    heads = {each.text() for each in previewed(sample).table.findChildren(QLabel)}
    assert {"de/cart.json", "en/cart.json"} <= heads
    accept(sample)
    assert texts(sample.job) == [("Cart", "Warenkorb"), ("Pay now", "")]


def test_one_choice_turns_all_modules_round(sample, tmp_path):
    write_project(tmp_path, PROJECT)
    sample.drop(tmp_path / "locales/de", tmp_path / "locales/en")
    dialog = previewed(sample)
    assert dialog.stacked.isChecked()
    sample.choose(dialog.table.role_boxes[0, "text"], "Source")
    previewed(sample)
    accept(sample)
    assert texts(sample.job) == [("Warenkorb", "Cart"), ("Hilfe", "Help")]
