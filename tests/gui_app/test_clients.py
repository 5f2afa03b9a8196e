"""Two jobs for one client, and deleting a job or a client."""

import shutil
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from gramlight.review.tasks import similar_to_segment
from gramlight_core import Settings
from gramlight_core.clients.client import Clients
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.exporting.records import Export
from gramlight_core.job.client import client_link_of
from gramlight_core.job.memory import Unit
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.lock import Lock
from support.reviewer import Reviewer

pytestmark = pytest.mark.usefixtures("no_sample")

FIRST = "Open the secret valve before you start the pump.", "Öffnen Sie zuerst das geheime Ventil."
SECOND = "Open the secret valve before you stop the pump.", "Machen Sie vorher die Klappe auf."


def xliff(path, texts, target="de"):
    path.write_text(
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2"><file original="a" '
        f'source-language="en" target-language="{target}"><body><trans-unit id="1">'
        f"<source>{texts[0]}</source><target>{texts[1]}</target></trans-unit></body></file></xliff>",
        "utf-8",
    )
    return path


def choose_client(app, name):
    app.press("Ctrl+Shift+C")
    dialog = app.dialog()
    app.type(name)
    app.press("Return")
    return dialog


@pytest.fixture
def agree(monkeypatch):
    """Answers Yes, and lists the questions."""
    questions = []

    def answer(box):
        questions.append(box.text())
        return QMessageBox.StandardButton.Yes

    monkeypatch.setattr(QMessageBox, "exec", answer)
    return questions


@pytest.fixture
def first_job(start, tmp_path):
    """Reviewed by keyboard, and added to a new client."""
    app = start()
    review = Reviewer(app, xliff(tmp_path / "first.xlf", FIRST))
    assert app.notice() == ""
    review.select("valve", review.source)
    review.select("Ventil")
    app.press("Ctrl+Shift+G", "Ctrl+Return")
    dialog = choose_client(app, "Acme & <Co>")
    assert dialog.summary.text().splitlines()[1:] == [
        "Confirmed translations: 1",
        "New or changed terms: 1",
    ]
    app.press("Return")
    app.until(lambda: app.notice() == "Added to Acme & <Co>. Translations: 1.")
    app.activate(app.window)
    return app


@pytest.mark.parametrize("own", [[], [Unit(SECOND[0], "A válvula", "en", "pt-BR")]])
def test_the_key_never_takes_a_translation_for_another_region(start, tmp_path, own):
    app = start()
    review = Reviewer(app, xliff(tmp_path / "a.xlf", (FIRST[0], "Abra"), "pt-BR"))
    choose_client(app, "Acme").reject()
    app.activate(app.window)
    job_client = app.window.state.job_client
    units = [Unit(FIRST[0], "A torneira", "en", "pt-PT"), *own]
    MemoryFile(job_client.client.memory_file).add("key", "old", units)
    job_client.memory_changed.emit()
    app.until(lambda: "100% · old (pt-PT)" in review.details())
    review.editor.setFocus()
    app.press("Ctrl+J")
    assert app.job.translation(0) == ("A válvula" if own else "Abra")
    assert ("another region" in app.notice()) == (not own)


def test_a_row_is_not_offered_what_it_gave_to_the_client(first_job):
    state = first_job.window.state
    memory = MemoryFile(state.job_client.client.memory_file)
    table = ScoreTable(first_job.job, Settings(tokenize="13a"))
    assert len(memory) == 1
    assert similar_to_segment(table, 0, memory, ("en", "de")) == []
    memory.add("another job", "old", [Unit(*FIRST, "en", "de")])
    assert [each.origin for each in similar_to_segment(table, 0, memory, ("en", "de"))] == ["old"]


def test_the_first_job_s_terms_and_translations_wait_in_the_second(first_job, tmp_path):
    app = first_job
    review = Reviewer(app, xliff(tmp_path / "second.xlf", SECOND, "de-DE"))
    assert app.notice() == "Your last en → de-DE job was for Acme & <Co>."
    assert "Ventil" not in review.details()
    app.press("Alt+U")
    app.until(lambda: app.notice() == "")
    app.until(lambda: FIRST[1] in review.details())
    assert check_settings_of(app.job).glossary == (Term("valve", ("Ventil",)),)
    assert app.window.windowTitle() == "second – Acme & <Co> – Gramlight"

    choose_client(app, "Acme").reject()
    app.until(lambda: "Ventil" not in review.details())
    app.activate(app.window)
    app.press("Ctrl+Z")
    app.until(lambda: FIRST[1] in review.details())


def test_the_offer_goes_by_the_pair_even_if_no_file_names_it(first_job, tmp_path):
    app = first_job
    Reviewer(app, xliff(tmp_path / "french.xlf", SECOND, "fr"))
    assert app.notice() == ""
    (table := tmp_path / "plain.tsv").write_text("source\ttarget\n" + "\t".join(FIRST), "utf-8")
    Reviewer(app, table)
    assert app.notice() == "Your last en → de job was for Acme & <Co>."
    app.press("Ctrl+Shift+C")
    dialog = app.dialog()
    app.until(lambda: dialog.name.currentText() == "Acme & <Co>")
    app.press("Return")
    assert len(check_settings_of(app.job).glossary) == 1


def test_an_export_offers_to_add_the_job_and_adding_again_replaces(first_job, home, tmp_path):
    app = first_job
    app.paste(Reviewer(app).editor, "Erst das Ventil öffnen.")
    app.press("Ctrl+Return")
    app.window.exporter.start(Export, "csv", tmp_path / "out.csv")
    app.until(lambda: app.notice().startswith("Exported"))
    app.press("Alt+D")
    app.dialog()
    app.press("Return")
    app.until(lambda: app.notice().startswith("Added"))
    (client,) = Clients(home)
    units = MemoryFile(client.memory_file).units()
    assert [unit.target for unit in units] == ["Erst das Ventil öffnen."]


def test_a_client_is_exported_and_deleted_and_its_job_stays_whole(
    first_job, home, tmp_path, agree, monkeypatch
):
    app = first_job
    app.press("Ctrl+Shift+C")
    dialog = app.dialog()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "a"), ""))
    for key, name, words in ("Alt+X", "a.tmx", FIRST[1]), ("Alt+B", "a.tbx", "Ventil"):
        app.press(key)
        app.until(lambda name=name: dialog.status.text().endswith(f"{name}: 1"))
        assert words in (tmp_path / name).read_text("utf-8")
    app.click("&Delete the client…", dialog)
    assert "Acme & <Co>" in agree[0]
    assert list((home / "clients").iterdir()) == []
    assert "not on this computer" in dialog.summary.text()
    app.press("Return")
    assert client_link_of(app.job)
    assert check_settings_of(app.job).glossary


def test_a_damaged_client_is_named_and_can_be_deleted(first_job, home, agree):
    app = first_job
    (client,) = Clients(home)
    (client.folder / "client.json").write_text("{")
    app.press("Ctrl+Shift+C")
    dialog = app.dialog()
    assert "client.json, cannot be used: it is damaged" in dialog.problem.text()
    app.click("&Delete the client…", dialog)
    assert not client.folder.exists()


def files_with_the_text(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path for path in files if b"secret" in path.read_bytes() + path.name.encode()]


@pytest.mark.parametrize("is_named", [False, True])
def test_deleting_a_job_leaves_none_of_its_text(start, home, tmp_path, agree, is_named):
    app, folder = start(), tmp_path / "jobs"
    folder.mkdir()
    files = app.window.files
    Reviewer(app, xliff(tmp_path / "other.xlf", ("Another job.", "Ein anderer.")))
    app.press("Ctrl+Return")
    files.save_to(other := folder / "job 2.gramlight")
    Reviewer(app, original := xliff(tmp_path / "secret.xlf", FIRST))
    files.keep_as_earlier_work()
    if is_named:
        files.save_to(old_name := folder / "old name.gramlight")
        app.press("Ctrl+Return")
        files.new()
        files.reopen(path := old_name.rename(folder / "job.gramlight"))
        for name in ("job (format 2).gramlight", "job (format 2).gramlight-wal"):
            shutil.copy(path, folder / name)
    app.window.commands["deleteJob"].trigger()
    assert "before the update" in agree[0]
    assert app.notice() == "The job and its backups were deleted."
    assert app.job.is_scratch
    app.close()
    assert files_with_the_text(home, folder) == []
    assert list(folder.iterdir()) == [other]
    assert original.exists()
    assert list(home.glob("backups/job 2 */*.gramlight"))
    assert "/job.gramlight" not in (home / "preferences.ini").read_text()


def test_nothing_is_deleted_without_a_yes_nor_a_copy_that_is_open(
    start, tmp_path, agree, monkeypatch
):
    app = start()
    Reviewer(app, xliff(tmp_path / "first.xlf", FIRST))
    app.window.files.save_to(path := tmp_path / "job.gramlight")
    shutil.copy(path, copy := tmp_path / "job (my version).gramlight")
    with monkeypatch.context() as patch:
        patch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Cancel)
        app.window.commands["deleteJob"].trigger()
    assert path.exists()
    assert not app.job.is_scratch
    with closing(Lock(copy)):
        app.window.commands["deleteJob"].trigger()
    assert copy.exists()
    assert not path.exists()
    assert app.notice().endswith(str(copy))
