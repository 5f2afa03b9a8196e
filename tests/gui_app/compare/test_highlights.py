import random
from html import unescape

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect
from PySide6.QtGui import QEnterEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from gramlight.compare.highlight_modes import DEFAULT_MODE, MODES
from gramlight.compare.highlights import CANDIDATE, Highlights
from gramlight.ui.editors.marks import look_of, other_reference_look
from gramlight.ui.theme import LIGHT
from gramlight.ui.wording import say
from gramlight_core import MatchKind, compare
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.scoring.catalog import MODEL_KEYS
from support.texts import HAVANA, OBAMA


def test_by_default_ngrams_are_shaded_and_the_lcs_underlined_in_both(blank):
    blank.compare(OBAMA, HAVANA)
    for editor in (blank.candidate, blank.reference):
        assert [len(blank.marked(editor, "ngram", n)) for n in (1, 2, 3, 4)] == [7, 4, 2, 1]
        assert blank.marked(editor, "lcs") == ["Half", "my heart is in", "ooh na"]
    assert blank.marked(blank.reference, "missing") == ["of", "Havana", "na"]


@pytest.mark.parametrize(
    ("candidate", "shared", "unshared"),
    [
        ("😀𠮷😀 stray kite", "kite", "stray"),
        ("cafe\u0301\xa0xyzzy kite", "cafe\u0301", "xyzzy"),
        ("هل وصل القطار أمس", "القطار", "وصل"),
        ("שלום stray עולם גדול", "עולם", "גדול"),
        ("यह हिन्दी किताब", "हिन्दी", "किताब"),
        ("one\n\ntwo stray kite", "kite", "stray"),
    ],
)
def test_the_shading_is_painted_where_qt_draws_the_word(blank, candidate, shared, unshared):
    blank.compare(candidate, f"{shared} and so on and on")
    editor = blank.candidate

    def shaded(word):
        # Qt's own search and cursor geometry say where the word is.
        cursor = editor.document().find(word)
        cursor.setPosition(cursor.selectionStart() + 2)
        middle = editor.cursorRect(cursor)
        image = editor.viewport().grab(middle.adjusted(-3, 0, 3, 0)).toImage()
        pixels = (
            image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())
        )
        return LIGHT.depths[0] in {pixel.name() for pixel in pixels}

    assert shaded(shared)
    assert not shaded(unshared)


def test_marks_follow_scrolling(blank):
    blank.compare("\n".join(["stray"] * 200 + ["kite"]), "kite")
    blank.settle()
    box = blank.box_of(blank.candidate, "kite")
    assert box.center().y() == pytest.approx(blank.candidate.cursorRect().center().y(), abs=3)


def test_hovering_a_match_lights_its_partner(blank):
    blank.compare("😀 under the bed there was the cat", "the cat was under the bed")
    blank.point_at(blank.candidate, "under")
    assert blank.reference.hover.spans.tolist() == [[12, 25]]
    assert "3-gram" in blank.candidate.toolTip()
    blank.point_at(blank.reference, "cat")
    assert blank.candidate.hover.spans.tolist() == [[26, 33]]
    blank.point_at(blank.candidate, "there")
    assert blank.reference.hover is None


def test_hovering_or_choosing_a_score_shows_its_evidence(blank):
    blank.compare(OBAMA, HAVANA)
    ter = blank.find("score_ter")
    QApplication.sendEvent(ter, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert blank.marked(blank.candidate, "substitution") == ["as", "Obama"]
    assert "Why TER is 30.0" in blank.why()
    QApplication.sendEvent(ter, QEvent(QEvent.Type.Leave))
    assert blank.marked(blank.candidate, "substitution") == []
    ter.click()
    assert blank.window.toolbar.view.text() == "Show: TER's edits and shifts ▾"
    ter.click()
    assert blank.marked(blank.candidate, "ngram", 4) == ["my heart is in"]


def test_every_view_shows_something_and_one_order_shows_nothing_else(blank):
    blank.compare(OBAMA, HAVANA)
    blank.settle()
    for view in (
        view for name, view in MODES.items() if name not in (*MODEL_KEYS, "off", "perplexity")
    ):
        blank.show_marks(say(view.label))
        assert any(len(each.spans) for each in blank.candidate.marks), view.name
        assert blank.why().startswith("Why ")
        blank.window.grab()
    blank.show_marks("3-grams alone")
    assert sum(len(each.spans) for each in blank.candidate.marks) == 2


def test_the_closest_reference_comes_forward_and_names_stay_text(blank):
    columns = [
        Column("far", Role.REFERENCE, ["x y z"]),
        Column("<b>R&D</b>", Role.REFERENCE, ["red kite"]),
        Column("system", Role.SYSTEM, ["red kite"]),
    ]
    blank.window.files.start(Job("", columns))
    assert blank.marked(blank.reference, "lcs") == ["red kite"]
    blank.point_at(blank.candidate, "red")
    assert "<b>R&D</b>" in QTextDocumentFragment.fromHtml(blank.candidate.toolTip()).toPlainText()
    blank.find("score_chrf").click()
    assert "Closest reference: <b>R&D</b>" in blank.why()
    blank.window.panels.comparison.reference.tabs.setCurrentIndex(0)
    assert (
        "Scored against <b>R&D</b>" in blank.window.panels.comparison.legend.accessibleDescription()
    )


def test_a_word_that_only_rouge_credits_is_not_missing(blank):
    blank.compare("the „Mill“ stands by a river", "The Mill stands by the water")
    assert blank.marked(blank.reference, "lcs") == ["The Mill stands by"]
    assert blank.marked(blank.reference, "missing") == ["water"]
    blank.find("score_bleu").click()
    assert blank.marked(blank.reference, "missing") == ["The Mill", "water"]


def test_a_match_with_the_other_reference_looks_and_says_so(blank):
    columns = [
        Column("near", Role.REFERENCE, ["the old mill stands by the stream"]),
        Column("far", Role.REFERENCE, ["by the quiet river"]),
        Column("system", Role.SYSTEM, ["the old mill stands by the quiet river"]),
    ]
    blank.window.files.start(Job("", columns))
    view = blank.window.panels.comparison

    def from_elsewhere(kind):
        look = other_reference_look(kind, LIGHT)
        spans = [span for each in blank.candidate.marks if each.look == look for span in each.spans]
        return {blank.candidate.text[start:end] for start, end in spans}

    assert from_elsewhere(MatchKind.NGRAM) == {"quiet", "river", "quiet river"}
    assert "in another reference" in view.legend.accessibleDescription()
    blank.point_at(blank.candidate, "river")
    assert ("far" in blank.candidate.toolTip(), blank.reference.hover) == (True, None)
    view.reference.tabs.setCurrentIndex(1)
    assert blank.marked(blank.candidate, "ngram", 4) == ["by the quiet river"]
    assert blank.marked(blank.candidate, "lcs") == []
    assert from_elsewhere(MatchKind.LCS) == {"the old mill stands by the"}


def covered(spans, text):
    flags = np.zeros(len(text), bool)
    for start, end in spans:
        flags[start:end] = True
    return flags


def painted(highlights, side, text):
    """By look, the characters that it covers."""
    flags = {}
    for each in highlights.marks(side, LIGHT, text):
        flags[each.look] = flags.get(each.look, False) | covered(each.spans, text)
    return flags


def wmt_segments(data, folder, system, references, stride):
    def lines(name):
        return (data / "corpora/wmt24" / folder / name).read_text("utf-8").split("\n")[1:-1]

    return list(zip(lines(system), *map(lines, references), strict=True))[::stride]


@pytest.mark.parametrize(
    ("folder", "system", "names"),
    [
        ("en-de", "sys.ONLINE-B.de", ["refA.de"]),
        ("en-de", "sys.Claude-3.5.de", ["refA.de", "refB.de"]),
        ("en-zh", "sys.GPT-4.zh", ["refA.zh"]),
    ],
)
def test_on_real_text_no_mark_contradicts_another(data, pytestconfig, folder, system, names):
    missing, clipped = (look_of(kind, 1, LIGHT) for kind in (MatchKind.MISSING, MatchKind.CLIPPED))
    keys = "bleu", "rougeL", "rouge2", "chrf++", "ter", "f1"
    stride = 5 * pytestconfig.getoption("--stride")
    for candidate, *references in wmt_segments(data, folder, system, names, stride):
        scores = compare(candidate, references, metrics=keys)
        for mode in (DEFAULT_MODE, *(MODES[key] for key in keys)):
            for index, reference in enumerate(references):
                highlights = Highlights.of(mode, scores, index if references[1:] else None)
                left = painted(highlights, index, reference)
                red = left.pop(missing, covered([], reference))
                assert not any((red & flags).any() for flags in left.values())
                # Whatever a metric finds missing stays red, unless another mark touches it.
                for match in (each for key in mode.keys for each in scores[key].evidence):
                    if match.kind is MatchKind.MISSING and index in match.references:
                        word = slice(*match.references[index])
                        assert red[word].all() or any(flags[word].any() for flags in left.values())
                if "bleu" in mode.keys:
                    right = painted(highlights, CANDIDATE, candidate)
                    boxed = right.pop(clipped)
                    assert not any((boxed & flags).any() for flags in right.values())
                    check_shades(highlights, scores["bleu"], candidate, index, reference)


def check_shades(highlights, bleu, candidate, index, reference):
    """Each blue stretch is blue in the reference in sight, and BLEU's other credit is green."""

    def stretches(side, text, look):
        marks = [each for each in highlights.marks(side, LIGHT, text) if each.look == look]
        pieces = (text[slice(*span)] for each in marks for span in each.spans)
        return sorted("".join(unescape(piece).split()) for piece in pieces)

    blues = [look_of(MatchKind.NGRAM, order, LIGHT) for order in range(1, 5)]
    for look in blues:
        assert stretches(CANDIDATE, candidate, look) == stretches(index, reference, look)
    right = painted(highlights, CANDIDATE, candidate)
    blue = np.any([right[look] for look in blues], axis=0)
    green = right.get(other_reference_look(MatchKind.NGRAM, LIGHT), covered([], candidate))
    words = [m.candidate for m in bleu.evidence if m.kind is MatchKind.NGRAM and m.order == 1]
    assert not (blue & green).any()
    assert (blue | green)[covered(words, candidate)].all()


def test_costly_evidence_of_a_long_text_comes_when_it_is_looked_at(blank):
    blank.compare("the old mill " * 700, "an old mill " * 700)
    blank.settle()
    assert "chrf" in blank.window.state.live.current.without_evidence
    blank.window.state.highlight.choose("chrf")
    blank.until(lambda: blank.marked(blank.candidate, "characters", 6))


def test_costly_evidence_comes_also_if_it_is_looked_at_while_its_score_is_on_the_way(blank):
    blank.compare("the old mill " * 700, "an old mill " * 700)
    blank.settle()
    blank.type("s")
    blank.window.state.live.current._slow._pause.stop()
    blank.window.state.highlight.choose("chrf")
    blank.until(lambda: blank.marked(blank.candidate, "characters", 6))


def test_repainting_only_changed_lines_leaves_nothing_stale(blank):
    rng, words = random.Random(0), ["the", "old", "mill", "by", "a", "red", "boat", "river"]
    blank.compare(*(" ".join(rng.choices(words, k=60)) for _ in range(2)))
    blank.candidate.setCursorWidth(0)
    screen = blank.window.screen()
    for _ in range(40):
        blank.candidate.select_span(*[rng.randrange(len(blank.candidate.text))] * 2)
        blank.press(rng.choice(["Space", "Backspace", "A"]))
        QApplication.processEvents()
        corner = blank.window.panels.comparison.texts.widget(1).mapTo(blank.window, QPoint())
        area = QRect(corner, blank.window.panels.comparison.texts.widget(1).size()).getRect()
        partly = screen.grabWindow(blank.window.winId(), *area).toImage()
        blank.window.repaint()
        assert partly == screen.grabWindow(blank.window.winId(), *area).toImage()
