"""The scoring options that are too rarely changed for the toolbar."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import choice_box, push_button, row
from gramlight.ui.wording import tr
from gramlight_core.metrics.settings import MAX_BLEU_ORDER, SMOOTH_CHOICES
from gramlight_core.text.words.stemming import LANGUAGES


class OptionsDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Scoring options"))
        self._document, settings = document, document.settings
        self.smooth = choice_box(tr("Smoothing"), ((name, name) for name in SMOOTH_CHOICES))
        self.smooth_value = QDoubleSpinBox(maximum=100, singleStep=0.1)
        self.smooth_value.setSpecialValueText(tr("default"))
        self.smooth_value.setValue(settings.smooth_value or 0)
        self.brevity = choice_box(
            tr("Brevity penalty"),
            [(tr("Standard: exp(1 − r/c)"), "exp"), (tr("Textbook: min(1, c/r)"), "linear")],
        )
        self.order = QSpinBox(minimum=1, maximum=MAX_BLEU_ORDER, value=settings.bleu_order)
        stemmers = [(tr(name.title()), code) for code, name in LANGUAGES.items()]
        self.language = choice_box(tr("Stemmer"), [(tr("Porter (English)"), ""), *stemmers])
        self.wordnet = QLineEdit(settings.wordnet or "", placeholderText=tr("None: no synonyms"))
        self.wordnet.setAccessibleName(tr("WordNet folder"))
        browse = push_button(tr("Choose…"), self._choose_wordnet)
        self.stem = QCheckBox(tr("Stem words of over three letters"))
        self.stem.setChecked(settings.rouge_stem)
        self.nfc = QCheckBox(tr("Compose accents and Hangul first (NFC)"))
        self.nfc.setChecked(settings.nfc)
        for box, value in (
            (self.smooth, settings.smooth),
            (self.brevity, settings.brevity),
            (self.language, settings.meteor_language or ""),
        ):
            box.setCurrentIndex(box.findData(value))
        self.smooth.currentIndexChanged.connect(self._offer_smoothing_value)
        self._offer_smoothing_value()

        form = QFormLayout()
        form.addRow(tr("BLEU smoothing"), self.smooth)
        form.addRow(tr("Smoothing value"), self.smooth_value)
        form.addRow(tr("Brevity penalty"), self.brevity)
        form.addRow(tr("Longest n-gram"), self.order)
        form.addRow(tr("ROUGE"), self.stem)
        form.addRow(tr("METEOR stemmer"), self.language)
        form.addRow(tr("WordNet folder"), row((self.wordnet, 1), browse))
        form.addRow(tr("All scores"), self.nfc)
        self.lay_out(form, self.ok_or_cancel(tr("Apply")), spacing=14)

    def _offer_smoothing_value(self) -> None:
        self.smooth_value.setEnabled(self.smooth.currentData() in ("floor", "add-k"))

    def _choose_wordnet(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("WordNet folder")):
            self.wordnet.setText(folder)

    def accept(self) -> None:
        value = self.smooth_value.value() if self.smooth_value.isEnabled() else 0
        self._document.set_settings(
            replace(
                self._document.settings,
                smooth=self.smooth.currentData(),
                smooth_value=value or None,
                brevity=self.brevity.currentData(),
                bleu_order=self.order.value(),
                rouge_stem=self.stem.isChecked(),
                meteor_language=self.language.currentData() or None,
                wordnet=self.wordnet.text() or None,
                nfc=self.nfc.isChecked(),
            )
        )
        super().accept()
