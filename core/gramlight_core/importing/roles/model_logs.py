"""The roles in what language models leave behind: chats, and an evaluation harness's samples."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gramlight_core.formats.json_records.chat_turns import Turn, turns_of
from gramlight_core.formats.names import words_of
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.importing.roles.contents import Content, content_of, sample_of
from gramlight_core.importing.roles.headings import names_a_prompt, text_role
from gramlight_core.job.columns import Role
from gramlight_core.job.context import ChatTurn, Speaker
from gramlight_core.job.conversation import merge_conversations

_HARNESS_OUTPUTS = ("filtered_resps.1", "filtered_resps.1.1", "resps.1.1")
_HARNESS_REFERENCE = re.compile(r"target(\.\d+)?")
_ROWS = 20
_HISTORY = {"history", "context", "previous", "earlier"}
# A history may have each question and its answer as a pair, with no speakers.
_PAIRED_TURN = re.compile(r"\w*history\.(\d+)\.([12])")
_SYSTEM_PROMPT = re.compile(r"(?:\w+\.)?system(?:_prompt|_message|_instruction)?")
_MOST_WORDS_OF_A_NAME = 4


def roles_in_log(table: Table) -> dict[str, Role]:
    """The roles that the log's layout settles, by column name."""
    return _harness_roles(table) or _chat_roles(table)


def earlier_turns_in(table: Table, roles: Sequence[Role]) -> list[tuple[ChatTurn, ...]]:
    """By row, what was said before the prompt. Empty for a table that holds no chats."""
    role_of = dict(zip((each.name for each in table.columns), roles, strict=True))
    chats = [_before_prompt(table, name, turns, role_of) for name, turns in turns_of(table).items()]
    paired = _paired_turns(table)
    if not (chats or paired):
        return []
    fields = [*((Speaker.SYSTEM, each) for each in _system_prompts(table)), *paired]
    fields = [(speaker, each) for speaker, each in fields if role_of[each.name] is Role.IGNORE]
    return [
        (
            *(ChatTurn(speaker, each.texts[row]) for speaker, each in fields if each.texts[row]),
            *merge_conversations([chat[row] for chat in chats]),
        )
        for row in range(len(table))
    ]


def _before_prompt(
    table: Table, name: str, turns: Sequence[Turn], role_of: dict[str, Role]
) -> list[tuple[ChatTurn, ...]]:
    """The prompt is the turn that was made the source, or else the user's last."""
    texts = [each.text and role_of[each.text.name] for each in turns]
    is_history, found = _is_history(table, name, turns), []
    for row, speakers in enumerate(_speakers_by_row(turns)):
        if Role.SOURCE in texts:
            end = texts.index(Role.SOURCE)
        elif is_history:
            end = len(turns)
        else:
            end = max((n for n, each in enumerate(speakers) if each is Speaker.USER), default=0)
        said = zip(speakers, (turn.said(row) for turn in turns[:end]), strict=False)
        # Logs have many words for a tool's results, such as "function" and "observation".
        found.append(
            tuple(ChatTurn(speaker or Speaker.TOOL, text) for speaker, text in said if text)
        )
    return found


def _speakers_by_row(turns: Sequence[Turn]) -> Iterator[tuple[Speaker | None, ...]]:
    return zip_longest(*(each.speakers() for each in turns))


def _is_history(table: Table, name: str, turns: Sequence[Turn]) -> bool:
    """Whether a list of turns ends before the prompt, which has a field of its own."""
    if _HISTORY.isdisjoint(words_of(name)):
        return False
    fields = (each.name for each in table.columns if not each.name.startswith(f"{name}."))
    has_prompt = any(names_a_prompt(each) or text_role(each) is Role.SOURCE for each in fields)
    last_speakers = ([*filter(None, each)][-1:] for each in _speakers_by_row(turns))
    return has_prompt and [Speaker.USER] not in last_speakers


def _paired_turns(table: Table) -> list[tuple[Speaker, TableColumn]]:
    places = {
        (int(found[1]), int(found[2])): column
        for column in table.columns
        if (found := _PAIRED_TURN.fullmatch(column.name))
    }
    return [
        (Speaker.USER if side == 1 else Speaker.ASSISTANT, places[exchange, side])
        for exchange, side in sorted(places)
    ]


def _system_prompts(table: Table) -> list[TableColumn]:
    """A field called "system" may as well name the model, which a blind rater must not see."""
    return [
        column
        for column in table.columns
        if _SYSTEM_PROMPT.fullmatch(column.name)
        and (not column.name.endswith("system") or _has_sentences(column))
    ]


def _has_sentences(column: TableColumn) -> bool:
    return all(
        text.rstrip()[-1] in ".!?。" or len(text.split()) > _MOST_WORDS_OF_A_NAME
        for text in sample_of(column.texts)
    )


def _chat_roles(table: Table) -> dict[str, Role]:
    """The last thing that the user says is the source, and the answer to it the output."""
    chats = turns_of(table)
    roles = {column.name: Role.IGNORE for _, column in _paired_turns(table)}
    if chats or roles:
        roles |= {column.name: Role.IGNORE for column in _system_prompts(table)}
    for name, turns in chats.items():
        is_history = _is_history(table, name, turns)
        speakers = [turn.only_speaker() for turn in turns]
        asked = max((n for n, each in enumerate(speakers) if each is Speaker.USER), default=-1)
        for number, (turn, speaker) in enumerate(zip(turns, speakers, strict=True)):
            roles |= {column.name: Role.IGNORE for column in turn.columns.values()}
            if not turn.text or is_history:
                continue
            if number == asked and Role.SOURCE not in roles.values():
                roles[turn.text.name] = Role.SOURCE
            elif number > asked and speaker is Speaker.ASSISTANT:
                is_reference = text_role(name) is Role.REFERENCE
                roles[turn.text.name] = Role.REFERENCE if is_reference else Role.SYSTEM
    beside = {
        text_role(each.name)
        for each in table.columns
        if roles and each.name not in roles and content_of(each.texts) is Content.TEXT
    }
    for name, role in roles.items():
        if role is Role.SOURCE and Role.SOURCE in beside:
            roles[name] = Role.IGNORE
        # Beside a prediction, the conversation is the test set's own and has the right answer.
        elif role is Role.SYSTEM and Role.SYSTEM in beside and Role.REFERENCE not in beside:
            roles[name] = Role.REFERENCE
    return roles


def _harness_roles(table: Table) -> dict[str, Role]:
    """lm-evaluation-harness repeats each text under several keys."""
    columns = {each.name: each for each in table.columns}
    output = next((name for name in _HARNESS_OUTPUTS if name in columns), None)
    if not output:
        return {}
    roles = {name: _harness_role(each) for name, each in columns.items()} | {output: Role.SYSTEM}
    references = [each for name, each in columns.items() if roles[name] is Role.REFERENCE]
    texts = [each for each in table.columns if content_of(each.texts) is Content.TEXT]
    prompt = next((each for each in texts if each.name.startswith("arguments.")), None)
    fields = [
        each
        for each in texts
        if each.name.startswith("doc.")
        and not any(_is_in(each, reference) for reference in references)
    ]
    # A test set may have each sentence in many languages. The source is the one in the prompt.
    asked = [each for each in fields if prompt and _is_in(each, prompt)]
    longest = max(asked, key=lambda each: sum(map(len, each.texts[:_ROWS])), default=None)
    if source := longest or prompt or next(iter(fields), None):
        roles[source.name] = Role.SOURCE
    return roles


def _harness_role(column: TableColumn) -> Role:
    if column.name == "doc_id":
        return Role.ID
    if _HARNESS_REFERENCE.fullmatch(column.name):
        return Role.REFERENCE
    is_top_level = "." not in column.name and not column.name.endswith("hash")
    return (
        Role.SCORE if is_top_level and content_of(column.texts) is Content.NUMBERS else Role.IGNORE
    )


def _is_in(inner: TableColumn, outer: TableColumn) -> bool:
    pairs = zip(inner.texts[:_ROWS], outer.texts, strict=False)
    return all(part.strip() in whole for part, whole in pairs)
