"""Formats 1 to 3 stored a dismissed finding by its English sentence. This gives it its code.

The sentences here are those that old jobs hold, so they stay as they are when a check is reworded.
"""

import re
from collections.abc import Mapping
from typing import Any

from gramlight_core.qa.check_input import digest

_STORED = re.compile(r"(\S+) (output|source) (?:None|\((\d+), (\d+)\)) (.*)", re.DOTALL)
_CHANGES = {
    r"(.*) is read differently in the translation's language": r"changed \1",
    r".*? stands where the source has (.*)": r"changed \1",
}
# By check, each sentence that has a code. All other findings are told by their place alone.
_CODES = {
    "numbers": _CHANGES,
    "links": _CHANGES,
    "tags": {
        r"Tag (.*) is missing": r"missing \1",
        r"Tag (.*) is not in the source": r"added \1",
        r"Tag (.*) is there more than once": r"repeated \1",
        r"Tag (.*) closes before it opens": r"reversed \1",
        r"Tags (.*) and (.*) are crossed": r"crossed \1 \2",
        **_CHANGES,
    },
    "placeholders": {
        r"The placeholder .* is not valid here": "invalid",
        r"The ICU message is not valid at “.*”": "invalid",
        r"This plural form needs (.*)": r"needs \1",
        r"The branch “(.*)” can never be chosen": r"branch \1",
        r"Branches are missing: (.*)": r"branches \1",
        r"The branch “other” lacks the value of (.*)": r"value \1",
        **_CHANGES,
    },
    "spacing": {r"The space at the (start|end) differs from the source's": r"\1"},
    "speed": {r"Too fast to read: (\S+) characters a second, .*": r"\1"},
    "twice": {r"Segment \S+ has the same source and reads “(.*)”": r"\1"},
    "glossary": {
        r"“(.*)” is a forbidden translation of “(.*)”": r"forbidden \1 for \2",
        r"The glossary forbids “(.*)”": r"forbidden \1",
    },
}


def with_codes(dismissal: Mapping[str, Any], checks: Mapping[str, Any]) -> dict[str, Any]:
    """Takes a dismissal and the job's check settings as stored, and gives it as stored today."""
    findings = []
    for stored in filter(None, map(_STORED.fullmatch, dismissal["findings"])):
        check, side, start, end, sentence = stored.groups()
        span = [int(start), int(end)] if start else None
        if check == "patterns":
            codes = _pattern_codes(sentence, checks.get("patterns", []))
        else:
            codes = [_code(check, sentence)]
        findings += [
            {"check": check, "code": digest(code), "side": side, "span": span} for code in codes
        ]
    return {"digest": dismissal["digest"], "findings": findings}


def _code(check: str, sentence: str) -> str:
    def read(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, sentence, re.DOTALL)

    for pattern, code in _CODES.get(check, {}).items():
        if found := read(pattern):
            return found.expand(code)
    if found := read(r"The glossary has “(.*)” for “(.*)”"):
        return f"{found[1].replace('” / “', '|')} for {found[2]}"
    if found := read(r"Too long: \S+ where the file allows (\S+)"):
        return found[1].replace(",", "")
    return ""


def _pattern_codes(sentence: str, patterns: list[dict[str, Any]]) -> list[str]:
    """Several of the user's patterns may share one message, and were then dismissed together."""
    codes = []
    for pattern in patterns:
        expression, message = pattern["expression"], pattern["message"]
        if pattern["required"] and sentence == (message or f"The output lacks {expression}"):
            codes.append(f"required {expression}")
        elif not pattern["required"] and sentence.endswith(f"”: {message or expression}"):
            codes.append(f"forbidden {expression}")
    return codes
