import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT, PICK
from gramlight_core.job.work import Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.ratings import (
    RATINGS,
    ErrorSpan,
    Method,
    Rating,
    all_ratings,
    counted_ratings,
    rated_in,
    with_errors,
)
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.store.packed_list import BLOCK, PackedList
from gramlight_core.store.records import encoded
from support.study import ALDER, BIRCH, small_job


@pytest.mark.parametrize(
    ("kind", "place", "value"),
    [
        (EDIT, Output(0, ALDER), 42),
        (EDIT, Output(0, ALDER), "a bare string"),
        (PICK, 0, True),
        (CONFIRMED, 0, 1),
        (RATINGS, Output(0, ALDER), ("no rating",)),
        (SCHEME, None, {}),
    ],
)
def test_a_value_of_another_type_is_refused(kind, place, value):
    with pytest.raises(TypeError):
        kind.at(place, value)


@pytest.mark.parametrize(
    "wrong", [COMMENT.at(4, "x"), COMMENT.at(-1, "x"), PICK.at(0, 0), RATINGS.at(Output(0, 9), ())]
)
def test_a_place_that_the_job_lacks_is_refused_and_nothing_is_changed(wrong):
    job = small_job()
    with pytest.raises(ValueError, match=r"no such place|only a system"):
        job.apply(CONFIRMED.at(0, True) | wrong)
    assert not job.work


def test_changes_made_in_another_process_apply_alike():
    job, changes = (
        small_job(),
        small_job().edit_changes(Output(1, BIRCH), "new") | COMMENT.at(1, "why"),
    )
    job.apply(pickle.loads(pickle.dumps(changes)))
    assert (job.translation(1), job.comment(1), job.edited(BIRCH)) == ("new", "why", {(1, BIRCH)})


def test_the_index_of_ratings_equals_a_scan_through_changes_and_their_undoing():
    job, rng, undoing = small_job(), random.Random(0), []

    def rating():
        marks = (ErrorSpan(rng.choice(["Minor", "No-error"])),) * rng.randrange(2)
        more = {"ruling": rng.random() < 0.2, "control": rng.random() < 0.1}
        return Rating(
            rng.choice("ab"), rng.choice(list(Method)), marks, rng.choice([None, 5.0]), **more
        )

    for _ in range(300):
        if undoing and rng.random() < 0.3:
            job.apply(undoing.pop())
        else:
            output = Output(rng.randrange(4), rng.choice([ALDER, BIRCH]))
            undoing.append(
                job.apply(RATINGS.at(output, tuple(rating() for _ in range(rng.randrange(4)))))
            )
        for method in Method:
            found = dict(all_ratings(job, method))
            faulty = {
                each for each, own in found.items() if any(r.errors for r in counted_ratings(own))
            }
            by_a = [
                o for o, own in found.items() if any(r.rater == "a" and not r.ruling for r in own)
            ]
            assert rated_in(job, ALDER, method) | rated_in(job, BIRCH, method) == set(found)
            assert with_errors(job, ALDER, method) | with_errors(job, BIRCH, method) == faulty
            assert OwnRatings(job, "a", method).count_rated() == len(by_a)


@given(st.integers(0, 3 * BLOCK + 1), st.slices(3 * BLOCK), st.text(st.characters()))
def test_a_packed_list_reads_like_a_list(length, part, text):
    values = [f"{n}{text}" for n in range(length)]
    packed = PackedList([encoded(values[n : n + BLOCK]) for n in range(0, length, BLOCK)], length)
    assert (list(packed), packed[part]) == (values, values[part])
    assert [packed[n] for n in range(-length, length, 37)] == [
        values[n] for n in range(-length, length, 37)
    ]
    with pytest.raises(IndexError):
        packed[length]
