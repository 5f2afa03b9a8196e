"""Redraws the manual's pictures from the real window: .venv/bin/python tools/pictures.py"""

import os
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import docx
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gramlight.cli.models import fetch_if_absent
from gramlight.compare.search import controller as beam_search
from gramlight.process.application import application
from gramlight.shell.window import MainWindow
from gramlight.state.place import View
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.meaning import location
from gramlight_core.models.choices import ModelChoices
from gramlight_core.models.neural import hub
from gramlight_core.scorecard.evaluation import call_rest_preferential

MODEL = "google-t5/t5-small"
SEGMENT = {
    Role.SOURCE: "After three dry years, the farmers in the valley are now planting trees that "
    "need less water and can bear the heat.",
    Role.REFERENCE: "Nach drei trockenen Jahren pflanzen die Bauern im Tal nun Bäume, die weniger "
    "Wasser brauchen und die Hitze vertragen.",
    Role.SYSTEM: "Nach drei trockenen Jahren setzen die Landwirte im Tal jetzt Bäume, die "
    "weniger Wasser benötigen und Hitze aushalten.",
}

DOCUMENTS = {
    "Model-written mill.en.docx": (
        "The old mill",
        "The mill was built in 1742. For two centuries it ground the grain of the whole valley. "
        "Then a storm broke its wheel.",
        "Admission is free for children under 12. Volunteers have been repairing it since 2019, "
        "and they meet every Saturday. The mill opens again on 3 May.",
    ),
    "Model-written mill.de.docx": (
        "Die alte Mühle",
        "Die Mühle wurde 1742 gebaut. Zwei Jahrhunderte lang mahlte sie das Korn des ganzen Tals. "
        "Dann zerbrach ein Sturm ihr Rad.",
        "Seit 2019 wird sie von Freiwilligen repariert. Sie treffen sich jeden Samstag. Am 3. Mai "
        "öffnet die Mühle wieder.",
    ),
}

_PARAGRAPH = (
    "{} the old mill by the river has stood still, the town council has {} argued about its "
    "future. Some members want to {} it into a museum, with a café in the former grain store. "
    "Others point to the {} of a new roof, which alone would {} the budget for three years. Last "
    "spring, a group of {} began to clear the wheel of mud and branches. They meet every Saturday, "
    "bring their own tools and {} no payment. A retired carpenter has drawn new paddles from an "
    "old photograph, and the sawmill up the valley has offered the oak. Children from the school "
    "across the bridge collect stories from their grandparents, who still remember the smell of "
    "flour and the noise that shook the whole street before dawn. If the wheel turns again by "
    "autumn, the mayor has promised to put the question to a {}."
)
PARAGRAPH = [
    (name, role, _PARAGRAPH.format(*words.split(",")))
    for name, role, words in (
        (
            "Reference",
            Role.REFERENCE,
            "Ever since,long,turn,cost,use up,volunteers,ask for,public vote",
        ),
        ("Alder", Role.SYSTEM, "Since,often,convert,price,swallow,volunteers,demand,vote"),
        ("Birch", Role.SYSTEM, "Ever since,often,turn,cost,use up,residents,ask for,vote"),
        ("Cedar", Role.SYSTEM, "Since,repeatedly,turn,cost,exhaust,volunteers,ask for,referendum"),
    )
]


def save(window, name):
    state, search = window.state, window.panels.search
    while not all(each.is_idle for each in state.workers) or (
        search.isVisible() and not (state.beam_search.result and search.lanes.is_drawn)
    ):
        QTest.qWait(50)
    QTest.qWait(600)
    window.grab().save(str(Path(__file__).parents[1] / "docs" / name))


def show_neural_search(window):
    fetch_if_absent(MODEL)
    columns = [Column(role.title(), role, [text]) for role, text in SEGMENT.items()]
    window.files.start(Job("Model-written sample", columns))
    window.resize(1366, 768)
    window.panels.docks.tabs.setCurrentWidget(window.panels.search)
    window.panels.search.controls.limits.beam_width.setValue(8)
    window.state.document.set_models(
        ModelChoices(translation=MODEL, source_language="en", target_language="de")
    )
    window.state.beam_search.choose(beam_search.MODEL)


def show_paragraph(window):
    columns = [Column(name, role, [text]) for name, role, text in PARAGRAPH]
    window.files.start(Job("Model-written paragraph", columns))
    window.panels.docks.tabs.setCurrentWidget(window.panels.search)
    save(window, "paragraph.png")


def show_rating(window):
    window.panels.bring_up(window.panels.systems)
    while not getattr(window.state.comparer.decision, "is_complete", False):
        QTest.qWait(50)
    save(window, "systems.png")
    window.state.place.set_rater("model")
    window.state.place.show_view(View.RATE)
    window.state.place.rate(Output(3, window.state.document.job.systems[1]))
    picker = window.panels.rating.part.output.picker
    for words, keys in (("grapes", "2am"), ("crop", "1")):
        picker.select_span(start := picker.text.index(words), start + len(words))
        QTest.keyClicks(picker, keys)
    save(window, "rating.png")


def show_review(window):
    window.lessons.open_review_sample()
    window.notice.hide()
    editor = window.panels.review.part.editor
    for old, new in (("", ""), ("Retten", "Speichern"), ("", ""), ("Trommel", "Walze")):
        editor.select_span(start := editor.text.index(old), start + len(old))
        editor.insert_parts([new])
        window.commands["confirm"].trigger()
    editor.select_span(start := editor.text.index("Papier"), start + len("Papier"))
    editor.insert_parts(["Blätter"])
    window.activateWindow()
    save(window, "review.png")


def show_scorecard(window):
    place = window.state.place
    for segment, words in ((1, "Speichern"), (3, "Walze")):
        place.go_to(segment)
        editor = window.panels.review.part.editor
        editor.select_span(start := editor.text.index(words), start + len(words))
        window.commands["markError"].trigger()
        for key in (Qt.Key.Key_1, Qt.Key.Key_Return):
            QTest.keyClick(QApplication.activePopupWidget(), key)
    window.state.document.do(call_rest_preferential(window.state.document.job))
    window.commands["scorecard"].trigger()
    save(window, "scorecard.png")


def show_pasted(window):
    window.files.new()
    texts = (
        "The last ferry to the island leaves an hour earlier today because of the storm, so please "
        "be at the pier by six.",
        "The final ferry to the island departs an hour early today due to the storm, so please be "
        "at the harbour by six.",
    )
    for editor, text in zip(window.panels.comparison.editors, texts, strict=True):
        editor.insert_parts([text])
    save(window, "pasted.png")


def show_aligned(window, folder):
    before = window.state.document.job
    for name, paragraphs in DOCUMENTS.items():
        document = docx.Document()
        for each in paragraphs:
            document.add_paragraph(each)
        document.save(folder / name)
    window.importer.open([folder / name for name in DOCUMENTS], ask=False)
    while window.state.document.job is before:
        QTest.qWait(50)
    window.state.place.go_to(4)
    window.activateWindow()
    save(window, "aligned.png")


def main():
    fetch_if_absent(location.MODEL)  # the pictures show its word links and its sentence pairs
    application().setFont(QFont("Noto Sans", 9))
    with tempfile.TemporaryDirectory() as home:
        window = MainWindow(Path(home))
        window.show()
        save(window, "sample.png")
        window.notice.hide()
        window.commands["confirm"].trigger()
        window.state.place.go_to(3)
        window.state.review.pick(2)
        window.state.document.type(
            Output(window.state.place.segment, window.state.place.system),
            window.state.place.shown_text()
            .replace("winemakers", "winegrowers")
            .replace(" use ", " need "),
        )
        window.panels.docks.tabs.setCurrentWidget(window.panels.outputs)
        window.theme.choose("dark")
        save(window, "compare.png")
        window.theme.choose("light")
        show_rating(window)
        show_review(window)
        show_scorecard(window)
        show_aligned(window, Path(home))
        show_pasted(window)
        show_paragraph(window)
        if hub.is_installed():
            show_neural_search(window)
            save(window, "search.png")
        window.close()


if __name__ == "__main__":
    main()
