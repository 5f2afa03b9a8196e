"""Seeded random actions on the real window, with checks that nothing shown or saved is stale."""

import faulthandler
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QUrl
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QMenu, QTableView

from gramlight.state.place import View
from gramlight_core import compare
from gramlight_core.job.job import FLAGGED
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score
from gramlight_core.rating.rubric import RUBRICS, Spans
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.scoring.table import ScoreTable
from support.documents import SOURCE, TARGET, write_word
from support.reviewer import TRADOS
from support.rubric import RUBRIC
from support.study import TEXTS, all_totals

HANG_SECONDS = 120
PASTED = [
    "",
    "the red boat",
    "배가 빨갛다 🌶",
    "القارب الأحمر",
    "<b>1,000.5</b>\n\n(",
    "ja " * 300,
    "word and more. " * 1_200,
]
KEYS = [
    *["Left", "Right", "Shift+Right", "Up", "Down", "Home", "End", "Backspace", "Del", "Return"],
    *[
        "Space",
        "Esc",
        "Tab",
        "PgUp",
        "PgDown",
        "Ctrl+A",
        "Ctrl+X",
        "Ctrl+V",
        "Ctrl+Z",
        "Ctrl+Z",
        "Ctrl+Shift+Z",
        *"123AFMOKNRSC",
    ],
]
# These would leave the window, load a network, or wait in a native dialog that nobody answers.
AVOIDED = {"quit", "client", "deleteJob", "models", "server", "translate", "learnFile"}


class Monkey:
    def __init__(self, start, folder, seed):
        self._start, self._folder, self.rng = start, folder, random.Random(seed)
        self.app = start()
        self.done = []
        rows = [list(TEXTS), *list(zip(*TEXTS.values(), strict=True)) * 9]
        contents = {
            "table.tsv": "\n".join(map("\t".join, rows)),
            "no reference.tsv": "source\toutput\nEins\tone\nZwei\t\nDrei\tthree 3",
            "scored.tsv": "source\tA\tB\tcomet A\tcomet B\n" + "Eins\tone\tan\t0.9\t-0.2\n" * 7,
            "lines.txt": "one more line\n" * (len(rows) - 1),
            "tagged.sdlxliff": TRADOS,
            "broken.csv": 'a,b\n"c',
            "mqm.tsv": "system doc doc_id seg_id rater source target category severity\n"
            "A d 1 1 r s <v>t</v> Other Major\n"
            "A d 1 1 q s t Other Minor\nB d 2 2 r s u No-error No-error".replace(" ", "\t"),
        }
        for name, text in contents.items():
            (folder / name).write_text(text, "utf-8")
        self._inputs = [folder / name for name in contents]
        documents = {"en.docx": SOURCE, "de.docx": TARGET}
        self._documents = [write_word(folder / name, texts) for name, texts in documents.items()]
        self._actions = {
            self.type: 24, self.press: 22, self.command: 16, self.paste: 4, self.choose: 7,
            self.click: 6, self.click_a_cell: 4, self.turn_tab: 3, self.use_plot: 4,
            self.turn_view: 4, self.use_grid: 5, self.wait: 9, self.drop: 1.5,
            self.resize: 0.5, self.restart: 0.4, self.check_when_settled: 0.8,
            self.change_rubric: 1,
        }  # fmt: skip

    def file_to_open(self, *_):
        saved = sorted(self._folder.glob("*.gramlight"))
        return [str(self.rng.choice(self._inputs + saved[:3]))], ""

    def file_to_save(self, *_):
        return str(self._folder / f"saved {self.rng.randrange(3)}.gramlight"), ""

    def folder_to_open(self, *_):
        return str(self._folder)

    def run_in(self, view, count):
        self._close_dialogs()
        self.app.window.lessons.open_sample()
        self.app.window.commands[f"{view}View"].trigger()
        self.run(count)

    def run(self, count):
        for _ in range(count):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=2)
            (action,) = self.rng.choices(list(self._actions), self._actions.values())
            self.app.window.files.folder = self._folder
            # No view may count on being redrawn before or after another.
            self.rng.shuffle(self.app.window.state.updates._views)
            self.done.append((action.__name__, action()))
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            view = self.app.window.state.place.view
            if view is View.COMPARE:
                self._check_shown_scores()
            elif view is View.REVIEW:
                self._check_grid()
        faulthandler.cancel_dump_traceback_later()

    def _front(self):
        self.app.until(lambda: not self.app.window.files.wait_dialog.is_expected)
        dialogs = [each for each in self.app.window.findChildren(QDialog) if each.isVisible()]
        return dialogs[-1] if dialogs else self.app.window

    def _usable(self, kind):
        found = self._front().findChildren(kind)
        return self.rng.choice(
            [each for each in found if each.isVisible() and each.isEnabled()] or [None]
        )

    def _focused(self):
        return self._front().focusWidget() or self._front()

    def type(self):
        if self._front() is self.app.window and self.rng.random() < 0.3:
            self.app.window.views.focus_text()
        QTest.keyClicks(self._focused(), letter := self.rng.choice("the boat,1. "))
        return letter

    def press(self):
        keys = QKeySequence(name := self.rng.choice(KEYS))[0]
        QTest.keyClick(self._focused(), keys.key(), keys.keyboardModifiers())
        return name

    def command(self):
        if (front := self._front()) is not self.app.window:
            return self.rng.choice([front.accept, front.reject, front.reject])()
        commands = self.app.window.commands
        name = self.rng.choice(
            [*sorted(commands.keys() - AVOIDED), *["next", "rate", "undo", "confirm"] * 6]
        )
        commands[name].trigger()
        return name

    def paste(self):
        QGuiApplication.clipboard().setText(text := self.rng.choice(PASTED))
        editors = self.app.reference, self.app.candidate, self.app.find("gridEditor")
        shown = [each for each in editors if each and each.isVisible()]
        if self._front() is self.app.window and shown:
            editor = self.rng.choice(shown)
            for key in (Qt.Key.Key_A, Qt.Key.Key_V):
                QTest.keyClick(editor, key, Qt.KeyboardModifier.ControlModifier)
        return text[:20]

    def choose(self):
        if (box := self._usable(QComboBox)) and box.count():
            place = self.rng.randrange(box.count())
            if box.model().index(place, 0).flags() & Qt.ItemFlag.ItemIsEnabled:
                box.setCurrentIndex(place)
                box.activated.emit(place)
                return place
        return None

    def click(self):
        button = self._usable(QAbstractButton)
        if button and not (hasattr(button, "menu") and button.menu()) and "…" not in button.text():
            text = button.text()
            button.click()
            return text
        return None

    def click_a_cell(self):
        if (
            (table := self._usable(QTableView))
            and (model := table.model()).rowCount()
            and model.columnCount()
        ):
            index = model.index(
                self.rng.randrange(model.rowCount()), self.rng.randrange(model.columnCount())
            )
            table.scrollTo(index)
            QTest.mouseClick(
                table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(index).center()
            )

    def use_plot(self):
        rng, search = self.rng, self.app.window.panels.search
        if self._front() is not self.app.window or not search.isVisible():
            return
        search.tabs.setCurrentIndex(rng.random() < 0.2)
        search.steps.slider.setValue(rng.choice([1, 3, 20, 10_000]))
        for bar in (search.lanes.rows, search.lanes.places):
            bar.setValue(rng.choice([0, 0, 2, 1_000]))
        plot = search.lanes.plot.viewport()
        if plot.isVisible():
            place = QPoint(rng.randrange(plot.width()), rng.randrange(plot.height()))
            QTest.mouseMove(plot, place)
            if rng.random() < 0.3:
                QTest.mouseClick(plot, Qt.MouseButton.LeftButton, pos=place)

    def change_rubric(self):
        own = (replace(RUBRIC, spans=each, is_markdown=self.rng.random() < 0.5) for each in Spans)
        scheme = RatingScheme().with_rubric(self.rng.choice([*RUBRICS.values(), *own]))
        if self._front() is self.app.window and not self.app.window.state.place.assignment:
            self.app.window.state.document.do(SCHEME.to(scheme))

    def turn_tab(self):
        self.app.window.commands["nextTab"].trigger()

    def turn_view(self):
        if self._front() is self.app.window:
            self.app.window.commands[f"{self.rng.choice(list(View))}View"].trigger()

    def use_grid(self):
        """Clicks in it, scrolls it, or follows a link or a menu beside it."""
        window, rng = self.app.window, self.rng
        if self._front() is not window or window.state.place.view is not View.REVIEW:
            return
        view, menu = window.panels.review.part, QApplication.activePopupWidget()
        if menu:
            while (action := rng.choice(menu.actions())).menu():
                menu = action.menu()
            action.trigger()
            self._close_dialogs()
        elif (what := rng.randrange(4)) == 0:
            view.grid.scroll_by(rng.randrange(-900, 900))
        elif what == 1 and (links := view.details._page.actions):
            view.details.text.anchorClicked.emit(QUrl(f"do:{rng.randrange(len(links))}"))
        elif what == 2:
            job = self.app.job
            window.state.place.set_columns(
                n for n in job.references + job.systems if rng.random() < 0.4
            )
        else:
            point = QPoint(rng.randrange(view.grid.width()), rng.randrange(view.grid.height()))
            QTest.mouseClick(view.grid.viewport(), Qt.MouseButton.LeftButton, pos=point)
        return

    def wait(self):
        self.app.qtbot.wait(self.rng.choice([1, 10, 60, 300]))

    def drop(self):
        if self._front() is self.app.window:
            paths = self.rng.choice([self._documents, *([each] for each in self._inputs)])
            self.app.window.importer.open(paths, ask=self.rng.random() < 0.3)
            self.app.qtbot.wait(self.rng.choice([0, 1_000]))

    def resize(self):
        self.app.window.resize(self.rng.randrange(900, 1700), self.rng.randrange(600, 1000))

    def restart(self):
        """In mid-work, with whatever is still running."""
        self._close_dialogs()
        window = self.app.window
        window.exporter.cancel()
        job, is_kept = window.state.document.job, window.state.autosave.path is not None
        self.app.close()
        self.app = self._start()
        self._front()
        again = self.app.job
        assert not is_kept or (again.work, again.columns) == (job.work, job.columns)

    def check_when_settled(self):
        self._close_dialogs()
        window = self.app.window
        if window.state.corpus_scorer.is_halted:
            window.state.corpus_scorer.halt_or_resume()
        self.app.until(lambda: not window.state.corpus_scorer.pending())
        if window.state.place.view is View.COMPARE:
            self.app.until(lambda: "pending" not in self.app.score("chrf"))
        table = window.state.document.table
        if not table.job.is_scratch:
            list((fresh := ScoreTable(table.job, table.settings)).complete())
            kept = all_totals(table)
            for place, total in all_totals(fresh).items():
                assert kept[place].values == pytest.approx(total.values)

    def _close_dialogs(self):
        while (front := self._front()) is not self.app.window:
            front.reject()
        for menu in self.app.window.findChildren(QMenu):
            menu.hide()

    def _check_grid(self):
        """Each row has its own segment's text, in the order of the list."""
        state, job, view = self.app.window.state, self.app.job, self.app.window.panels.review.part
        assert (
            view.editor.tagged
            == job.tagged(Output(state.place.segment, state.place.system)).visible
        )
        assert view.editor.isReadOnly() == job.is_locked(state.place.segment)
        shown, listed = (
            [row.segment for row in view.grid.shown],
            state.segment_filter.with_current()[0].tolist(),
        )
        first = listed.index(shown[0])
        assert shown == listed[first : first + len(shown)]
        for row in view.grid.shown:
            assert row.is_locked == job.is_locked(row.segment)
            is_flagged = any(sign.meaning == "Flagged" for sign in row.signs)
            assert is_flagged == (row.segment in job.work[FLAGGED])
            for (column, *_), cell in row.cells.items():
                if column == TRANSLATION:
                    assert cell.plain == job.text(
                        Output(row.segment, state.place.listed_column(row.segment))
                    )

    def _check_shown_scores(self):
        """A score may be pending at any time, but never that of other texts than those shown."""
        app, place = self.app, self.app.window.state.place
        if len(app.candidate.text) + len(app.reference.text) > 2_000 and self.rng.random() < 0.9:
            return
        texts = app.candidate.text, app.reference.text
        assert texts[0] == place.shown_text()
        candidate, references = texts[0], app.job.given_references(place.segment)
        assert not app.job.references or texts[1] in references
        shown = {key: app.score(key).split()[-1] for key in ("bleu", "chrf", "rouge2", "meteor")}
        shown = {key: text for key, text in shown.items() if text not in ("pending", "undefined")}
        expected = compare(candidate, references, metrics=shown, settings=place.pair.settings)
        assert shown == {key: format_score(score.value) for key, score in expected.items()}
