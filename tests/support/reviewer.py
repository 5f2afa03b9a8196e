"""Works the Review view, and reads what it shows."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gramlight_core.clients.sharing import choose_client
from gramlight_core.qa.job_languages import Languages
from gramlight_core.scoring.source import TRANSLATION

_UNIT = """<trans-unit id="u{n}"><source>{source}</source>
<seg-source><mrk mtype="seg" mid="{n}">{source}</mrk></seg-source>
<target><mrk mtype="seg" mid="{n}">{target}</mrk></target>
<sdl:seg-defs><sdl:seg id="{n}" conf="Draft" {lock}/></sdl:seg-defs></trans-unit>"""
_SAVE = (
    'Press <g id="1">Save</g> to keep <x id="2"/>.',
    'Drücke <g id="1">Retten</g> für <x id="2"/>.',
)
_UNITS = [
    _SAVE,
    ("Legal text.", "Rechtstext."),
    ('<g id="3">Bold</g> and <g id="4">slanted</g>', ""),
    tuple(each.replace('"1"', '"5"').replace('"2"', '"6"') for each in _SAVE),
]
TRADOS = (
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2" '
    'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"><file original="a.docx" '
    'source-language="en" target-language="de"><body>'
    + "".join(
        _UNIT.format(n=n, source=source, target=target, lock='locked="true"' * (n == 1))
        for n, (source, target) in enumerate(_UNITS)
    )
    + "</body></file></xliff>"
)


def add_memory(app, path, *languages):
    """Gives the job a new client, and adds the file in the client's dialog."""
    state = app.window.state
    client = state.job_client.clients.create("Acme")
    state.document.do(choose_client(app.job, client, Languages(*languages)))
    app.window.commands["client"].trigger()
    dialog = app.dialog()
    dialog.memories.add(path)
    app.until(dialog.memories.list.count)
    dialog.reject()
    app.activate(app.window)


class Reviewer:
    def __init__(self, app, *paths):
        self.app, before = app, app.job
        self.press, self.type, self.state = app.press, app.type, app.window.state
        if paths:
            app.window.importer.open(list(paths), ask=False)
            app.until(lambda: app.job is not before)
            app.activate(app.window)
        app.window.commands["reviewView"].trigger()
        self.view = app.window.panels.review.part
        self.grid, self.editor, self.source = self.view.grid, self.view.editor, self.view.source
        app.settle()

    @property
    def job(self):
        return self.app.job

    @property
    def segment(self):
        return self.state.place.segment

    def written(self, segment=None):
        segment = self.segment if segment is None else segment
        return self.job.tagged(self.job.base_output(segment)).written

    def row(self, segment):
        return next(each for each in self.grid.shown if each.segment == segment)

    def cell(self, segment, column=TRANSLATION):
        return next(c for each, c in self.row(segment).cells.items() if each.column == column)

    def signs(self, segment):
        self.app.settle()
        return [sign.meaning for sign in self.row(segment).signs]

    def details(self):
        self.app.settle()
        return self.view.details.text.toPlainText()

    def follow_link(self, label):
        """By keyboard, as Tab leads from link to link."""
        self.app.until(lambda: label in self.details())
        text = self.view.details.text
        text.setFocus()
        text.moveCursor(text.textCursor().MoveOperation.Start)
        for _ in range(20):
            text.focusNextPrevChild(True)
            if text.textCursor().selectedText().replace("\xa0", " ") == label:
                self.press("Return")
                return
        raise AssertionError(f"no link {label}")

    def select(self, words, editor=None):
        editor = editor or self.editor
        editor.setFocus()
        editor.select_span(start := editor.text.index(words), start + len(words))

    def click(self, segment, column=TRANSLATION, x=10):
        left = next(each.left for each in self.grid.heading.titles if each.column == column)
        place = QPoint(left + x, self.row(segment).box.top() + 15)
        QTest.mouseClick(self.grid.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def compose(self, preedit="", commit=""):
        event = QInputMethodEvent(preedit, [])
        event.setCommitString(commit)
        QApplication.sendEvent(self.editor, event)

    def in_menu(self, *keys):
        for name in keys:
            QTest.keyClick(QApplication.activePopupWidget(), QKeySequence(name)[0].key())
        self.app.activate(self.app.window)

    def listed(self):
        self.app.settle()
        return self.state.segment_filter.segments.tolist()

    def show_only(self, label):
        self.app.choose(self.app.window.panels.filters.showing, label)
        return self.listed()
