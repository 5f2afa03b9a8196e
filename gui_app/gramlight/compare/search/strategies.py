"""What greedy, beam and exhaustive search each find, and at what cost."""

from collections.abc import Sequence

from PySide6.QtGui import QHideEvent, QShowEvent

from gramlight.compare.search.captions import score_digits, score_text
from gramlight.compare.search.controller import BeamSearchController
from gramlight.compare.search.sentence_list import Sentence, SentenceList
from gramlight.compare.search.sentences import differing, disputed
from gramlight.ui.theme import Theme
from gramlight.ui.wording import say, tr
from gramlight.workers.query import LiveQuery
from gramlight_core.messages import Message
from gramlight_core.scoring.differences import Change
from gramlight_core.search.beam import Outcome, Strategy
from gramlight_core.search.trace import Hypothesis

_TYPING_PAUSE_MS = 250


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.BEAM: tr("Beam"),
        Strategy.GREEDY: tr("Greedy"),
        Strategy.EXHAUSTIVE: tr("Exhaustive"),
    }


class OutcomeList(SentenceList):
    def __init__(self, theme: Theme) -> None:
        super().__init__("strategyList", tr("Strategies"), theme)
        self.setSelectionMode(self.SelectionMode.NoSelection)

    def show_outcomes(self, outcomes: Sequence[Outcome]) -> None:
        """Each text is marked where it differs from the best one."""
        found = [each.best for each in outcomes if isinstance(each.best, Hypothesis)]
        best = max(found, key=lambda each: each.score).text if found else ""
        digits, rows = score_digits([each.score for each in found]), []
        for strategy, result, visited in outcomes:
            name = strategy_names()[strategy]
            if isinstance(result, Message):
                rows.append(Sentence(name, [(Change.KEPT, say(result))], ""))
                continue
            figures = tr("score {score}, nodes visited: {count:,}")
            figures = figures.format(score=score_text(result.score, digits), count=visited)
            others = [each.text for each in found]
            pieces = disputed(best, others) if result.text == best else differing(result.text, best)
            pieces = [each for each in pieces if each[0] is not Change.DELETED]
            if twin := next((each for each in rows if each.whole == result.text), None):
                pieces = [(Change.KEPT, tr("The same text as {name}").format(name=twin.name))]
            rows.append(Sentence(name, pieces, figures, result.text, figures_first=True))
        self.show_sentences(rows)


class LiveOutcomes(OutcomeList):
    """Runs the strategies only while it is visible, as they are costly."""

    def __init__(self, beam_search: BeamSearchController, theme: Theme) -> None:
        super().__init__(theme)
        self._beam_search = beam_search
        self._outcomes: dict[Strategy, Outcome] = {}
        self._query = LiveQuery(
            self, beam_search.strategies_worker, beam_search.strategies_task, on_step=self._add
        )
        self._query.failed.connect(self._show_failure)
        beam_search.outdated.connect(self._forget)
        beam_search.finished.connect(lambda: self._ask(_TYPING_PAUSE_MS))

    def showEvent(self, event: QShowEvent) -> None:
        self._ask(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget()

    def _forget(self) -> None:
        self._query.cancel()
        if self.sentences:
            self._outcomes = {}
            self.show_outcomes([])

    def _ask(self, pause_ms: int) -> None:
        if self.isVisible():
            self._query.move_to(self._beam_search.strategies_worker)
            self._query.ask_soon(pause_ms)

    def _add(self, outcome: Outcome) -> None:
        self._outcomes[outcome.strategy] = outcome
        self.show_outcomes([*self._outcomes.values()])

    def _show_failure(self, reason: Message) -> None:
        failure = Outcome(self._beam_search.settings.strategy, reason)
        self.show_outcomes([*self._outcomes.values(), failure])
