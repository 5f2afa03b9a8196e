import os
import shutil
import sys
import time

import pytest

from gramlight_core import InputError
from gramlight_core.store.backups import Backups
from support.saving import Opened, copy_of, edit_elsewhere, final, full_disk


def work(path, home, *texts):
    for text in texts:
        with Opened(path, home) as own:
            if text:
                own.edit(text)


def test_the_last_three_openings_are_kept_and_looking_pushes_none_out(path, home):
    work(path, home, "one", "two", "three", "four")
    assert list(map(final, Backups(home, path).paths())) == ["four", "three", "two"]
    work(path, home, None, None, None, None)
    assert {"four", "three"} <= set(map(final, Backups(home, path).paths()))


def test_a_damaged_job_is_restored_from_the_newest_good_backup(path, home):
    work(path, home, "one", "two", "three")
    backups = Backups(home, path)
    for each in (path, backups.paths()[0]):
        each.write_bytes(each.read_bytes()[:5_000])
    damaged = backups.restore(backups.newest_good())
    assert (final(path), damaged.stat().st_size) == ("two", 5_000)


def test_restoring_spares_a_job_that_has_come_back(path, home):
    work(path, home, "one", "two")
    backups = Backups(home, path)
    backups.restore(backups.paths()[1])
    assert final(path) == "two"


@pytest.mark.skipif(sys.platform == "win32", reason="there the open lock file keeps its folder")
def test_work_that_cannot_reach_its_folder_still_reaches_the_backup(path, home):
    with Opened(path, home) as own:
        shutil.rmtree(path.parent)
        with pytest.raises(InputError):
            own.edit("mine")
        assert final(Backups(home, path).newest_good()) == "mine"


def test_a_failing_backup_is_reported_once_and_stops_no_save(path, home):
    with Opened(path, home) as own, full_disk(home):
        own.edit("one")
        own.edit("two")
        assert (final(path), own.notes().count("not being backed up")) == ("two", 1)


@pytest.mark.parametrize("worked_on", [False, True])
def test_a_copy_that_lacks_work_saved_here_is_noticed(path, home, worked_on):
    old = copy_of(path, "old")
    work(path, home, "mine")
    old.replace(path)
    if worked_on:
        edit_elsewhere(path, "theirs")
    with Opened(path, home) as own:
        assert final(own.file.later_backup) == "mine"


def test_a_copy_that_was_taken_further_elsewhere_raises_no_alarm(path, home):
    work(path, home, "mine")
    edit_elsewhere(path, "theirs")
    with Opened(path, home) as own:
        assert own.file.later_backup is None


def test_backups_go_90_days_after_their_job_was_last_open(path, home):
    others = {days: shutil.copyfile(path, path.with_name(f"{days}.gramlight")) for days in (89, 91)}
    for other in others.values():
        work(other, home, "one")
    for days, other in others.items():
        (backup,) = Backups(home, other).paths()
        for each in (backup, backup.parent):
            os.utime(each, (time.time() - days * 86_400,) * 2)
    work(path, home, None)
    assert [len(Backups(home, other).paths()) for other in others.values()] == [1, 0]
