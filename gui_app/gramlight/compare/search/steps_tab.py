"""The search step by step: its plot, a replay, and in words what was kept and pruned."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSlider, QWidget

from gramlight.ui.lazy import Lazy
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import column, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.search.explanations import quoted
from gramlight_core.search.lanes import score_text
from gramlight_core.search.trace import Fate, Node, Trace
from gramlight_core.search.words import CONTINUATION, percent

if TYPE_CHECKING:
    from gramlight.compare.search.steps_plot import StepsPlot

_SLOWEST_STEP_MS = 1_800
_REPLAY_MS = 12_000  # for a whole search, unless it is short
_MOST_NAMED = 10  # hypotheses of one step
_TOKENS_NAMED = 4
_LEAST_AS_PERCENT = -3.0  # below this, the log-probability itself says more
# Before the rest of a word, before a closing mark, and within Chinese or Japanese.
_NO_SPACE = re.compile(f" {CONTINUATION}| (?=[,.;:!?)])|(?<=[\u2e80-\u9fff]) (?=[\u2e80-\u9fff])")


def _spelled(path: Sequence[Node], tokens: int) -> str:
    last = _NO_SPACE.sub("", " ".join(node.text for node in path[-tokens:]))
    return f"…{last}" if len(path) > tokens else last


def about_path(path: Sequence[Node]) -> str:
    template = tr("{words}: log-probability {value} after step {step}")
    words = say(quoted(_spelled(path, 2 * _TOKENS_NAMED)))
    return template.format(words=words, value=score_text(path[-1].logprob, 2), step=len(path))


def what_happened(trace: Trace, step: int) -> list[str]:
    """What the search kept, finished and pruned, each with how likely it is so far."""
    templates = {
        Fate.LIVE: tr("Kept: {paths}."),
        Fate.FINISHED: tr("Finished: {paths}."),
        Fate.PRUNED: tr("Pruned: {paths}."),
    }
    paths = [trace.path_to(node) for node in trace.nodes if node.step == step][:_MOST_NAMED]
    is_likely = all(path[-1].logprob > _LEAST_AS_PERCENT for path in paths[:1])
    names: dict[Fate, list[str]] = {fate: [] for fate in templates}
    in_best = {node.text for path in paths[:1] for node in path}
    for path in paths:
        words = _spelled(path, _TOKENS_NAMED if step > _TOKENS_NAMED + 1 else step)
        if words.startswith("…"):
            # Parallel hypotheses end alike, so each is also named by tokens that the best lacks.
            own = [node for node in path[:-_TOKENS_NAMED] if node.text not in in_best]
            words = f"{_spelled(own[:2], 2)} {words}".strip()
        logprob = path[-1].logprob
        figure = percent(logprob) if is_likely else score_text(logprob, 1)
        names[path[-1].fate].append(f"{say(quoted(words))} ({figure})")
    return [templates[fate].format(paths=", ".join(each)) for fate, each in names.items() if each]


class StepsTab(QWidget):
    stepped = Signal(int)

    def __init__(self, theme: Theme, *beside: QWidget) -> None:
        """`beside` are further controls for the row of the replay."""
        super().__init__()
        self._theme, self._trace = theme, Trace((), ())
        self._plot = Lazy(self._make_plot)
        self.story = plain_label(wrap=True)
        self.story.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMinimum(1)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(tr("Step"))
        self.position = plain_label(role="quiet")
        self.position.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 14)
        self.play, self._playing = push_button(tr("Replay"), self._toggle_replay), QTimer(self)
        replay = row(self.play, (self.slider, 1), self.position, *beside)
        self.setLayout(column((self._plot, 1), self.story, replay, spacing=2))
        self.slider.valueChanged.connect(self._draw)
        self.slider.actionTriggered.connect(self._stop)
        self._playing.timeout.connect(lambda: self.slider.setValue(self.slider.value() + 1))

    @property
    def plot(self) -> "StepsPlot":
        return self._plot.part

    def show_trace(self, trace: Trace, step: int | None = None) -> None:
        """At its last step, unless another is given."""
        self._stop()
        self._trace = trace
        self.slider.blockSignals(True)
        self.slider.setMaximum(max(trace.steps, 1))
        self.slider.setValue(step or trace.steps)
        self.slider.blockSignals(False)
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _make_plot(self) -> "StepsPlot":
        from gramlight.compare.search.steps_plot import StepsPlot

        return StepsPlot(self._theme)

    def _toggle_replay(self) -> None:
        if self._playing.isActive():
            self._stop()
        elif self._trace.steps > 1:
            self.slider.setValue(self.slider.value() % self._trace.steps or 1)
            self._playing.start(min(_SLOWEST_STEP_MS, _REPLAY_MS // self._trace.steps))
            self.play.setText(tr("Pause"))

    def _stop(self) -> None:
        self._playing.stop()
        self.play.setText(tr("Replay"))

    def _draw(self) -> None:
        if not self.isVisible():
            return
        trace, step = self._trace, self.slider.value()
        if step == trace.steps:
            self._stop()
        self.position.setText(tr("Step {step} of {steps}").format(step=step, steps=trace.steps))
        self.story.setText(" ".join(what_happened(trace, step)))
        self.plot.draw(trace, step)
        self.stepped.emit(step)
