"""Hypotheses as sentences to read: their differences marked, and long equal parts left out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gramlight.compare.search.tokens import joined
from gramlight.ui.wording import tr
from gramlight_core.arrays import Span
from gramlight_core.scoring.differences import Change
from gramlight_core.search.trace import Trace
from gramlight_core.text.changes import Replacement, replacements, splice_between
from gramlight_core.text.labels import shortened
from gramlight_core.text.tokenizing.splitting import word_spans

Piece = tuple[Change, str]

_WHOLE_UP_TO = 170  # characters
_BEGINNING = 75  # characters
_WORDS_AROUND = 3
_MOST_DIFFERENCES = 4
_MOST_RIVALS = 4


def sentences(trace: Trace, count: int) -> list[tuple[list[Piece], str]]:
    """The first hypotheses, each with a remark. No two come out the same."""
    texts = [each.text for each in trace.hypotheses[:count]]
    found = [(disputed(best, texts[1 : 1 + _MOST_RIVALS]), "") for best in texts[:1]]
    for rank, text in enumerate(texts[1:], 1):
        base, remark = 0, ""
        if len(text) > _WHOLE_UP_TO and len(_changes(texts[0], text)) > _MOST_DIFFERENCES:
            base = max(range(rank), key=lambda n: splice_between(texts[n], text).start)
        if (twin := texts.index(text)) < rank:
            paths = [trace.hypotheses[n].path for n in (rank, twin)]
            other_tokens = [trace.nodes[n] for n in paths[0] if n not in paths[1]][:3]
            base, remark = twin, tr("the words of {n}, from other tokens").format(n=twin + 1)
            if other_tokens:
                remark += f": {' '.join(joined([node]) for node in other_tokens)}"
        elif base:
            remark = tr("marked against {n}").format(n=base + 1)
        pieces = differing(text, texts[base])
        if (spelled_out(pieces), remark) in [(spelled_out(each), said) for each, said in found]:
            remark = f"{remark} {tr('variant {n}').format(n=rank + 1)}".strip()
        found.append((pieces, remark))
    return found


def spelled_out(pieces: Sequence[Piece]) -> str:
    """As plain text, for a screen reader."""
    return "".join(f"[−{text}]" if change is Change.DELETED else text for change, text in pieces)


def differing(text: str, base: str) -> list[Piece]:
    """`text` with the words that `base` lacks marked.

    Words that only `base` has are struck out. In a short text, replaced ones are left out instead.
    """
    marked = []
    for old, new in _changes(base, text):
        was, now = base[slice(*old)], text[slice(*new)]
        struck = was if len(text) > _WHOLE_UP_TO or not now.strip() else ""
        gap = " " if now.strip() else ""
        pieces = [*_marked(Change.DELETED, struck), (Change.KEPT, gap)] if struck.strip() else []
        marked.append((new, [*pieces, *_marked(Change.INSERTED, now)]))
    return list(_pieces(text, marked))


def disputed(text: str, rivals: Sequence[str]) -> list[Piece]:
    """`text`, marked wherever a rival differs. A long text gives only its beginning, unmarked."""
    spans: list[Span] = []
    found = (
        old for each in rivals if len(text) <= _WHOLE_UP_TO for old, _ in replacements(text, each)
    )
    for start, end in sorted(found):
        if spans and start <= spans[-1][1]:
            start, earlier_end = spans.pop()
            end = max(end, earlier_end)
        spans.append((start, end))
    return list(_pieces(text, [(s, _marked(Change.INSERTED, text[slice(*s)])) for s in spans]))


@lru_cache(2)
def _changes(base: str, text: str) -> list[Replacement]:
    """Only the words from the first difference to the last are compared, which is far quicker."""
    start, old_end, _ = splice_between(base, text)
    start = max(base.rfind(" ", 0, start), 0)
    tail = len(base) - base.find(" ", old_end + 1) if " " in base[old_end + 1 :] else 0
    found = replacements(base[start : len(base) - tail], text[start : len(text) - tail])
    return [Replacement(*((a + start, b + start) for a, b in each)) for each in found]


def _marked(change: Change, words: str) -> list[Piece]:
    """Spaces around the words stay unmarked."""
    before, core, after = words.partition(words.strip()) if words.strip() else (words, "", "")
    return [(Change.KEPT, before), (change, shortened(core, _WHOLE_UP_TO)), (Change.KEPT, after)]


def _pieces(text: str, marked: Sequence[tuple[Span, Sequence[Piece]]]) -> Iterator[Piece]:
    is_long, at = len(text) > _WHOLE_UP_TO, 0
    shown = marked[:_MOST_DIFFERENCES] if is_long else marked
    for number, ((start, end), pieces) in enumerate(shown):
        kept = text[at:start]
        yield Change.KEPT, _abridged(kept, bool(number), True) if is_long else kept
        yield from pieces
        at = end
    if not is_long:
        yield Change.KEPT, text[at:]
    elif not shown:
        cut = max((start for start, _ in word_spans(text[:_BEGINNING])), default=0)
        yield Change.KEPT, f"{text[: cut or _BEGINNING]}…"
    else:
        end = marked[len(shown)][0][0] if marked[len(shown) :] else len(text)
        yield Change.KEPT, _abridged(text[at:end], True, False)
    if more := len(marked) - len(shown):
        yield Change.KEPT, " " + tr("(more differences: {count})").format(count=more)


def _abridged(kept: str, keeps_start: bool, keeps_end: bool) -> str:
    spans, kept_ends = word_spans(kept), [keeps_start, keeps_end].count(True)
    if len(spans) <= _WORDS_AROUND * kept_ends + 1:
        return kept
    start = kept[: spans[_WORDS_AROUND - 1][1]] + " " if keeps_start else ""
    end = " " + kept[spans[-_WORDS_AROUND][0] :] if keeps_end else ""
    return f"{start}…{end}"
