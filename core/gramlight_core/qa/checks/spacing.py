"""Spaces that are doubled, stand before punctuation, or differ from the source's at either end."""

from collections.abc import Iterator, Sequence

from gramlight_core.arrays import Span
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tags.tagged import Tag

_MAY_BE_ODD = lazy_pattern(r"[ \u00a0][ \u00a0,.،，。、;:!?]")
_DOUBLED = lazy_pattern(r"(?<=\S)[ \u00a0]{2,}(?=\S)")
# Not before ".5", ".NET", ". . ." or a smiley.
_BEFORE_STOP = lazy_pattern(r"(?<=[^\s.,])[ \u00a0]+(?:[,.،](?=\s|\Z)(?! \.)|[，。、])")
_BEFORE_TALL_MARK = lazy_pattern(r"(?<=[\p{L}\p{M}])[ \u00a0]+[;:!?]+(?=\s|\Z)")
_SPACE_BEFORE_TALL_MARKS = ("fr", "br", "oc")
# Indented, or padded with one space each side, as a web page's template leaves its texts.
_IS_LAID_OUT = lazy_pattern(r"(?s)\A\s*\n[ \t]|\n[ \t]+\Z|\A \S.*(?<=\S) \Z")
_FULL_WIDTH_END = lazy_pattern(r"[\p{Han}\p{Hiragana}\p{Katakana}\u3001-\u303f\uff01-\uff60]")


def odd_spaces(given: CheckInput) -> Iterator[Hit]:
    yield from _differing_ends(given)
    if not _MAY_BE_ODD.search(given.output_prose):
        return
    rules = [
        (_DOUBLED, Message("More than one space")),
        (_BEFORE_STOP, Message("A space before punctuation")),
    ]
    language = primary_tag(given.languages.target)
    if language and language not in _SPACE_BEFORE_TALL_MARKS:
        rules.append((_BEFORE_TALL_MARK, Message("A space before punctuation")))
    is_french = primary_tag(given.languages.source) in _SPACE_BEFORE_TALL_MARKS
    taken: set[int] = set()
    for pattern, message in rules:
        spans = [found.span() for found in pattern.finditer(given.output_prose)]
        # What the source does too is its layout, or it is tokenized.
        if not spans or (
            pattern.search(given.source_prose) and not (is_french and pattern is _BEFORE_TALL_MARK)
        ):
            continue
        for span in spans:
            if span[0] not in taken and not _touches_tag(span, given.output_tags):
                taken.add(span[0])
                yield Hit(message, span)


def _differing_ends(given: CheckInput) -> Iterator[Hit]:
    source, output = given.source, given.output
    if (source, output) == (source.strip(), output.strip()):
        return
    if not source.strip() or any(map(_IS_LAID_OUT.search, (source, output))):
        return
    for end, (source_span, output_span) in enumerate(
        zip(_ends(source), _ends(output), strict=True)
    ):
        if _touches_tag(source_span, given.source_tags) or _touches_tag(
            output_span, given.output_tags
        ):
            continue
        source_space, output_space = source[slice(*source_span)], output[slice(*output_span)]
        if (bool(source_space), "\n" in source_space) == (bool(output_space), "\n" in output_space):
            continue
        # Chinese and Japanese put no space between sentences.
        edges = (text.strip()[-end] for text in (source, output))
        if (
            "\n" not in source_space + output_space
            and any(map(_FULL_WIDTH_END.match, edges))
            and not output_space
        ):
            continue
        span = output_span if output_space else (len(output) - 1, len(output)) if end else (0, 1)
        if end:
            yield Hit(Message("The space at the end differs from the source's"), span, code="end")
        else:
            message = Message("The space at the start differs from the source's")
            yield Hit(message, span, code="start")


def _ends(text: str) -> tuple[Span, Span]:
    return (0, len(text) - len(text.lstrip())), (len(text.rstrip()), len(text))


def _touches_tag(span: Span, tags: Sequence[Tag]) -> bool:
    """A tag may stand for a word, which the plain text lacks."""
    return any(span[0] <= tag.offset <= span[1] for tag in tags)
