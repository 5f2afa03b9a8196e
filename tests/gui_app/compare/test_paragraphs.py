"""The two editors with long texts, in a window of 1280 by 720."""

import pytest

from gramlight.ui.editors.lines import VisibleLines

SENTENCE = "Nach {} trockenen Sommern pflanzen die Winzer im Tal genügsamere Reben."


def open_rows(app, tmp_path, *rows):
    lines = ["source\treference\toutput", *("\t".join(row) for row in rows)]
    (path := tmp_path / "job.tsv").write_text("\n".join(lines), "utf-8")
    before = app.job
    app.window.importer.open([path], ask=False)
    app.until(lambda: app.job is not before)
    app.activate(app.window)
    app.settle()


def paragraph(words):
    return " ".join(" ".join(SENTENCE.format(n) for n in range(words)).split()[:words])


def is_whole(editor):
    return not editor.verticalScrollBar().maximum()


@pytest.fixture
def job(sample, tmp_path):
    open_rows(sample, tmp_path, [paragraph(100)] * 3, [paragraph(60), "Kurz.", "Kurz."])
    return sample


def test_a_hundred_words_are_whole_with_the_plot_in_view(job):
    assert (is_whole(job.reference), is_whole(job.candidate)) == (True, True)
    assert job.window.size().toTuple() == (1280, 720)
    assert job.find("beamPlot").isVisible()
    small = job.candidate.font().pointSizeF()
    job.press("Ctrl+Down")
    job.settle()
    assert job.candidate.font().pointSizeF() == pytest.approx(1.25 * small, rel=0.02)
    assert is_whole(job.find("sourceEditor"))


def test_the_source_drags_and_folds_and_the_list_unfolds_and_all_is_remembered(job, start):
    view, table = job.window.panels.comparison, job.find("segmentTable")
    view.texts.moveSplitter(30, 1)
    job.press("Ctrl+Down")
    job.settle()
    assert (view.source.height(), table.isVisible()) == (30, False)
    job.click("Source")
    job.click("Segments")
    job.settle()
    assert (view.source.height() < 30, table.isVisible()) == (True, True)
    job.close()

    again = start()
    again.settle()
    assert (again.find("sourceEditor").isVisible(), again.find("segmentTable").isVisible()) == (
        False,
        True,
    )
    again.click("Source")
    again.until(lambda: again.window.panels.comparison.source.height() == 30)


def test_a_filter_shows_on_the_button_of_the_folded_list(job):
    job.press("Ctrl+L")
    job.type("Kurz")
    job.until(lambda: job.window.panels.segment_list.button.text() == "Segments: 1")
    job.press("F6")
    assert not job.find("segmentTable").isVisible()


def test_a_run_of_missing_words_is_one_mark(blank):
    blank.compare("a d 見 f", "a b c, d e 見 x f")
    assert blank.marked(blank.reference, "missing") == ["b c,", "e", "x"]


@pytest.mark.parametrize("leader", [0, 1])
def test_long_texts_scroll_together_along_their_lcs(blank, leader):
    shared = [f"shared{n}" for n in range(400)]
    blank.compare(" ".join(shared), " ".join([*["extra"] * 600, *shared]))
    blank.settle()
    editors = blank.reference, blank.candidate

    def in_sight(editor):
        start, end = VisibleLines.of(editor).extent
        return set(editor.text[start:end].split())

    bar = editors[leader].verticalScrollBar()
    bar.setValue(bar.maximum() * 3 // 4)
    ours, theirs = map(in_sight, editors)
    assert len(ours & theirs) > 0.6 * len(ours)
    bar.setValue(0)
    assert not editors[1 - leader].verticalScrollBar().value()


def test_after_ctrl_n_tab_leads_from_reference_to_candidate(sample):
    sample.press("Ctrl+N")
    sample.until(lambda: sample.job.is_scratch)
    sample.type("one")
    sample.press("Tab")
    sample.type("two")
    assert (sample.reference.text, sample.candidate.text) == ("one", "two")


def test_the_show_menu_is_short_and_can_be_off(sample):
    menu = sample.window.toolbar.view.menu()
    assert len([each for each in menu.actions() if not each.isSeparator()]) == 7
    sample.show_marks("Off")
    sample.settle()
    assert sample.candidate.marks == sample.reference.marks == []
    sample.find("score_ter").click()
    assert sample.candidate.marks
    sample.find("score_ter").click()
    assert (sample.candidate.marks, sample.score("bleu")) == ([], "BLEU 53.2")
