import csv
import json
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from gramlight_core import InputError, Settings
from gramlight_core.analysis.raters import care_of_raters
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import Upload
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.ratings.joining import ratings_for
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.columns import Column, Role, SegmentIndex, Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import (
    ErrorSpan,
    Method,
    add_ratings,
    all_ratings,
    stored_ratings,
)
from gramlight_core.rating.results import Grouping, tallies
from gramlight_core.rating.scheme import RatingScheme
from gramlight_core.scoring.table import ScoreTable
from support.files import export
from support.study import ALDER, BIRCH, human_scores, rate, small_job

HEAD = "system\tdoc\tdoc_id\tseg_id\trater\tsource\ttarget\tcategory\tseverity\n"


def exported(job, kind, folder, *languages):
    request = Export(ScoreTable(job, Settings(tokenize="13a")), *languages)
    list(export_job(request, WRITERS[kind], path := folder / f"out.{kind}"))
    return path


def lines(path):
    return path.read_bytes().decode().rstrip("\n").split("\n")


def tsv(*rows):
    return Upload("m.tsv", (HEAD + "".join(row.replace("|", "\t") + "\n" for row in rows)).encode())


def test_ted_gives_every_published_segment_score(data):
    job, _ = read_mqm(load(data / "human/mqm_ted_ende.tsv"))
    ours = {
        (job.columns[column].name, job.segment_index.label(segment)): score
        for column, scores in human_scores(job).items()
        for segment, score in enumerate(scores)
    }
    rows = map(str.split, lines(data / "human/mqm_ted_ende.avg_seg_scores.tsv")[1:])
    published = {
        (name.replace("ref-A", "ref"), n): -float(score)
        for name, score, n in rows
        if score != "None"
    }
    assert len(published) == 7406
    assert ours == pytest.approx(published, abs=1e-6)
    means = {
        each.name: round(each.score, 3) for each in tallies(job, RatingScheme(), Grouping.SYSTEM)
    }
    assert [means[name] for name in ("Facebook-AI", "Online-W", "Nemo")] == [1.056, 1.122, 2.141]


@pytest.mark.parametrize("name", ["mqm_ted_ende.tsv", "mqm_2023_ende.excerpt.tsv"])
def test_public_mqm_has_its_spans_in_place_and_exports_the_very_same_rows(data, tmp_path, name):
    job, _ = read_mqm(load(path := data / "human" / name))
    theirs = Counter(
        (cells[0], cells[4], side, len(before), words)
        for cells in (line.split("\t") for line in lines(path)[1:])
        for side, cell in ((Side.SOURCE, cells[5]), (Side.OUTPUT, cells[6]))
        for before, words in re.findall("(.*)<v>(.*?)(?:</v>|$)", cell)
    )
    assert theirs == Counter(
        (
            job.columns[output.column].name,
            rating.rater,
            mark.side,
            mark.span[0],
            mark.words(job, output),
        )
        for output, ratings in all_ratings(job, Method.MQM)
        for rating in ratings
        for mark in rating.marks
        if mark.span
    )
    assert sorted(lines(exported(job, "mqm.tsv", tmp_path))[1:]) == sorted(lines(path)[1:])


@given(st.text(st.sampled_from('ab \t\n"<v>/🌶\u2028'), min_size=1), st.text(), st.data())
def test_our_own_marks_come_back_from_tsv(tmp_path, text, note, data):
    job = small_job(Alder=[text] * 4)
    start = data.draw(st.integers(0, len(text) - 1))
    mark = ErrorSpan(
        "Minor", "Other", Side.OUTPUT, (start, data.draw(st.integers(start + 1, len(text)))), note
    )
    rate(
        job, 1, ALDER, "one", mark, ("Major", "Accuracy/Omission", Side.SOURCE, (4, 8)), seconds=2.5
    )
    rate(job, 1, ALDER, "two", carried=True)
    if data.draw(st.booleans()):
        rate(job, 1, ALDER, "one", mark, mark, ruling=True)
    again, _ = read_mqm(load(exported(job, "mqm.tsv", tmp_path)))
    ((output, ratings),) = all_ratings(again, Method.MQM)
    assert again.text_in_file(output) == text
    assert [replace(each, kept={}) for each in ratings] == list(
        stored_ratings(job, Output(1, ALDER))
    )


def test_other_tools_find_a_ruling_in_place_of_its_votes(tmp_path):
    job = small_job()
    for method in (Method.MQM, Method.ESA):
        rate(job, 0, ALDER, "one", ("Major", "Other"), method=method, score=20.0)
        rate(job, 0, ALDER, "lead", ("Minor", "Other"), method=method, score=70.0, ruling=True)
        rate(job, 0, ALDER, "two", method=method, score=100.0)
        rate(job, 1, ALDER, "two", method=method, score=90.0)
    path = exported(job, "mqm.tsv", tmp_path)
    rows = [line.split("\t") for line in lines(path)[1:]]
    assert [(row[4], row[8]) for row in rows] == [("lead", "Minor"), ("two", "No-error")]
    again = stored_ratings(read_mqm(load(path))[0], Output(0, 2))
    assert [(r.rater, r.counts_as) for r in again] == [
        ("one", "vote"),
        ("two", "vote"),
        ("lead", "ruling"),
    ]
    rows = csv.reader(lines(exported(job, "esa.csv", tmp_path, "de", "en")))
    assert [(row[0], row[6]) for row in rows] == [("lead", "70"), ("two", "90")]


def formulas(cells):
    return [cell for cell in cells if re.match(r'[\s"]*[-=+@]', cell)]


RISKY = st.lists(
    st.sampled_from([*"=+-@'\" a\t\n\r\0{\ud83d", "'=", "<v>", "SUM(A1)"]), min_size=1, max_size=4
).map("".join)
CELLS = ("system", "doc", "id", "rater", "source", "target", "category", "severity", "note")


@seed(1)
@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(CELLS), RISKY), st.sampled_from(Side), st.data())
def test_no_mqm_cell_is_a_formula_and_all_come_back(tmp_path, risky, side, data):
    own = {name: name for name in CELLS} | risky
    columns = [
        Column("source", Role.SOURCE, [own["source"]]),
        Column("doc", Role.DOCUMENT, [own["doc"]]),
        Column(own["system"], Role.SYSTEM, [own["target"]]),
    ]
    job, output = Job("", columns, SegmentIndex(1, [own["id"]])), Output(0, 2)
    mark = ErrorSpan(own["severity"], own["category"], note=own["note"])
    if text := job.text_in_file(output, side):
        start = data.draw(st.integers(0, len(text) - 1))
        mark = replace(mark, side=side, span=(start, data.draw(st.integers(start + 1, len(text)))))
    rate(job, *output, own["rater"], mark)
    path = exported(job, "mqm.tsv", tmp_path)
    first = lines(path)
    assert not formulas(cell for line in first for cell in line.split("\t"))
    again, _ = read_mqm(load(path))
    assert (again.columns, again.segment_index) == (job.columns, job.segment_index)
    (rating,) = stored_ratings(again, output)
    assert (rating.rater, rating.marks) == (own["rater"], (mark,))
    assert lines(exported(again, "mqm.tsv", tmp_path)) == first


def test_quotes_around_a_whole_text_are_not_taken_for_a_spreadsheets(tmp_path):
    rate(job := small_job(Alder=['"no"'] * 4), 0, ALDER, "one", ErrorSpan("Minor", span=(1, 3)))
    again, _ = read_mqm(load(exported(job, "mqm.tsv", tmp_path)))
    assert again.translation(0) == '"no"'


def test_the_mqm_of_others_keeps_its_apostrophes_and_is_guarded_on_its_way_out(tmp_path):
    job, _ = read_mqm(tsv("'=A|d|1|1|@r|'=s|=<v>t</v>|Other|Minor"))
    assert (job.columns[2].name, job.source_text(0), job.translation(0)) == ("'=A", "'=s", "=t")
    ((segment, why),) = export(job, "mqm.tsv", path := tmp_path / "out.tsv")
    assert (segment, "apostrophe" in why) == (0, True)
    assert lines(path)[1].startswith("'=A\td\t1\t1\t'@r\t'=s\t'=<v>t</v>\t")
    assert read_mqm(load(path))[0].work == job.work


@seed(1)
@given(*[st.text("=+-@'\"a,", min_size=1, max_size=3)] * 3, st.booleans())
def test_no_esa_cell_is_a_formula_and_all_come_back(tmp_path, rater, system, document, marked):
    def fresh():
        columns = [Column("", Role.DOCUMENT, [document]), Column(system, Role.SYSTEM, ["text"])]
        return Job("", columns)

    marks = [ErrorSpan("Minor", span=(0, 2))] * marked
    rate(job := fresh(), 0, 1, rater, *marks, method=Method.ESA, score=5.0)
    first = lines(path := exported(job, "esa.csv", tmp_path, "de", "en"))
    (row,) = csv.reader(first)
    assert not any(cell.startswith(tuple("=+-@")) for cell in row)
    assert (len(row), len(json.loads(row[9]))) == (12, marked)
    ratings, _ = ratings_for(again := fresh(), load(path))
    (rating,) = ratings[0, 1]
    assert (replace(rating, kept={}),) == stored_ratings(job, Output(0, 1))
    assert rating.kept["document"] == document
    again.apply(add_ratings(again, ratings))
    assert lines(exported(again, "esa.csv", tmp_path)) == first


def test_the_esa_of_others_keeps_its_apostrophes():
    upload = Upload("e.csv", b"'=r,Alder,0,TGT,deu,eng,50,d,False,[],1,2")
    assert ratings_for(small_job(), upload)[0][0, ALDER][0].rater == "'=r"


def test_importing_a_jobs_own_export_adds_nothing(tmp_path):
    rate(job := small_job(), 1, BIRCH, "one", ("Minor", "Other", Side.OUTPUT, (0, 3)), package="p")
    rate(job, 1, BIRCH, "one", method=Method.ESA, score=5.0, at=1.23456)
    before = job.work.as_changes()
    for kind in ("mqm.tsv", "esa.csv"):
        job.apply(
            add_ratings(job, ratings_for(job, load(exported(job, kind, tmp_path, "de", "en")))[0])
        )
    assert job.work.as_changes() == before


def test_an_edit_that_leaked_into_one_row_moves_its_mark_and_is_named():
    job, notes = read_mqm(
        tsv(
            "A|d|1|1|r1|s|one two three|No-error|No-error",
            "A|d|1|1|r2|s|one two <v>three</v>|Other|Minor",
            "A|d|1|1|r3|s|only one two <v>three</v>|Other|Minor",
        )
    )
    ((output, ratings),) = all_ratings(job, Method.MQM)
    assert [each.marks[0].words(job, output) for each in ratings[1:]] == ["three", "three"]
    assert "1, first on line 4" in str(notes[0])


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (tsv("A|d|1|1|r|s|t|Other"), "line 2: there are 8 cells"),
        (tsv("A|d|1|1|r|s|t|Other|"), "line 2: severity is empty"),
        (tsv(), "no ratings"),
        (Upload("m.tsv", b"system\trater\n"), "needs these headings: doc, doc_id"),
    ],
)
def test_bad_mqm_is_refused_by_line(upload, cause):
    with pytest.raises(InputError, match=f"m.tsv.*{cause}"):
        read_mqm(upload)


def test_mqm_joins_a_job_by_its_texts_once():
    upload = tsv(
        "Birch|x|7|7|r|Die alte Mühle|the old <v>mil</v>|Other|Minor",
        "Oak|x|7|7|r|Die alte Mühle|t|Other|Minor",
    )
    ratings, notes = ratings_for(job := small_job(), upload)
    job.apply(add_ratings(job, ratings))
    job.apply(add_ratings(job, ratings))
    assert [(output, len(own)) for output, own in all_ratings(job, Method.MQM)] == [((1, BIRCH), 1)]
    assert "left out: 1" in str(notes[0])


@pytest.mark.parametrize(("language", "code"), [("ja", "jpn"), ("zh", "zho"), ("hi", "hin")])
def test_wmt24_esa_joins_by_language_system_and_line(data, tmp_path, language, code):
    files = sorted((data / f"corpora/wmt24/en-{language}").iterdir())
    job = assemble(guessed_parts(list(map(load, files)))).job()
    path = data / "human/esa_wmt24.excerpt.csv"
    job.apply(add_ratings(job, ratings_for(job, load(path))[0]))
    rows = [row for row in csv.reader(lines(path)) if row[5] == code]
    texts = {each.name.removeprefix("sys.")[:-3]: lines(each) for each in files}
    theirs, scores = Counter(), {}
    latest = {
        tuple(row[:3]): row
        for row in sorted(rows, key=lambda row: float(row[-1]))
        if row[3] == "TGT" and "#dup" not in row[7] and "#incomplete" not in row[7]
    }
    for rater, system, line, _, _, _, score, _, _, spans, _, _ in latest.values():
        scores.setdefault(system, {}).setdefault(line, []).append(float(score))
        units = texts[system][int(line)].encode("utf-16-le")
        for span in json.loads(spans):
            start, end = span["start_i"], span["end_i"]
            words = b"" if start == "missing" else units[2 * start : 2 * end + 2]
            theirs[rater, words.decode("utf-16-le")] += 1
    rated = all_ratings(job, Method.ESA)
    assert theirs == Counter(
        (r.rater, m.words(job, o)) for o, own in rated for r in own for m in r.marks
    )
    means = [np.mean([np.mean(each) for each in own.values()]) for own in scores.values()]
    found = [each.score for each in tallies(job, RatingScheme(Method.ESA), Grouping.SYSTEM)]
    assert found == pytest.approx(sorted(means, reverse=True))
    assert not any(each.is_hasty for each in care_of_raters(job, RatingScheme(Method.ESA)))
    assert sorted(csv.reader(lines(exported(job, "esa.csv", tmp_path)))) == sorted(rows)


def test_esa_counts_utf16_units_both_ways(tmp_path):
    marks = ErrorSpan("Major", span=(11, 17)), ErrorSpan("Minor", side=Side.MISSING)
    rate(
        job := small_job(),
        2,
        ALDER,
        "one",
        *marks,
        method=Method.ESA,
        score=66.0,
        seconds=3.0,
        at=10.0,
    )
    path = exported(job, "esa.csv", tmp_path, "de", "en")
    (row,) = csv.reader(lines(path))
    assert row[:8] == ["one", "Alder", "2", "TGT", "deu", "eng", "66", "kitchen"]
    assert [(each["start_i"], each["end_i"]) for each in json.loads(row[9])] == [
        (12, 17),
        ("missing",) * 2,
    ]
    (rating,) = ratings_for(small_job(), load(path))[0][2, ALDER]
    assert (replace(rating, kept={}),) == stored_ratings(job, Output(2, ALDER))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("r,Alder,9,TGT,deu,eng,50,d,False,[],1,2", "line 2: it rates line 9"),
        ("r,Alder,1,TGT,deu,eng,500,d,False,[],1,2", "line 2: the score 500"),
        ("r,Alder,1,TGT,deu,eng,50,d,False,[1],1,2", "line 2: its spans"),
        (
            'r,Alder,1,TGT,deu,eng,50,d,False,"[{""start_i"":5,""end_i"":50,""severity"":""minor""}]",1,2',
            "other texts",
        ),
        ("r,Alder,1,TGT", "line 2: there are 4 cells"),
        ("r,Alder,1,TGT,deu,ces,50,d,False,[],1,2", "several target languages"),
    ],
)
def test_bad_esa_is_refused_by_line(row, cause):
    upload = Upload("e.csv", f"r,Alder,0,TGT,deu,eng,50,d,False,[],1,2\n{row}\n".encode())
    with pytest.raises(InputError, match=cause):
        ratings_for(small_job(), upload)


def test_files_that_passed_through_a_spreadsheet():
    row = "r; Alder; 1; TGT; deu; eng; 50,5; d; False; []; 1; 2"
    assert ratings_for(small_job(), Upload("e", row.encode()))[0][1, ALDER][0].score == 50.5
    quoted = tsv('A|d|1|1|r|s|"say ""<v>no</v>"""|Other|Minor').content
    job, _ = read_mqm(Upload("m", b"Ratings\n\n" + quoted.replace(b"doc_id", b"Doc ID")))
    ((output, (rating,)),) = all_ratings(job, Method.MQM)
    assert (job.text_in_file(output), rating.marks[0].span) == ('say "no"', (5, 7))


def test_the_workbook_has_the_error_log_as_text(tmp_path):
    rate(
        job := small_job(),
        1,
        BIRCH,
        "=one",
        ("Minor", "Fluency/Spelling", Side.OUTPUT, (8, 11), "=1+1"),
    )
    export(job, "xlsx", tmp_path / "out.xlsx", with_scores=True)
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    logged = dict(zip(*book["Errors"].values, strict=True))
    assert [logged[name] for name in ("system", "rater", "words", "note", "penalty")] == [
        "Birch",
        "=one",
        "mil",
        "=1+1",
        1,
    ]
    assert all(cell.data_type != "f" for row in book["Errors"] for cell in row)
    assert list(book["Human scores"].values)[1][:7] == pytest.approx(
        ("system", "Birch", 1, 1, 1000 / 3, 1, 4)
    )
