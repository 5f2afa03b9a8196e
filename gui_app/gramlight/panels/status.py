from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStatusBar, QToolButton

from gramlight.state.keeper import Keeper
from gramlight.state.scoreboard import Scoreboard
from gramlight.state.scorer import Scorer
from gramlight.state.views import ViewChoice
from gramlight.state.workspace import Workspace
from gramlight.widgets import ElidedLabel
from gramlight.wording import no_mnemonic, plain_label, say, shortened, tr
from gramlight_core.scoring.notes import departures


class StatusBar(QStatusBar):
    def __init__(
        self,
        workspace: Workspace,
        scorer: Scorer,
        views: ViewChoice,
        scoreboard: Scoreboard,
        keeper: Keeper,
    ) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace, self._scorer, self._views = workspace, scorer, views
        self._scoreboard, self._keeper = scoreboard, keeper
        self._signature = ""
        self.saved = plain_label(role="quiet")
        self.saved.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Not saved")) + 4)
        self.signature = QToolButton()
        self.signature.setProperty("role", "quiet")
        self.signature.setToolTip(tr("The settings behind this segment's score. Click to copy."))
        self.signature.clicked.connect(self._copy_signature)
        self.notes = ElidedLabel("warning")
        self.progress = plain_label(role="quiet")
        self.setContentsMargins(10, 0, 10, 0)
        self.addWidget(self.saved)
        self.addWidget(self.signature)
        self.addWidget(self.notes, 1)
        self.addPermanentWidget(self.progress)
        scorer.changed.connect(self._show_signature)
        views.changed.connect(self._show_signature)
        workspace.texts_changed.connect(self._show_notes)
        scoreboard.changed.connect(self._show_progress)
        keeper.changed.connect(self._show_saved)

    def _show_signature(self) -> None:
        score = self._scorer.scores.get(self._views.chosen.keys[0])
        if score and score.signature != self._signature:
            self._signature = score.signature
            self.signature.setText(no_mnemonic(shortened(score.signature, 100)))

    def _copy_signature(self) -> None:
        QGuiApplication.clipboard().setText(self._signature)
        self.showMessage(tr("Signature copied"), 1500)

    def _show_notes(self) -> None:
        pair, notes = self._workspace.pair(), self._workspace.warnings
        if any(map(str.strip, pair.references)):
            notes = notes + departures(pair.settings, [[pair.candidate]], [pair.references])
        self.notes.setText(" ".join(map(say, notes)))

    def _show_progress(self) -> None:
        share = self._scoreboard.progress()
        busy = share < 1 and not self._scoreboard.failure
        self.progress.setText(
            tr("Scoring the corpus… {share:.0%}").format(share=share) if busy else ""
        )

    def _show_saved(self) -> None:
        keeper = self._keeper
        if keeper.failure:
            self.saved.setText(tr("Not saved"))
        elif keeper.path:
            self.saved.setText(tr("Saving…") if keeper.has_unsaved_work else tr("Saved"))
