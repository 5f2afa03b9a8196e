import json

import pytest
from PySide6.QtWidgets import QFileDialog
from sacrebleu import sentence_chrf

from gramlight.state.place import View
from gramlight_core.analysis.selection import Query
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import RATINGS
from support.import_dialog import previewed
from support.study import ALDER, BIRCH, TEXTS, rate, small_job


def names(app):
    return [app.job.columns[n].name for n in app.job.systems]


def systems_dialog(app, row):
    app.window.commands["systems"].trigger()
    (dialog := app.dialog()).systems.setCurrentRow(row)
    return dialog


def listed(app):
    app.settle()
    return app.window.state.segment_filter.segments.tolist()


def test_a_system_is_renamed_and_removed_and_undo_brings_its_work_back(sample, tmp_path):
    rate(job := small_job(), 0, ALDER, "one", ("Minor", "Other"))
    sample.window.files.start(job)
    (dialog := systems_dialog(sample, 1)).name.setText("Beech")
    sample.click("Rename", dialog)
    sample.click("Remove", systems_dialog(sample, 0))
    assert (names(sample), len(sample.job.work[RATINGS])) == (["Beech"], 0)
    assert "rated translations 1" in sample.notice()
    for view in sample.window.state.place.views:
        sample.window.state.place.show_view(view)
        sample.settle()
    export = Export(sample.window.state.document.table)
    list(export_job(export, WRITERS["jsonl"], tmp_path / "out.jsonl"))
    first = json.loads((tmp_path / "out.jsonl").read_text("utf-8").splitlines()[0])
    assert ("Beech" in first, {"Alder", "ignore"} & set(first)) == (True, set())
    sample.window.commands["undo"].trigger()
    assert (names(sample), len(sample.job.work[RATINGS])) == (["Alder", "Beech"], 1)
    sample.window.commands["undo"].trigger()
    assert names(sample) == ["Alder", "Birch"]


def test_a_system_is_replaced_from_a_file(sample, tmp_path, monkeypatch):
    (path := tmp_path / "sys.txt").write_text("\n".join([*TEXTS["Birch"][:3], "a train"]))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    sample.window.files.start(small_job())
    sample.click("Replace from a file…", systems_dialog(sample, 1))
    sample.click("Replace", previewed(sample))
    sample.until(lambda: "Translations that changed: 1" in sample.notice())
    assert (names(sample), sample.job.text(Output(3, BIRCH))) == (["Alder", "Birch"], "a train")
    sample.window.commands["undo"].trigger()
    assert sample.job.texts(BIRCH) == TEXTS["Birch"]


def test_a_replacement_without_an_output_is_stopped_in_the_dialog(sample, tmp_path, monkeypatch):
    (path := tmp_path / "reference.txt").write_text("\n".join(TEXTS["Birch"]))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    sample.window.files.start(small_job())
    sample.click("Replace from a file…", systems_dialog(sample, 1))
    dialog = previewed(sample)
    assert "the role Translation" in dialog.problem.text()
    dialog.reject()


@pytest.mark.parametrize("is_filtered", [True, False])
def test_the_report_asks_whether_to_follow_the_filter(sample, tmp_path, is_filtered):
    sample.window.files.start(small_job())
    sample.window.state.place.set_query(Query(text="boat"))
    count = len(listed(sample))
    sample.window.commands["report"].trigger()
    dialog = sample.dialog()
    assert dialog.filtered.isVisible()
    assert f"{count} of 4 segments" in dialog.filtered.text()
    dialog.filtered.setChecked(is_filtered)
    dialog.path.setText(str(path := tmp_path / "report.html"))
    sample.click("Export", dialog)
    sample.until(lambda: "Exported" in sample.notice())
    assert (f"only the {count} of 4 segments" in path.read_text("utf-8")) == is_filtered


@pytest.mark.parametrize("command", ["export", "split", "systems", "damage"])
def test_a_dialog_about_one_job_does_not_act_on_the_next(sample, command):
    sample.window.commands[command].trigger()
    closed = []
    sample.dialog().rejected.connect(lambda: closed.append(command))
    sample.window.files.start(small_job())
    assert closed == [command]


def test_the_changes_are_read_side_by_side_with_the_largest_loss_first(sample):
    sample.window.files.start(small_job())
    sample.analysis()
    sample.worth_knowing()
    sample.click("Read the changes")
    gaps = [
        sentence_chrf(new, [reference]).score - sentence_chrf(old, [reference]).score
        for new, old, reference in zip(
            TEXTS["Birch"], TEXTS["Alder"], TEXTS["reference"], strict=True
        )
    ]
    sample.until(lambda: sample.window.state.place.view is View.REVIEW)
    assert listed(sample) == sorted(range(3), key=gaps.__getitem__)
    grid = sample.find("segmentGrid")
    assert list(grid.heading.titles.values())[-2:] == ["Translation: Birch", "Alder"]
    last = grid.shown[-1]
    assert last.label == f"2\n{gaps[1]:+.1f}"
    assert [marks.spans.tolist() for marks in last.marks[ALDER]] == [[[0, len("a new barn")]]]


def test_changes_sort_by_the_difference_in_human_score(sample):
    job = small_job()
    for segment, (old, new) in enumerate([(3, 3), (0, 2)]):
        rate(job, segment, ALDER, "one", *[("Minor", "Other")] * old)
        rate(job, segment, BIRCH, "one", *[("Minor", "Other")] * new)
    sample.window.files.start(job)
    place, filters = sample.window.state.place, sample.window.panels.filters
    place.show_view(View.REVIEW)
    place.set_query(Query(score="human", system=BIRCH, order="least_first"))
    assert listed(sample) == [0, 1, 2, 3]
    filters.more.setChecked(True)
    sample.choose(filters.against, "Changed from Alder")
    assert listed(sample) == [1, 0, 2]
