from pathlib import Path

import pytest

from support.documents import MISSING, SHAPES, SOURCE, TARGET, write_text, write_word


def shapes(result):
    return [(len(each["source"]), len(each["target"])) for each in result["groups"]]


@pytest.mark.parametrize(("write", "ending"), [(write_text, "txt"), (write_word, "docx")])
def test_two_documents_are_aligned_and_checked(cli, write, ending):
    files = write(Path(f"a.{ending}"), SOURCE), write(Path(f"b.{ending}"), TARGET)
    result = cli("align", *files, "--json")
    assert (shapes(result), result["sentences"]["source"][5]) == (SHAPES, MISSING)
    assert MISSING in cli("align", *files)
    segments = cli("check", *files, "--join", "sentences", "--json")["segments"]
    assert [each["check"] for each in segments[4]["findings"]] == ["empty"]


def test_each_line_can_be_a_sentence_and_a_table_is_refused(cli):
    Path("a").write_text("\n".join(SOURCE))
    Path("b").write_text("\n".join([TARGET[0], *TARGET[2:]]), "utf-8")
    groups = cli("align", "a", "b", "--sentences-as-given", "--json")["groups"]
    assert [each["target"] for each in groups] == [[0], [], [1], [2]]
    Path("c.csv").write_text("source,target\na,b\n")
    assert "c.csv is read as csv" in cli("align", "a", "c.csv", refused=True)


@pytest.mark.models
def test_the_meaning_model_aligns_what_shares_no_figure_or_name(cli, meaning_model):
    Path("a").write_text(
        "The dog is asleep.\nThe train is late.\nThe soup is warm.\nThe sky is grey."
    )
    Path("b").write_text("犬は寝ている。\nスープは温かい。\n空は灰色だ。", "utf-8")
    groups = cli("align", "a", "b", "--meaning", "--sentences-as-given", "--json")["groups"]
    assert [each["target"] for each in groups] == [[0], [], [1], [2]]


@pytest.mark.parametrize("model", [None, pytest.param("meaning_model", marks=pytest.mark.models)])
def test_check_and_align_pair_two_documents_alike(cli, request, model):
    if model:
        request.getfixturevalue(model)
    source = "The dog is asleep. The train is late. The soup is warm. It costs 3.14 euros."
    target = "犬は寝ている。スープは温かい。値段は３．１４ユーロだ。"
    files = write_word(Path("a.docx"), [source]), write_word(Path("b.docx"), [target])
    result = cli("align", *files, "--json")
    assert result["sentences"]["target"][-1] == "値段は３．１４ユーロだ。"
    rows = [
        " ".join(result["sentences"]["source"][n] for n in g["source"]) for g in result["groups"]
    ]
    segments = cli("check", *files, "--json")["segments"]
    lacking = [
        bool(each["findings"]) and each["findings"][0]["check"] == "empty" for each in segments
    ]
    assert lacking == [not each["target"] for each in result["groups"]]
    assert not model or rows[lacking.index(True)] == "The train is late."
