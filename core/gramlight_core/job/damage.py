"""Signs that a text was damaged on its way here, and their repair."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gramlight_core.job.columns import TEXT_ROLES, Column, Role
from gramlight_core.messages import Message
from gramlight_core.text.tokenizing.tokens import is_blank

_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
# The first two bytes of a UTF-8 character, as a Western or Cyrillic code page shows them.
_MAYBE_GARBLED = re.compile("[Â-ðРСв][\x80-¿ŒœŠšŸŽžƒˆ˜–-›€™Ђ-Џђ-џ]")


def _without_entities(text: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def _without_doubled_quotes(text: str) -> str:
    """Undo a CSV writer's quoting that was never read back."""
    if '""' not in text:
        return text
    inner = text[1:-1]
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in inner.replace('""', ""):
        text = inner
    elif text.count('""') < 2:
        return text
    return text.replace('""', '"')


def _ungarbled(text: str) -> str:
    if text.isascii() or not _MAYBE_GARBLED.search(text):
        return text
    from ftfy import fix_encoding

    return fix_encoding(text)


class Sign(NamedTuple):
    name: str
    label: Message
    shows_in: Callable[[str], bool]
    repair: Callable[[str], str] | None = None
    roles: tuple[Role, ...] = TEXT_ROLES


def _repairable(name: str, label: Message, repair: Callable[[str], str]) -> Sign:
    return Sign(name, label, lambda text: repair(text) != text, repair)


SIGNS = {
    sign.name: sign
    for sign in (
        Sign("empty", Message("empty translations"), is_blank, roles=(Role.SYSTEM,)),
        _repairable("garbled", Message("garbled encoding"), _ungarbled),
        _repairable("quotes", Message("doubled quotes"), _without_doubled_quotes),
        _repairable("entities", Message("HTML entities"), _without_entities),
        Sign("lost", Message("lost characters (\ufffd)"), lambda text: "\ufffd" in text),
    )
}


@dataclass(frozen=True)
class Damage:
    column: int
    column_name: str
    sign: str
    segments: Sequence[int]

    @property
    def count(self) -> int:
        return len(self.segments)

    @property
    def is_repairable(self) -> bool:
        return SIGNS[self.sign].repair is not None

    @property
    def message(self) -> Message:
        return Message(
            "{column}: {sign} in {count:,} of the segments, first in segment {first:,}.",
            column=self.column_name,
            sign=SIGNS[self.sign].label,
            count=self.count,
            first=self.segments[0] + 1,
        )


def find_damage(columns: Sequence[Column]) -> list[Damage]:
    findings = []
    for index, column in enumerate(columns):
        for sign in SIGNS.values():
            if column.role in sign.roles and column.name:
                hits = [number for number, text in enumerate(column.texts) if sign.shows_in(text)]
                if hits:
                    findings.append(Damage(index, column.name, sign.name, hits))
    return findings


def repaired(text: str, signs: Iterable[str]) -> str:
    for name in signs:
        if repair := SIGNS[name].repair:
            text = repair(text)
    return text
