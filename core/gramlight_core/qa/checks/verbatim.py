"""What must come over from the source unchanged: links and markup."""

from collections import Counter
from collections.abc import Callable, Iterator

import regex

from gramlight_core.arrays import Span
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import differing_spans
from gramlight_core.qa.syntax import EMAIL, TAG, URL
from gramlight_core.text.patterns import lazy_pattern

_LINK, _TAG = lazy_pattern(f"{URL}|{EMAIL}"), lazy_pattern(TAG)
_MAY_HAVE_LINK = lazy_pattern(r"@|://|www\.")
_TRANSLATABLE = lazy_pattern(r"""\b(?:alt|title|placeholder)\s*=\s*(?:"[^"]*"|'[^']*')|\s""")


def differing_links(given: CheckInput) -> Iterator[Hit]:
    if _MAY_HAVE_LINK.search(given.source + given.output):
        yield from _differing(given, _LINK, lambda link: link.rstrip("/"))


def differing_markup(given: CheckInput) -> Iterator[Hit]:
    return _differing(given, _TAG, lambda tag: _TRANSLATABLE.sub("", tag))


def _differing(
    given: CheckInput, pattern: regex.Pattern[str], identity: Callable[[str], str]
) -> Iterator[Hit]:
    def lacking(own: list[regex.Match[str]], others: list[regex.Match[str]]) -> Iterator[Span]:
        left = Counter(identity(found[0]) for found in others)
        for found in own:
            key = identity(found[0])
            if not left[key]:
                yield found.span()
            elif not repeats:
                left[key] -= 1

    # Each plural form has the links and markup again.
    repeats = given.has_forms and not given.context.plural
    source, output = (list(pattern.finditer(text)) for text in (given.source, given.output))
    return differing_spans(given, list(lacking(source, output)), list(lacking(output, source)))
