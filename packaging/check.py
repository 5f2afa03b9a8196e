"""Tries the window and every command of an installed Gramlight, away from the checkout.

.venv/bin/python packaging/check.py PROGRAM   one that is installed or frozen
.venv/bin/python packaging/check.py --wheel   builds the wheel, and installs it in a new environment
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import docx
import xlsxwriter
from lxml import etree

from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import read_job
from gramlight_core.store.saved_job import load_scores

ROOT = Path(__file__).resolve().parent.parent
TABLE = [
    ["source", "reference", "first", "second"],
    ["The boat is red.", "배는 빨갛다.", "배가 빨갛다.", "보트는 붉다."],
    ["The mill is old.", "방앗간은 낡았다.", "방앗간은 낡았다.", "공장이 오래되었다."],
]
RATINGS = """system doc doc_id seg_id rater source target category severity
A d 1 1 r s <v>t</v> Other Major
"""
TRADOS = """<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2"
 xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">
<file original="a.docx" source-language="en" target-language="de"><body><trans-unit id="u">
<source>Press <g id="1">Save</g>.</source>
<seg-source><mrk mtype="seg" mid="1">Press <g id="1">Save</g>.</mrk></seg-source>
<target><mrk mtype="seg" mid="1">Drücken Sie <g id="1">Retten</g>.</mrk></target>
<sdl:seg-defs><sdl:seg id="1" conf="Draft"/></sdl:seg-defs></trans-unit></body></file></xliff>"""
_PATIENCE_SECONDS = 120


def expect(holds, what):
    if not holds:
        raise SystemExit(f"Failed: {what}")
    print(f"ok: {what}")


def install_wheel(folder):
    def call(*command):
        subprocess.run(command, check=True)

    pip, environment = ["-m", "pip", "--disable-pip-version-check", "-q"], folder / "environment"
    call(sys.executable, *pip, "wheel", "--no-deps", "--no-build-isolation", "-w", folder, ROOT)
    call(sys.executable, "-m", "venv", environment)
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    pins = (f"-c{ROOT / 'requirements' / name}" for name in ("app.txt", "mecab.txt"))
    call(programs / "python", *pip, "install", *pins, f"{next(folder.glob('*.whl'))}[ja,ko]")
    return programs / "gramlight"


def check_commands(run, folder, has_meaning_model):
    def parsed(*arguments):
        return json.loads(run(*arguments, "--json"))

    expect(len(parsed("read", "job.xlsx")["rows"]) == 2, "read")
    first, second = parsed("score", "job.xlsx", "--paired", "bootstrap")["systems"]
    expect(first["scores"]["meteor"] > second["scores"]["meteor"], "score")
    expect("ko-mecab" in first["signatures"]["bleu"], "Korean words")
    (japanese,) = parsed("score", "--text", "-r", "船は赤いです", "-c", "船が赤いです")["systems"]
    expect("ja-mecab" in japanese["signatures"]["bleu"], "Japanese words")
    expect(len(parsed("beam", "--output", "a b", "--output", "a c")["hypotheses"]) == 2, "beam")
    expect(parsed("mqm", "ratings.tsv")["systems"][0]["mqm"] == 5, "mqm")
    for name, opening in (("report.html", b"<!DOCTYPE"), ("report.pdf", b"%PDF")):
        run("report", "job.xlsx", "-o", name)
        expect((folder / name).read_bytes().startswith(opening), name)
    (folder / "in.en").write_text("It costs 3 million euros.\nThe mice ate the cheese.\n")
    (folder / "out.de").write_text("Es kostet 3 Milliarden Euro.\nDie Ratten fressen den Kaese.\n")
    (folder / "terms.csv").write_text("en,de\nmouse,Maus\n")
    flags = "-s", "in.en", "-c", "out.de", "--glossary", "terms.csv", "--from", "en"
    segments = parsed("check", *flags)["segments"]
    expect([s["findings"][0]["check"] for s in segments] == ["numbers", "glossary"], "check")
    if has_meaning_model:
        expect(all(parsed("align", "in.en", "out.de", "--words")["lines"]), "the meaning model")
    expect("--download" in run("models", "--help"), "models")
    expect(run("--version").strip()[-1].isdecimal(), "version")


def check_handing_back(run, folder, has_meaning_model):
    def corrected(name, text):
        (row,) = json.loads(run("read", name, "--json"))["rows"]
        (folder / "edits.tsv").write_text(
            f"id\ttext\tstatus\n{row['id']}\t{text}\tconfirmed\n", "utf-8"
        )
        run("apply", name, "edits.tsv", "-o", f"new-{name}")
        return folder / f"new-{name}"

    (folder / "a.sdlxliff").write_text(TRADOS, "utf-8")
    unit = etree.parse(corrected("a.sdlxliff", "Drücken Sie ⟦1⟧Speichern⟦/1⟧."))
    inserted = unit.findtext(".//{*}target//{*}g/{*}mrk[@mtype='x-sdl-added']")
    expect(inserted == "Speichern", "a Trados file's tags and tracked changes")
    expect(unit.find(".//{*}seg").get("conf") == "ApprovedTranslation", "a Trados file's state")
    for name, text in (
        ("en.docx", "The mill is old. Its wheel broke in 1987."),
        ("de.docx", "Die Mühle ist alt. Ihr Rad brach 1978."),
    ):
        (document := docx.Document()).add_paragraph(text)
        document.save(folder / name)
    groups = json.loads(
        run("align", "en.docx", "de.docx", "--json", *["--meaning"] * has_meaning_model)
    )["groups"]
    expect([each["target"] for each in groups] == [[0], [1]], "two Word files")
    body = docx.Document(corrected("de.docx", text.replace("1978", "1987"))).element.body
    changes = body.xpath(".//w:delText/text() | .//w:ins//w:t/text()")
    expect([each[:4] for each in changes] == ["1978", "1987"], "tracked changes")


def check_window(program, folder, environment):
    """The window has to read the workbook, score it in a worker and save it, with no help."""
    window = subprocess.Popen([program, "job.xlsx"], cwd=folder, env=environment)
    deadline, jobs = time.monotonic() + _PATIENCE_SECONDS, folder / "home" / "unnamed"
    while (
        window.poll() is None
        and time.monotonic() < deadline
        and not any(jobs.glob("* job *.gramlight"))
    ):
        time.sleep(0.2)
    time.sleep(10)
    expect(window.poll() is None, "the window stays open")
    window.kill()
    window.wait()
    saved = read_job(next(jobs.glob("* job *.gramlight")))
    load_scores(table := ScoreTable(saved.job, Settings(tokenize="ko-mecab")), saved.rows)
    expect(not table.lexical.pending(), "the window scored and saved the job")
    expect(not (folder / "home" / "faults.log").exists(), "no fault was logged")


def main(target):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = install_wheel(folder) if target == "--wheel" else Path(target).absolute()
        with xlsxwriter.Workbook(folder / "job.xlsx") as book:
            sheet = book.add_worksheet()
            for number, cells in enumerate(TABLE):
                sheet.write_row(number, 0, cells)
        (folder / "ratings.tsv").write_text(RATINGS.replace(" ", "\t"))
        # An empty PATH shows that nothing leans on another Python.
        environment = os.environ | {
            "GRAMLIGHT_HOME": str(folder / "home"),
            "HF_HUB_CACHE": str(folder / "hub"),
            "HF_HUB_OFFLINE": "1",
            "PATH": "",
            "PYTHONPATH": "",
        }
        if sys.platform == "linux" and "DISPLAY" not in environment:
            environment["QT_QPA_PLATFORM"] = "offscreen"

        def run(*arguments):
            return subprocess.check_output(
                [program, *arguments], cwd=folder, env=environment, encoding="utf-8"
            )

        has_meaning_model = program.with_name("_internal").exists()  # as the built folder has
        check_commands(run, folder, has_meaning_model)
        check_handing_back(run, folder, has_meaning_model)
        check_window(program.with_stem("gramlight-window"), folder, environment)


if __name__ == "__main__":
    main(*sys.argv[1:])
