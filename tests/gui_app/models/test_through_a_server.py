"""G-Eval and the job's translation through a model server, in the window."""

import numpy as np
import pytest

from gramlight.state.place import View
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.totals import corpus_totals
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.chat_server import CUT, SILENT, chat_server, question
from support.files import export, imported, read
from support.rubric import answer, with_rubric
from support.study import ALDER, BIRCH, small_job
from support.versions import xliff

SOURCES = ["Save it", "Open it", "Close it"]


def rate(request):
    asked = question(request)
    return CUT if "bad 1" in asked else "5" if '"good ' in asked else "2"


@pytest.fixture
def app(start, no_sample):
    return start()


@pytest.fixture
def server(app):
    columns = [Column("source", Role.SOURCE, SOURCES)]
    for name in ("good", "bad"):
        columns.append(Column(name, Role.SYSTEM, [f"{name} {n}" for n in range(3)], language="de"))
    job = Job("Menu", columns)
    # The second reader's questions would come at any time between those that are counted.
    job.apply(CHECK_SETTINGS.to(CheckSettings({"llm": False})))
    app.window.files.start(job)
    with chat_server(rate) as scripted:
        app.window.state.model_server.choose(scripted.server)
        yield scripted


def run(app, command):
    state, told = app.window.state, []
    teller = state.translator if command == "translate" else state.model_scorer
    for signal in (teller.told, teller.succeeded):
        signal.connect(told.append)
    app.window.commands[command].trigger()
    app.qtbot.waitUntil(lambda: bool(told), timeout=30_000)
    return str(told[0])


def totals(app):
    table = app.window.state.document.table
    return [each.values["geval"] for each in table.totals(["geval"], table.job.systems).values()]


def test_geval_is_kept_without_the_address_and_asks_only_in_a_run(app, server, start, tmp_path):
    assert "could not be scored: 1, first 2. The model's answer was cut" in run(app, "geval")
    assert totals(app) == [5, 2]
    app.window.files.save_to(path := tmp_path / "job.gramlight")
    app.close()
    assert b"127.0.0.1" not in path.read_bytes()

    server.requests.clear()
    app = start()
    state = app.window.state
    assert state.autosave.is_open(path)
    state.document.type(Output(0, 1), "good again")
    state.place.show_view(View.RESULTS)
    app.settle()
    assert (totals(app), server.requests) == ([5, 2], [])
    assert "no usable answer in 1 of 3" in str(corpus_totals(state.document.table).coverage)

    server.answer = "2"
    assert "scored by G-Eval" in run(app, "scoreJob")
    assert len(server.requests) == 3  # the steps, the edit and the output that had failed
    assert totals(app) == [5, 2]


def test_turning_the_server_off_ends_a_run_and_brings_earlier_scores_back(app, server):
    state = app.window.state
    run(app, "geval")
    server.answer, server.requests = SILENT, []
    state.model_server.choose(type(server.server)(server.address, "another"))
    app.window.commands["geval"].trigger()
    app.until(lambda: server.requests)
    state.model_server.choose(None)
    app.settle()
    assert (state.model_scorer.share, len(server.requests)) == (None, 1)
    assert totals(app) == [5, 2]


def test_a_cut_translation_is_not_taken(app, server):
    server.answer = lambda request: CUT if "Open it" in question(request) else "Tu es"
    assert "Segments left empty: 1, first 2." in run(app, "translate")
    added = app.job.columns[-1]
    assert (added.name, list(added.texts)) == ("scripted", ["Tu es", "", "Tu es"])
    assert "German" in question(server.requests[0])
    server.answer = CUT
    assert "Nothing was translated." in run(app, "translate")
    assert app.job.columns[-1] is added


def test_the_model_places_the_tags_and_a_lost_one_is_listed(app, server, tmp_path):
    answers = {"Delete ⟦1⟧": "⟦1⟧ löschen", "Press ⟦1⟧Save⟦/1⟧ now": "Jetzt ⟦7⟧Sichern drücken"}
    server.answer = lambda request: answers.get(request["messages"][-1]["content"], "")
    units = [(1, 'Delete <x id="1"/>', ""), (2, 'Press <g id="1">Save</g> now', "")]
    app.window.files.start(imported(("a.xlf", xliff(units))).job())
    app.window.state.model_server.choose(server.server)
    assert run(app, "translate").endswith("segment 2 does not have the tags of its source.")
    job = SavedJob.of_rows(new_job_rows(app.job)).job
    for segment in range(2):
        job.apply(job.pick_changes(Output(segment, job.systems[-1])))
    problems = export(job, "original", out := tmp_path / "b.xlf")
    assert problems == [(1, "it lacks these tags: ⟦1⟧ ⟦/1⟧")]
    assert read("b.xlf", out.read_text("utf-8")).columns[1].tagged(0).written == "⟦1⟧ löschen"


def test_each_criterion_is_among_the_scores_that_compare_systems(app, server):
    job = with_rubric(small_job())
    for segment in range(len(job)):
        answer(job, segment, ALDER, "one", 5.0, 0.0, "rude")
        answer(job, segment, BIRCH, "one", 2.0, 100.0, "formal")
    app.window.files.start(job)
    server.answer = lambda request: "1" if "for yes" in question(request) else "3"
    run(app, "geval")
    table = app.window.state.document.table
    sample = Sample.of(table, np.arange(len(job)))
    assert [sample.measures[key].total(0) for key in ("geval", "geval:safe")] == [3, 100]


def test_a_translation_that_loops_is_not_taken(app, server):
    server.answer = lambda request: (
        "Mach es auf " * 9 if "Open it" in question(request) else "Tu es"
    )
    assert run(app, "translate").endswith("first 2. The model repeated itself in a loop.")
    assert list(app.job.columns[-1].texts) == ["Tu es", "", "Tu es"]


def test_the_second_readers_dialog_leads_to_geval_and_to_translating(app, server):
    state = app.window.state
    state.document.do(CHECK_SETTINGS.to(CheckSettings()))
    # One answer is cut off, so only the second is good news.
    for button, told, role in (
        ("Score by G-Eval", state.model_scorer.told, "notice"),
        ("Translate the whole job", state.translator.succeeded, "hint"),
    ):
        app.window.reader.button.click()
        with app.qtbot.waitSignal(told, timeout=30_000):
            app.click(button, app.dialog())
        assert app.window.notice.property("role") == role
        if button == "Score by G-Eval":
            assert totals(app) == [5, 2]
    assert app.job.columns[-1].name == "scripted"
