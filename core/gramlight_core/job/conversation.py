"""What was said in a chat before the prompt that a segment's outputs answer."""

from itertools import zip_longest

from gramlight_core.job.context import ChatTurn, Speaker
from gramlight_core.job.job import Job
from gramlight_core.job.work import by_segment
from gramlight_core.messages import Message

TURNS = by_segment("turns", tuple[ChatTurn, ...])  # a package's copy, as it has no imported files
SPEAKER_NAMES = {
    Speaker.USER: Message("User:"),
    Speaker.ASSISTANT: Message("Assistant:"),
    Speaker.SYSTEM: Message("System prompt:"),
    Speaker.TOOL: Message("Tool:"),
}


def earlier_turns(job: Job, segment: int) -> tuple[ChatTurn, ...]:
    contexts = (each.contexts[segment] for each in job.attachments if each.contexts)
    return job.work[TURNS].get(segment) or merge_conversations(
        [each.turns for each in contexts if each]
    )


def merge_conversations(conversations: list[tuple[ChatTurn, ...]]) -> tuple[ChatTurn, ...]:
    """One conversation from those of rival systems, with every version of a turn that differs.

    The versions are sorted by their text, as the systems' order would give them away.
    """
    # They end at the same prompt, but only some may begin with a system prompt.
    backwards = zip_longest(*map(reversed, conversations))
    versions = [sorted(set(filter(None, turns))) for turns in backwards]
    return tuple(turn for each in reversed(versions) for turn in each)
