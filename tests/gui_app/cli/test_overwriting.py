"""No command, and no export from the window, replaces an original by mistake."""

import shutil
from pathlib import Path

import pytest

from gramlight_core.job.work import Output
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import new_job_rows
from support.files import edit, imported, xlsx
from support.import_dialog import accept, previewed
from support.reviewer import add_memory
from support.versions import chapter

ROWS = [["source", "translation"], ["Open the door", "Öffne die Tür"], ["Close it", "Schließe sie"]]
TMX = (
    '<tmx version="1.4"><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>Open</seg></tuv>'
    '<tuv xml:lang="de"><seg>Öffnen</seg></tuv></tu></body></tmx>'
)


def check_is_kept(cli, path, *arguments):
    """Refused by default, and replaced when told to."""
    before = Path(path).read_bytes()
    assert "--overwrite" in cli(*arguments, refused=True)
    assert Path(path).read_bytes() == before
    cli(*arguments, "--overwrite")
    assert Path(path).read_bytes() != before


@pytest.fixture
def reviewed(start, cli):
    """A job made in the window from `in/client.xlsx`, and kept in another folder."""
    Path("in").mkdir()
    Path("in/client.xlsx").write_bytes(xlsx(ROWS))
    app = start()
    app.window.importer.open([Path("in/client.xlsx").absolute()])
    previewed(app)
    accept(app)
    app.window.state.document.type(Output(0, app.job.systems[0]), "Mach die Tür auf")
    app.window.files.save_to(Path("job.gramlight").absolute())
    return app


@pytest.mark.parametrize(
    "how",
    [
        ["-o", "in/client.xlsx"],
        ["-o", "in/../in/client.xlsx", "--original"],
        ["-o", "in", "--original"],
    ],
)
def test_the_file_that_a_job_read_is_kept_though_it_changed_since(cli, reviewed, how):
    Path("in/client.xlsx").write_bytes(xlsx([*ROWS, ["New", "Neu"]]))
    check_is_kept(cli, "in/client.xlsx", "export", "job.gramlight", *how)


def test_a_moved_original_is_known_by_its_bytes(cli, reviewed):
    shutil.move("in/client.xlsx", "renamed.xlsx")
    shutil.copy("renamed.xlsx", "client.xlsx")
    check_is_kept(cli, "renamed.xlsx", "export", "job.gramlight", "-o", "renamed.xlsx")
    check_is_kept(cli, "client.xlsx", "export", "job.gramlight", "-o", ".", "--original")


def test_an_earlier_export_is_replaced(cli, reviewed):
    Path("out").mkdir()
    shutil.copy("in/client.xlsx", "out")
    for how in (["-o", "all.xlsx"], ["-o", "out", "--original"], ["-o", "client.xlsx"]) * 2:
        cli("export", "job.gramlight", *how)
    assert Path("out/client.xlsx").read_bytes() != Path("in/client.xlsx").read_bytes()


def test_a_memory_that_the_job_read_is_kept(cli, reviewed):
    Path("in/client.tmx").write_text(TMX, "utf-8")
    add_memory(reviewed, Path("in/client.tmx").absolute(), "en", "de")
    reviewed.close()
    languages = "--from", "en", "--to", "de"
    check_is_kept(
        cli, "in/client.tmx", "export", "job.gramlight", "-o", "in/client.tmx", *languages
    )


def test_the_job_tells_nothing_of_the_folders(reviewed, tmp_path):
    reviewed.close()
    assert tmp_path.name.encode() not in Path("job.gramlight").read_bytes()


def test_the_window_says_that_a_file_is_the_original(reviewed):
    before = Path("in/client.xlsx").read_bytes()
    reviewed.window.exporter.choose()
    dialog = reviewed.dialog()
    dialog.path.setText(str(Path("in/client.xlsx").absolute()))
    for _ in range(3):
        reviewed.press("Return")
    reviewed.settle()
    assert "client.xlsx is an original" in dialog.problem.text()
    assert dialog.path.height() >= dialog.path.sizeHint().height()
    assert dialog.problem.height() >= dialog.problem.heightForWidth(dialog.problem.width())
    assert Path("in/client.xlsx").read_bytes() == before
    dialog.replace_original.click()
    reviewed.click("Export", dialog)
    reviewed.until(lambda: Path("in/client.xlsx").read_bytes() != before)
    reviewed.settle()


@pytest.mark.parametrize("place", ["one.xlf", "elsewhere/one.xlf"])
def test_a_job_that_knows_no_paths_keeps_its_files_too(cli, place):
    job = imported(("one.xlf", chapter(1))).job()
    edit(job, {0: "Neu"})
    write_job(Path("job.gramlight"), new_job_rows(job))
    Path("elsewhere").mkdir()
    Path("one.xlf").write_text(chapter(1, count=4), "utf-8")
    Path("elsewhere/one.xlf").write_text(chapter(1), "utf-8")
    check_is_kept(cli, place, "export", "job.gramlight", "--original", "-o", place)
    assert "job itself" in cli(
        "export", "job.gramlight", "-o", "job.gramlight", "--overwrite", refused=True
    )


@pytest.mark.parametrize("output", ["file.tsv", "edits.tsv", "./file.tsv"])
def test_apply_keeps_both_of_its_inputs(cli, output):
    Path("file.tsv").write_text("id\tsource\ttranslation\na\tOpen\tOffen\n", "utf-8")
    Path("edits.tsv").write_text("id\ttext\na\tÖffnen\n", "utf-8")
    check_is_kept(cli, output, "apply", "file.tsv", "edits.tsv", "-o", output)


def test_report_keeps_its_inputs(cli):
    for name in ("ref.txt", "out.html"):
        Path(name).write_text("the red boat\nthe old mill\n", "utf-8")
    inputs = "-r", "ref.txt", "-c", "out.html", "--format", "text"
    check_is_kept(cli, "out.html", "report", *inputs, "-o", "out.html")
