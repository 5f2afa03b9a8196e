import pytest

from gramlight_core.job.columns import Attachment, Column, Role
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import REJECTED, Job
from gramlight_core.job.versions import EARLIER, OUTDATED, EarlierSegment, OutdatedTexts
from gramlight_core.job.work import Output
from gramlight_core.qa.bulk import Obstacle, obstacle_to_confirming

ROW = Output(0, 1)


def one_row(source="A boat", translation="Ein Boot", state=""):
    columns = [Column("en", Role.SOURCE, [source]), Column("de", Role.SYSTEM, [translation])]
    contexts = [SegmentContext(state=state)]
    file = Attachment("a.po", b"", "po", {}, [0], Role.SYSTEM, contexts=contexts, columns=(0, 1))
    return Job("", columns, attachments=[file])


def obstacle_in(job):
    return obstacle_to_confirming(job, ROW)


@pytest.mark.parametrize(
    ("work", "obstacle"),
    [
        (OUTDATED.at(0, OutdatedTexts.of("A ship", ["Ein Boot"])), Obstacle.OUTDATED),
        (REJECTED.at(0, True), Obstacle.REJECTED),
    ],
)
def test_a_row_that_needs_a_look_is_not_confirmed_with_others(work, obstacle):
    job = one_row()
    assert obstacle_in(job) is None
    job.apply(work)
    assert obstacle_in(job) is obstacle


def test_an_edit_settles_a_fuzzy_entry_but_no_conflict():
    job = one_row(state="fuzzy")
    assert obstacle_in(job) is Obstacle.OUTDATED
    job.apply(job.edit_changes(ROW, "Ein Kahn"))
    assert obstacle_in(job) is None
    job.apply(EARLIER.at(0, EarlierSegment(is_conflict=True)))
    assert obstacle_in(job) is Obstacle.CONFLICT


def test_only_an_empty_source_may_have_an_empty_translation():
    assert obstacle_in(one_row(translation=" ")) is Obstacle.EMPTY
    assert obstacle_in(one_row("", "")) is None
