"""The tree with its slider, and a caption about whatever is pointed at."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from gramlight.compare.search.captions import (
    about_lacking_word,
    about_step,
    verdict_on,
    what_happened,
    why_it_won,
)
from gramlight.compare.search.plot.branches import Branch, Kind, Point
from gramlight.compare.search.plot.folding import Cell
from gramlight.compare.search.tokens import PathAlignment, joined
from gramlight.process.pause import Pause
from gramlight.ui.lazy import Lazy, PlotLoader
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import ElidedLabel, choice_box, column, framed, row, scaled, tool_button
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.scoring.exploration import Exploration
from gramlight_core.search.trace import Node
from gramlight_core.text.labels import isolated
from gramlight_core.text.tokenizing.splitting import word_spans

if TYPE_CHECKING:
    from gramlight.compare.search.plot.tree import SearchTree

_PENDING_DELAY_MS = 150


class SearchFigure(QWidget):
    """Its owner places `footer`, which is wider than the figure."""

    pointed = Signal(object, object)  # a path's nodes, and which of its steps to mark in the texts
    clicked = Signal(object, object, QPoint)  # Trace, Node, and where on the screen

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._chosen = theme, 0
        self._found: Exploration | None = None
        self._alignments: tuple[str, list[tuple[Branch, PathAlignment]]] | None = None
        self._tree, self._loader = Lazy(self._make_tree), PlotLoader(self)
        self._tree.hide()
        self.setLayout(column(self._tree))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMinimum(1)
        self.slider.setAccessibleName(tr("Step"))
        self.slider.setFixedWidth(6 * self.fontMetrics().height())
        self._step = plain_label(role="quiet")
        self._step.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 13)
        self.caption, self.about = ElidedLabel(role=""), ElidedLabel()
        axes = (tr("Distance from best"), True), (tr("Log-probability"), False)
        self.axis = choice_box(tr("Axis"), axes)
        self.show_all = tool_button(tip=tr("Zoom out to the whole search"))
        self.show_all.setProperty("role", "link")
        self.show_all.hide()
        for part in (self._step, self.about):
            part.setFont(scaled(self.font(), 0.92))
        captions = framed(column(self.caption, self.about, spacing=0))
        self._controls = framed(row(self.show_all, self.slider, self._step, self.axis))
        self.footer = framed(row((captions, 1), self._controls))
        self.slider.valueChanged.connect(self._draw)
        self.axis.currentIndexChanged.connect(self._draw)
        self.show_all.clicked.connect(self.zoom_out)
        # Only a slow search says "Searching…", or the label would flicker at each key.
        self._pending_delay = Pause(
            self, lambda: self._step.setText(tr("Searching…")), _PENDING_DELAY_MS
        )
        self._loader.loaded.connect(self._draw)

    @property
    def tree(self) -> "SearchTree":
        return self._tree.part

    @property
    def is_drawn(self) -> bool:
        return not self._loader.is_loading

    def show_search(self, found: Exploration) -> None:
        trace, self._found, self._chosen, self._alignments = found.trace, None, 0, None
        self._pending_delay.stop()
        self.about.setText(verdict_on(found.forced) if found.forced else say(found.about))
        for part in (self, self._controls):
            part.setVisible(bool(trace.nodes))
        self.slider.setMaximum(max(trace.steps, 1))
        self.slider.setValue(trace.steps)
        self._found = found
        self._draw()

    def make_compact(self, is_compact: bool) -> None:
        for part in (self._step, self.axis):
            part.setVisible(not is_compact)

    def mark_outdated(self) -> None:
        self._found = None
        self._pending_delay.start()

    def choose(self, rank: int) -> None:
        self._chosen = rank
        self._draw()

    def zoom_out(self) -> None:
        if not self.show_all.isHidden():
            self._pointer.show(None)

    def point_at_word(self, text: str, offset: int) -> None:
        """Shows the step that wrote the word at `offset`, or wrote another in its place."""
        drawing = self._found and not self._tree.isHidden() and self.tree.drawing
        if not (drawing and drawing.is_ended and self.isVisible()):
            return
        if offset >= 0 and (not self._alignments or self._alignments[0] != text):
            ranked = [*drawing.branches.ranked, *filter(None, [drawing.branches.candidate])]
            self._alignments = text, [(each, PathAlignment(_path(each), text)) for each in ranked]
        alignments = self._alignments[1] if self._alignments and offset >= 0 else []
        found = [(branch, *at) for branch, each in alignments if (at := each.step_at(offset))]
        if not found:
            self._describe(None, None)
            return
        branch, step, is_there = next((each for each in found if each[2]), found[0])
        while branch.parent and step <= branch.start.node.step:
            branch = branch.parent
        self._describe(branch, point := branch.point_at(step))
        if not is_there:
            word = next(text[start:end] for start, end in word_spans(text) if offset < end)
            self.caption.setText(about_lacking_word(word, point.node))

    def _make_tree(self) -> "SearchTree":
        from gramlight.compare.search.plot.pointer import TreePointer
        from gramlight.compare.search.plot.tree import SearchTree

        tree = SearchTree(self._theme)
        self._pointer = TreePointer(tree)
        self._pointer.pointed.connect(self._follow_pointer)
        self._pointer.clicked.connect(self.clicked)
        self._pointer.zoomed.connect(self._offer_zooming_out)
        return tree

    def _draw(self) -> None:
        if not (found := self._found):
            return
        step, steps = self.slider.value(), found.trace.steps
        self._step.setText(tr("Step {step} of {steps}").format(step=step, steps=steps))
        self._caption_the_step()
        if found.trace.nodes and self._loader.is_ready():
            self._tree.show()
            self.tree.draw(found, step, self._chosen, self.axis.currentData())
            self._offer_zooming_out()

    def _offer_zooming_out(self) -> None:
        if drawing := self.tree.drawing:
            shown, label = drawing.columns, tr("{first}–{last} shown. Show all")
            self.show_all.setText(label.format(first=shown[0], last=shown[-1]))
            self.show_all.setVisible(shown != drawing.all_columns)

    def _caption_the_step(self) -> None:
        if found := self._found:
            trace, step = found.trace, self.slider.value()
            is_early = step < trace.steps
            self.caption.setText(
                " ".join(what_happened(trace, step)) if is_early else why_it_won(trace)
            )

    def _describe(self, branch: Branch | None, point: Point | None) -> None:
        self.tree.light(branch if branch and branch.rank != 0 else None, point)
        if branch and point:
            self.caption.setText(about_step(_path(branch), point.node))
        else:
            self._caption_the_step()

    def _follow_pointer(self, subject: tuple[Branch, Point] | Cell | None) -> None:
        if not (drawing := self.tree.drawing):
            return
        if isinstance(subject, Cell):
            self._describe(None, None)
            path = drawing.branches.best_path
            steps = [each for each in subject.columns if each <= len(path)]
            words = isolated(joined(path[step - 1] for step in steps))
            folded = tr("{count} tokens are folded here. Click to open them: {words}")
            self.caption.setText(folded.format(count=len(subject.columns), words=words))
            self.pointed.emit(path, steps)
        elif subject:
            branch, point = subject
            self._describe(branch, point)
            differences = () if branch.kind is Kind.FORCED else branch.differences
            steps = [each.node.step for difference in differences for each in difference.points]
            self.pointed.emit(_path(branch), steps or [point.node.step])
        else:
            self._describe(None, None)
            self.pointed.emit([], [])


def _path(branch: Branch) -> list[Node]:
    return branch.trace.path_to(branch.nodes[-1])
