"""Half a surrogate pair, as a cut-off emoji leaves. A job can hold one, but UTF-8 cannot."""

import re

_HALF = re.compile("[\ud800-\udfff]")


def encodable(text: str) -> str:
    """The text with U+FFFD in place of each half, so that offsets stay the same."""
    return _HALF.sub("\ufffd", text)
