"""Puts a question to a model server."""

from gramlight_core.messages import InputError
from gramlight_core.models.chat.client import chat
from gramlight_core.models.chat.failures import ChatError
from gramlight_core.models.chat.server import Server
from gramlight_core.qa.reader.answer import ANSWER_FORM, SCHEMA, suggestions_in
from gramlight_core.qa.reader.question import Question
from gramlight_core.qa.reader.second_reader import Reply

_ANSWER_TOKENS = 1024


def messages_for(question: Question) -> list[dict[str, str]]:
    """All that is sent."""
    return [
        {"role": "system", "content": f"{question.prompt}\n\n{ANSWER_FORM}"},
        {"role": "user", "content": question.content},
    ]


def ask(server: Server, question: Question) -> Reply:
    """Waits for the answer. Whatever goes wrong leaves the text unread, and the reply says why."""
    try:
        answer = chat(server, messages_for(question), schema=SCHEMA, max_tokens=_ANSWER_TOKENS).text
        suggestions_in(answer, question.model, question.source, question.translation)
    except InputError as error:
        cause = error.cause if isinstance(error, ChatError) else None
        return Reply(question, unread=error.message, cause=cause)
    return Reply(question, answer)
