"""The two editors, bound to the workspace's texts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QPushButton, QSplitter, QWidget

from gramlight.editors.legend import Legend
from gramlight.editors.pane import Pane
from gramlight.editors.source_strip import SourceStrip
from gramlight.state.workspace import Workspace
from gramlight.theme import Theme
from gramlight.widgets import ElidedLabel, column, framed, row
from gramlight.wording import tr


class ComparisonView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self._workspace = workspace
        self.source = SourceStrip()
        self.reference = Pane(
            tr("Reference"), "referenceEditor", tr("Type or paste a trusted translation")
        )
        self.candidate = Pane(
            tr("Candidate"), "candidateEditor", tr("Type or paste the translation to compare")
        )
        self.editors = (self.reference.editor, self.candidate.editor)
        self.legend = Legend(theme)
        self._preview_bar = self._make_preview_bar()
        self.candidate.layout().addWidget(self._preview_bar)  # type: ignore[union-attr]
        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.setObjectName("editorSplitter")
        self.splitter.addWidget(self.reference)
        self.splitter.addWidget(self.candidate)
        self.splitter.setSizes([10_000, 10_000])
        self.setLayout(column(self.source, (self.splitter, 1), self.legend))

        self.reference.editor.edited.connect(lambda text: workspace.type(workspace.reference, text))
        self.candidate.editor.edited.connect(lambda text: workspace.type(workspace.system, text))
        self.reference.revert.clicked.connect(lambda: workspace.revert(workspace.reference))
        self.candidate.revert.clicked.connect(lambda: workspace.revert(workspace.system))
        self.reference.chosen.connect(
            lambda n: workspace.show_reference(workspace.job.references[n])
        )
        self.candidate.chosen.connect(workspace.show_system)
        for editor in self.editors:
            editor.undo_requested.connect(workspace.undo)
            editor.redo_requested.connect(workspace.redo)
            workspace.leaving.connect(editor.commit_composition)
        workspace.moved.connect(self._load_all)
        workspace.reference_chosen.connect(self._load_reference)
        workspace.preview_changed.connect(self._load_candidate)
        workspace.changed.connect(self._follow)

    def _make_preview_bar(self) -> QWidget:
        label = ElidedLabel(role="")
        label.setText(tr("Previewing a hypothesis"))
        use, back = QPushButton(tr("Use it")), QPushButton(tr("Back"))
        use.setToolTip(tr("Replace the candidate. This can be undone."))
        use.clicked.connect(self._workspace.accept_preview)
        back.clicked.connect(self._end_preview)
        bar = framed(row((label, 1), use, back, margin=5), "notice")
        QShortcut(Qt.Key.Key_Escape, bar).activated.connect(self._end_preview)
        return bar

    def _end_preview(self) -> None:
        self._workspace.show_preview(None)

    def _load_all(self) -> None:
        job = self._workspace.job
        self.source.setVisible(job.source is not None)
        self.source.editor.load(job.source_text(self._workspace.segment))
        self._load_reference()
        self._load_candidate()

    def _load_reference(self) -> None:
        workspace = self._workspace
        self.reference.editor.load(workspace.job.text(workspace.reference, workspace.segment))
        self._show_tabs()

    def _load_candidate(self) -> None:
        previewing = self._workspace.preview is not None
        self.candidate.editor.load(self._workspace.pair().candidate)
        self.candidate.editor.setReadOnly(previewing)
        self._preview_bar.setVisible(previewing)
        self._show_tabs()

    def _follow(self) -> None:
        workspace = self._workspace
        self.reference.editor.follow(workspace.job.text(workspace.reference, workspace.segment))
        self.candidate.editor.follow(workspace.pair().candidate)
        self._show_tabs()

    def _show_tabs(self) -> None:
        workspace, job = self._workspace, self._workspace.job

        def show(pane: Pane, columns: Sequence[int], current: int) -> None:
            names = [job.columns[n].name for n in columns if job.columns[n].name]
            edited = [job.is_edited(n, workspace.segment) for n in columns]
            pane.show_tabs(names, edited, columns.index(current))

        show(self.reference, job.references, workspace.reference)
        show(self.candidate, job.systems, workspace.system)
