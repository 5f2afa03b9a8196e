"""Access keys: the & or _ before the letter that chooses a menu item, as in "Save &as"."""

from collections import Counter
from collections.abc import Sequence

from gramlight_core.qa.syntax import prose
from gramlight_core.text.patterns import lazy_pattern

SOFT_HYPHEN = "\u00ad"
_LONGEST_LABEL = 100  # characters
_MOST_WORDS = 6  # of a label with its key inside a word
_LEAST_SHARE = 0.01  # of a job's sources

# A doubled sign stands for itself, and an entity may have lost its semicolon.
_NO_SIGN = lazy_pattern(r"&&|__+|&nbsp|&(?:amp|quot|lt|gt)\b")
_SIGN = lazy_pattern(r"&(?=\S)|_")
_BEFORE_A_WORD = lazy_pattern(r"(?<![\p{L}\p{M}\p{N}\0/.])[&_][\p{L}\p{N}](?![\p{L}\p{N}]*=)")
_INSIDE_A_WORD = lazy_pattern(r"(?<=\p{L}\p{M}*)[&_](?!\p{Lu})[\p{L}\p{M}]+\b(?!=)")
_AFTER_A_CAPITAL = lazy_pattern(r"(?<=\b\p{Lu}\p{Ll}*)")
_ENDS_A_SENTENCE = lazy_pattern(r"\w[.!?]\s*\Z")


def signs_in(text: str, sign: str) -> list[int]:
    """Where this sign stands outside links, placeholders, markup and entities."""
    if sign not in text:
        return []
    text = _NO_SIGN.sub(lambda found: "\0" * len(found[0]), prose(text))
    return [found.start() for found in _SIGN.finditer(text) if found[0] == sign]


def access_key(text: str, usual_signs: str = "") -> int | None:
    """Where the sign of a label's access key is. "R&D" and "_this_" have none.

    Inside a word it could be "rock&roll" or "user_name". There it counts only in a short label,
    if it is among the `usual_signs` or the word has a capital, as "E&xit" does.
    """
    for sign in "&_" if len(text) <= _LONGEST_LABEL else "":
        if len(places := signs_in(text, sign)) != 1:
            continue
        at = places[0]
        if _BEFORE_A_WORD.match(text, at):
            return at
        is_short = len(text.split()) <= _MOST_WORDS and not _ENDS_A_SENTENCE.search(text)
        is_likely = sign in usual_signs or _AFTER_A_CAPITAL.match(text, at)
        if is_short and is_likely and _INSIDE_A_WORD.match(text, at):
            return at
    return None


def access_keys(source: str, output: str, usual_signs: str) -> tuple[int | None, int | None]:
    """In each of the two. If the source has a key, so does a translation that has its sign."""
    in_source = access_key(source, usual_signs)
    if in_source is not None and len(places := signs_in(output, source[in_source])) == 1:
        return in_source, places[0]
    in_output = access_key(output)
    is_from_source = in_output is not None and signs_in(source, output[in_output])
    return in_source, None if is_from_source else in_output


def usual_signs_in(sources: Sequence[str]) -> str:
    """Those that a job's labels mark their keys with."""
    counts = Counter(text[at] for text in sources if (at := access_key(text)) is not None)
    return "".join(sign for sign in "&_" if counts[sign] > _LEAST_SHARE * len(sources))


def without_sign(text: str, at: int | None, filler: str = SOFT_HYPHEN) -> str:
    """With a character in its place that does not part a word, so offsets stay as they are."""
    return text if at is None else text[:at] + filler + text[at + 1 :]
