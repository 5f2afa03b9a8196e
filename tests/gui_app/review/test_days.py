"""A reviewer's day on each kind of file, by keyboard."""

from pathlib import Path

import pytest
from lxml import etree
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gramlight.state.place import View
from gramlight_core.rating.ratings import Method, all_ratings
from support.import_dialog import accept, previewed
from support.reviewer import TRADOS, Reviewer, add_memory
from support.saving import export_original

CASES = Path(__file__).parents[2] / "core" / "formats" / "cases"


@pytest.fixture
def trados(review):
    return review({"guide.sdlxliff": TRADOS})


def test_a_trados_file_is_corrected_and_goes_back_with_its_tags_where_they_were_put(
    trados, start, tmp_path
):
    assert QApplication.focusWidget() is trados.editor
    trados.select("Retten")
    trados.type("Sichern")
    assert trados.written() == "Drücke ⟦1⟧Sichern⟦/1⟧ für ⟦2⟧."
    # The cursor passes a tag as one character.
    trados.press("Ctrl+End", "Left", "Shift+Left", "Ctrl+X", "Backspace")
    trados.app.until(lambda: "Tag 2 is missing" in trados.details())
    assert "With findings" in trados.signs(0)
    trados.press("Ctrl+Home", "Ctrl+V")
    trados.type(": ")
    assert trados.written() == "⟦2⟧: Drücke ⟦1⟧Sichern⟦/1⟧ für."
    trados.app.until(lambda: "is missing" not in trados.details())

    trados.press("Ctrl+Return")
    trados.app.click("Correct them too", trados.app.window.notice)
    assert trados.written(3) == trados.written(0)

    trados.press("Ctrl+Up")
    trados.type("x")
    trados.press("Ctrl+D")
    assert (trados.segment, trados.written()) == (1, "Rechtstext.")
    assert "Locked" in trados.signs(1)
    trados.press("Ctrl+Shift+L", "End", "Backspace")
    assert trados.written() == "Rechtstext"
    trados.press("Ctrl+Z", "Ctrl+Z", "Down")

    assert (trados.segment, trados.editor.text, trados.job.is_locked(1)) == (2, "", True)
    trados.type("Fett und schief")
    trados.select("Fett")
    trados.press("Ctrl+T", "End", "Ctrl+Left", "Ctrl+T", "End", "Ctrl+T", "Ctrl+Return")
    assert trados.written(2) == "⟦1⟧Fett⟦/1⟧ und ⟦2⟧schief⟦/2⟧"

    work = trados.job.work
    trados.app.close()
    again = Reviewer(start())
    assert (again.job.work, again.segment) == (work, 3)
    tree = etree.fromstring(
        export_original(again.state.document.table, tmp_path / "guide.sdlxliff")
    )
    # Accept the tracked changes.
    for mark in tree.findall(".//{*}mrk"):
        mark.tag = {"x-sdl-added": "added", "x-sdl-deleted": "deleted"}.get(
            mark.get("mtype"), mark.tag
        )
    etree.strip_elements(tree, "deleted", with_tail=False)
    etree.strip_tags(tree, "added")
    etree.strip_attributes(tree, "mid", "mtype")
    targets = [etree.tostring(each[0], encoding=str) for each in tree.iter("{*}target")]
    assert [each.split(">", 1)[1].removesuffix("</mrk>") for each in targets] == [
        '<x id="2"/>: Drücke <g id="1">Sichern</g> für.',
        "Rechtstext.",
        '<g id="3">Fett</g> und <g id="4">schief</g>',
        '<x id="6"/>: Drücke <g id="5">Sichern</g> für.',
    ]


def test_crossed_and_repeated_tags_are_findings_and_undo_takes_each_back(trados):
    trados.state.place.go_to(2)
    trados.press("Ctrl+D", "Ctrl+Home", *["Right"] * 5, "Shift+Right", "Ctrl+X", "End", "Left")
    trados.press("Left", "Ctrl+V")
    assert trados.written() == "⟦1⟧Bold and ⟦2⟧slante⟦/1⟧d⟦/2⟧"
    trados.app.until(lambda: "Tags 1 and 2 are crossed" in trados.details())
    trados.press("Ctrl+V")
    trados.app.until(lambda: "Tag /1 is there more than once" in trados.details())
    trados.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert trados.written() == trados.editor.tagged.written == "⟦1⟧Bold⟦/1⟧ and ⟦2⟧slanted⟦/2⟧"


def test_replace_all_keeps_tags_and_leaves_locked_text(trados):
    trados.press("Ctrl+F")
    bar = trados.app.window.panels.find_bar
    bar.expression.click()
    trados.type(r"R(e\w+)")
    trados.type("W$1", into=bar.new)
    trados.app.click("Replace a&ll")
    trados.app.settle()
    assert trados.written(0) == trados.written(3) == "Drücke ⟦1⟧Wetten⟦/1⟧ für ⟦2⟧."
    assert (trados.written(1), bar.result.text()) == ("Rechtstext.", "Replaced: 2; locked: 1")
    bar.in_source.click()
    bar.old.setText(r"sl\w+")
    trados.press("F3")
    trados.app.settle()
    assert (trados.segment, trados.source.selection().plain) == (2, "slanted")
    bar.old.setText("(")
    trados.press("F3")
    assert "is not a regular expression" in trados.app.notice()


def test_each_filter_lists_its_segments(trados):
    assert trados.show_only("Locked") == [1]
    assert trados.show_only("Untranslated") == [2]
    assert trados.show_only("With tags") == [0, 2, 3]
    assert trados.show_only("State: Draft") == [0, 1, 2, 3]
    assert "Plural forms" not in trados.app.choices(trados.app.window.panels.filters.showing)
    trados.press("Ctrl+L")
    trados.type("no such words")
    trados.press("Return")
    trados.app.settle()
    assert [row.segment for row in trados.grid.shown] == [trados.segment]


def test_confirming_broken_tags_warns_until_the_next_confirmation(trados):
    trados.press("End", "Left", "Backspace", "Ctrl+Return")
    assert trados.app.notice() == "Segment 1 is confirmed, but: Tag 2 is missing."
    trados.press("Ctrl+Down", "Ctrl+Return")
    assert not trados.app.notice()


def test_plural_forms_show_their_numbers_and_are_no_repeats_of_each_other(start, tmp_path):
    po = Reviewer(start(), CASES / "plural-ru.po")
    assert "1, 21, 31" in po.details()
    po.press("Ctrl+Return", "End")
    assert "2 of 3" in po.details()
    assert "2, 3, 4, 22" in po.details()
    po.type("!")
    po.press("Ctrl+Return")
    assert not po.app.notice()
    assert po.show_only("Plural forms") == [0, 1, 2]
    po.show_only("Any status")
    po.press("Ctrl+L")
    po.type("noun")
    po.press("Return")
    assert po.listed() == [4]
    assert "Key noun" in po.details()
    assert po.signs(4) == []
    written = export_original(po.state.document.table, tmp_path / "plural-ru.po").decode()
    assert 'msgstr[1] "%d новых письма!"\nmsgstr[2] "%d новых писем"' in written


def test_a_length_limit_counts_as_you_type(start):
    limited = Reviewer(start(), CASES / "max-width.xlf")
    assert "7 of 8 characters" in limited.details()
    limited.type("Ja ")
    limited.app.until(lambda: "Too long: 10 where the file allows 8" in limited.details())
    assert "10 of 8 characters" in limited.details()
    assert limited.show_only("Over the length limit") == [0]


def test_subtitles_show_their_times_speed_and_line_length(review):
    cue = "{}\n00:01:0{},000 --> 00:01:0{},000\n{}\n\n".format
    english = cue(1, 1, 3, "Ten signs.\nAnd six") + cue(2, 4, 5, "word " * 5)
    cues = review(
        {"source.srt": cue(1, 1, 3, "Zehn") + cue(2, 4, 5, "Wort"), "output.srt": english}
    )
    for words in ("0:01:01.000 → 0:01:03.000", "Characters 8.5 a second", "Longest line 10"):
        assert words in cues.details()
    assert cues.show_only("Too fast or too wide") == [1]


def test_a_segment_of_several_cues_shows_each_and_follows_typing(start, tmp_path):
    app, reference = start(), tmp_path / "reference.de.srt"
    reference.write_bytes((CASES / "cues.de.srt").read_bytes())
    app.window.importer.open([CASES / "cues.en.srt", CASES / "cues.de.srt", reference])
    previewed(app)
    accept(app)
    cues = Reviewer(app)
    for words in ("0:00:01.000 → 0:00:02.000", "33.0 a second", "0:00:02.100 → 0:00:07.000"):
        assert words in cues.details()
    cues.type("Ja! ")
    cues.app.until(lambda: "Too fast to read: 37.0" in cues.details())
    assert "6.3 a second" in cues.details()
    (bars,) = [each for each in cues.editor.marks if each.look.barred]
    assert [cues.editor.text[:start].split()[-1] for start, _ in bars.spans] == ["Bahnhof"]
    assert not app.window.commands["retime"].isEnabled()
    assert cues.show_only("Too fast or too wide") == [0]


def test_arabic_runs_from_the_right_also_where_it_opens_with_a_latin_word(review):
    rows = ["source\toutput", *["The red boat is here\tالقارب الأحمر هنا"] * 2]
    arabic = review({"a.tsv": "\n".join([*rows, "Use Google Maps\tGoogle Maps استخدم", "Empty\t"])})
    cell, width = arabic.cell(2), arabic.editor.width()
    assert cell.offset_at(arabic.editor.rect().topRight()) < len("Google Maps ")
    for segment in (2, 3):
        arabic.state.place.go_to(segment)
        block = arabic.editor.document().begin()
        assert block.textDirection() is Qt.LayoutDirection.RightToLeft
        assert arabic.editor.cursorRect().x() > width / 2
    assert arabic.source.document().begin().textDirection() is Qt.LayoutDirection.LeftToRight
    arabic.compose(commit="فارغ")
    arabic.press("Ctrl+Return")
    assert arabic.job.post_edit(3) == "فارغ"


def test_a_korean_syllable_that_is_being_composed_goes_to_its_own_segment(review):
    korean = review({"k.tsv": "source\toutput\nThe boat\t배\nThe mill\t방앗간\nSalt\t소금"})
    korean.press("End")
    for preedit in ("ㄱ", "가"):
        korean.compose(preedit)
        korean.app.settle()
    assert korean.job.translation(0) == "배"
    korean.press("Ctrl+Return", "End")
    korean.compose("ㅇ")
    korean.compose("은")
    korean.click(2)
    assert [korean.job.translation(n) for n in range(3)] == ["배가", "방앗간은", "소금"]
    assert "Confirmed" in korean.signs(0)


PLAIN = {
    "plain.tsv": "source\toutput\nDas rote Boot ist hier\tThe read boat is here\n"
    "Die alte Mühle\tThe old mill\nDas rote Boot ist dort\tA red ship is there\nSalz\tSalt"
}


def test_an_edit_becomes_a_mark_and_what_is_confirmed_counts_as_rated(review):
    own = review(PLAIN)
    own.press("Down", "Ctrl+Return", "Up", "Up")
    own.select("read")
    own.type("very red")
    own.press("F4")
    own.in_menu("2", "Return")
    assert "Major · Accuracy/Mistranslation\n“read”" in own.details()
    own.state.place.go_to(2)
    own.press("Ctrl+Return")
    rated = {out.segment: r[0].errors for out, r in all_ratings(own.job, Method.MQM)}
    assert {n: [each.span for each in errors] for n, errors in rated.items()} == {
        0: [(4, 8)],
        1: [],
        2: [],
    }
    own.press("Ctrl+Z", "Ctrl+Z")
    assert own.state.place.view is View.REVIEW
    assert not list(all_ratings(own.job, Method.MQM))
    own.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    own.app.window.commands["errors"].trigger()
    own.app.until(lambda: own.app.cells("errorsTable"))
    assert own.app.cells("errorsTable")[0][1] == f"{5 / 3:.3f}"


def test_similar_translations_come_from_the_job_and_from_a_memory(review, tmp_path):
    own = review(PLAIN)
    own.press("Ctrl+Return", "Down")
    own.app.until(lambda: "81% · Segment 1" in own.details())
    unit = "<tuv xml:lang='de'><seg>Das rote Boot ist dort</seg></tuv>"
    unit += "<tuv xml:lang='en'><seg>The &lt;b&gt; boat is there</seg></tuv>"
    tmx = f"<tmx version='1.4'><header srclang='de'/><body><tu>{unit}</tu></body></tmx>"
    (tmp_path / "old.tmx").write_text(tmx, "utf-8")
    add_memory(own.app, tmp_path / "old.tmx", "de", "en")
    own.app.until(lambda: "100% · old.tmx" in own.details())
    assert "The <b> boat is there" in own.details()
    own.press("Ctrl+J")
    assert own.editor.text == own.job.translation(2) == "The <b> boat is there"


def test_one_key_adds_a_glossary_pair_which_then_shows_and_is_checked(review):
    own = review(PLAIN)
    own.select("Boot", own.source)
    own.select("boat")
    own.press("Ctrl+Shift+G")
    assert own.show_only("With glossary terms") == [0, 2]
    own.press("Ctrl+Down")
    own.app.until(lambda: "The glossary has “boat” for “Boot”" in own.details())
    own.select("ship")
    own.follow_link("boat")
    assert own.written() == "A red boat is there"
