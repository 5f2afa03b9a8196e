"""Puts a question to a model server."""

from collections.abc import Callable, Iterable, Iterator

from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.client import chat
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.server import Server
from gramlight_core.qa.reader.answer import ANSWER_FORM, SCHEMA, suggestions_in
from gramlight_core.qa.reader.question import Question
from gramlight_core.qa.reader.second_reader import Reply, SecondReader
from gramlight_core.text.languages.scripts import weighted_length

# A model that pads or rambles runs on to the limit, so a short text gets a low one.
_LEAST_TOKENS = 256  # of an answer: room for three errors
_TOKENS_PER_CHARACTER = 2  # the words at fault, and their correction
_MOST_TOKENS = 1024
_MOST_SILENCES = 5  # in a row, before a server is given up
_GIVEN_UP = Message("The server had stopped answering.")
_NO_SOURCE = Message("There is no source to compare it with.")


def messages_for(question: Question) -> list[dict[str, str]]:
    """All that is sent."""
    return [
        {"role": "system", "content": f"{question.prompt}\n\n{ANSWER_FORM}"},
        {"role": "user", "content": question.content},
    ]


def ask(server: Server, question: Question) -> Reply:
    """Waits for the answer. Whatever goes wrong leaves the text unread, and the reply says why."""
    length = max(map(weighted_length, (question.source, question.translation)))
    tokens = min(_LEAST_TOKENS + _TOKENS_PER_CHARACTER * length, _MOST_TOKENS)
    try:
        answer = chat(server, messages_for(question), schema=SCHEMA, max_tokens=tokens).text
        suggestions_in(answer, question.model, question.source, question.translation)
    except InputError as error:
        cause = error.cause if isinstance(error, ChatError) else None
        return Reply(question, unread=error.message, cause=cause)
    return Reply(question, answer)


def read_outputs(
    server: Server,
    reader: SecondReader,
    outputs: Iterable[Output],
    save: Callable[[Changes], None] | None = None,
) -> Iterator[tuple[Output, Message | None]]:
    """Yields each output, and why it is unread if it is.

    Each answer is stored in the reader's job, and handed to `save`, as soon as it comes.
    """
    job, silences = reader.job, 0
    unread: dict[str, Message | None] = {}  # by the key of each question that was asked
    for output in outputs:
        question = reader.question(output)
        if question is None:
            yield output, _NO_SOURCE if job.text(output).strip() else None
            continue
        if not (reader.is_read(question) or question.key in unread):
            is_given_up = silences >= _MOST_SILENCES
            reply = Reply(question, unread=_GIVEN_UP) if is_given_up else ask(server, question)
            is_silent = is_given_up or reply.cause in (Cause.UNREACHABLE, Cause.TIMEOUT)
            silences = silences + 1 if is_silent else 0
            unread[question.key] = reply.unread
            job.apply(changes := reader.remember(reply))
            if save:
                save(changes)
        yield output, unread.get(question.key)
