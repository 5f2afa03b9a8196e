"""A search in sentences: why the first won, and where greedy search and the reference lost."""

import math
from collections.abc import Sequence

from rapidfuzz.distance import Prefix

from gramlight_core.messages import Message
from gramlight_core.search.forcing import step_of_fall
from gramlight_core.search.lanes import Chip, Lane, cost_of, score_digits, score_text
from gramlight_core.search.trace import Hypothesis
from gramlight_core.search.words import Word, percent
from gramlight_core.text.labels import isolated
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.loops import find_loop

_LONGEST_QUOTED = 40  # characters
# Sums of single-precision numbers differ this much with the size of the batch they were in.
_NOISE = 1e-5


def quoted(text: str, logprob: float | None = None, longest: int = _LONGEST_QUOTED) -> Message:
    """A phrase in a sentence, with its probability if that is known. An empty one is the end."""
    words = " ".join(text.split())
    if len(words) > longest:
        words = words[:longest].rsplit(" ", 1)[0] + "…"
    # Embedded, so that a Latin name or a full stop stands at the right end of an Arabic phrase.
    words = isolated(f"\u202b{words}\u202c" if reads_right_to_left(words) else words)
    phrase = Message("“{words}”", words=words) if words else Message("the end")
    if logprob is None:
        return phrase
    return Message("{phrase} ({share})", phrase=phrase, share=percent(logprob))


def fault_of(hypothesis: Hypothesis, source: str) -> Message | None:
    """Why a hypothesis is no finished translation, as the rest of a sentence about it."""
    loop, length = find_loop(hypothesis.text, source), len(hypothesis.path)
    if loop and hypothesis.is_cut_off:
        template = (
            "repeats {words} in a loop, until the length limit of {length} tokens cuts it off"
        )
        return Message(template, words=quoted(loop[1]), length=length)
    if loop:
        return Message("repeats {words} in a loop", words=quoted(loop[1]))
    if hypothesis.is_cut_off:
        return Message("is cut off at the length limit of {length} tokens", length=length)
    return None


def why_first_won(first: Lane, second: Lane | None, hypotheses: Sequence[Hypothesis]) -> Message:
    if second is None:
        return Message("There is only one hypothesis.")
    winner, rival = hypotheses[:2]
    if winner.expected_chrf is not None:
        return Message(
            "No. 1 is most like the others: its expected chrF is {first:.1f}, against "
            "{second:.1f}.",
            first=winner.expected_chrf,
            second=rival.expected_chrf,
        )
    if not second.chips:
        return Message("No. 2 has the words of No. 1, with other tokens or spaces.")
    chip = max(second.chips, key=lambda each: cost_of(each, first))
    ours = first.chips[chip.places[0]]
    phrases = _phrases(first, second, chip)
    if math.isclose(winner.score, rival.score, abs_tol=1e-9):
        return Message("No. 1 and No. 2 tie. They part at {ours} and {theirs}.", **phrases)
    if chip.logprob is None or ours.logprob is None:
        return Message("No. 1 scores above No. 2, with {ours} for {theirs}.", **phrases)
    lead = first.nodes[-1].logprob - second.nodes[-1].logprob
    if lead < 1e-9 and len(first.path) != len(second.path):
        return Message(
            "No. 1 has {ours} where No. 2 has {theirs}. It is no likelier, and wins by the length "
            "penalty: it has {first} tokens, and No. 2 has {second}.",
            first=len(first.path),
            second=len(second.path),
            **phrases,
        )
    later = _largest_lead_in_shared_words(first, second)
    if later and later[0] > max(sum(cost_of(each, first) for each in second.chips), 0):
        return Message(
            "No. 1 has {ours} where No. 2 has {theirs}, and wins at {word}, which has {lower} in "
            "No. 2.",
            word=quoted(first.text[later[1].start : later[1].end], later[1].logprob),
            lower=percent(later[2].logprob),
            **phrases,
        )
    if cost_of(chip, first) <= 0 or lead <= 0:
        return Message("No. 1 scores above No. 2, with {ours} for {theirs}.", **phrases)
    if ours.figure == chip.figure:
        return Message(
            "No. 1 beats No. 2 at {ours}, which is {times:,.2f} times as likely as {theirs}.",
            **_phrases(first, second, chip, has_figures=False),
            times=math.exp(min(cost_of(chip, first), 100)),
        )
    return Message("No. 1 beats No. 2 at {ours} against {theirs}.", **phrases)


def about_greedy(first: Lane, greedy: Lane, twin: Lane | None) -> Message:
    """`twin` is the ranked lane with the same text, which has the chips."""
    shown = twin or greedy
    if twin is first or not shown.chips:
        return Message("Greedy search finds No. 1 too.")
    chip = shown.chips[0]
    phrases = _phrases(first, shown, chip)
    if (greedy.score or 0) > (first.score or 0) + _NOISE:
        template = "Greedy search scores above No. 1, with {theirs} where that has {ours}."
    elif (greedy.score or 0) > (first.score or 0) - 1e-9:
        template = "Greedy search ties with No. 1, with {theirs} where that has {ours}."
    else:
        template = (
            "Greedy search, which never looks ahead, went wrong at {theirs}: with {ours}, No. 1 "
            "scores better in the end."
        )
    return Message(template, **phrases)


def about_reference(
    reference: Lane, ranked: Sequence[Lane], twin: Lane | None, is_model: bool
) -> Message:
    if twin:
        return Message("The reference is No. {rank}.", rank=twin.name)
    if reference.score is None:
        shared = max(Prefix.similarity(reference.text, lane.text) for lane in ranked)
        word = reference.word_at(shared)
        if word.end == shared and not reference.text[shared : shared + 1].isalnum():
            word = reference.word_at(len(reference.text) - len(reference.text[shared:].lstrip()))
        words = quoted(reference.text[word.start : word.end])
        template = "None of these is the reference, which goes its own way at {words}."
        return Message(template, words=words)
    where = Message("The reference stayed on the beam to its end")
    if step := step_of_fall(reference.nodes, ranked[0].trace):
        word = next(each for each in reference.words if step - 1 in each.tokens)
        words = quoted(reference.text[word.start : word.end], word.logprob)
        where = Message("The reference fell off the beam at {words}", words=words)
    best = max(lane.score or 0 for lane in ranked)
    digits = score_digits([best, reference.score])
    template = (
        "{where}, though it scores {own} against {best}: the search missed it (a search error)."
        if reference.score > best + _NOISE
        else "{where}, and the model itself scores it lower: {own} against {best} (a model error)."
        if is_model
        else "{where}, and scores lower: {own} against {best}."
    )
    return Message(
        template,
        where=where,
        own=score_text(reference.score, digits),
        best=score_text(best, digits),
    )


def _phrases(first: Lane, other: Lane, chip: Chip, has_figures: bool = True) -> dict[str, Message]:
    """Both lanes' words at a fork. Long ones are quoted from where they part."""
    chips = {"ours": (first, first.chips[chip.places[0]]), "theirs": (other, chip)}
    one, another = (lane.text[slice(*each.span)] for lane, each in chips.values())
    shared = Prefix.similarity(one, another)
    start = one.rfind(" ", 0, shared) + 1 if shared > _LONGEST_QUOTED / 2 else 0
    return {
        name: quoted(f"…{text[start:]}" if start else text, each.logprob if has_figures else None)
        for (name, (_, each)), text in zip(chips.items(), (one, another), strict=True)
    }


def _largest_lead_in_shared_words(first: Lane, second: Lane) -> tuple[float, Word, Word] | None:
    """An earlier choice also changes how likely the words after it are."""

    def outside(lane: Lane, chips: Sequence[Chip]) -> list[Word]:
        starts = {
            word.start
            for chip in chips
            for word in lane.words
            if chip.span[0] <= word.start and word.end <= chip.span[1]
        }
        return [word for word in lane.words if word.start not in starts]

    ours = outside(first, [first.chips[chip.places[0]] for chip in second.chips])
    leads = (
        ((one.logprob or 0) - (other.logprob or 0), one, other)
        for one, other in zip(ours, outside(second, second.chips), strict=False)
        if first.text[one.start : one.end] == second.text[other.start : other.end]
    )
    return max(leads, key=lambda each: each[0], default=None)
