"""The benchmark of the second reader, against servers whose quality is known."""

from importlib import import_module
from pathlib import Path

import pytest

from support.chat_server import CUT, chat_server
from support.second_reader import error, errors, material

COUNT = 30


@pytest.fixture
def benchmark(monkeypatch, data):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    module = import_module("second_reader")
    monkeypatch.setattr(module, "_RESAMPLES", 5)
    return module


def test_a_server_that_knows_the_marks_is_perfect_and_a_failing_one_guesses(benchmark):
    # One system's, as raters marked the same text of two systems differently.
    rows = [
        row
        for row in benchmark.ted()
        if row.system == "Facebook-AI"
        and all(m.side == "output" for marks in row.marks.values() for m in marks)
    ]
    known = {(row.source, row.output): row for row in rows}

    def knowing(request):
        row = known[material(request)["source"], material(request)["translation"]]
        (marks,), text = row.marks.values(), row.output
        return errors(
            *(
                error(text[slice(*m.span)], "§", severity=m.severity, preceding=text[: m.span[0]])
                for m in marks
            )
        )

    with chat_server(knowing) as scripted:
        best, _ = benchmark.measure(scripted.server, rows, COUNT, with_meaning=False)
        scripted.answer = CUT
        worst, causes = benchmark.measure(scripted.server, rows, COUNT, with_meaning=False)
    names = "Unread", "AUC: the model's penalty", "Span F1: the model"
    # A rater's span may take in a space, which a quotation never does.
    assert [float(best[name][:5]) for name in names] == [0, 1, pytest.approx(1, abs=0.005)]
    assert [worst[name][:5] for name in names] == [str(COUNT), "0.500", "0.000"]
    assert causes.total() == COUNT
