"""The two editors, with the source above them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.highlighter import Highlighter
from gramlight.compare.legend import Legend
from gramlight.compare.pane import Pane
from gramlight.compare.scores.live import LiveScores
from gramlight.compare.scroll_link import ScrollLink
from gramlight.compare.search.tasks import Lit
from gramlight.compare.shown_reference import ShownReference
from gramlight.compare.text_area import SourceStrip, TextArea
from gramlight.compare.tracked import TrackedStrip
from gramlight.process.pause import Pause
from gramlight.segments.comment_bar import CommentBar
from gramlight.segments.earlier_turns import EarlierTurns
from gramlight.state.document import Document
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.editors.marks import Look, Marks, hover_look
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import ElidedLabel, column, framed, row
from gramlight.ui.wording import tr
from gramlight.workers.worker import Worker
from gramlight_core.job.columns import Side
from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import EDIT, PICK, SKIPPED, UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.qa.finding import Finding
from gramlight_core.search.words import counterparts
from gramlight_core.text.tags.tagged import TaggedText

_CURSOR_PAUSE_MS = 100


class ComparisonView(QWidget):
    word_pointed = Signal(str, int)  # the candidate, and an offset in it or NOWHERE
    cursor_moved = Signal(str, str, int)  # which text, the text itself, and an offset in it

    def __init__(
        self,
        document: Document,
        place: Place,
        live: LiveScores,
        shown: ShownReference,
        highlight: HighlightChoice,
        worker: Worker,
        theme: Theme,
    ) -> None:
        super().__init__()
        self._document, self._place, self._shown, self._theme = document, place, shown, theme
        self.source = SourceStrip()
        self.reference = Pane(
            "referenceEditor", TrackedStrip("referenceChanges", document, worker, theme)
        )
        self.candidate = Pane(
            "candidateEditor", TrackedStrip("candidateChanges", document, worker, theme)
        )
        self.candidate.editor.setPlaceholderText(tr("Type or paste the translation"))
        self.reference.editor.setPlaceholderText(tr("Type or paste a trusted translation"))
        self.reference.set_title(tr("Reference"))
        self.comment = CommentBar(document, place)
        self.editors = (self.reference.editor, self.candidate.editor)
        self.legend = Legend(theme)
        self._preview_bar = self._make_preview_bar()
        self.candidate.layout().addWidget(self._preview_bar)  # type: ignore[union-attr]
        self.texts = TextArea(self.source, (self.reference, self.candidate))
        self.texts.reset_layout()
        self.turns = EarlierTurns()
        self.turns.setFixedHeight(5 * self.fontMetrics().height())
        self.setLayout(column(self.turns, (self.texts, 1), self.legend, self.comment, spacing=4))
        self.setTabOrder(self.reference.tabs, self.candidate.tabs)
        self.setTabOrder(self.candidate.tabs, self.reference.editor)
        self.setTabOrder(*self.editors)
        ScrollLink(self.editors)

        editors = (*self.editors, self.source.editor)
        self._highlighter = Highlighter(
            editors, self.legend, document, live.current, shown, highlight, theme
        )
        self.reference.revert.clicked.connect(lambda: self._revert(shown.column))
        self.candidate.revert.clicked.connect(lambda: self._revert(place.system))
        self.reference.chosen.connect(lambda n: shown.choose(document.job.references[n]))
        self.reference.tabs.tabBarClicked.connect(shown.pin)
        self.candidate.chosen.connect(place.show_system)
        self.comment.left.connect(self.candidate.editor.setFocus)
        self.candidate.editor.hovered.connect(
            lambda offset: self.word_pointed.emit(self.candidate.editor.text, offset)
        )
        highlight.changed.connect(self._switch_reference_unless_typing)
        for editor in self.editors:
            editor.replaced_whole.connect(live.reset_baseline)
        for name, editor in zip(("reference", "candidate", "source"), editors, strict=True):
            editor.cursorPositionChanged.connect(partial(self._tell_cursor, name, editor))
            editor.edited.connect(partial(self._type, editor))
            editor.undo_requested.connect(document.undo)
            editor.redo_requested.connect(document.redo)
            document.updates.leaving.connect(editor.commit_composition)
        self._moved: tuple[str, TextEditor] = "source", self.source.editor
        self._after_move = Pause(self, self._send_cursor, _CURSOR_PAUSE_MS)
        self._is_behind = False  # the hidden editors lack an edit from another view
        self._loaded: list[object] = [None] * len(editors)
        subjects = (
            Topic.POSITION,
            Topic.PREVIEW,
            Topic.REFERENCE,
            Topic.VIEW,
            EDIT,
            PICK,
            UNLOCKED,
            SKIPPED,
        )
        document.updates.watch(self._redraw, *subjects)

    def commands(self) -> Commands:
        def choose_options() -> None:
            from gramlight.compare.options_dialog import OptionsDialog

            OptionsDialog(self.window(), self._document).open()

        options = Command(
            "options", tr("Scoring &options…"), choose_options, "Ctrl+,", listed=Listed.FOR_SCORES
        )
        return {Group.OPTIONS: [options]}

    def show_findings(self, findings: Sequence[Finding], look: Look) -> None:
        for side, editor in (
            (Side.OUTPUT, self.candidate.editor),
            (Side.SOURCE, self.source.editor),
        ):
            spans = [each.span for each in findings if each.side is side]
            editor.show_findings([Marks.of(look, spans)] if spans else [])

    def light_words(self, lit: Lit | None) -> None:
        """Marks a lane's words or, in the candidate, the words in their place."""
        for editor in self.editors:
            is_candidate, spans = editor is self.candidate.editor, []
            if lit:
                start, end = lit.in_candidate if is_candidate else lit.in_reference
                if is_candidate and self._place.preview is not None:
                    end += len(editor.text) - len(self._document.job.text(self._place.output))
                found = counterparts(lit.text, lit.spans, editor.text[start:end], is_candidate)
                spans = [(start + first, start + last) for first, last in found]
            editor.show_hover(Marks.of(hover_look(self._theme.colours), spans) if spans else None)
            if spans and is_candidate:
                editor.scroll_to(spans[0][0])

    def _tell_cursor(self, name: str, editor: TextEditor) -> None:
        """Only the user's own moves count, and not those that loading a text causes."""
        if editor.hasFocus():
            self._moved = name, editor
            self._after_move.start()

    def _send_cursor(self) -> None:
        name, editor = self._moved
        self.cursor_moved.emit(name, editor.text, editor.selected_span()[0])

    def _make_preview_bar(self) -> QWidget:
        label = ElidedLabel(role="")
        label.setText(tr("Previewing a hypothesis"))
        use, back = QPushButton(tr("Use it")), QPushButton(tr("Back"))
        use.setToolTip(tr("Replace the translation. This can be undone."))
        use.clicked.connect(self._place.accept_preview)
        back.clicked.connect(self._end_preview)
        for button in (use, back):
            button.clicked.connect(self.candidate.editor.setFocus)
        bar = framed(row((label, 1), use, back, margin=5), "notice")
        QShortcut(Qt.Key.Key_Escape, bar).activated.connect(self._end_preview)
        return bar

    def _end_preview(self) -> None:
        self._place.show_preview(None)

    def _switch_reference_unless_typing(self) -> None:
        if not self.reference.editor.hasFocus():
            self._shown.switch_to_best()

    def _columns(self) -> dict[TextEditor, int | None]:
        return {
            self.reference.editor: self._shown.column,
            self.candidate.editor: self._place.system,
            self.source.editor: self._document.job.source,
        }

    def _type(self, editor: TextEditor, _: str) -> None:
        """A script may type while the view is hidden, but not over an edit that it cannot see."""
        if (column := self._columns()[editor]) is not None and not self._is_behind:
            self._document.type(Output(self._place.segment, column), editor.tagged)
            self._is_behind = False

    def _revert(self, column: int | None) -> None:
        is_locked = column == self._place.system and self._document.job.is_locked(
            self._place.segment
        )
        if column is not None and not is_locked:
            self._document.revert(Output(self._place.segment, column))

    def _redraw(self) -> None:
        job, place, reference = self._document.job, self._place, self._shown.column
        has_moved = self._document.updates.current.concerns(Topic.POSITION, Topic.VIEW)
        self._is_behind = place.view is not View.COMPARE and not has_moved
        if self._is_behind:
            return
        segment, is_previewing, needs_paint = place.segment, place.preview is not None, False
        for index, (editor, shown) in enumerate(self._columns().items()):
            preview = place.preview if editor is self.candidate.editor else None
            is_own = shown is not None and preview is None
            text = job.tagged(Output(segment, shown or 0)) if is_own else TaggedText(preview or "")
            # Another text is loaded afresh. For a change to the same one, the cursor moves there.
            origin = job, segment, place.system, shown, preview, place.view
            if origin != self._loaded[index]:
                editor.load(text, None if shown is None else job.columns[shown].is_right_to_left)
                editor.known_tags = () if shown is None else job.known_tags(Output(segment, shown))
            elif text.visible != editor.tagged:
                editor.follow(text)
            else:
                continue
            self._loaded[index], needs_paint = origin, True
        is_locked = job.is_locked(segment)
        if self.candidate.editor.isReadOnly() != (is_previewing or is_locked):
            self.candidate.editor.setReadOnly(is_previewing or is_locked)
        if place.view is not View.COMPARE:
            return
        if needs_paint:
            self._show_panes()
            self._preview_bar.setVisible(is_previewing)
            self._highlighter.repaint()
        self.candidate.set_title(tr("Translation (locked)") if is_locked else tr("Translation"))
        self._update_tabs_and_changes(self.reference, job.references, reference)
        self._update_tabs_and_changes(self.candidate, job.systems, place.system)
        if needs_paint:
            self.texts.fit_soon()

    def _show_panes(self) -> None:
        job = self._document.job
        self.turns.show_turns(earlier_turns(job, self._place.segment))
        self.source.setVisible(job.source is not None)
        self.reference.setVisible(bool(job.references))
        self.legend.setVisible(bool(job.references))

    def _update_tabs_and_changes(
        self, pane: Pane, columns: Sequence[int], shown: int | None
    ) -> None:
        job, segment = self._document.job, self._place.segment
        names = [job.columns[n].name for n in columns]
        signs = [
            (" •" if job.is_edited(Output(segment, n)) else "")
            + (" ★" if n == job.pick(segment) else "")
            for n in columns
        ]
        pane.show_tabs(
            names if any(names) else [], signs, 0 if shown is None else columns.index(shown)
        )
        texts = (
            ("", "")
            if shown is None
            else (job.unedited_text(Output(segment, shown)), job.text(Output(segment, shown)))
        )
        pane.revert.setVisible(texts[0] != texts[1] and not job.is_scratch)
        pane.tracked.track(*texts)
