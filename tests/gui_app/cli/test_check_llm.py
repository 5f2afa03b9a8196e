import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gramlight.cli import main
from gramlight_core.home import home_folder
from gramlight_core.job.work import Output
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.qa.reader.second_reader import Reply, SecondReader
from gramlight_core.qa.reader.stored import READINGS
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, check_settings_of
from gramlight_core.rating.packages import ASSIGNMENT, Assignment
from gramlight_core.store.files import lock_job, read_job, write_job
from gramlight_core.store.saved_job import new_job_rows
from support.chat_server import CUT, chat_server
from support.files import imported
from support.second_reader import error, errors, material

TABLE = (
    "id\tsource\ttarget\nv\tOpen the valve.\tÖffnen Sie das Ventil.\n"
    "l\tClose the lid.\tÖffnen Sie den Deckel.\nw\tWait a moment.\tWarten Sie kurz.\n"
)
WRONG = errors(error("Öffnen", "Schließen"))


@pytest.fixture(autouse=True)
def table(cli):
    Path("job.tsv").write_text(TABLE, "utf-8")


def by_source(request):
    return {"Close the lid.": WRONG, "Wait a moment.": CUT}.get(
        material(request)["source"], errors()
    )


def test_suggestions_are_findings_and_unread_segments_are_named(cli):
    with chat_server(by_source) as scripted:
        result = cli("check", "job.tsv", "--llm", scripted.address, "--json")
        shown = cli("check", "job.tsv", "--llm", scripted.address)
    clean, wrong, unread = result["segments"]
    (finding,) = wrong["findings"]
    assert (finding["check"], finding["start"], finding["end"]) == ("llm", 0, 6)
    assert (finding["severity"], finding["corrected"]) == ("Major", "Schließen Sie den Deckel.")
    assert wrong["risk"] > clean["risk"]
    assert ("unread" in clean, "cut off" in unread["unread"]) == (False, True)
    assert f"These segments are unread by the model: w. {unread['unread']}" in result["notes"]
    assert "Unread by the model: 1 of 3" in shown


def test_it_exits_with_2_if_nothing_could_be_read(cli):
    with chat_server(errors(error("Hund", "Katze"))) as scripted:
        said = cli("check", "job.tsv", "--llm", scripted.address, refused=True)
    assert "These segments are unread by the model: v, l, w." in said


def test_strict_does_not_pass_an_unread_segment(monkeypatch):
    with chat_server(lambda asked: CUT if "Wait" in material(asked)["source"] else errors()) as s:
        monkeypatch.setattr(sys, "argv", ["", "check", "job.tsv", "--strict", "--llm", s.address])
        with pytest.raises(SystemExit, match="2"):
            main()


@pytest.mark.parametrize("is_switched_on", [True, False])
def test_a_saved_job_brings_its_answers_but_only_the_flag_asks(cli, is_switched_on):
    job = imported(("job.tsv", TABLE)).job()
    reader = SecondReader(job, "scripted", READER_PROMPT.text(home_folder()))
    job.apply(reader.remember(Reply(reader.question(Output(1, job.systems[0])), WRONG)))
    job.apply(CHECK_SETTINGS.to(CheckSettings({"llm": is_switched_on})))
    write_job(Path("job.gramlight"), new_job_rows(job))
    assert "findings: 0 of 3" in cli("check", "job.gramlight")
    with chat_server(errors()) as scripted:
        assert "findings: 1 of 3" in cli("check", "job.gramlight", "--llm", scripted.address)
    assert len(scripted.requests) == 2


@pytest.fixture
def saved(table):
    write_job(path := Path("job.gramlight"), new_job_rows(imported(("job.tsv", TABLE)).job()))
    return path


def test_a_saved_job_keeps_the_answers_and_none_of_the_flags(cli, saved):
    settings = check_settings_of(read_job(saved).job)
    with chat_server(by_source) as scripted:
        command = "check", saved.name, "--to", "de-CH", "--llm", scripted.address, "--json"
        assert cli(*command) == cli(*command)
    assert [material(each)["source"] for each in scripted.requests[3:]] == ["Wait a moment."]
    assert check_settings_of(read_job(saved).job) == settings


def notes_of_check(cli, path, answer=WRONG):
    with chat_server(answer) as scripted:
        return " ".join(cli("check", path.name, "--llm", scripted.address, "--json")["notes"])


def test_a_job_that_a_window_has_open_is_not_written(cli, saved):
    before = saved.read_bytes()
    with closing(lock_job(saved)):
        assert "it is open in another window" in notes_of_check(cli, saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize("source", ["Open the valve.", "Close the lid."])
def test_a_job_that_is_replaced_meanwhile_is_not_written(cli, saved, source):
    def replacing(request):
        if material(request)["source"] == source:
            write_job(saved, new_job_rows(imported(("other.tsv", TABLE)).job()))
        return errors()

    assert "the next run asks again" in notes_of_check(cli, saved, replacing)
    assert not read_job(saved).job.work[READINGS]


def test_a_job_of_an_earlier_format_stays_as_it_is(cli):
    old = Path(shutil.copy(Path(__file__).parents[2] / "core/store/format-3/review.gramlight", "."))
    before = old.read_bytes()
    assert "earlier format" in notes_of_check(cli, old, errors())
    assert old.read_bytes() == before


@pytest.mark.parametrize("is_blind", [True, False])
@pytest.mark.parametrize("command", [["check"], ["score", "--metrics", "geval"]])
def test_a_package_is_never_sent(cli, saved, command, is_blind):
    package = read_job(saved).job
    package.apply(ASSIGNMENT.to(Assignment("study", "rater", is_blind, (0, 1, 2))))
    write_job(saved, new_job_rows(package))
    with chat_server() as scripted:
        said = cli(*command, saved.name, "--llm", scripted.address, refused=True)
    assert ("never sent" in said, scripted.headers) == (True, [])
