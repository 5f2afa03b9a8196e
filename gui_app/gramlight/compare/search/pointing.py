"""What is pointed at in the lanes, and what there is to say about it."""

from typing import NamedTuple

from gramlight.ui.wording import say, tr
from gramlight_core.arrays import Span
from gramlight_core.search.explanations import quoted
from gramlight_core.search.lanes import Chip, Lane, Lanes
from gramlight_core.search.trace import Alternative
from gramlight_core.search.words import CONTINUATION, percent
from gramlight_core.text.labels import isolated, shortened

_MOST_NAMED = 4
_LONGEST_PHRASE = 300  # characters


class Pointed(NamedTuple):
    lane: int  # an index into the lanes
    chip: Chip | None = None
    offset: int | None = None  # of a word in the lane's text


def pointed_words(lanes: Lanes, pointed: Pointed) -> tuple[str, list[Span]]:
    """A text, and where in it: the phrase or word, or else all that sets the lane apart."""
    lane = lanes.lanes[pointed.lane]
    if pointed.chip:
        return lane.text, [pointed.chip.span]
    if pointed.offset is not None:
        return lane.text, [lane.word_at(pointed.offset)[:2]]
    lane = next(each for each in lanes.lanes if each.text == lane.text)
    is_first = lane is lanes.lanes[0]
    return lane.text, [c.span for c in lane.chips if not is_first or c.places[0] in lanes.forks]


def alternatives(lane: Lane, offset: int) -> list[Alternative]:
    """The other tokens that the model offered where the word begins."""
    if not (tokens := lane.word_at(offset).tokens):
        return []
    # A language tag that the model was forced to begin with left no choice.
    nodes = [lane.nodes[n] for n in tokens]
    node = next((each for each in nodes if len(each.alternatives) > 1), nodes[0])
    return [each for each in node.alternatives if each.token != node.token]


def prefix_with(lane: Lane, offset: int, other: Alternative) -> tuple[tuple[int, ...], str]:
    """The tokens and the text of the lane's beginning, with another token for the word."""
    word = lane.word_at(offset)
    step = next(n for n in word.tokens if other in lane.nodes[n].alternatives)
    inside = "".join(lane.nodes[n].text for n in range(word.tokens[0], step))
    is_attached = other.text.startswith(CONTINUATION) and not inside
    before = lane.text[: word.start].rstrip() if is_attached else lane.text[: word.start]
    tokens = (*(node.token for node in lane.nodes[:step]), other.token)
    return tokens, before + (inside + other.text).replace(CONTINUATION, "")


def token_label(token: Alternative, is_subword: bool) -> str:
    """A model's token may be only the beginning of a word, and its figure is that beginning's."""
    return f"{token.text}…" if is_subword and token.text[-1:].isalnum() else token.text


def about_pointed(lanes: Lanes, pointed: Pointed, is_subword: bool) -> str:
    lane = lanes.lanes[pointed.lane]
    if pointed.offset is None or not (word := lane.word_at(pointed.offset)).tokens:
        start, end = pointed.chip.span if pointed.chip else (0, len(lane.text))
        return isolated(shortened(" ".join(lane.text[start:end].split()), _LONGEST_PHRASE))
    own = say(quoted(lane.text[word.start : word.end], word.logprob))
    if pointed.chip and (phrase := lane.text[slice(*pointed.chip.span)]).split()[1:]:
        own = tr("{word} in “{phrase}”").format(word=own, phrase=isolated(" ".join(phrase.split())))
    others = [
        f"{isolated(token_label(each, is_subword))} {percent(each.logprob)}"
        for each in alternatives(lane, pointed.offset)[:_MOST_NAMED]
    ]
    also = tr("{word}. Also considered: {others}").format(word=own, others=", ".join(others))
    return also if others else own
