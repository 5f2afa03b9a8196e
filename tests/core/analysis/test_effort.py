import openpyxl
from nltk import edit_distance

from gramlight_core.analysis.effort import effort_of
from gramlight_core.exporting.effort import write_effort
from gramlight_core.job.job import CONFIRMED
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.table import ScoreTable
from support.files import edit, imported


def memoq_file(*units):
    """Each unit is a source, a translation and memoQ's attributes."""
    body = "".join(
        f'<trans-unit id="{n}" {more}><source>{source}</source><target>{target}</target>'
        "</trans-unit>"
        for n, (source, target, more) in enumerate(units)
    )
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">'
        '<file original="a" source-language="en" target-language="de" datatype="x-memoq">'
        f"<body>{body}</body></file></xliff>"
    )


def rows_of(job):
    return [(*map(str, names), *figures) for names, figures in effort_of(job).rows()]


def test_words_fall_into_the_bands_of_translation_tools():
    def rated(percent):
        return f'mq:status="PreTranslated" mq:percent="{percent}"'

    units = [
        ("Locked words here", "Gesperrt", 'mq:status="PreTranslated" mq:locked="locked"'),
        ("Locked words here", "Offen", rated(0)),
        ("Save it", "Speichern", rated(101)),
        ("Save it", "Speichern", rated(100)),
        ("Save it", "Speichern", rated(80)),
        *((f"Open {n} files", "Öffnen", rated(n)) for n in (99, 95, 94, 85, 84, 75, 74, 50, 49)),
    ]
    job = imported(("a.mqxliff", memoq_file(*units))).job()
    assert [cells[:3] for cells in rows_of(job)] == [
        ("Locked or skipped", 1, 3),
        ("Context match", 1, 2),
        ("100% match", 1, 2),
        ("Repetition", 1, 2),
        *((band, 2, 6) for band in ("95–99%", "85–94%", "75–84%", "50–74%", "No match")),
        ("Total", 14, 39),
    ]


def test_documents_add_up_and_export_as_numbers(tmp_path):
    table = (
        "document\tsource\toutput\n=A1\tDas rote Boot\tThe read boat\n=A1\tSalz\tSalt\n"
        "b\tDie alte Mühle dort\tThe old mill\nb\tSalz\tSalt\n"
    )
    job = edit(imported(("a.tsv", table)).job(), {0: "A red boat"})
    job.apply(CONFIRMED.at(2, True))
    changed = edit_distance("The read boat", "A red boat")
    expected = [
        ("=A1", "No match", 2, 4, 3, 1, round(100 * changed / 13, 1)),
        ("b", "Repetition", 1, 1, 0, 0, None),
        ("b", "No match", 1, 4, 4, 0, 0),
        ("All documents", "Repetition", 1, 1, 0, 0, None),
        ("All documents", "No match", 3, 8, 7, 1, 100 * changed / 25),
        ("All documents", "Total", 4, 9, 7, 1, 100 * changed / 25),
    ]
    assert rows_of(job) == expected

    write_effort(ScoreTable(job, Settings()), effort_of(job), 5400, path := tmp_path / "a.xlsx")
    sheet = openpyxl.load_workbook(path).active
    written = list(sheet.values)
    assert written[1:7] == expected
    assert written[8][:2] == ("Active hours", 1.5)
    assert sheet["A2"].data_type == "s"
