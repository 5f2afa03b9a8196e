import csv
import os
import subprocess
import sys

import pytest
from lxml import html
from pypdf import PdfReader

MARKUP = '<script>alert(1)</script> <img src="http://x.test/a"> &amp;'
ROWS = [
    ["doc", "source", "reference", "<b>A</b>", "B"],
    ["<d>", "one", f"{MARKUP} here", f"{MARKUP} here", "nothing"],
    ["<d>", "two", "배가 빨갛다 오늘", "아니", "배가 빨갛다 오늘"],
    ["e", "three", "القارب الأحمر هنا", "القارب الأحمر", "هنا"],
]


@pytest.fixture
def table(tmp_path):
    with (path := tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(ROWS)
    return path


def test_the_page_shows_markup_as_text_and_loads_nothing(cli, table, tmp_path):
    cli("report", table, "-o", "r.html", "--title", "<i>T</i>", "--baseline", "B")
    page = html.fromstring((tmp_path / "r.html").read_bytes())
    text = page.body.text_content()
    assert not page.xpath("//script | //img | //link | //*[@src or @href]")
    assert all(
        each in text for each in (MARKUP, "<i>T</i>", "<b>A</b> leads B", "배가 빨갛다", "nrefs:1")
    )
    assert (len(page.xpath("//svg")), len(page.xpath("//p[@dir='rtl']"))) == (3, 3)
    assert {each.text_content() for each in page.xpath("//p[@lang='ko']")} == set(ROWS[2][2:])
    assert f"{MARKUP} here" in page.xpath("//span[@class='n4']/text()")


def test_the_pdf_is_written_with_no_display(table, tmp_path):
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, "-m", "gramlight", "report", table, "-o", tmp_path / "r.pdf"]
    subprocess.run(command, env=bare, check=True)
    text = "".join(
        "".join(page.extract_text().split()) for page in PdfReader(tmp_path / "r.pdf").pages
    )
    assert all(each in text for each in ("<b>A</b>leadsB", "<script>alert(1)", "Emptytranslation"))


@pytest.mark.parametrize("rows", [1, 3])
def test_one_system_or_segment_still_gives_a_report(cli, tmp_path, rows):
    (tmp_path / "a").write_text("the red boat\n" * rows)
    cli("report", "-r", "a", "-c", "a", "-o", "r.html")
    assert "no second system" in (tmp_path / "r.html").read_text("utf-8")
    cli("report", "-r", "a", "-c", "a", "-c", "a", "-o", "r.html")
    assert "are level" in (tmp_path / "r.html").read_text("utf-8")


def test_bad_requests_are_refused(cli, table):
    assert ".html or .pdf" in cli("report", table, "-o", "r.doc", refused=True)
    assert "Choose from: <b>A</b>, B" in cli(
        "report", table, "-o", "r.html", "--baseline", "C", refused=True
    )
    assert "needs ratings" in cli(
        "report", table, "-o", "r.html", "--metric", "human", refused=True
    )
    assert "cannot be written" in cli("report", table, "-o", "no/r.html", refused=True)


@pytest.mark.parametrize("test", ["bootstrap", "randomization"])
def test_paired_scores_take_the_first_candidate_as_baseline(cli, tmp_path, test):
    (tmp_path / "r").write_text("".join(f"the boat {n} is red and slow\n" for n in range(30)))
    (tmp_path / "a").write_text(
        "".join(f"the boat {n} is {'blue ' * (n % 3)}\n" for n in range(30))
    )
    result = cli("score", "-r", "r", "-c", "a", "-c", "a", "-c", "r", "--paired", test, "--json")
    first, same, better = result["systems"]
    assert [each["p_values"]["bleu"] for each in (first, same)] == [None, 1]
    assert better["p_values"]["ter"] < 0.002
    assert first["intervals"]["chrf"][0] < first["scores"]["chrf"] < first["intervals"]["chrf"][1]
    assert first["signatures"]["bleu"].endswith("000|seed:12345")


def test_a_long_example_is_shown_where_the_outputs_part(cli, tmp_path):
    opening = " ".join(f"word{n}" for n in range(400))
    for name, ending in (("r", "harbour"), ("a", "harbour"), ("b", "zeppelin")):
        (tmp_path / f"{name}.txt").write_text(f"{opening} {ending}\n")
    cli("report", "-r", "r.txt", "-c", "a.txt", "-c", "b.txt", "-o", "p.html")
    page = html.fromstring((tmp_path / "p.html").read_bytes())
    shown = [each.text_content() for each in page.xpath("//p[@class='text']")]
    endings = [text.split()[-1] for text in shown]
    assert endings == ["zeppelin", "harbour", "harbour", "zeppelin", "harbour"]
    assert page.xpath("//span[@class='n4']/text()")[1].endswith("word399")


@pytest.mark.parametrize(("test", "fewest"), [("bootstrap", 20), ("randomization", 6)])
def test_paired_scores_say_when_the_sample_is_too_small(cli, tmp_path, test, fewest):
    for count in (fewest - 1, fewest):
        for name in "rab":
            (tmp_path / name).write_text("".join(f"boat {name} {n} sails\n" for n in range(count)))
        result = cli("score", "-r", "r", "-c", "a", "-c", "b", "--paired", test, "--json")
        assert any("Too few" in note for note in result["notes"]) == (count < fewest)


@pytest.fixture
def regressed(tmp_path):
    """The new system misses three short segments wholly, a long one partly, and drops two."""
    long = "the old boat came into the harbour with 12 men on a cold grey morning in early spring"
    rows = [["doc", "domain", "source", "reference", "system old", "system new"]]
    rows += [["d0", "social", f"Hurra{n}", f"Yay{n}", f"Yay{n}", "Whee"] for n in "abc"]
    rows += [["d1", "news", "Das Boot mit 12 Mann", long, long, long[:38] + " 13 sailors at dawn"]]
    rows += [[f"d{n}", "news", f"Satz {'x' * n}", long, long, ""] for n in (2, 3)]
    with (path := tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def test_the_report_counts_findings_and_weighs_its_examples(cli, regressed, tmp_path):
    cli("report", regressed, "-o", "r.html")
    page = html.fromstring((tmp_path / "r.html").read_bytes())
    rows = {row[0].text_content(): [c.text_content() for c in row[1:]] for row in page.iter("tr")}
    assert rows["Empty translation"] == ["0", "2"]
    label, difference, count, *_ = page.xpath("//svg")[1].xpath("text/text()")[1:]
    assert (label, difference.endswith("(too few to tell)"), count) == ("social", True, "3")
    checked = cli("check", regressed, "--json")["segments"]
    numbers = [s["system"] for s in checked if any(f["check"] == "numbers" for f in s["findings"])]
    assert rows["Numbers"] == [str(numbers.count(f"system {n}")) for n in ("old", "new")]
    examples = [
        each.split()[1]
        for each in page.xpath("//p[@class='heading']/text()")
        if each.startswith("Segment ")
    ]
    assert examples == ["5", "4", "1"]


def test_documents_are_an_option_for_metrics(cli, regressed, tmp_path):
    result = cli("score", regressed, "--paired", "randomization", "--by-document", "--json")
    assert result["systems"][1]["signatures"]["chrf"].endswith("|unit:document")
    assert result["systems"][1]["p_values"]["chrf"] == pytest.approx(2 / 2**4, abs=0.02)
    assert any("Too few documents (4)" in note for note in result["notes"])
    cli("report", regressed, "--by-document", "-o", "r.html")
    assert "nothing can be concluded" in (tmp_path / "r.html").read_text("utf-8")
    assert "needs --paired" in cli("score", regressed, "--by-document", refused=True)
    (tmp_path / "a").write_text("the red boat\n")
    arguments = "-r", "a", "-c", "a", "--by-document"
    assert "needs documents" in cli("report", *arguments, "-o", "r.html", refused=True)


def test_many_checkpoints_get_groups_and_a_line(cli, tmp_path):
    texts = [f"the boat {n} is red and slow" for n in range(30)]
    (tmp_path / "r").write_text("\n".join(texts))
    for step in range(7):
        (tmp_path / f"step{step}").write_text("\n".join(t[: 12 if step < 5 else 99] for t in texts))
    cli("report", "-r", "r", *(f"-cstep{step}" for step in range(7)), "-o", "r.html")
    page = html.fromstring((tmp_path / "r.html").read_bytes())
    assert page.xpath("//p[@class='statement']/text()") == [
        "The best two: step5 and step6 are level on chrF, so neither can be called better.",
        "1. step5, step6",
        "2. step0, step1, step2, step3, step4",
    ]
    assert page.xpath("//svg[starts-with(@aria-label, 'chrF along the series')]")


def test_the_baseline_is_the_first_system_however_bad(cli, tmp_path):
    texts = {"r": "a red boat", "poor": "no", "good": "a red boat", "fair": "a red ship"}
    for name, text in texts.items():
        (tmp_path / name).write_text(f"{text}\n", "utf-8")
    cli("report", "-r", "r", "-c", "poor", "-c", "good", "-c", "fair", "-o", "p.html")
    text = html.fromstring((tmp_path / "p.html").read_bytes()).text_content()
    assert "Baseline: poor" in text
    assert "The best two: good leads fair" in text
