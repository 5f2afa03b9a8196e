"""The roles in what language models leave behind: chats, and an evaluation harness's samples."""

import re

from gramlight_core.formats.chat_turns import Speaker, turns_of
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.importing.contents import Content, content_of
from gramlight_core.importing.headings import text_role
from gramlight_core.job.columns import Role

_HARNESS_OUTPUTS = ("filtered_resps.1", "filtered_resps.1.1", "resps.1.1")
_HARNESS_REFERENCE = re.compile(r"target(\.\d+)?")
_ROWS = 20


def roles_in_log(table: Table) -> dict[str, Role]:
    """The roles that the log's layout settles, by column name."""
    return _harness_roles(table) or _chat_roles(table)


def _chat_roles(table: Table) -> dict[str, Role]:
    """The last thing that the user says is the source, and the answer to it the output."""
    roles: dict[str, Role] = {}
    for name, turns in turns_of(table).items():
        speakers = [turn.only_speaker() for turn in turns]
        asked = max((n for n, each in enumerate(speakers) if each is Speaker.USER), default=-1)
        for number, (turn, speaker) in enumerate(zip(turns, speakers, strict=True)):
            roles |= {column.name: Role.IGNORE for column in turn.columns.values()}
            if not turn.text:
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
        if each.name.startswith("doc.") and not any(_is_in(each, own) for own in references)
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
    is_own = "." not in column.name and not column.name.endswith("hash")
    return Role.SCORE if is_own and content_of(column.texts) is Content.NUMBERS else Role.IGNORE


def _is_in(inner: TableColumn, outer: TableColumn) -> bool:
    pairs = zip(inner.texts[:_ROWS], outer.texts, strict=False)
    return all(part.strip() in whole for part, whole in pairs)
