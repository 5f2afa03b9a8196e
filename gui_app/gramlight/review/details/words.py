"""The current segment's terms, and suggestions for its misspelled words, from a worker."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gramlight.checks.live import LiveChecks
from gramlight.review.tasks import spelling_suggestions
from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.place import Place, View
from gramlight.workers.protocol import once
from gramlight.workers.worker import Worker
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.glossary import terms_to_show
from gramlight_core.qa.terms import Term

SPELLING = "spelling"
_MOST_WORDS = 8


class WordLookup(QObject):
    changed = Signal()

    def __init__(
        self,
        document: Document,
        place: Place,
        job_checks: JobChecks,
        checks: LiveChecks,
        worker: Worker,
    ) -> None:
        super().__init__(document.updates)
        self._place, self._job_checks, self._checks = place, job_checks, checks
        self._worker = worker
        self._terms: tuple[object, list[Term]] = None, []
        self._suggestions: dict[str, tuple[str, ...]] = {}
        self._dictionary: object = None
        checks.changed.connect(self.look_up)

    def terms(self) -> list[Term]:
        key, terms = self._terms
        return terms if key == self._terms_key(self._check_input()) else []

    def suggestions(self, word: str) -> tuple[str, ...]:
        return self._suggestions.get(word, ())

    def look_up(self) -> None:
        """Failures are not shown, as the checks fail in the same way and report it."""
        if self._place.view is not View.REVIEW:
            return
        given = self._check_input()
        if given.settings.glossary:
            self._worker.submit(
                "terms",
                once,
                terms_to_show,
                given,
                on_result=partial(self._terms_arrived, self._terms_key(given)),
                on_failure=lambda _: None,
            )
        words = [each.words for each in self._checks.findings() if each.check == SPELLING]
        dictionary = given.languages, given.sample, given.dictionary_folder
        kept = words if dictionary == self._dictionary else []
        self._suggestions = {w: self._suggestions[w] for w in kept if w in self._suggestions}
        self._dictionary = dictionary
        self._worker.cancel("suggestions")
        if new := [each for each in words[:_MOST_WORDS] if each not in self._suggestions]:
            self._worker.submit(
                "suggestions",
                spelling_suggestions,
                new,
                given,
                on_result=self._suggestions_arrived,
                on_failure=lambda _: None,
                repeatable=True,
            )

    def _check_input(self) -> CheckInput:
        return self._job_checks.context.input_for(self._place.output)

    def _terms_key(self, given: CheckInput) -> object:
        """What the terms depend on. The output is left out, so they stay while the user types."""
        return self._place.segment, given.source, given.settings.glossary

    def _terms_arrived(self, key: object, terms: list[Term]) -> None:
        self._terms = key, terms
        self.changed.emit()

    def _suggestions_arrived(self, found: tuple[str, tuple[str, ...]]) -> None:
        self._suggestions[found[0]] = found[1]
        self.changed.emit()
