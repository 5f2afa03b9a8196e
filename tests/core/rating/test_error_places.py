import pytest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.correcting import place_of_error
from gramlight_core.rating.scheme import PRESETS, RatingScheme, parse_weights
from gramlight_core.text.changes import replacements, unchanged_parts

STANDARD = {0: "Neutral", 1: "Minor", 2: "Major", 3: "Critical"}


@pytest.mark.parametrize(
    ("before", "after", "blamed"),
    [
        ("Wir fahren morgen mit dem Zug ab.", "Wir fahren mit dem Zug morgen| ab.", "morgen"),
        ("Wir fahren morgen mit dem Zug ab.", "Wir fahren |mit dem Zug morgen ab.", "morgen"),
        ("Wir fahren mit dem Zug morgen ab.", "Wir fahren |morgen| mit dem Zug ab.", "morgen"),
        ("Wir fahren mit dem Zug morgen ab.", "Wir fahren mor|gen mit dem Zug ab.", "morgen"),
        ("Das ist nicht wirklich gut.", "Das ist wirklich nicht| gut.", "nicht"),
        ("Das ist nicht wirklich gut.", "Das ist wirklich |nicht gut.", "wirklich"),
        ("Das ist nicht wirklich gut.", "Das ist |wirklich| nicht gut.", "wirklich"),
        ("Please close the old door.", "Close the old door please|.", "Please"),
    ],
)
def test_a_moved_word_is_blamed_itself(before, after, blamed):
    """One bar is the cursor, and two are a selection."""
    job, output = Job("", [Column("", Role.SYSTEM, [before])]), Output(0, 0)
    job.apply(job.edit_changes(output, after.replace("|", "")))
    selection = after.index("|"), after.rindex("|") - after.count("|") + 1
    _, span, category = place_of_error(job, output, selection)
    assert (before[slice(*span)], category) == (blamed, "Fluency/Grammar")


def test_what_an_edit_leaves_of_a_span():
    old, new = "a big read car stops", "one big red car halts"
    parts = unchanged_parts((2, 14), replacements(old, new))
    assert [new[slice(*each)] for each in parts] == ["big ", " car"]


@pytest.mark.parametrize(
    ("weights", "keys"),
    [
        (PRESETS["wmt"], STANDARD),
        (PRESETS["marot"], STANDARD),
        (parse_weights("Critical = 5\nMajor = 5\nMinor = 1"), STANDARD),
        (parse_weights("Fatal = 9\nSlip = 1"), {1: "Slip", 2: "Fatal"}),
    ],
)
def test_severities_run_from_mild_to_grave_and_minor_keeps_its_key(weights, keys):
    assert RatingScheme(weights=weights).severity_keys == keys
