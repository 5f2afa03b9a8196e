import pytest

from gramlight_core.importing.joining.rows import DriftError
from support.files import CASES, edit, export, imported, notes_of

LINES = [
    "Ja.",
    "Wir haben das Paket am Montag an Sie verschickt.",
    "Nein, danke.",
    "Der Fluss " * 9,
]


def text(lines):
    return "".join(f"{line}\n" for line in lines)


def joined(*files):
    return imported(*((f"{n}.txt", text(lines)) for n, lines in enumerate(files)))


@pytest.mark.parametrize("step", [1, -1])
def test_blank_lines_at_the_end_are_left_out_with_a_note(step):
    names = ["ref4.txt", "trailing-blank.txt"][::step]
    found = imported(*((name, (CASES / name).read_bytes()) for name in names))
    assert [len(column.texts) for column in found.columns] == [4, 4]
    assert notes_of(found) == "trailing-blank.txt: blank lines at the end, left out: 2."


def test_several_files_may_end_in_blank_lines():
    found = joined([*LINES, "", " "], [*LINES, "\t"], LINES)
    assert [list(column.texts) for column in found.columns] == [LINES] * 3


@pytest.mark.parametrize("blanks", [1, 3])
def test_an_empty_last_output_stays_an_output(blanks):
    assert joined(LINES, LINES[:3] + [""] * blanks).columns[1].texts == [*LINES[:3], ""]


@pytest.mark.parametrize(
    "drifted",
    [
        [LINES[0], "", *LINES[1:]],
        [*LINES, "One more.", ""],
        [LINES[0], *LINES[2:], "", ""],
        LINES[:3],
    ],
)
def test_blank_lines_do_not_hide_a_drift(drifted):
    for files in ((LINES, drifted), (drifted, LINES)):
        with pytest.raises(DriftError):
            joined(*files)


def test_the_blank_lines_are_handed_back(tmp_path):
    job = imported(("hyp.txt", text([*LINES, "", ""])), ("ref.txt", text(LINES))).job()
    assert export(edit(job, {3: "neu"}), "original", tmp_path / "hyp.txt", attachment=0) == []
    assert (tmp_path / "hyp.txt").read_text() == text([*LINES[:3], "neu", "", ""])
