"""Which occurrences of a shared n-gram earn the clipped count, and who their partners are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import NOWHERE, Flags, Ints
from gramlight_core.matching.ngrams import NgramOverlap


class Credit(NamedTuple):
    """The n-grams of one order in one segment. Every array holds token positions."""

    credited: Ints
    partners: dict[int, Ints]  # by reference, in step with `credited`; may be NOWHERE
    clipped: Ints  # in a reference too, but not that often


def assign_credit(
    overlap: NgramOverlap, highest: int, references: Sequence[int]
) -> dict[int, Credit]:
    """By n-gram order. Credit goes first to those inside a credited longer match, then leftmost."""
    length = int(overlap.lengths[0, 0])
    inside_longer = np.zeros(length, bool)
    implied_by_reference = {reference: np.full(length, NOWHERE) for reference in references}
    credits = {}
    for order in range(highest, 0, -1):
        shared = overlap.shared(order)
        in_candidate = shared.positions < length
        positions, groups = shared.positions[in_candidate], shared.groups[in_candidate]
        by_priority = np.argsort(groups * 2 + ~inside_longer[positions], kind="stable")
        positions, groups = positions[by_priority], groups[by_priority]
        quota = shared.counts[[reference + 1 for reference in references]].max(axis=0)[groups]
        earns = _rank_in_group(groups) < quota
        credited = positions[earns]
        reading_order = np.argsort(credited)
        partners = {}
        for reference, implied in implied_by_reference.items():
            places = shared.positions - overlap.starts[reference + 1]
            here = (places >= 0) & (places < overlap.lengths[0, reference + 1])
            found = _pair(groups[earns], implied[credited], places[here], shared.groups[here])
            partners[reference] = found[reading_order]
            _imply_shorter(implied, credited, found)
        inside_longer[credited] = True
        inside_longer[1:] |= inside_longer[:-1].copy()
        clipped = np.sort(positions[~earns & (quota > 0)])
        credits[order] = Credit(credited[reading_order], partners, clipped)
    return dict(sorted(credits.items()))


def _rank_in_group(sorted_groups: Ints) -> Ints:
    return np.arange(len(sorted_groups)) - sorted_groups.searchsorted(sorted_groups)


def _pair(groups: Ints, implied: Ints, places: Ints, place_groups: Ints) -> Ints:
    """Give each occurrence the place its longer match implies, or else the first free one."""
    turns = np.arange(len(groups))
    # One slot more, for NOWHERE.
    first_claim = np.full(max(places.max(initial=0), implied.max(initial=0)) + 2, len(groups))
    np.minimum.at(first_claim, implied, turns)
    partners = np.where(first_claim[implied] == turns, implied, NOWHERE)
    free: Flags = first_claim[places] == len(groups)
    places, place_groups = places[free], place_groups[free]
    waiting = (partners == NOWHERE).nonzero()[0]
    groups = groups[waiting]
    slot = place_groups.searchsorted(groups) + _rank_in_group(groups)
    served = slot < place_groups.searchsorted(groups, side="right")
    partners[waiting[served]] = places[slot[served]]
    return partners


def _imply_shorter(implied: Ints, credited: Ints, partners: Ints) -> None:
    """A paired n-gram implies partners for its two shorter ones: at its position and the next."""
    paired = partners != NOWHERE
    implied[credited[paired]] = partners[paired]
    unpaired = np.flatnonzero((implied[1:] == NOWHERE) & (implied[:-1] != NOWHERE))
    implied[unpaired + 1] = implied[unpaired] + 1
