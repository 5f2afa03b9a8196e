"""Works the real window the way a person would, and reads what it shows."""

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QEnterEvent, QGuiApplication, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from gramlight.results.systems.analyses import ANALYSES, DECISION
from gramlight.state.place import View
from gramlight.ui.editors.lines import VisibleLines
from gramlight.ui.editors.marks import look_of
from gramlight.workers.worker import is_idle
from gramlight_core import MatchKind
from gramlight_core.scoring.catalog import ALL_KEYS

PATIENCE_MS = 60_000


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.reference, self.candidate = self.find("referenceEditor"), self.find("candidateEditor")
        window.show()
        self.activate(window)

    @property
    def job(self):
        return self.window.state.document.job

    def activate(self, widget):
        widget.activateWindow()
        self.until(lambda: QApplication.activeWindow() is widget)

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        window = self.window
        self.until(
            lambda: (
                is_idle(window)
                and self._is_view_settled()
                and not window.state.corpus_scorer.pending()
                and window.state.segment_filter.is_settled
            )
        )
        self.qtbot.wait(5)

    def _is_view_settled(self):
        state, panels = self.window.state, self.window.panels
        scores = " ".join(map(self.score, ALL_KEYS))
        is_searched = state.beam_search.result is not None and panels.search.lanes.is_drawn
        is_scored = is_searched and "pending" not in scores
        return is_scored or state.place.view is not View.COMPARE

    def close(self):
        assert self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *sequences):
        for sequence in sequences:
            keys = QKeySequence(sequence)[0]
            assert QApplication.focusWidget(), f"nothing has the focus for {sequence}"
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())

    def type(self, text, into=None):
        if into:
            into.setFocus()
        QTest.keyClicks(QApplication.focusWidget(), text)

    def paste(self, editor, text):
        QGuiApplication.clipboard().setText(text)
        editor.setFocus()
        self.press("Ctrl+A", "Ctrl+V")

    def compare(self, candidate, reference):
        self.paste(self.reference, reference)
        self.paste(self.candidate, candidate)

    def click(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (button,) = [each for each in buttons if each.text() == text and each.isVisible()]
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def click_plot(self, plot, x, y):
        QApplication.processEvents()
        plot.grab()
        place = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(x, y)))
        QTest.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def choices(self, box):
        """Some boxes are filled as the pointer reaches them."""
        QApplication.sendEvent(box, QEnterEvent(QPointF(), QPointF(), QPointF()))
        return [box.itemText(n) for n in range(box.count())]

    def choose(self, box, text):
        assert text in self.choices(box)
        box.setCurrentText(text)
        box.activated.emit(box.currentIndex())

    def analysis(self, name=None):
        """Opens the Systems tab at the link of this name, or at the verdict."""
        self.window.panels.bring_up(self.window.panels.systems)
        panel = self.window.panels.systems.part
        links = {str(ANALYSES[key].name): key for key in panel.links.keys}
        panel.links.linkActivated.emit(links[name] if name else DECISION)
        return panel

    def worth_knowing(self):
        self.until(lambda: getattr(self.window.state.comparer.decision, "is_complete", False))
        lines = self.find("worthKnowing")
        return [lines.item(n).text() for n in range(lines.count())]

    def dialog(self):
        def shown():
            return [each for each in self.window.findChildren(QDialog) if each.isVisible()]

        self.until(shown)
        self.activate(shown()[-1])
        return shown()[-1]

    def give_name(self, name):
        """In the preferences, which are open."""
        self.dialog().name.setText(name)
        self.press("Return")

    def drop(self, *paths):
        dropped = QMimeData()
        dropped.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        no_keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *no_keys))

    def score(self, key):
        return self.find(f"score_{key}").accessibleName()

    def why(self):
        pane = self.find("whyPane")
        self.until(lambda: is_idle(pane))
        return pane.toPlainText()

    def notice(self):
        label = self.find("notice")
        return label.text() if label.isVisible() else ""

    def cells(self, name):
        model = self.find(name).model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def lanes(self):
        """By name: a rank, or a word such as "Greedy"."""
        lanes = self.find("beamPlot").lanes.lanes
        return {each.name if isinstance(each.name, int) else str(each.name): each for each in lanes}

    def hypotheses(self):
        return [lane for name, lane in self.lanes().items() if isinstance(name, int)]

    def lanes_say(self):
        """All the text that the plot shows."""
        labels = self.find("beamPlot").shown.labels
        return " ".join(each.text for each in labels).replace("\u200e", "")

    def place_in_lanes(self, name, words=None):
        """The start of a lane's phrase or, with no words given, its name."""
        plot, index = self.find("beamPlot"), [*self.lanes()].index(name)
        if words is None:
            return QPointF(8, plot.shown.rows[index].center().y())
        (box,) = [
            p.label.box for p in plot.shown.phrases if (p.lane, p.label.text) == (index, words)
        ]
        return QPointF(box.left() + 3, box.center().y())

    def click_lane(self, name, words=None):
        place = self.place_in_lanes(name, words).toPoint()
        QTest.mouseClick(self.find("beamPlot").viewport(), Qt.MouseButton.LeftButton, pos=place)

    def move_mouse(self, widget, place):
        button, modifiers = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(QEvent.Type.MouseMove, place, place, button, button, modifiers)
        QApplication.sendEvent(widget.viewport(), event)

    def show_marks(self, label):
        (action,) = [a for a in self.window.toolbar.view.choices.actions() if a.text() == label]
        action.trigger()

    def marked(self, editor, kind, order=0):
        look = look_of(MatchKind(kind), order, self.window.theme.colours)
        spans = [span for each in editor.marks if each.look == look for span in each.spans]
        return [editor.text[start:end] for start, end in spans]

    def box_of(self, editor, words):
        start = editor.text.index(words)
        span = editor.positions.to_qt(np.array([[start, start + len(words)]]))
        return next(VisibleLines.of(editor).boxes(span))

    def point_at(self, editor, words):
        self.move_mouse(editor, self.box_of(editor, words).center())
