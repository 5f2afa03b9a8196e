import json
import subprocess
import sys
from pathlib import Path

import pytest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, Pattern
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import new_job_rows
from support.meaning_job import BASQUE, LEFT_OUT, ROWS, TABLE

SOURCES = "It costs 15 euros.\nDelete the file %s?\nThe account is empty.\n"
OUTPUTS = "Es kostet 51 Euro.\nDatei löschen?\nDie Rechnung ist leer.\n"


@pytest.fixture
def files(cli):
    Path("in.en").write_text(SOURCES, "utf-8")
    Path("out.de").write_text(OUTPUTS, "utf-8")
    Path("job.tsv").write_text(TABLE, "utf-8")
    return "-s", "in.en", "-c", "out.de"


def checks(result):
    return [[each["check"] for each in segment["findings"]] for segment in result["segments"]]


def test_findings_come_in_file_order_with_their_places(cli, files):
    result = cli("check", *files, "--json")
    assert checks(result) == [["numbers"], ["placeholders"], []]
    first, second, third = result["segments"]
    assert (first["id"], first["system"]) == ("1", "out.de")
    assert [first["findings"][0][key] for key in ("side", "start", "end")] == ["output", 10, 12]
    assert second["findings"][0]["side"] == "source"
    assert 1 > second["risk"] > first["risk"] > third["risk"] > 0
    assert "Outputs with findings: 2 of 3" in cli("check", *files)


def test_a_glossary_is_read_for_the_named_languages(cli, files):
    Path("terms.csv").write_text("en,fr,de\naccount,compte,Konto\n", "utf-8")
    flags = "--glossary", "terms.csv", "--from", "en", "--to", "German"
    (finding,) = cli("check", *files, *flags, "--json")["segments"][2]["findings"]
    assert (finding["check"], "Konto" in finding["message"]) == ("glossary", True)


def test_strict_exits_with_3_only_on_a_finding(files):
    def run(*arguments):
        command = [sys.executable, "-m", "gramlight", "check", *arguments, "--strict", "--json"]
        return subprocess.run(command, capture_output=True)

    failed = run(*files)
    assert (failed.returncode, len(json.loads(failed.stdout)["segments"])) == (3, 3)
    Path("clean.tsv").write_text("source\toutput\n" + "\t".join(ROWS[0]), "utf-8")
    assert run("clean.tsv").returncode == 0


def test_strict_does_not_pass_a_job_whose_pattern_could_not_run(cli):
    job = Job("", [Column("", Role.SOURCE, ["Yes"]), Column("", Role.SYSTEM, ["Ja"])])
    job.apply(CHECK_SETTINGS.to(CheckSettings(patterns=(Pattern(r"\d{99999999}"),))))
    write_job(Path("job.gramlight"), new_job_rows(job))
    assert r"\d{99999999}" in cli("check", "job.gramlight", "--json")["notes"][0]
    command = [sys.executable, "-m", "gramlight", "check", "job.gramlight", "--strict"]
    strict = subprocess.run(command, capture_output=True, text=True)
    assert (strict.returncode, "cannot pass" in strict.stderr) == (2, True)


def test_the_meaning_model_gives_no_figure_in_a_language_that_it_does_not_know(cli):
    Path("job.tsv").write_text(BASQUE, "utf-8")
    checked = cli("check", "job.tsv", "--meaning", "--json")
    assert checked["segments"] == cli("check", "job.tsv", "--json")["segments"]
    scored = cli("score", "job.tsv", "--metrics", "meaning", "--json")
    assert scored["systems"][0]["scores"]["meaning"] is None
    for result in (checked, scored):
        assert "does not know Basque" in " ".join(result["notes"])


def test_what_is_lacking_is_named(cli, files):
    assert "-s and -c" in cli("check", refused=True)
    assert "not a language" in cli("check", *files, "--to", "xyzzy plugh", refused=True)
    assert "needs a source" in cli("check", "-c", "out.de", "--meaning", refused=True)
    assert "GRAMLIGHT_MEANING_MODEL" in cli("check", *files, "--meaning", refused=True)
    assert "has 3 and job.tsv 7" in cli("align", "in.en", "job.tsv", "--words", refused=True)
    assert "-s and -c" in cli("score", "-c", "out.de", "--metrics", "meaning", refused=True)


@pytest.mark.models
def test_the_meaning_model_adds_findings_a_score_and_links(cli, files, meaning_model):
    result = cli("check", "job.tsv", "--meaning", "--json")
    assert checks(result) == [[], ["omission"], ["misplaced"], ["misplaced"], ["addition"], []]
    (omission,) = result["segments"][1]["findings"]
    assert ROWS[1][0][omission["start"] : omission["end"]] == LEFT_OUT

    (system,) = cli("score", "job.tsv", "--metrics", "meaning", "--segments", "--json")["systems"]
    sound, short, swapped, _, long, _ = system["segments"]
    assert sound["meaning"] > short["meaning"] > swapped["meaning"]
    assert short["meaning_recall"] < short["meaning_precision"]
    assert long["meaning_recall"] > long["meaning_precision"]

    lines = cli("align", "in.en", "out.de", "--words", "--json")["lines"]
    assert [[3, 8], [3, 9]] in lines[0]  # costs, kostet


@pytest.mark.models
def test_a_long_job_gets_each_rows_own_meaning_from_several_processes(cli, meaning_model):
    rows = "".join(f"{source}\t{output}\n" for source, output in ROWS)
    Path("long.tsv").write_text("source\toutput\n" + rows * 21, "utf-8")
    command = [sys.executable, "-m", "gramlight", "check", "long.tsv", "--meaning", "--json"]
    expected = [[], ["omission"], ["misplaced"], ["misplaced"], ["addition"], []]
    assert checks(json.loads(subprocess.check_output(command))) == expected * 21


@pytest.mark.models
def test_the_meaning_model_runs_without_pytorch(files, meaning_model):
    code = "import sys; sys.modules['torch'] = None; from gramlight.cli import main; main()"
    command = [sys.executable, "-c", code, "check", "job.tsv", "--meaning"]
    assert b"omission" in subprocess.check_output(command)
