"""How a JSON file spaces and escapes, so that what is added looks like the rest."""

import json
import re
from collections import Counter

from gramlight_core.formats.decoding import Decoded
from gramlight_core.formats.json_records.spans import STRING

_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|.)")
_ESCAPED_LETTER = re.compile(r"(?<!\\)(?:\\\\)*\\u(?!00[0-7]|202[89])")
_STRING_AND_MARK = re.compile(rf"{STRING}([ \t]*[:,][ \t]*(?=\S))?")
# Go, PHP, Gson and .NET escape these for the sake of HTML.
_OPTIONAL = "/<>&'=+\u2028\u2029"
_SAMPLE_CHARACTERS = 100_000


class JsonStyle:
    def __init__(self, decoded: Decoded) -> None:
        self._decoded = decoded
        text = decoded.text
        marks = _STRING_AND_MARK.findall(text, 0, _SAMPLE_CHARACTERS)
        self.colon: str = next((mark for mark in marks if ":" in mark), ": ")
        usual_comma = ", " if self.colon.endswith(" ") else ","
        self.comma: str = next((mark for mark in marks if "," in mark), usual_comma)
        self._ascii = _escapes_letters(text)
        escapes = Counter(_ESCAPE.findall(text))
        self._capitals = any(escape[2:] != escape[2:].lower() for escape in escapes)
        self._always: dict[str, str] = {}
        for escape, count in escapes.items():
            character = json.loads(f'"{escape}"')
            in_escapes = count if escape == "\\/" else 0
            if character in _OPTIONAL and text.count(character) == in_escapes:
                self._always[character] = escape

    def string(self, text: str, old: str = "") -> str:
        """The text as a JSON string. `old` is the string that it replaces, as written."""
        only_ascii = self._ascii or _escapes_letters(old)

        def written(found: re.Match[str]) -> str:
            character = found[0]
            if character in self._always:
                return self._always[character]
            if character.isascii() or (not only_ascii and self._decoded.can_hold(character)):
                return character
            escape = json.dumps(character)[1:-1]
            return escape.upper().replace("U", "u") if self._capitals else escape

        return re.sub(
            f"[{_OPTIONAL}\x80-\U0010ffff]", written, json.dumps(text, ensure_ascii=False)
        )


def _escapes_letters(text: str) -> bool:
    return text.isascii() and bool(_ESCAPED_LETTER.search(text))
