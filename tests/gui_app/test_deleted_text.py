"""A job may be mailed while it is open, so what was deleted must leave its file."""

import shutil
from dataclasses import replace

import pytest

from gramlight_core import InputError
from gramlight_core.job.job import COMMENT
from gramlight_core.job.work import Output
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import ErrorSpan, Method, Rating, set_ratings
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store.files import read_job
from gramlight_core.store.row_file import RowFile
from support.study import ALDER, small_job

SECRET = "the client is a fool"


def comment(app, text):
    app.window.state.document.do(COMMENT.at(0, text))


def edit(app, text):
    app.window.state.document.type(Output(0, ALDER), text or "a red boat")


def note_on_a_mark(app, text):
    rating = Rating("one", Method.MQM, (ErrorSpan("Minor", "Other", note=text),))
    app.window.state.document.do(set_ratings({Output(0, ALDER): [rating] if text else []}))


def search(app, text):
    place = app.window.state.place
    place.set_query(replace(place.query, text=text))


def merged_comment(app, text):
    document = app.window.state.document
    if text:
        (key,) = make_keys(app.job, StudyPlan(("one",)))
        document.record(PACKAGE_KEYS.to((key,)))
        (package := make_package(app.job, key)).apply(COMMENT.at(0, text))
        document.do(merge_changes(app.job, package, ""))
    else:
        comment(app, "")


def opened(start, path):
    app = start()
    app.window.files.start(small_job())
    app.window.files.save_to(path)
    return app


def wait_until_gone(app, path):
    app.until(lambda: SECRET.encode() not in path.read_bytes())
    assert read_job(path).job.work == app.job.work


@pytest.mark.parametrize("write", [comment, edit, note_on_a_mark, search, merged_comment])
def test_deleted_text_leaves_the_file_once_the_window_is_idle(start, no_sample, tmp_path, write):
    app = opened(start, path := tmp_path / "a.gramlight")
    write(app, SECRET)
    app.until(lambda: SECRET.encode() in path.read_bytes())
    write(app, "")
    wait_until_gone(app, path)


def test_also_text_of_an_earlier_day_and_after_a_failed_try(
    start, no_sample, tmp_path, monkeypatch
):
    app = opened(start, path := tmp_path / "a.gramlight")
    comment(app, SECRET)
    app.close()
    app, write = start(), RowFile.write

    def held_by_a_mail_program(*_):
        monkeypatch.setattr(RowFile, "write", write)
        raise InputError("The file is in use.")

    monkeypatch.setattr(RowFile, "write", held_by_a_mail_program)
    comment(app, "")
    wait_until_gone(app, path)
    assert app.notice() == ""


def test_also_from_the_log_that_a_crash_left(start, no_sample, tmp_path):
    app = opened(start, path := tmp_path / "a.gramlight")
    for text in (SECRET, ""):
        comment(app, text)
        app.window.state.autosave.save_all()
    crashed = shutil.copy(path, tmp_path / "b.gramlight")
    assert SECRET.encode() in crashed.read_bytes()
    app.window.files.reopen(crashed)
    wait_until_gone(app, crashed)
