from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QWidget

from gramlight.widgets import choice_box, row
from gramlight.wording import plain_label, tr
from gramlight_core.search.beam import MAX_WIDTH, SearchSettings, Strategy


class SearchControls(QWidget):
    changed = Signal(object)  # SearchSettings

    def __init__(self, settings: SearchSettings) -> None:
        super().__init__()
        names = {
            Strategy.BEAM: tr("Beam"),
            Strategy.GREEDY: tr("Greedy"),
            Strategy.EXHAUSTIVE: tr("Exhaustive"),
        }
        self.strategy = choice_box(tr("Search"), ((name, str(s)) for s, name in names.items()))
        self.beam_width = QSpinBox(minimum=1, maximum=MAX_WIDTH, value=settings.width)
        self.beam_width.setAccessibleName(tr("Width"))
        self.penalty = QDoubleSpinBox(decimals=1, minimum=0, maximum=3, singleStep=0.1)
        self.penalty.setValue(settings.length_penalty)
        self.penalty.setAccessibleName(tr("Length penalty"))
        self.penalty.setToolTip(tr("Score = log-probability / length to this power"))
        self.setLayout(
            row(
                self.strategy,
                plain_label(tr("Width"), "quiet"),
                self.beam_width,
                plain_label(tr("Length penalty"), "quiet"),
                self.penalty,
            )
        )
        self.strategy.currentIndexChanged.connect(self._announce)
        self.beam_width.valueChanged.connect(self._announce)
        self.penalty.valueChanged.connect(self._announce)

    def _announce(self) -> None:
        strategy = Strategy(self.strategy.currentData())
        self.beam_width.setEnabled(strategy is Strategy.BEAM)
        width, penalty = self.beam_width.value(), self.penalty.value()
        self.changed.emit(SearchSettings(strategy=strategy, width=width, length_penalty=penalty))
