"""Files that are read-only, held open, oddly named or on a network drive."""

import shutil
import stat
import time
from pathlib import Path

import pytest

from gramlight_core import InputError
from gramlight_core.atomic_write import replacing
from gramlight_core.clients.client import Clients
from gramlight_core.exporting.original import paths_in, write_files
from gramlight_core.exporting.records import Export
from gramlight_core.exporting.sheets import new_book
from gramlight_core.file_system import can_write_beside, is_read_only, is_same_file, usable_name
from gramlight_core.store.deleting import delete_all
from gramlight_core.store.errors import LockedError
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows
from support.drives import (
    INODES,
    as_on_windows,
    forbid_new_files,
    give_inodes,
    held_open,
    limit_paths,
)
from support.files import XLIFF1, imported
from support.saving import Opened, edit_elsewhere, final


def write(path, text):
    with replacing(path) as draft:
        draft.write_text(text)


def names(folder):
    return sorted(each.name for each in folder.iterdir())


@pytest.fixture
def out(tmp_path):
    (out := tmp_path / "out.csv").write_text("old")
    return out


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)


def test_a_read_only_file_is_kept_and_does_not_block_its_name(out):
    out.chmod(stat.S_IREAD)
    with pytest.raises(InputError, match="it is read-only"):
        write(out, "new")
    assert (names(out.parent), out.read_text()) == (["out.csv"], "old")
    out.chmod(0o600)
    out.with_name(".out.csv.part").touch(stat.S_IREAD)  # as an earlier release left it
    write(out, "new")
    assert (names(out.parent), out.read_text()) == (["out.csv"], "new")


def test_a_lock_file_is_never_read_only(path, table):
    path.chmod(stat.S_IREAD)
    with pytest.raises(InputError, match="it is read-only"):
        write_job(path, job_rows(table, {}))
    assert names(path.parent) == [path.name]
    (lock := path.with_name(f".{path.name}.lock")).touch(stat.S_IREAD)
    with Opened(path):
        assert not is_read_only(lock)
    assert delete_all([path], []) == names(path.parent) == []


def test_a_file_that_is_held_open_is_kept_and_the_cause_is_told(out):
    with held_open(out), pytest.raises(InputError, match=r"Word or Excel\. Close it"):
        write(out, "new")
    assert (names(out.parent), out.read_text()) == (["out.csv"], "old")


def test_a_virus_scanner_is_waited_for(out, path, monkeypatch):
    with held_open(out) as let_go:
        monkeypatch.setattr(time, "sleep", lambda _: let_go())
        write(out, "new")
    assert out.read_text() == "new"
    with held_open(path) as let_go:
        assert delete_all([path], []) == names(path.parent) == []


def test_a_job_that_is_held_open_is_still_saved_and_is_not_called_deleted(path):
    with held_open(path):
        with Opened(path) as own:
            own.edit("one")
        assert delete_all([path], []) == [path]
    assert (final(path), names(path.parent)) == ("one", [path.name])


def test_a_client_with_an_open_file_stays_listed(home):
    client = Clients(home).create("Acme")
    (memory := client.folder / "memory.sqlite").touch()
    with held_open(memory), pytest.raises(InputError, match="Close it"):
        client.delete()
    assert [each.name() for each in Clients(home)] == ["Acme"]
    client.delete()
    assert list(Clients(home)) == []


@pytest.mark.parametrize(
    ("name", "usable"),
    [
        ("what?.csv", "what_.csv"),
        ('Re: "a" <b>|*.csv', "Re_ _a_ _b___.csv"),
        ("nul.csv", "nul_.csv"),
        ("COM1", "COM1_"),
        ("and so on.", "and so on_"),
    ],
)
def test_names_that_windows_forbids(name, usable, tmp_path, table, monkeypatch):
    as_on_windows(monkeypatch)
    assert (usable_name(name), usable_name(usable)) == (usable, usable)
    for attempt in (
        lambda: write(tmp_path / name, "new"),
        lambda: write_job(tmp_path / name, job_rows(table, {})),
        lambda: write_files({tmp_path / name / "a.txt": b""}, makes_folders=True),
    ):
        with pytest.raises(InputError, match="Windows does not allow") as refusal:
            attempt()
        assert usable in str(refusal.value)
    write(tmp_path / usable, "new")
    assert names(tmp_path) == [usable]


def test_a_path_too_long_for_windows_is_not_called_missing(tmp_path, table, monkeypatch):
    limit_paths(monkeypatch)
    # It fits, but its draft, its lock and whatever is in it do not.
    longest = tmp_path / ("a" * (258 - len(str(tmp_path))))
    for attempt in (
        lambda: write(longest, "new"),
        lambda: write_job(longest, job_rows(table, {})),
        lambda: write_files({longest / "de" / "a.txt": b""}, makes_folders=True),
    ):
        with pytest.raises(InputError, match="too long for Windows"):
            attempt()
    with pytest.raises(InputError, match="it or its folder is missing"):
        write_job(tmp_path / "gone" / "job.gramlight", job_rows(table, {}))


def test_a_file_from_another_system_is_handed_back_under_a_usable_name(tmp_path, monkeypatch):
    job = imported(("what?.xlf", XLIFF1)).job()
    as_on_windows(monkeypatch)
    assert paths_in(tmp_path, job) == {0: tmp_path / "what_.xlf"}
    assert usable_name("contract.console.csv") == "contract.console.csv"


def test_an_interrupted_workbook_leaves_no_file_open_and_no_parts(out, table):
    sheets = []

    def interrupted():
        with replacing(out) as draft, new_book(Export(table), draft) as book:
            sheets.append(book.table("Texts", {"text": 10}))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert sheets[0].row_data_fh.closed
    assert names(out.parent) == ["out.csv"]


def test_parts_that_cannot_be_removed_yet_do_not_stop_the_next_workbook(out, table):
    (parts := out.with_name(".out.csv.parts")).mkdir()
    (parts / "sheet").touch()
    with held_open(parts / "sheet"), replacing(out) as draft, new_book(Export(table), draft):
        pass
    assert out.read_bytes().startswith(b"PK")


def test_a_folder_is_tried_to_see_whether_it_can_be_written(path, monkeypatch):
    assert can_write_beside(path)
    assert names(path.parent) == [path.name]
    forbid_new_files(path.parent, monkeypatch)
    assert not can_write_beside(path)


@pytest.mark.parametrize("kind", INODES)
def test_a_job_on_a_drive_without_lasting_inodes(kind, path, table, home, monkeypatch):
    give_inodes(kind, monkeypatch)
    write_job(path, job_rows(table, {}))
    with Opened(path, home) as own:
        own.edit("one")
        assert (own.file.foreign_stamp(), own.notes(), final(path)) == (False, "", "one")
        with pytest.raises(LockedError):
            Opened(path)
        edit_elsewhere(path, "theirs")
        own.edit("ours")
    assert (final(path), final(own.file.path)) == ("theirs", "ours")
    assert names(path.parent) == [own.file.path.name, path.name]


@pytest.mark.parametrize("kind", INODES)
def test_an_old_job_is_converted_on_such_a_drive(kind, tmp_path, monkeypatch):
    old = Path(__file__).with_name("format-3.gramlight")
    path = shutil.copyfile(old, tmp_path / "job.gramlight")
    give_inodes(kind, monkeypatch)
    with Opened(path):
        assert (tmp_path / "job (format 3).gramlight").read_bytes() == old.read_bytes()


@pytest.mark.parametrize("kind", INODES)
def test_files_are_told_apart_on_such_a_drive(kind, path, out, monkeypatch):
    give_inodes(kind, monkeypatch)
    assert is_same_file(out, path.parent / ".." / out.name)
    assert not is_same_file(out, path)
    assert not is_same_file(out, out.with_name("missing"))
