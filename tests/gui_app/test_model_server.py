"""Setting up a model server, and the consent to send a job to another computer."""

import shutil

import pytest

from gramlight.state.updates import Topic, Update
from gramlight_core.models.chat.server import KEY_VARIABLE, Server
from gramlight_core.rating.packages import ASSIGNMENT, Assignment
from support.chat_server import REFUSED, chat_server, completion
from support.reviewer import Reviewer
from support.second_reader import error, errors

ELSEWHERE = Server("https://models.invalid/v1", "large")  # chosen, but never asked
TABLE = "source,translation\nSave it,Sichern\nOpen it,Offen\n"


@pytest.fixture
def app(start, no_sample, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE, "utf-8")
    return Reviewer(start(), tmp_path / "a.csv").app


def open_dialog(app):
    app.window.commands["server"].trigger()
    return app.dialog()


def usable(app):
    return app.window.state.model_server.usable


def status(app):
    button = app.window.server.destination
    return button.text() if button.isVisible() else None


def test_a_server_is_listed_tested_kept_and_turned_off(app, start, home, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "a-secret-key")
    assert usable(app) is None
    answer = completion({"answer": "yes"})
    with chat_server(answer, models=("small", "<b>large")) as scripted:
        dialog = open_dialog(app)
        app.type(scripted.address, into=dialog.address)
        assert not scripted.headers
        app.press("Return")
        app.until(dialog.model.count)
        app.choose(dialog.model, "<b>large")
        app.click("Test", dialog)
        app.until(lambda: "answered" in dialog.outcome.text())
        assert "no probabilities" in dialog.outcome.text()
        assert "form" not in dialog.outcome.text()
        assert not dialog.consent.isVisible()

        scripted.answer = REFUSED
        app.click("Test", dialog)
        app.until(dialog.problem.text)
        assert dialog.problem.text() == "The server refused: the model has crashed"
        assert [each["model"] for each in scripted.requests] == ["<b>large"] * 2
        assert "Sichern" not in str(scripted.requests)
        app.click("Use this model", dialog)
    chosen = Server(scripted.address, "<b>large")
    assert (usable(app), status(app)) == (chosen, None)

    app.close()
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert [p.name for p in stored if b"127.0.0.1" in stored[p]] == ["preferences.ini"]
    assert not any(b"a-secret-key" in each for each in stored.values())
    app = start()
    assert usable(app) == chosen
    app.click("Turn off", open_dialog(app))
    app.close()
    assert usable(start()) is None


def test_an_address_with_a_key_is_not_taken(app):
    dialog = open_dialog(app)
    app.type("http://me:secret@127.0.0.1:1/v1", into=dialog.address)
    app.press("Return")
    assert KEY_VARIABLE in dialog.problem.text()
    assert dialog.isVisible()


def test_consent_is_for_one_job_and_one_host(app, start, tmp_path):
    def reopened(name):
        app.window.files.reopen(tmp_path / name)
        assert app.window.state.autosave.is_open(tmp_path / name)
        return usable(app)

    app.window.state.model_server.choose(ELSEWHERE)
    assert (usable(app), status(app)) == (None, "Not sent to models.invalid")
    app.click("Not sent to models.invalid")
    dialog = app.dialog()
    assert not dialog.consent.isChecked()
    dialog.consent.click()
    assert dialog.consent.text() == "Send this job's texts to models.invalid"
    app.click("Use this model", dialog)
    assert (usable(app), status(app)) == (ELSEWHERE, "Texts go to models.invalid")

    app.window.files.save_to(tmp_path / "job.gramlight")
    app.close()
    assert b"models.invalid" not in (tmp_path / "job.gramlight").read_bytes()
    shutil.copy(tmp_path / "job.gramlight", tmp_path / "mailed.gramlight")
    app = start()
    assert (usable(app), status(app)) == (ELSEWHERE, "Texts go to models.invalid")
    assert reopened("mailed.gramlight") is None
    assert status(app) == "Not sent to models.invalid"
    assert reopened("job.gramlight") == ELSEWHERE

    app.window.state.model_server.choose(Server("https://other.invalid/v1", "large"))
    assert (usable(app), status(app)) == (None, "Not sent to other.invalid")


def test_consent_is_withdrawn_for_good(app, start):
    app.window.state.model_server.choose(ELSEWHERE, allows_job=True)
    dialog = open_dialog(app)
    assert dialog.consent.isChecked()
    dialog.consent.click()
    app.click("Use this model", dialog)
    app.close()
    assert status(start()) == "Not sent to models.invalid"


def test_another_job_in_the_same_place_has_no_consent(app, tmp_path):
    files, place = app.window.files, tmp_path / "job.gramlight"
    files.save_to(place)
    app.window.state.model_server.choose(ELSEWHERE, allows_job=True)
    (tmp_path / "b.csv").write_text(TABLE.replace("Save it", "A secret"), "utf-8")
    Reviewer(app, tmp_path / "b.csv")
    assert usable(app) is None
    files.save_to(tmp_path / "other.gramlight")
    files.new()
    shutil.copy(tmp_path / "other.gramlight", place)
    files.reopen(place)
    assert "A secret" in app.job.texts(app.job.source)
    assert usable(app) is None


def test_a_rater_s_package_goes_to_no_server(app):
    document = app.window.state.document
    app.window.state.model_server.choose(Server("127.0.0.1:1", "never asked"))
    assert usable(app)
    document.job.apply(ASSIGNMENT.to(Assignment("id", "Kim", True, (0, 1))))
    document.updates.publish(Update({Topic.JOB}, saved_place={}))
    assert usable(app) is None
    assert not app.window.commands["server"].isEnabled()


def test_from_the_dialog_to_a_correction_nothing_is_sent_without_consent(app, tmp_path):
    """The model's name makes this server count as another computer."""
    reviewer = Reviewer(app)
    with chat_server(errors(error("Sichern", "Speichern")), ("large:cloud",)) as scripted:
        dialog = open_dialog(app)
        app.type(scripted.address, into=dialog.address)
        app.press("Return")
        app.until(dialog.model.count)
        app.click("Use this model", dialog)
        app.settle()
        assert (scripted.requests, status(app)) == ([], "Not sent to ollama.com")

        dialog = open_dialog(app)
        dialog.consent.click()
        app.click("Use this model", dialog)
        app.activate(app.window)
        reviewer.follow_link("Apply the correction")
        assert reviewer.written() == "Speichern"

        (tmp_path / "b.csv").write_text(TABLE.replace("Save it", "A secret"), "utf-8")
        Reviewer(app, tmp_path / "b.csv")
        app.settle()
        assert "A secret" not in str(scripted.requests)


def test_the_models_cannot_be_listed_while_the_address_shows_only_its_example(start, no_sample):
    app = start()
    app.window.server.open_dialog()
    dialog = app.dialog()
    assert not dialog._list.isEnabled()
    app.type("h")  # the address has the focus
    assert dialog._list.isEnabled()
