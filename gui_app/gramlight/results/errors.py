"""Human scores and error counts, each leading to its segments."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from gramlight.rate.weight_question import ask_for_weights
from gramlight.results.tasks import ErrorFigures, TallyRow, error_figures
from gramlight.state.place import Subset
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.lazy import FollowingPanel
from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, choice_box, column, framed, row, scaled, set_choices
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.working import format_score
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.results import Grouping
from gramlight_core.rating.rubric import PENALTY, Criterion
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.text.labels import shortened

_MOST_BARS = 16


class RankingPlot(pg.PlotWidget):  # type: ignore[misc]
    """A horizontal bar for each name, the first on top."""

    chosen = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__(enableMenu=False)
        self._theme, self._count = theme, 0
        self.setObjectName("errorsPlot")
        quiet_plot(self, tr("Human scores"), scaled(self.font(), 0.85))
        self.invertY()
        self.getAxis("left").setStyle(hideOverlappingLabels=False, textFillLimits=[(0, 2)])
        self.bars = pg.BarGraphItem(x0=0, y=[], width=[], height=0.7)
        self.addItem(self.bars)
        self.scene().sigMouseClicked.connect(self._clicked)

    def draw(self, names: Sequence[str], values: Sequence[float], unit: str) -> None:
        colours, axis = self._theme.colours, self.getAxis("left")
        names, values = [shortened(each, 30) for each in names[:_MOST_BARS]], values[:_MOST_BARS]
        self._count = len(names)
        colour_plot(self, colours, "", unit)
        self.bars.setOpts(
            y=list(range(len(names))),
            width=list(values),
            brush=colours.depths[3],
            pen=pg.mkPen(None),
        )
        axis.setTicks([list(enumerate(names))])
        axis.setWidth(max(map(self.fontMetrics().horizontalAdvance, names), default=0) * 0.9 + 12)
        self.setRange(
            xRange=(1.05 * min([0, *values]), 1.05 * max([0, *values]) or 1),
            yRange=(-0.6, max(len(names), 3) - 0.4),
            padding=0,
        )

    def _clicked(self, event: Any) -> None:
        place = round(self.getViewBox().mapSceneToView(event.scenePos()).y())
        if 0 <= place < self._count:
            self.chosen.emit(place)


class _Scores(NamedTuple):
    name: str
    unit: str
    digits: int
    values: list[float | None]  # by row


def _scores(figures: ErrorFigures) -> list[_Scores]:
    """A column for each criterion. A category has only its share of the penalty."""
    found, scheme = [each.tally for each in figures.rows], figures.scheme
    has_penalty = scheme.rubric.has_categories and not figures.unweighed
    if figures.grouping is Grouping.CATEGORY and has_penalty:
        name = say(scheme.name_of(PENALTY))
        return [_Scores(name, _unit(name, PENALTY), 3, [each.score for each in found])]
    by_system = figures.grouping is Grouping.SYSTEM
    groups = [t.column if by_system and t.column is not None else t.name for t in found]
    return [
        _Scores(
            name := say(each.name),
            _unit(name, each.criterion),
            each.digits,
            [each.means.get(group) for group in groups],
        )
        for each in figures.answers
    ]


def _groupings(has_spans: bool) -> dict[str, str]:
    names = zip(Grouping, (tr("By system"), tr("By category"), tr("By rater")), strict=True)
    return {str(by): name for by, name in names if has_spans or by is not Grouping.CATEGORY}


def _unit(name: str, criterion: Criterion) -> str:
    if not criterion.is_numeric:
        return name
    if criterion.lower_is_better:
        return tr("{name}, lower is better").format(name=name)
    return tr("{name}, higher is better").format(name=name)


def _errors(count: float) -> str:
    """It has a fraction where raters differ, as their counts are averaged."""
    return f"{count:,.1f}".removesuffix(".0")


class ErrorsPanel(FollowingPanel):
    def __init__(self, state: SharedState, theme: Theme) -> None:
        super().__init__()
        self._document, self._place = state.document, state.place
        self._segment_filter, self._worker = state.segment_filter, state.job_worker
        self._rows: list[TallyRow] = []
        self.grouping = choice_box(tr("Grouping"), ())
        set_choices(self.grouping, _groupings(has_spans=True))
        self.system = choice_box(tr("System"), ())
        self.criterion = choice_box(tr("Criterion in the plot"), ())
        self.table = FigureTable("errorsTable", tr("Human scores"))
        self.plot = RankingPlot(theme)
        self.notes = plain_label(role="quiet", wrap=True)
        self.weigh = QPushButton(tr("Give the weights…"))
        self.weigh.clicked.connect(lambda: ask_for_weights(self, state.document))
        left = framed(column(row(self.grouping, self.system, STRETCH), self.table, spacing=2))
        right = framed(column(row(STRETCH, self.criterion), self.plot, spacing=2))
        self._body = framed(row((left, 6), (right, 5)))
        self.setLayout(
            column((self._body, 1), row((self.notes, 1), self.weigh), spacing=2, margin=4)
        )
        self.setFocusProxy(self.table)
        for box in (self.grouping, self.system, self.criterion):
            box.activated.connect(self.refresh)
        self.table.chosen.connect(self._list_segments)
        self.plot.chosen.connect(self._list_segments)
        theme.changed.connect(self.refresh_soon)
        state.updates.watch(self.refresh_soon, Topic.JOB, RATINGS, SCHEME)
        state.updates.watch(self._forget, Topic.JOB)
        self._forget()

    def _forget(self) -> None:
        self._rows = []
        set_choices(self.system, {None: tr("All systems")})
        self._body.hide()
        self.weigh.hide()
        self._tell(Message("Working…"))

    def _tell(self, note: Message) -> None:
        self.notes.setText(say(note))
        self.notes.show()

    def refresh(self) -> None:
        by = Grouping(self.grouping.currentData())
        column = None if by is Grouping.SYSTEM else self.system.currentData()
        self._worker.ask(
            call(error_figures, self._document.table, by, column),
            on_result=self._show,
            on_failure=self._tell,
        )

    def _show(self, figures: ErrorFigures) -> None:
        scheme, by, self._rows = figures.scheme, figures.grouping, figures.rows
        found = [each.tally for each in figures.rows]
        short = {column: self._document.job.short_name(column) for column in figures.rated_columns}
        set_choices(self.system, {None: tr("All systems"), **short})
        self.system.setVisible(by is not Grouping.SYSTEM)
        self._body.setVisible(bool(short))
        groupings = _groupings(scheme.rubric.has_spans)
        set_choices(self.grouping, groupings)
        if by not in groupings:
            self.refresh()
            return
        marked = {name for each in found for name in each.severities}
        severities = sorted(marked, key=lambda name: (scheme.gravity(name), name))
        names = [
            short[t.column] if by is Grouping.SYSTEM and t.column is not None else t.name
            for t in found
        ]
        scores = _scores(figures)
        rates = [t.errors_per_thousand for t in found]
        columns = [("", names)]
        for each in scores:
            cells = ["" if v is None else f"{v:.{each.digits}f}" for v in each.values]
            columns.append((each.name, cells))
        if scheme.rubric.has_spans:
            columns.append((tr("Errors per 1,000 words"), list(map(format_score, rates))))
        for name in severities:
            columns.append((tr(name), [_errors(t.severities.get(name, 0)) for t in found]))
        columns.append((tr("Translations"), [f"{each.count:,}" for each in figures.rows]))
        headings, by_column = zip(*columns, strict=True)
        self.table.fill(headings, list(zip(*by_column, strict=True)))
        set_choices(self.criterion, {place: each.name for place, each in enumerate(scores)})
        self.criterion.setVisible(len(scores) > 1)
        plotted = scores[self.criterion.currentIndex()] if scores else None
        self.plot.draw(
            names,
            [each or 0 for each in (plotted.values if plotted else rates)],
            plotted.unit if plotted else tr("Errors per 1,000 words"),
        )
        empty = tr("No ratings to show yet. Go to the Rate view to rate, or to import ratings.")
        self.notes.setText(" ".join(map(say, figures.caveats)) if found else empty)
        self.table.footnotes = [self.notes.text(), scheme.signature()]
        self.notes.setVisible(bool(self.notes.text()))
        self.weigh.setVisible(bool(figures.unweighed))

    def _list_segments(self, index: int) -> None:
        """Lists a row's segments that have errors or, where there are none, all that were rated."""
        if index >= len(self._rows):
            return
        clicked = self._rows[index]
        name = clicked.tally.name
        name = tr("{name}: with errors").format(name=name) if clicked.has_errors else name
        self._segment_filter.show_only(Subset(name, *clicked.outputs.T), clicked.tally.column)
        self._place.rate(Output(*clicked.outputs[0].tolist()))
