import pytest
from PySide6.QtWidgets import QFileDialog

from gramlight_core.job.columns import Role
from support.files import imported
from support.import_dialog import previewed
from support.study import TEXTS, small_job
from support.versions import chapter


@pytest.fixture
def offer(tmp_path, monkeypatch):
    def offer_files(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        names = [str(tmp_path / name) for name in files]
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))

    return offer_files


def test_undoing_an_inserted_line_keeps_the_choices_made_since(sample, offer):
    lines = ["word " * size for size in (3, 20, 1, 12, 2)]
    offer({"a.txt": "\n".join(lines), "b.txt": "\n".join(lines[:2] + lines[3:])})
    sample.window.commands["open"].trigger()
    sample.click("&Insert a blank line", previewed(sample))
    sample.choose(previewed(sample).table.role_boxes[0, "a.txt"], "Reference")
    sample.click("&Undo", previewed(sample))
    preview = previewed(sample).preview
    assert (preview.counts, preview.columns[0].role) == ([5, 4], Role.REFERENCE)


def test_files_chosen_for_one_job_are_not_added_to_the_next(sample, offer):
    offer({"sys.txt": "\n".join(TEXTS["Birch"])})
    sample.window.files.start(small_job())
    sample.window.commands["add"].trigger()
    closed = []
    previewed(sample).rejected.connect(lambda: closed.append(True))
    sample.window.files.new()
    assert closed == [True]


def test_the_command_that_adds_further_documents_says_so(sample, offer):
    offer({"1.xlf": chapter(1)})
    sample.window.commands["open"].trigger()
    previewed(sample).accept()
    sample.until(lambda: len(sample.job) == 3)
    offer({"2.xlf": chapter(2)})
    add = sample.window.commands["add"]
    add.trigger()
    previewed(sample).accept()
    sample.until(lambda: len(sample.job) == 6)
    assert "documents" in add.text()


def test_an_n_best_list_is_not_offered_for_handing_back(sample):
    sample.window.files.start(imported(("a.nbest", "0 ||| a boat ||| x= 1 ||| -1")).job())
    sample.window.commands["export"].trigger()
    kinds = sample.dialog().kind
    assert (kinds.findData("original"), kinds.currentData()) == (-1, "xlsx")


def test_a_system_is_replaced_only_by_one_output(sample, offer):
    offer(dict.fromkeys(["sys1.txt", "sys2.txt"], "\n".join(TEXTS["Birch"])))
    sample.window.files.start(small_job())
    sample.window.commands["systems"].trigger()
    sample.click("Replace from a file…", sample.dialog())
    assert previewed(sample).problem.text() == "Give exactly one column the role Translation."


def test_a_text_export_does_not_replace_a_saved_job(sample, tmp_path):
    (path := tmp_path / "JOB.GRAMLIGHT").write_bytes(b"a job")
    sample.window.files.start(small_job())
    sample.window.commands["export"].trigger()
    dialog = sample.dialog()
    dialog.kind.setCurrentIndex(dialog.kind.findData("txt"))
    dialog.path.setText(str(path))
    dialog.accept()
    assert dialog.problem.text() == "That is a folder or a saved job. Choose another name."
