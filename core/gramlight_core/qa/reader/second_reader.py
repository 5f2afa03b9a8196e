"""One model with one prompt, reading one job."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.failures import Cause
from gramlight_core.qa.check_input import Hit, digest
from gramlight_core.qa.reader.answer import suggestions_in
from gramlight_core.qa.reader.question import Question, question_for
from gramlight_core.qa.reader.stored import READINGS, Reading, present_texts
from gramlight_core.rating.packages import assignment_of
from gramlight_core.rating.scheme import scheme_of

_MOST_KEPT = 8  # answers about one output, from other models and prompts too


class Reply(NamedTuple):
    question: Question
    answer: str = ""
    unread: Message | None = None  # why there is no answer
    cause: Cause | None = None  # of that, if the server is to blame


class SecondReader:
    """It knows no server, so nothing that holds one of these can send a text."""

    def __init__(self, job: Job, model: str, prompt: str) -> None:
        self.job, self.model, self.prompt = job, model, prompt
        # By question: suggestions about an earlier text, which stand in until there is an answer.
        self.carried: dict[str, tuple[Hit, ...]] = {}

    @property
    def can_read(self) -> bool:
        """Not for a blind rater, and only translations that have a source."""
        job, assignment = self.job, assignment_of(self.job)
        is_blind = assignment is not None and assignment.blind
        return job.source is not None and scheme_of(job).rubric.is_translation and not is_blind

    def question(self, output: Output, as_imported: bool = False) -> Question | None:
        """None where there is nothing to read."""
        if not self.can_read:
            return None
        question = question_for(self.job, output, self.model, self.prompt, as_imported)
        return question if question.source.strip() and question.translation.strip() else None

    def pending(self, outputs: Iterable[Output], as_imported: bool = False) -> Iterator[Question]:
        questions = (self.question(output, as_imported) for output in outputs)
        return (each for each in questions if each and not self.is_read(each))

    def is_read(self, question: Question) -> bool:
        return self.suggestions(question) is not None

    def suggestions(self, question: Question) -> tuple[Hit, ...] | None:
        """None for a text that is unread, and empty for one in which the model found nothing."""
        work = self.job.work
        for output in work.find(READINGS, question.key):
            answer = next(r.answer for r in work[READINGS][output] if r.key == question.key)
            try:
                return suggestions_in(answer, self.model, question.source, question.translation)
            except InputError:
                continue
        return None

    def to_show(self, output: Output, as_imported: bool = False) -> tuple[Hit, ...]:
        has_any = self.job.work[READINGS] or self.carried
        if not (has_any and (question := self.question(output, as_imported))):
            return ()
        answered = self.suggestions(question)
        return self.carried.get(question.key, ()) if answered is None else answered

    def carry(self, output: Output, suggestions: Iterable[Hit]) -> None:
        if question := self.question(output):
            self.carried[question.key] = tuple(suggestions)

    def remember(self, reply: Reply) -> Changes:
        """The changes that store an answer, unless its text has left the job meanwhile."""
        job, question = self.job, reply.question
        output, texts = question.output, digest(question.source, question.translation)
        is_in_job = output.segment < len(job) and output.column in job.systems
        if reply.unread or not (is_in_job and texts in present_texts(job, output)):
            return Changes()
        others = (each for each in job.work[READINGS].get(output, ()) if each.key != question.key)
        readings = (*others, Reading(question.key, texts, reply.answer))
        return READINGS.at(output, readings[-_MOST_KEPT:])
