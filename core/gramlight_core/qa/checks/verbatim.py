"""What must come over from the source unchanged: tags, markup, links and access keys."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import regex

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import signs_in
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import differing_spans
from gramlight_core.qa.syntax import EMAIL, TAG, URL
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag

_LINK = lazy_pattern(f"{URL}|{EMAIL}")
_TAG = lazy_pattern(TAG)
_MAY_HAVE_LINK = lazy_pattern(r"@|://|www\.")
_TRANSLATABLE = lazy_pattern(r"""\b(?:alt|title|placeholder)\s*=\s*(?:"[^"]*"|'[^']*')|\s""")


def missing_tags(source: Sequence[Tag], output: Sequence[Tag]) -> list[Tag]:
    """In the source's order."""
    present = {tag.written for tag in output}
    return [tag for tag in source if tag.written not in present]


def differing_tags(given: CheckInput) -> Iterator[Hit]:
    """The file's own tags, and then markup that stands in the text as characters."""
    if given.source_tags or given.output_tags:
        yield from tag_faults(given.source_tags, given.output_tags, given.is_icu)
    yield from differing_markup(given)


def tag_faults(
    source: Sequence[Tag], output: Sequence[Tag], may_repeat: bool = False
) -> Iterator[Hit]:
    """`may_repeat` is for an ICU message, which has its tags again in each branch."""
    for tag in missing_tags(source, output):
        message = Message("Tag {tag} is missing", tag=tag.name)
        yield Hit(message, None, Side.SOURCE, code=f"missing {tag.name}")
    allowed, seen, single = {tag.written for tag in source}, set(), []
    for tag in output:
        if tag.written not in allowed:
            message = Message("Tag {tag} is not in the source", tag=tag.name)
            yield Hit(message, code=f"added {tag.name}")
        elif tag.written not in seen:
            single.append(tag)
        elif not may_repeat:
            message = Message("Tag {tag} is there more than once", tag=tag.name)
            yield Hit(message, code=f"repeated {tag.name}")
        seen.add(tag.written)
    # A source may itself hold half a pair, or pairs that overlap.
    excused = set(_misplaced(source))
    for first, second in _misplaced(single):
        if (first, second) in excused:
            continue
        if first == second:
            message = Message("Tag {tag} closes before it opens", tag=first)
            yield Hit(message, code=f"reversed {first}")
        else:
            message = Message("Tags {first} and {second} are crossed", first=first, second=second)
            yield Hit(message, code=f"crossed {first} {second}")


def _misplaced(tags: Sequence[Tag]) -> Iterator[tuple[int, int]]:
    """The numbers of two pairs that cross, or twice that of a pair that is the wrong way round."""
    opens, closes = (
        {tag.number: place for place, tag in enumerate(tags) if tag.kind is kind}
        for kind in (TagKind.OPENS, TagKind.CLOSES)
    )
    pairs = [(start, closes[number], number) for number, start in opens.items() if number in closes]
    for index, (start, end, number) in enumerate(pairs):
        if end < start:
            yield number, number
        for other_start, other_end, other in pairs[index + 1 :]:
            if other_start > end:
                break
            if end < other_end:
                yield min(number, other), max(number, other)


def differing_links(given: CheckInput) -> Iterator[Hit]:
    if _MAY_HAVE_LINK.search(given.source + given.output):
        yield from _differing(given, _LINK, lambda link: link.rstrip("/"))


def lost_access_key(given: CheckInput) -> Iterator[Hit]:
    """Any letter will do, also one in brackets after the text, as in "開く(&O)"."""
    at = given.access_keys[0]
    if at is not None and not signs_in(given.output, given.source[at]):
        message = Message("The source's access key {key} is missing", key=given.source[at : at + 2])
        yield Hit(message, (at, at + 2), Side.SOURCE)


def differing_markup(given: CheckInput) -> Iterator[Hit]:
    if "<" in given.source or "<" in given.output:
        yield from _differing(given, _TAG, lambda tag: _TRANSLATABLE.sub("", tag))


def _differing(
    given: CheckInput, pattern: regex.Pattern[str], identity: Callable[[str], str]
) -> Iterator[Hit]:
    def lacking(matches: list[regex.Match[str]], others: list[regex.Match[str]]) -> Iterator[Span]:
        left = Counter(identity(found[0]) for found in others)
        for found in matches:
            key = identity(found[0])
            if not left[key]:
                yield found.span()
            elif not repeats:
                left[key] -= 1

    # Each plural form has the links and markup again.
    repeats = given.has_forms and not given.context.plural
    source, output = (list(pattern.finditer(text)) for text in (given.source, given.output))
    return differing_spans(given, list(lacking(source, output)), list(lacking(output, source)))
