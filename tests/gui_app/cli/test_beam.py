import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

from gramlight_core import compare

OUTPUTS = "--output", "a [b]old cat", "--output", "the [b]old dog"


def test_hypotheses_come_best_first_with_their_tokens(cli):
    found = cli("beam", *OUTPUTS, "--length-penalty", "0.5", "--json")["hypotheses"]
    assert len(found) == 4
    assert found == sorted(found, key=lambda each: -each["score"])
    for each in found:
        assert each["logprob"] == pytest.approx(sum(token["logprob"] for token in each["tokens"]))
        assert each["score"] == pytest.approx(each["logprob"] / len(each["tokens"]) ** 0.5)


def test_the_table_keeps_text_as_text(cli):
    assert (
        cli("beam", *OUTPUTS, "--search", "greedy")
        .splitlines()[2]
        .rstrip()
        .endswith("a [b]old cat")
    )


def test_our_own_json_reads_back_as_an_nbest_list(cli, tmp_path):
    found = cli("beam", *OUTPUTS, "--json")
    (tmp_path / "own.json").write_text(json.dumps(found, indent=1))
    assert cli("beam", "--nbest", "own.json", "--json") == found


def test_limits(cli):
    assert cli("beam", *OUTPUTS, "--max-length", "1", "--json")["hypotheses"][0]["text"] == "a"
    assert "width must be" in cli("beam", *OUTPUTS, "--width", "0", refused=True)
    assert "length penalty" in cli("beam", *OUTPUTS, "--length-penalty", "nan", refused=True)
    forks = [" ".join(f"{side}{n} and" for n in range(30)) for side in "xy"]
    huge = "--output", forks[0], "--output", forks[1], "--search", "exhaustive"
    assert "1,073,741,824 hypotheses" in cli("beam", *huge, refused=True)


def test_mbr_reranks_a_search_and_a_list(cli):
    outputs = *OUTPUTS, "--output", "the [b]old cat"
    plain, found = (
        cli("beam", *outputs, *more, "--json")["hypotheses"] for more in ([], ["--mbr"])
    )
    assert "expected_chrf" not in plain[0]
    assert found == sorted(found, key=lambda each: -each["expected_chrf"])
    listed = [("odd one", -1), ("red kite", -1.1), ("red kites", -1.2)]
    Path("list.nbest").write_text("".join(f"0 ||| {t} ||| F= 0 ||| {s}\n" for t, s in listed))
    assert cli("beam", "--nbest", "list.nbest", "--mbr").rstrip().endswith("odd one")


def test_words_are_whole_and_add_up_to_the_hypothesis(cli):
    Path("list.nbest").write_text(
        "0 ||| das Ge@@ bäude brennt ||| WordScores= -0.1 -0.5 -2.3 -0.1 -0.01 ||| -3",
        "utf-8",
    )
    (found,) = cli("beam", "--nbest", "list.nbest", "--json")["hypotheses"]
    assert [(each["text"], round(each["logprob"], 9)) for each in found["words"]] == [
        ("das", -0.1),
        ("Gebäude", -2.8),
        ("brennt", -0.1),
        ("</s>", -0.01),
    ]


def test_one_output_and_a_reference_give_the_edits_that_raise_the_score_most(cli):
    candidate, reference = "the dog sat on a mat all night", "the cat sat on the mat all day"
    texts = "--output", candidate, "--reference", reference
    found = cli("beam", *texts, "--edits", "2", "--json")
    best = found["hypotheses"][0]
    assert [(each["old"], each["new"]) for each in best["edits"]] == [("dog", "cat"), ("a", "the")]
    assert best["score"] == compare(best["text"], reference)["bleu"].value
    assert found["before"] + sum(e["gain"] for e in best["edits"]) == pytest.approx(best["score"])
    assert cli("beam", *texts, "--metric", "chrf", "--json")["hypotheses"][0]["text"] == reference
    assert "one --output" in cli("beam", *OUTPUTS, "--edits", "2", refused=True)


def test_the_lanes_are_drawn_with_no_display_and_users_text_stays_text(tmp_path):
    outputs = ["the <b>old</b> & 물레방아 \x07stands", "the <b>old</b> & طاحونة stands"]
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    for name in ("lanes.svg", "lanes.png"):
        subprocess.run(
            [sys.executable, "-m", "gramlight", "beam", "-o", tmp_path / name]
            + [f"--output={each}" for each in outputs],
            env={key: value for key, value in os.environ.items() if key not in unset},
            check=True,
        )
    said = " ".join(each.text for each in etree.parse(tmp_path / "lanes.svg").iter("{*}text"))
    assert all(each in said for each in ("<b>old</b> &", "물레방아", "طاحونة", "width 5", "No. 2"))
    assert "lick" not in said
    assert (tmp_path / "lanes.png").read_bytes().startswith(b"\x89PNG")


def test_a_picture_needs_a_known_ending_and_never_replaces_its_list(cli):
    assert ".svg or .png" in cli("beam", *OUTPUTS, "-o", "lanes.pdf", refused=True)
    Path("list.svg").write_text("0 ||| ja ||| F0= -1 ||| -1")
    assert "--overwrite" in cli("beam", "--nbest", "list.svg", "-o", "list.svg", refused=True)


@pytest.mark.models
def test_a_paragraph_is_translated_sentence_by_sentence(cli, downloaded):
    source = "The house is small. The boat is red. We like tea."
    model = "--model", downloaded("google-t5/t5-small"), "--from", "en", "--to", "de"
    found = cli("beam", *model, "--source", source, "--width", "3", "--json")
    winners = [each["hypotheses"][0] for each in found["sentences"]]
    best, scores = found["hypotheses"][0], [each["score"] for each in found["hypotheses"]]
    assert (len(winners), best["text"]) == (3, " ".join(each["text"] for each in winners))
    assert sum(each["logprob"] for each in best["words"]) == pytest.approx(best["logprob"])
    assert [each["text"] for each in best["words"]].count("</s>") == 3
    assert (len(scores), scores) == (3, sorted(scores, reverse=True))
    assert "no chat model" in cli("beam", *model, "--source", "a", "--prompt", "b", refused=True)
