"""Bilingual files of different documents follow each other in the commands too."""

from pathlib import Path

import pytest
import sacrebleu

from support.cafe import ALDER, BIRCH, CASES, ENGLISH, HUMAN, sheet
from support.texts import lines_of

MANY = [CASES / "many-files.1.xlf", CASES / "many-files.2.xlf"]
SIMILAR = sorted((CASES / "similar-files").iterdir())


def write(name, content):
    Path(name).write_bytes(content.encode())
    return name


@pytest.mark.parametrize("flag", [(), ("-c",)])
def test_each_file_s_segments_are_checked_against_its_own_sources(cli, flag):
    found = cli("check", *flag, MANY[0], *flag, MANY[1], "--json")
    assert [(s["id"], [f["check"] for f in s["findings"]]) for s in found["segments"]] == [
        ("many-files.1.xlf/k1", []),
        ("many-files.1.xlf/k2", ["numbers"]),
        ("many-files.2.xlf/k3", []),
        ("many-files.2.xlf/k4", []),
    ]


def test_documents_with_most_sentences_in_common_are_no_rivals(cli):
    segments = cli("check", *SIMILAR, "--json")["segments"]
    files = [each["id"].partition("/")[0] for each in segments]
    assert files == [each.name for each in SIMILAR for _ in range(4)]
    assert len({each["system"] for each in segments}) == 1


def test_one_document_is_no_reference_for_another(cli):
    arguments = "score", "-r", SIMILAR[0], "-c", SIMILAR[1]
    assert "are not one document" in cli(*arguments, refused=True)
    assert len(cli(*arguments, "--join", "position", "--json")["systems"]) == 1


def test_two_parts_of_a_test_set_get_one_score_but_rivals_are_never_pooled(cli):
    def part(name, rows, outputs):
        return write(name, sheet("source,reference,mt", ENGLISH[rows], HUMAN[rows], outputs[rows]))

    files = part("a.csv", slice(2), ALDER), part("b.csv", slice(2, 5), ALDER)
    (system,) = cli("score", *files, "--json")["systems"]
    assert system["scores"]["chrf"] == pytest.approx(sacrebleu.corpus_chrf(ALDER, [HUMAN]).score)
    refusal = cli("score", *files, part("c.csv", slice(2), BIRCH), refused=True)
    assert "c.csv is the same document as a.csv" in refusal


def test_real_systems_tables_are_rivals(cli, data):
    folder, names = data / "corpora/wmt24/en-de", ("ONLINE-B", "Occiglot")
    source, reference = (lines_of(folder / name)[:150] for name in ("source.en", "refA.de"))
    outputs = [lines_of(folder / f"sys.{name}.de")[:150] for name in names]
    files = [
        write(f"{name}.csv", sheet("source,reference,mt", source, reference, texts))
        for name, texts in zip(names, outputs, strict=True)
    ]
    systems = cli("score", *files, "--metrics", "bleu", "--json")["systems"]
    expected = [sacrebleu.corpus_bleu(each, [reference]).score for each in outputs]
    assert [each["scores"]["bleu"] for each in systems] == pytest.approx(expected)


def test_nor_are_those_of_a_table_with_a_row_for_each_rater(cli):
    systems, rows = ["Alder"] * 5 + ["Birch"] * 6, [*range(5), *range(5), 4]
    sources, references = ([texts[n] for n in rows] for texts in (ENGLISH, HUMAN))
    outputs = [*ALDER, *BIRCH, BIRCH[4]]
    file = write(
        "a.csv", sheet("id,system,src,ref,mt", rows, systems, sources, references, outputs)
    )
    assert "cannot be scored apart" in cli("score", file, refused=True)
    assert len(cli("score", file, "--system-column", "", "--json")["systems"]) == 1
