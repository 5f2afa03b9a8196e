"""One fault is one finding."""

import pytest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from support.checking import findings

SOURCE = "The committee meets in room 12 next week, and {name} settles the budget of 2025."
GOOD = "Der Ausschuss tagt nächste Woche in Raum 12, und {name} regelt den Haushalt für 2025."
LOOP = "Der Ausschuss tagt nächste Woche in Raum 12" + " und und (Raum 7" * 30 + " und"


@pytest.mark.parametrize(
    ("output", "checks"),
    [
        (GOOD, []),
        (LOOP, ["loop"]),
        (LOOP.replace("tagt", "tagt tagt"), ["doubled", "loop"]),
        (GOOD.replace("12", "21"), ["numbers"]),
        (GOOD.replace("12", "21").replace("2025", "2052"), ["numbers", "numbers"]),
        (GOOD.replace("{name}", "{Name}"), ["placeholders"]),
        (GOOD.replace("{name}", "{name"), ["placeholders"]),
        (GOOD.replace("{name}", "{Name}").replace("12", "21"), ["numbers", "placeholders"]),
        ("Der Ausschuss tagt (wie immer,", ["cut"]),
        ("I cannot translate this.", ["refusal"]),
        (f"Here is translation number 7: {GOOD}", ["preamble"]),
    ],
)
def test_a_fault_hides_its_consequences_and_no_other_fault(output, checks):
    assert [each.check for each in findings(SOURCE, output)] == checks


def checked(output):
    job = Job("", [Column("", Role.SYSTEM, [output]), Column("", Role.SOURCE, [SOURCE])])
    context, place = CheckContext(job), Output(0, 0)
    found = run_checks(context.input_for(place))

    def dismiss(finding):
        job.apply(context.dismissing(place, finding))
        return [each.check for each in context.remaining(place, found)]

    return found[0], dismiss


def test_a_wrong_number_shows_once_the_false_alarm_that_hid_it_is_dismissed():
    refusal, dismiss = checked(f"Als KI-Gremium: {GOOD.replace('12', '21')}")
    assert (refusal.check, dismiss(refusal)) == ("refusal", ["numbers"])
    assert dismiss(refusal.hides[0]) == []


def test_the_numbers_and_placeholders_that_a_loop_hid_come_back():
    loop, dismiss = checked(LOOP)
    assert {"numbers", "placeholders"} <= set(dismiss(loop))


def test_a_copy_that_was_meant_must_still_keep_its_numbers():
    copy, dismiss = checked(SOURCE.replace("2025", "2052"))
    assert (copy.check, dismiss(copy)) == ("copy", ["numbers"])
