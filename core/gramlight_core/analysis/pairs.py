"""Testing many pairs at once: corrected p, and the systems that cannot be told apart."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction: the chance of even one false difference stays within the level."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min((len(p_values) - rank) * p_values[place], 1.0))
        corrected[place] = highest
    return corrected


def alike_runs(ranking: Sequence[int], differ: Callable[[int, int], bool]) -> list[Sequence[int]]:
    """The longest runs of the ranking in which no two systems differ."""
    runs: list[Sequence[int]] = []
    end = 0
    for start in range(len(ranking)):
        reached = end
        while end < len(ranking) and not any(differ(n, ranking[end]) for n in ranking[start:end]):
            end += 1
        if end > reached:
            runs.append(ranking[start:end])
    return runs


def letters_of(system: int, runs: Sequence[Sequence[int]]) -> str:
    """A letter for each run that the system is in."""
    own = (n for n, run in enumerate(runs) if system in run)
    return " ".join(ascii_lowercase[n % 26] * (n // 26 + 1) for n in own)
