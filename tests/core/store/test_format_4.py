"""What format 4 stored opens whole."""

from pathlib import Path

from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import COMMENT, FLAGGED
from gramlight_core.job.versions import earlier_source
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.store.files import read_job
from support import word_oracle
from support.files import export, imported

FOLDER = Path(__file__).with_name("format-4")


def opened(name):
    return read_job(FOLDER / f"{name}.gramlight").job


def test_the_review_has_its_work_and_is_handed_back_with_it(tmp_path):
    saved = read_job(FOLDER / "review.gramlight")
    job = saved.job
    assert saved.state == {"segment": 2, "view": "review"}
    assert (job.work[COMMENT], job.work[FLAGGED]) == ({0: "Cart or basket?"}, {4: True})
    assert earlier_source(job, 0) == "Empty the cart"
    export(job, "original", path := tmp_path / "shop.xlf")
    back = imported(("shop.xlf", path.read_bytes())).job()
    assert back.tagged(Output(3, 1)).written == "Die Liste ⟦1⟧sichern⟦/1⟧"


def test_the_scorecard_counts_the_errors_whose_texts_an_update_took():
    card = scorecard_of(opened("review"))
    assert (card.points, card.corrections, card.preferential, card.unclassified) == (2, 3, 1, 0)


def test_a_dismissed_finding_stays_dismissed():
    context, output = CheckContext(opened("review")), Output(2, 1)
    findings = run_checks(context.input_for(output))
    assert [each.check for each in findings] == ["numbers"]
    assert not context.remaining(output, findings)


def test_a_word_file_goes_back_with_its_edit_and_its_hidden_text(tmp_path):
    assert export(opened("hidden"), "original", path := tmp_path / "letter.docx") == []
    assert word_oracle.texts(path.read_bytes()) == ["Der Notiz alte Turm fiel."]
    assert imported(("letter.docx", path.read_bytes())).job().texts(0) == ["Der alte Turm fiel."]


def test_subtitles_have_the_times_of_their_cues():
    assert list(opened("subtitles").columns[0].cues) == [((1000, 3000, 12),), ((3500, 5000, 12),)]


def test_a_package_has_its_chats_and_merges_only_what_is_new_in_it():
    job, package = opened("study"), opened("package")
    for each in (job, package):
        assert earlier_turns(each, 1)[0] == ("user", "I write in Ruby.")
    assert job.work[COMMENT] == {0: "one: Odd word"}
    job.apply(COMMENT.at(0, None))
    job.apply(merge_changes(job, package, "one"))
    assert not job.work[COMMENT]
    ratings = sorted(job.work[RATINGS].items())
    assert [rating.answers["Useful (1 to 5)"] for _, (rating,) in ratings] == [4, 2]
