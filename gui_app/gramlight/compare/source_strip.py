from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gramlight.compare.fold_button import FoldButton
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.widgets import STRETCH, column, row, scaled
from gramlight.ui.wording import tr


class SourceStrip(QWidget):
    """The source text, beside a title that folds it away when clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.editor = MarkedEditor(line_gap=0)
        self.editor.setObjectName("sourceEditor")
        self.editor.setProperty("role", "strip")
        self.editor.setAccessibleName(tr("Source"))
        self.editor.setReadOnly(True)
        self.editor.setFont(scaled(self.font(), 1.05))
        self.editor.document().setDocumentMargin(2)
        self.editor.setMinimumHeight(self.editor.fontMetrics().lineSpacing())
        self.unfolded = FoldButton(tr("Source"), role="heading", arrow_scale=0.6)
        self.unfolded.setToolTip(tr("Fold or unfold the source"))
        self.unfolded.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(
            row(column(self.unfolded, STRETCH), (self.editor, 1_000), STRETCH, spacing=0)
        )
        self.unfolded.toggled.connect(self.editor.setVisible)
        self.unfolded.setChecked(True)

    def allow_editing(self, allowed: bool) -> None:
        self.editor.setReadOnly(not allowed)
        self.editor.setPlaceholderText(tr("Type what the model is to translate") if allowed else "")
        self.editor.setProperty("role", "field" if allowed else "strip")
        self.editor.style().polish(self.editor)
