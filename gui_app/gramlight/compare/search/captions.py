"""The search in a sentence: why one hypothesis won, and what was weighed at a step."""

import math
from collections.abc import Sequence

from gramlight.compare.search.tokens import joined, logprob_of, percent, words_at_fork
from gramlight.ui.wording import tr
from gramlight_core.search.forcing import ForcedOutcome, ForcedText
from gramlight_core.search.trace import Fate, Node, Trace
from gramlight_core.text.labels import isolated, shortened

_MOST_NAMED = 4
_WORDS_AROUND = 4
_MOST_PATHS = 10


def score_text(score: float, digits: int = 3) -> str:
    return f"{round(score, digits) + 0.0:.{digits}f}".replace("-", "−")


def score_digits(scores: Sequence[float]) -> int:
    """Enough decimals to tell the scores apart. Those of a long text differ little."""
    distinct = len({round(each, 5) for each in scores})
    return next(n for n in (3, 4, 5) if len({round(each, n) for each in scores}) >= distinct)


def why_it_won(trace: Trace) -> str:
    if len(trace.hypotheses) < 2:
        return tr("This search gives one hypothesis.") if trace.hypotheses else tr("Searching…")
    winner, second = trace.hypotheses[:2]
    if winner.expected_chrf is not None:
        return tr(
            "No. 1 is most like the others: its expected chrF is {first:.1f}, against {second:.1f}."
        ).format(first=winner.expected_chrf, second=second.expected_chrf)
    paths = [[trace.nodes[n] for n in each.path] for each in (winner, second)]
    forks = (pair for pair in zip(*paths, strict=False) if pair[0] is not pair[1])
    if not (fork := next(forks, None)):
        return tr("No. 1 has the best score.")
    words = words_at_fork(paths, fork[0].step)
    if math.isclose(winner.score, second.score, abs_tol=1e-9):
        template = tr("No. 1 and No. 2 tie. They part at {first} and {second}.")
    elif paths[1][-1].logprob > paths[0][-1].logprob - 1e-9 and len(paths[0]) != len(paths[1]):
        template = tr(
            "No. 2 is as likely or more, but the score divides by length: No. 1 has {long} tokens, "
            "and No. 2 has {short}."
        )
    elif logprob_of(words[0]) > logprob_of(words[1]) + 1e-9:
        template = tr("No. 1 takes the lead over No. 2 with {first} against {second}.")
    else:
        template = tr("No. 1 has {first} where No. 2 has {second}, and wins on later words.")
    first, other = (_quoted(joined(word), logprob_of(word)) for word in words)
    return template.format(first=first, second=other, long=len(paths[0]), short=len(paths[1]))


def about_step(path: Sequence[Node], node: Node) -> str:
    """`node` is on `path`."""
    words = joined(path[max(node.step - 1 - _WORDS_AROUND, 0) : node.step + _WORDS_AROUND])
    others = [each for each in node.alternatives if each.token != node.token][:_MOST_NAMED]
    listed = ", ".join(_quoted(each.text, each.logprob) for each in others)
    if others:
        template = tr("Step {step}: {token}. Also considered: {others}. In: {words}")
    elif node.alternatives:
        template = tr("Step {step}: {token}. Nothing else was considered. In: {words}")
    else:
        template = tr("Step {step}: {token}. In: {words}")
    words = ("… " if node.step - 1 > _WORDS_AROUND else "") + isolated(words)
    return template.format(step=node.step, token=_quoted_token(node), others=listed, words=words)


def about_lacking_word(word: str, node: Node) -> str:
    """`node` is the token that the winner has in place of `word`."""
    listed = ", ".join(_quoted(each.text, each.logprob) for each in node.alternatives[:_MOST_NAMED])
    template = tr("No hypothesis has “{word}” here. At step {step} the search considered {others}.")
    return template.format(
        word=isolated(word), step=node.step, others=listed or _quoted_token(node)
    )


def what_happened(trace: Trace, step: int, words: int = 2) -> list[str]:
    """What the search kept, finished and pruned, each with its probability so far."""
    templates = {
        Fate.LIVE: tr("Kept: {paths}."),
        Fate.FINISHED: tr("Finished: {paths}."),
        Fate.PRUNED: tr("Pruned: {paths}."),
    }
    paths = [trace.path_to(node) for node in trace.nodes if node.step == step][:_MOST_PATHS]
    names: dict[Fate, list[str]] = {fate: [] for fate in templates}
    for path in paths:
        # Parallel hypotheses end alike, so each is also named by where it left the best.
        fork = next(
            (each for each, best in zip(path, paths[0], strict=True) if each is not best), None
        )
        before = f"{fork.text} … " if fork and fork.step <= step - words else ""
        names[path[-1].fate].append(_quoted(before + joined(path[-words:]), path[-1].logprob))
    return [templates[fate].format(paths=", ".join(each)) for fate, each in names.items() if each]


def verdict_on(forced: ForcedText) -> str:
    if forced.verdict is ForcedOutcome.WON:
        return tr("The text in red is the winner.")
    where = tr("The text in red stayed on the beam.")
    if forced.fell_at:
        fell = tr("The text in red fell off the beam at step {step}, “{token}”.")
        where = fell.format(step=forced.fell_at, token=forced.path.nodes[forced.fell_at - 1].text)
    whose = (
        tr("The model prefers it, {ours} to {theirs}, and the search missed it (a search error).")
        if forced.verdict is ForcedOutcome.SEARCH_ERROR
        else tr("The model itself prefers the winner, {theirs} to {ours} (a model error).")
    )
    scores = {"ours": score_text(forced.score), "theirs": score_text(forced.best_score)}
    return f"{where} {whose.format(**scores)}"


def _quoted_token(node: Node) -> str:
    return _quoted(node.text, node.token_logprob)


def _quoted(text: str, logprob: float) -> str:
    return f"“{isolated(shortened(text, 30))}” {percent(logprob)}"
