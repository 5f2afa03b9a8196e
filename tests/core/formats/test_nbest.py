import pytest

from gramlight_core import InputError
from gramlight_core.formats.loading import load
from gramlight_core.formats.nbest import parse
from gramlight_core.formats.reading import read_table
from gramlight_core.search.trace import trace_of_list
from support.files import read, rows_of, upload
from support.texts import lines_of

MARIAN = """0 ||| die Müh@@ le ||| 0-0 1-1 ||| WordScores= -0.5 -1 -0.25 -0.25 ||| F0= -2 ||| -0.5
0 ||| die Scheune ||| WordScores= -0.5 -3 -1 ||| F0= -4.5 ||| -1.5
1 ||| ja ||| F0= -1 ||| -1
"""


def test_scores_are_plotted_where_the_file_has_them_and_never_invented():
    first, second = map(trace_of_list, parse(upload("a", MARIAN)).in_order())
    assert [(node.text, node.logprob) for node in first.nodes] == [
        ("die", -0.5),
        ("Müh", -1.5),
        ("‑le", -1.75),
        ("</s>", -2),
        ("Scheune", -3.5),
        ("</s>", -4.5),
    ]
    assert (second.nodes, second.hypotheses[0].logprob) == ((), -1)
    (moses,) = parse(upload("a", "0||| ja  ||| d: 0 lm: -4 ||| -2.5 ||| 0-0")).in_order()[0]
    assert (moses.text, moses.logprob, moses.score) == ("ja", None, -2.5)


def test_a_fairseq_log_is_put_in_order():
    log = "INFO | x\nS-1\tzwei\nT-1\ttwo\nH-1\t-1\tto@@ o\nP-1\t-1 -1 -1\nS-0\teins\nH-0\t-2\tone\n"
    assert rows_of(read("log.txt", log)) == [["eins", "", "one"], ["zwei", "two", "too"]]


def test_a_broken_line_is_named():
    with pytest.raises(InputError, match="a, line 4"):
        read("a", f"{MARIAN}2 ||| ja ||| F0= x ||| nan")


def test_public_lists(data):
    folder = data / "nbest"
    for path in (*folder.glob("marian/*/*nbest*.expected"), folder / "moses/NBEST"):
        lists = parse(load(path)).in_order()
        assert sum(map(len, lists)) == len(lines_of(path))
        for each in (each for hypotheses in lists for each in hypotheses if each.tokens):
            assert sum(logprob for _, logprob in each.tokens) == pytest.approx(
                each.logprob, abs=1e-2
            )
    path, firsts = folder / "marian/wmt16/nbest.expected", {}
    for number, text, *_ in (line.split(" ||| ") for line in lines_of(path)):
        firsts.setdefault(number, text.replace("@@ ", ""))
    assert read_table(load(path)).columns[0].texts == list(firsts.values())
    (log,) = folder.glob("fairseq/*")
    lists = parse(load(log)).in_order()
    assert len(lists) == sum(line.startswith("H-") for line in lines_of(log))
    assert all(
        each.logprob / len(each.tokens) == pytest.approx(each.score, abs=1e-3) for (each,) in lists
    )
