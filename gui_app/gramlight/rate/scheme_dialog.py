"""Who is rating, and by which rubric: its criteria, its categories and weights, and its guide."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from gramlight.rate.criteria_editor import CriteriaEditor
from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import (
    STRETCH,
    choice_box,
    column,
    framed,
    push_button,
    row,
    select_choice,
)
from gramlight.ui.wording import plain_label, tr
from gramlight_core.messages import InputError
from gramlight_core.rating.definitions import parse_definitions, written_definitions
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.rubric import RUBRICS, Criterion, Rubric, Spans, check_rubric
from gramlight_core.rating.rubric_file import SUFFIX, read_rubric, write_rubric
from gramlight_core.rating.scheme import (
    PRESETS,
    SCHEME,
    WMT_CATEGORIES,
    RatingScheme,
    parse_categories,
    parse_weights,
    scheme_of,
)

_ERRORS_TAB = 1
_TO_BEGIN_WITH = Rubric((Criterion("Quality", low=1, high=5, labels={"1": "poor", "5": "good"}),))


def _text_field(name: str, about: str) -> tuple[QPlainTextEdit, QWidget]:
    field = QPlainTextEdit(tabChangesFocus=True)
    field.setAccessibleName(name)
    return field, framed(column(plain_label(about, "quiet", wrap=True), (field, 1)))


class SchemeDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Rubric"))
        self.resize(800, min(620, parent.height() - 40))
        self._document = document
        methods = (
            tr("MQM: spans with a category"),
            tr("ESA: spans and a score from 0 to 100"),
            tr("Pick the better output"),
            tr("Your own"),
        )
        self.method = choice_box(tr("Rubric"), zip(methods, map(str, Method), strict=True))
        self.problem = ProblemLabel()
        self.tabs = QTabWidget()
        self.tabs.addTab(self._criteria_page(), tr("Criteria"))
        self.tabs.addTab(self._errors_page(), tr("Categories and weights"))
        self.tabs.addTab(self._guide_page(), tr("Guide for raters"))
        load, save = push_button(tr("Open…"), self._open), push_button(tr("Save…"), self._save)
        form = QFormLayout()
        form.addRow(tr("Rubric"), row((self.method, 1), load, save))
        buttons = self.ok_or_cancel(tr("Apply"))
        self.lay_out(form, (self.tabs, 1), self.problem, buttons)
        for field in (self.categories, self.weights):
            field.textChanged.connect(self._select_matching_preset)
        for signal in (
            self.criteria.changed,
            self.spans.currentIndexChanged,
            self.translation.toggled,
            self.markdown.toggled,
        ):
            signal.connect(self._select_matching_method)
        self.preset.activated.connect(self._take_preset)
        self.method.activated.connect(self._take_method)
        self._scheme = scheme_of(document.job)
        self._custom_rubric = self._scheme.own or _TO_BEGIN_WITH
        self._show(self._scheme)
        self.method.setFocus()

    def _criteria_page(self) -> QWidget:
        self.criteria = CriteriaEditor()
        spans = tr("No error spans"), tr("Spans, minor or major"), tr("Spans with a category")
        self.spans = choice_box(tr("Error spans"), zip(spans, map(str, Spans), strict=True))
        self.translation = QCheckBox(tr("Run the translation checks"))
        self.markdown = QCheckBox(tr("Format the texts as Markdown"))
        options = row(self.spans, self.translation, self.markdown, STRETCH, spacing=14)
        return framed(column(options, (self.criteria, 1), spacing=8, margin=8))

    def _errors_page(self) -> QWidget:
        presets = ((tr("Your own"), None), (tr("WMT's"), "wmt"), (tr("Marot's weights"), "marot"))
        self.preset = choice_box(tr("Scheme"), presets)
        self.categories, left = _text_field(tr("Categories"), tr("Categories, one to a line"))
        self.weights, right = _text_field(
            tr("Weights"), tr("Weights: the first line that fits counts")
        )
        return framed(column(row(self.preset, STRETCH), row(left, right), margin=8))

    def _guide_page(self) -> QWidget:
        self.instructions, top = _text_field(
            tr("Instructions"), tr("Instructions, which stay in view. They may be Markdown.")
        )
        self.definitions, bottom = _text_field(
            tr("Definitions"),
            tr(
                "Severities and categories, one to a line: Major = what it means | an example. "
                "For translations, MQM's own are explained already."
            ),
        )
        return framed(column(top, bottom, margin=8))

    def _show(self, scheme: RatingScheme) -> None:
        self._show_rubric(scheme.rubric)
        self._show_weights(scheme)
        self.instructions.setPlainText(scheme.instructions)
        self.definitions.setPlainText(written_definitions(scheme.definitions))

    def _show_rubric(self, rubric: Rubric) -> None:
        self.criteria.show_criteria(rubric.criteria)
        self.spans.setCurrentIndex(self.spans.findData(str(rubric.spans)))
        self.translation.setChecked(rubric.is_translation)
        self.markdown.setChecked(rubric.is_markdown)
        self._select_matching_method()

    def _show_weights(self, scheme: RatingScheme) -> None:
        self.categories.setPlainText("\n".join(scheme.categories))
        self.weights.setPlainText("\n".join(map(str, scheme.weights)))

    def _take_method(self) -> None:
        """A look at a preset does not cost the criteria that were typed."""
        wanted, typed = Method(self.method.currentData()), self._rubric_so_far()
        if typed and typed not in RUBRICS.values():
            self._custom_rubric = typed
        self._show_rubric(RUBRICS.get(wanted, self._custom_rubric))

    def _take_preset(self) -> None:
        if name := self.preset.currentData():
            self._show_weights(RatingScheme(weights=PRESETS[name]))

    def _select_matching_method(self) -> None:
        typed = self._rubric_so_far()
        method = RatingScheme().with_rubric(typed).method if typed else Method.OWN
        self.method.setCurrentIndex(self.method.findData(str(method)))
        self.tabs.setTabEnabled(_ERRORS_TAB, self.spans.currentData() == Spans.CATEGORY)

    def _select_matching_preset(self) -> None:
        texts = self.categories.toPlainText(), self.weights.toPlainText()
        known = {
            ("\n".join(WMT_CATEGORIES), "\n".join(map(str, each))): name
            for name, each in PRESETS.items()
        }
        select_choice(self.preset, known.get(texts))

    def _typed_rubric(self) -> Rubric:
        flags = self.translation.isChecked(), self.markdown.isChecked()
        return Rubric(self.criteria.criteria(), Spans(self.spans.currentData()), *flags)

    def _rubric_so_far(self) -> Rubric | None:
        try:
            return self._typed_rubric()
        except InputError:
            return None

    def _typed_scheme(self) -> RatingScheme:
        check_rubric(rubric := self._typed_rubric())
        scheme = replace(
            self._scheme.with_rubric(rubric),
            instructions=self.instructions.toPlainText().strip(),
            definitions=parse_definitions(self.definitions.toPlainText()),
        )
        if not rubric.has_categories:
            return scheme
        categories, weights = self.categories.toPlainText(), self.weights.toPlainText()
        return replace(
            scheme, categories=parse_categories(categories), weights=parse_weights(weights)
        )

    def _open(self) -> None:
        with self.problem.telling():
            name, _ = QFileDialog.getOpenFileName(self, tr("Open a rubric"), "", "JSON (*.json)")
            if name:
                self._show(read_rubric(Path(name)))

    def _save(self) -> None:
        with self.problem.telling():
            scheme, title = self._typed_scheme(), tr("Save the rubric")
            name, _ = QFileDialog.getSaveFileName(self, title, f"study{SUFFIX}", "JSON (*.json)")
            if name:
                write_rubric(scheme, Path(name))

    def accept(self) -> None:
        with self.problem.telling():
            scheme = self._typed_scheme()
            self._document.do(SCHEME.to(None if scheme == RatingScheme() else scheme))
            super().accept()
