import numpy as np

from gramlight_core.analysis.sample import Sample
from gramlight_core.job.columns import Side
from gramlight_core.report.examples import Line, extremes
from support.study import ALDER, BIRCH, rate, scored, small_job


def test_arabic_with_a_long_latin_name_runs_from_right_to_left():
    assert Line.of("Output", "افتح ملف Microsoft Word الآن", (), 0).direction == "rtl"


def test_a_neutral_mark_is_not_shown_as_a_major_error():
    job = small_job()
    marks = ("Minor", "Other", Side.OUTPUT, (0, 3)), ("Neutral", "Other", Side.OUTPUT, (0, 7))
    rate(job, 0, ALDER, "one", *marks)
    rate(job, 0, BIRCH, "one")
    sample = Sample.of(table := scored(job), np.arange(len(job)))
    (example,) = extremes(table, sample, sample.measures["human"], [0, 1], -1)
    alder = example.lines[-2]
    assert alder.pieces == [("the", "minor"), (" red boat", "")]
    assert "Neutral: Other" in alder.remark
