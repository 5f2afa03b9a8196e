import sacrebleu

from support.texts import lines_of


def systems(app):
    app.analysis("All scores")
    app.settle()
    app.until(lambda: "Systems are scored" in app.window.panels.systems.part.totals.notes.text())
    return {row[0]: row[1:] for row in app.cells("systemsTable")}


def test_the_first_start_shows_the_sample_and_ctrl_n_empties_it(sample):
    assert sample.window.panels.comparison.candidate.tabs.count() == 3
    sample.press("Ctrl+N")
    assert (sample.reference.text, sample.candidate.text) == ("", "")
    assert not sample.window.panels.docks.segments.isVisible()


def test_text_and_layout_come_back(start):
    app = start()
    app.press("Ctrl+N")
    app.type("a red kite")
    app.type("red kite", into=app.candidate)
    app.click("More scores")
    app.press("F8")
    app.close()
    app = start()
    assert (app.reference.text, app.candidate.text) == ("a red kite", "red kite")
    assert app.find("score_f1").isVisible()
    assert not app.window.panels.docks.details.isVisible()


def test_work_that_was_left_can_be_taken_up_again(sample):
    sample.press("Ctrl+Down")
    sample.type("Kindly ")
    sample.press("Ctrl+N", "Ctrl+N")
    (earlier,) = sample.window.files.earlier_work()
    sample.window.files.reopen(earlier)
    assert sample.candidate.text.startswith("Kindly Please")


def test_a_scripted_window_leaves_the_users_folder_alone(blank, home):
    blank.type("text")
    blank.close()
    assert not home.exists()


def test_wmt24_in_the_real_window(blank, data):
    folder = data / "corpora/wmt24/en-de"
    blank.window.importer.open(sorted(folder.iterdir()), ask=False)
    blank.until(lambda: len(blank.job) == 998)
    blank.activate(blank.window)
    blank.press("Ctrl+Down", "Ctrl+Down", "Ctrl+2")
    references = [lines_of(folder / name) for name in ("refA.de", "refB.de")]
    outputs = lines_of(folder / "sys.ONLINE-B.de")
    published = f"{sacrebleu.corpus_bleu(outputs, references).score:.1f}"
    assert systems(blank)["sys.ONLINE-B.de"][0] == published
    blank.window.panels.bring_up(blank.window.panels.search)

    def shown():
        blank.settle()
        lane = blank.lanes()["Translation"].text
        return blank.score("bleu"), blank.marked(blank.candidate, "ngram", 2), lane

    before = shown()
    blank.candidate.setFocus()
    blank.press("Ctrl+End", "Ctrl+Backspace", "Ctrl+Backspace")
    blank.type("ganz neu")
    for old, new in zip(before, shown(), strict=True):
        assert old != new
    assert systems(blank)["sys.ONLINE-B.de"][0] == published


def test_a_large_new_job_is_not_its_own_earlier_work(sample, tmp_path, all_jobs_large):
    (path := tmp_path / "first.tsv").write_text("source\toutput\nEins\tone\n")
    sample.window.importer.open([path], ask=False)
    sample.until(lambda: sample.job.title == "first")
    sample.settle()
    assert "earlier work" not in sample.notice()
