"""Why is the score low? The search for the few edits that raise it most."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace

from gramlight_core.arrays import Span
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.catalog import make_metrics
from gramlight_core.scoring.exploration import described
from gramlight_core.search.beam import NODE_BUDGET, SearchSettings, Strategy, search_steps, trace_of
from gramlight_core.search.edits import EditModel, edits_towards
from gramlight_core.search.explanations import quoted
from gramlight_core.search.lanes import MOST_LANES, Chip, Lane, Lanes
from gramlight_core.search.model import Prefix
from gramlight_core.search.trace import ROOT, Fate, Hypothesis, Node, Trace
from gramlight_core.text.tokenizing.tokens import is_blank

EDIT_METRICS = ("bleu", "chrf")
USUAL_EDITS = 3
MOST_EDITS = 10
_LEAST_POINTS = 0.05  # that show with one decimal
_MOST_NAMED = 4  # phrases in the headline
_LONGEST_LIST = 90  # characters, beyond which the headline leaves out the reference's phrases
_LONGEST_QUOTED = 28
_LONGEST = 10_000  # characters
_MOST_CHARACTERS_TRIED = 12_000_000  # by exhaustive search, over all its texts
_CHARACTERS_TRIED_AT_ONCE = 150_000  # beyond this, the other lanes do not wait for it


@dataclass(frozen=True)
class EditSearch:
    candidate: str
    reference: str  # the one that the edits come from
    references: tuple[str, ...]  # all that are scored against
    settings: Settings
    metric: str = "bleu"
    edits: int = USUAL_EDITS  # at most, in one hypothesis

    def model(self) -> EditModel:
        if is_blank(self.candidate) or is_blank(self.reference):
            raise InputError(
                "Type a reference and a translation, to see which phrases cost the most points."
            )
        if (length := max(len(self.candidate), len(self.reference))) > _LONGEST:
            raise InputError(
                "Edits are searched in texts of up to {limit:,} characters, and one here has "
                "{length:,}.",
                limit=_LONGEST,
                length=length,
            )
        edits = edits_towards(self.candidate, self.reference)
        (metric,) = make_metrics([self.metric], self.settings)
        return EditModel(self.candidate, self.references, edits, metric)


@dataclass(frozen=True)
class EditsFound:
    """Each hypothesis's score is the metric's, and its tokens are its edits."""

    subject: EditSearch
    settings: SearchSettings
    model: EditModel
    ranked: Trace
    greedy: Trace
    exhaustive: Trace | Message  # or why there is none

    def edits_of(self, trace: Trace, hypothesis: Hypothesis) -> list[int]:
        """Tokens, in reading order."""
        return sorted({trace.nodes[n].token for n in hypothesis.path} - self.model.end_tokens)

    def gains(self, tokens: Sequence[int]) -> list[float]:
        """What each edit adds to those before it, so that they sum to the whole gain."""
        score = self.model.score
        return [score(tokens[: n + 1]) - score(tokens[:n]) for n in range(len(tokens))]


def search_edits(subject: EditSearch, settings: SearchSettings) -> Iterator[EditsFound | None]:
    """Yields what beam search finds before a long exhaustive search, and None while it works."""
    model = subject.model()
    settings = replace(settings, length_penalty=0, max_length=subject.edits, prefix=(), mbr=False)
    if not model.edits:
        nothing = Trace((), ())
        yield EditsFound(subject, settings, model, nothing, nothing, nothing)
        return
    sets = model.space_size(subject.edits)
    characters = sets * len(subject.candidate)
    # A set that ends early is a node too.
    nodes = sets + model.space_size(subject.edits - 1)
    is_too_large = nodes > NODE_BUDGET or characters > _MOST_CHARACTERS_TRIED
    too_large = Message("not tried, as there are {count:,} sets of edits", count=sets)
    if is_too_large and settings.strategy is Strategy.EXHAUSTIVE:
        raise InputError("Exhaustive search is {why}. Use beam search.", why=too_large)
    ranked = yield from _search(model, settings)
    greedy = yield from _search(model, replace(settings, strategy=Strategy.GREEDY))
    found = EditsFound(subject, settings, model, ranked, greedy, too_large)
    if not is_too_large:
        if characters > _CHARACTERS_TRIED_AT_ONCE:
            yield replace(found, exhaustive=Message("trying all {count:,} sets…", count=sets))
        exhaustive = yield from _search(model, replace(settings, strategy=Strategy.EXHAUSTIVE))
        found = replace(found, exhaustive=exhaustive)
    yield found


def _search(model: EditModel, settings: SearchSettings) -> Generator[None, None, Trace]:
    """Scores each step's texts ahead of the search, so that it can be stopped in between."""
    nodes: list[Node] = []
    prefixes: dict[int, Prefix] = {ROOT: ()}
    yield from model.score_ahead(model.continuations([()]))
    for step in search_steps(model, settings):
        prefixes = {
            index: (*prefixes[node.parent], node.token)
            for index, node in enumerate(step, len(nodes))
            if node.fate is Fate.LIVE
        }
        nodes += step
        yield from model.score_ahead(model.continuations([*prefixes.values()]))
    trace = trace_of(nodes, model, settings)
    scored = (
        replace(each, logprob=None, score=model.score(nodes[n].token for n in each.path))
        for each in trace.hypotheses
    )
    return Trace(trace.nodes, tuple(scored))


def lanes_of_edits(found: EditsFound) -> Lanes:
    """The candidate is the first lane, and the places are the edits that any lane makes."""
    subject, model = found.subject, found.model
    ranked = [found.edits_of(found.ranked, each) for each in found.ranked.hypotheses[:MOST_LANES]]
    named = [
        (name, each if isinstance(each, Message) else found.edits_of(each, each.hypotheses[0]))
        for name, each in (
            (Message("Greedy"), found.greedy),
            (Message("Exhaustive"), found.exhaustive),
        )
        if ranked
    ]
    sets = [*ranked, *(each for _, each in named if not isinstance(each, Message))]
    place_of = {token: n for n, token in enumerate(sorted({t for each in sets for t in each}))}

    def under(token: int) -> range:
        return range(place_of[token], place_of[token] + 1)

    def lane(name: int | Message, tokens: list[int] | Message) -> Lane:
        if isinstance(tokens, Message):
            return Lane(name, "", remark=tokens)
        text, chips, shift = model.text((*tokens,)), [], 0
        for token, gain in zip(tokens, found.gains(tokens), strict=True):
            (start, end), words = model.edits[token - 1]
            span = _stripped(text, (start + shift, start + shift + len(words)))
            chips.append(Chip(under(token), span, f"{gain:+.1f}".replace("-", "−")))
            shift += len(words) - (end - start)
        if isinstance(name, Message) and tokens in ranked:
            same = Message("the same as No. {rank}", rank=ranked.index(tokens) + 1)
            return Lane(name, text, model.score(tokens), remark=same)
        return Lane(name, text, model.score(tokens), chips)

    own = [
        Chip(under(token), _stripped(subject.candidate, model.edits[token - 1].span), "")
        for token in place_of
    ]
    (metric,) = make_metrics([subject.metric], subject.settings)
    return Lanes(
        lanes=[
            Lane(Message("Translation"), subject.candidate, model.score(()), own),
            *(lane(rank, tokens) for rank, tokens in enumerate(ranked, 1)),
            *(lane(name, tokens) for name, tokens in named),
        ],
        forks=frozenset(place_of.values()),
        by_cost=list(dict.fromkeys(under(token) for each in sets for token in each)),
        headline=_what_they_cost(found, ranked, metric.name),
        about=_about(found),
        score_heading=Message("{metric} after the edits", metric=metric.name),
        remarks=list(_remarks(model, ranked[0], [each for _, each in named])) if ranked else [],
        texts=[
            (Message("Reference"), subject.reference),
            (Message("Translation"), subject.candidate),
        ],
        bars_are_gains=True,
    )


def _about(found: EditsFound) -> Message:
    if (count := len(found.model.edits)) <= found.subject.edits:
        return Message("Closer wording is not a better translation.")
    return Message(
        "Closer wording is not a better translation. A lane takes up to {edits} of the {count} "
        "phrases in which the reference differs ({how}).",
        edits=found.subject.edits,
        count=count,
        how=described(found.settings, has_no_length=True),
    )


def _stripped(text: str, span: Span) -> Span:
    words = text[slice(*span)]
    start = span[1] - len(words.lstrip())
    return start, start + len(words.strip())


def _described(model: EditModel, token: int, is_brief: bool) -> Message:
    """An edit, as what is amiss in the candidate."""
    span, new = model.edits[token - 1]
    old = model.candidate[slice(*span)]
    old_words, new_words = (quoted(each, longest=_LONGEST_QUOTED) for each in (old, new))
    if is_blank(old):
        return Message("the lack of {new}", new=new_words)
    if is_blank(new):
        return Message("the added {old}", old=old_words)
    return old_words if is_brief else Message("{old} for {new}", old=old_words, new=new_words)


def _listed(model: EditModel, tokens: Sequence[int], is_brief: bool) -> Message:
    first = _described(model, tokens[0], is_brief)
    if len(tokens) == 1:
        return first
    template = "{first} and {rest}" if len(tokens) == 2 else "{first}, {rest}"
    return Message(template, first=first, rest=_listed(model, tokens[1:], is_brief))


def _what_they_cost(found: EditsFound, ranked: Sequence[list[int]], metric: Message) -> Message:
    """Names the phrases, and then says what came second."""
    if not ranked:
        return Message("The translation has the reference's words, so there is no edit to try.")
    model, best = found.model, ranked[0]
    points = model.score(best) - model.score(())
    if points < _LEAST_POINTS:
        return Message("No phrase of the reference would raise {metric}.", metric=metric)
    # "The lack of" comes last, or it would seem to apply to the phrases after it.
    named = sorted(
        best, key=lambda token: is_blank(model.candidate[slice(*model.edits[token - 1].span)])
    )
    phrases = _listed(model, named, is_brief=False)
    if len(str(phrases)) > _LONGEST_LIST:
        phrases = _listed(model, named, is_brief=True)
    if len(best) == 1:
        template = "One phrase costs {points:.1f} {metric}: {phrases}."
    elif len(best) <= _MOST_NAMED:
        template = "These {count} phrases cost {points:.1f} {metric}: {phrases}."
    else:
        template = "The {count} phrases that No. 1 replaces cost {points:.1f} {metric}."
    cost = Message(template, count=len(best), points=points, metric=metric, phrases=phrases)
    if len(ranked) == 1:
        return cost
    less = model.score(best) - model.score(ranked[1])
    left = [token for token in best if token not in ranked[1]]
    if less < _LEAST_POINTS or not left:
        return Message("{cost} No. 2 gains about as much.", cost=cost)
    span, new = model.edits[left[0] - 1]
    if is_blank(old := model.candidate[slice(*span)]):
        template = "{cost} No. 2 gains {less:.1f} less, as it does not add {phrase}."
    else:
        template = "{cost} No. 2 gains {less:.1f} less, as it keeps {phrase}."
    return Message(
        template, cost=cost, less=less, phrase=quoted(old.strip() or new, longest=_LONGEST_QUOTED)
    )


def _remarks(
    model: EditModel, best: Sequence[int], named: Sequence[list[int] | Message]
) -> Iterator[Message]:
    greedy, exhaustive = named
    assert not isinstance(greedy, Message)
    if (less := model.score(best) - model.score(greedy)) >= _LEAST_POINTS:
        yield Message(
            "Greedy search gains {less:.1f} less. It takes the best single edit each time, and "
            "misses edits that help each other.",
            less=less,
        )
    if not isinstance(exhaustive, Message):
        more = model.score(exhaustive) - model.score(best)
        if more >= _LEAST_POINTS:
            yield Message("Exhaustive search gains {more:.1f} more than No. 1.", more=more)
