import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from gramlight_core import compare
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from support.texts import HAVANA, OBAMA


def compose(editor, preedit, commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(editor, event)


def test_every_keystroke_in_either_editor_rescores(blank):
    assert blank.score("bleu") == "BLEU undefined"
    blank.type(HAVANA, into=blank.reference)
    blank.candidate.setFocus()
    for length, letter in enumerate(OBAMA, 1):
        blank.type(letter)
        assert blank.score("chrf") == f"chrF {compare(OBAMA[:length], HAVANA)['chrf'].value:.1f}"
    assert blank.score("bleu") == "BLEU 33.0"
    blank.reference.setFocus()
    blank.press(*["Backspace"] * 3)
    assert blank.score("bleu") == "BLEU 36.9"


def test_one_undo_takes_back_a_run_of_typing(blank):
    blank.compare("a red", "a red kite")
    blank.type(" kite")
    blank.settle()
    blank.press("Ctrl+Z")
    assert (blank.candidate.toPlainText(), blank.score("ter")) == ("a red", "TER 33.3")
    blank.press("Ctrl+Shift+Z")
    assert (blank.candidate.toPlainText(), blank.score("bleu")) == ("a red kite", "BLEU 100.0")


def test_rich_text_arrives_plain(blank):
    rich = QMimeData()
    rich.setHtml("<h1><b>big</b> cat</h1>")
    rich.setText("big cat")
    QGuiApplication.clipboard().setMimeData(rich)
    blank.press("Ctrl+V")
    assert blank.reference.toPlainText() == "big cat"
    assert "<h1" not in blank.reference.toHtml()
    assert not blank.reference.currentFont().bold()


@pytest.mark.parametrize(
    "text",
    [
        "10\xa0km",
        "cafe\u0301",
        "👩\u200d👩\u200d👧 𠮷",
        "שָׁלוֹם قطار",
        "हिन्दी",
        "a\u2028b\u2029c\rd\ne ¶␍",
    ],
)
def test_text_survives_editing_undo_and_copying(blank, text):
    job = Job("", [Column("r", Role.REFERENCE, [text]), Column("c", Role.SYSTEM, [text])])
    blank.window.files.start(job)
    assert not job.work
    blank.press("Ctrl+End")
    blank.type("!")
    assert job.translation(0) == f"{text}!"
    blank.press("Ctrl+A", "Ctrl+C", "Del", "Ctrl+Z")
    assert QGuiApplication.clipboard().text() == blank.candidate.text == f"{text}!"
    blank.press("Ctrl+Z")
    assert not job.work


def test_enter_and_shift_enter_both_end_a_line(blank):
    blank.type("a")
    blank.press("Return", "Return", "Shift+Return")
    assert blank.window.state.place.pair.references == ("a\n\n\n",)


def test_korean_is_scored_as_syllables_are_committed(blank):
    blank.compare("내일 ", "내일 만나")
    before = blank.score("chrf")
    for preedit in "ㅁ마만":
        compose(blank.candidate, preedit)
        assert (blank.candidate.text, blank.score("chrf")) == ("내일 ", before)
    compose(blank.candidate, "나", commit="만")
    blank.settle()
    assert blank.candidate.document().firstBlock().layout().preeditAreaText() == "나"
    compose(blank.candidate, "", commit="나")
    assert blank.score("chrf") == "chrF 100.0"


def test_marks_make_room_for_a_syllable_being_composed(blank):
    blank.compare("red kite", "red kite")
    blank.press("Home")
    before = blank.box_of(blank.candidate, "kite")
    compose(blank.candidate, "가")
    after = blank.box_of(blank.candidate, "kite")
    assert after.left() > before.left()
    assert after.width() == pytest.approx(before.width(), abs=1)


def test_a_syllable_being_composed_is_kept_on_leaving_the_segment(sample):
    compose(sample.candidate, "가")
    sample.press("Ctrl+Down")
    assert sample.job.translation(0).startswith("가Due")
    assert sample.candidate.text.startswith("Please")


def test_an_overlong_text_is_refused_and_changes_nothing(blank):
    blank.compare("kept", "kept")
    blank.paste(blank.candidate, "x" * 250_001)
    assert "250,001 characters" in blank.notice()
    blank.candidate.setPlainText("y " * 125_001)
    blank.candidate.textCursor().insertText("z " * 125_001)
    assert blank.candidate.toPlainText() == blank.window.state.place.pair.candidate == "kept"


@pytest.mark.parametrize("words", [1_000, 5_000])
def test_typing_in_a_long_text_gives_the_scores_and_marks_of_that_text(blank, words):
    reference = " ".join(f"w{n * n % 977}," for n in range(words))
    blank.compare(reference.replace("w1,", "v."), reference)
    blank.candidate.select_span(2_000, 2_030)
    blank.type("w4, 3.5 w9")
    blank.until(lambda: blank.candidate.marks_are_current and "pending" not in blank.score("chrf"))
    text = blank.candidate.text
    expected = compare(text, reference, metrics=["bleu", "chrf", "rougeL"])
    for key, score in expected.items():
        assert blank.window.state.live.current.scores[key].value == score.value
    lcs = [text[slice(*match.candidate)] for match in expected["rougeL"].evidence]
    assert blank.marked(blank.candidate, "lcs") == lcs
    pairs = [each for each in expected["bleu"].evidence if (each.kind, each.order) == ("ngram", 2)]
    assert blank.marked(blank.candidate, "ngram", 2) == [text[slice(*m.candidate)] for m in pairs]


def test_long_texts_are_pending_then_right_and_never_stale(blank):
    reference = " ".join(f"w{n * n % 977}" for n in range(5000))
    candidate = reference.replace("w1 ", "v ")
    blank.compare(candidate, reference)
    blank.settle()
    blank.type(" extra" * 3)
    assert blank.candidate.text.endswith("extra")
    assert (blank.score("bleu"), blank.score("ter")) == ("BLEU pending", "TER pending")
    assert not blank.candidate.marks_are_current
    shown = set()
    blank.window.state.live.current.changed.connect(lambda: shown.add(blank.score("precision")))
    blank.type(" x" * 10)
    blank.settle()
    expected = compare(blank.candidate.text, reference)["precision"].value
    assert shown == {"Precision pending", f"Precision {expected:.1f}"}
    assert blank.candidate.marks_are_current
