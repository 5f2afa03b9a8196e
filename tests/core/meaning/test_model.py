import shutil
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.meaning import location
from gramlight_core.meaning.comparison import compare_meaning, compare_meanings, link_words
from gramlight_core.meaning.encoder import Encoder, write_smaller
from gramlight_core.meaning.model import MeaningModel
from gramlight_core.meaning.pieces import END, START, Splitter
from gramlight_core.meaning.result import LONGEST_SOURCE, MeaningInput
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.meaning import meaning_input
from gramlight_core.qa.job_languages import Languages
from support.meaning_job import ADDED, LEFT_OUT, ROWS

pytestmark = [pytest.mark.models, pytest.mark.usefixtures("meaning_model")]


def linked(source, output):
    links = link_words(MeaningInput(source, output))
    return {(source[a:b], output[c:d]) for (a, b), (c, d) in zip(*links, strict=True)}


def found(source, output, neighbours=(), languages=("en", "de")):
    meaning = compare_meaning(MeaningInput(source, output, neighbours))
    checked = CheckInput(source, output, meaning=meaning, languages=Languages(*languages))
    return {each.check: each for each in run_checks(checked)}


def test_the_encoder_agrees_with_transformers(meaning_model):
    import torch
    from transformers import BertModel

    splitter = Splitter(meaning_model)
    sequences = [(START, *splitter.split(text).ids, END) for text in (ROWS[1][0], "船は赤い。")]
    ours = list(Encoder(meaning_model).layers(sequences))
    network = BertModel.from_pretrained(meaning_model)
    with torch.no_grad():
        theirs = [network(torch.tensor([ids]), output_hidden_states=True) for ids in sequences]
    for layer in (1, 6, 9, 12):
        expected = np.vstack([each.hidden_states[layer][0] for each in theirs])
        assert np.abs(ours[layer - 1] - expected).max() < 0.02 * expected.std()


def test_the_pieces_are_those_of_the_models_own_tokenizer(meaning_model):
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    oracle = Tokenizer.from_file(hf_hub_download(location.MODEL, "tokenizer.json"))
    lone_space = oracle.token_to_id("▁")
    for text in (*ROWS[1], *ROWS[4], "배가 빨갛다, 1,000.5!", "Кошка спит.", "船は赤い"):
        expected = [each for each in oracle.encode(text).ids[1:-1] if each != lone_space]
        assert list(Splitter(meaning_model).split(text).ids) == expected


@pytest.mark.parametrize(
    ("output", "dog", "lake"),
    [
        ("Im See schwimmt unser Hund gern.", "Hund", "See"),
        ("Наша собака любит плавать в озере.", "собака", "озере"),
        ("우리 개는 호수에서 수영하는 것을 좋아한다.", "개는", "호수에서"),
        ("うちの犬は湖で泳ぐのが大好きです。", "犬", "湖"),
        ("😀 我们的狗喜欢在湖里游泳。", "狗", "湖"),
    ],
)
def test_words_find_their_partners(output, dog, lake):
    assert {("dog", dog), ("lake", lake)} <= linked(ROWS[3][0], output)


def test_each_fault_is_one_finding_and_a_sound_line_has_none():
    assert found(*ROWS[0]) == found(*ROWS[5]) == {}
    assert [(key, each.words) for key, each in found(*ROWS[1]).items()] == [("omission", LEFT_OUT)]
    assert [(key, each.words) for key, each in found(*ROWS[4]).items()] == [("addition", ADDED)]
    near = tuple(enumerate(source for source, _ in ROWS))
    (swapped,) = found(*ROWS[2], near).values()
    assert str(swapped.message) == "This seems to translate segment 4"
    assert "something other" in str(found(*ROWS[2])["misplaced"].message)


def test_an_omission_hides_its_number_until_it_is_dismissed():
    source = ROWS[1][0].replace("the volunteers", "the 45 volunteers")
    (finding,) = found(source, ROWS[1][1]).values()
    assert "numbers" in [each.check for each in finding.hides]


def test_a_language_that_the_model_does_not_know_gets_no_findings():
    assert "misplaced" not in found(*ROWS[2], languages=("en", "eu"))


def test_a_paragraph_is_linked_to_its_end_and_a_longer_text_is_left_alone():
    source, output = (f"{each} " * 40 for each in ROWS[0])
    assert ("dog", "Hund") in linked(source + ROWS[3][0], output + ROWS[2][1])
    assert compare_meaning(MeaningInput("a " * LONGEST_SOURCE, "b")) is None


def test_a_result_does_not_depend_on_what_was_read_before(meaning_model):
    model = MeaningModel(meaning_model)
    texts = [model.splitter.split(text) for row in ROWS for text in row]
    alone = MeaningModel(meaning_model).read(texts[2:3])[0]
    for again in (model.read(texts)[2], model.read(texts[2:3])[0]):
        assert np.allclose(again.for_links, alone.for_links, atol=1e-4)


_ODD = [
    "a",
    " ",
    "\n",
    ".",
    "é",
    "e\u0301",
    "船",
    "ｶ",
    "😀",
    "\ud800",
    "\0",
    "ﬁ",
    "\u200b",
    "1,5",
    "▁",
]


@given(*[st.lists(st.sampled_from(_ODD), max_size=8).map("".join)] * 2)
def test_links_lie_inside_any_text(source, output):
    given = MeaningInput(source, output, ((1, output),))
    links, meaning = link_words(given), compare_meaning(given)
    for text, spans in zip((source, output), links, strict=True):
        assert all(0 <= start < end <= len(text) for start, end in spans)
    assert np.array_equal(link_words(MeaningInput(source, output)), links)
    assert meaning is None or np.isfinite([meaning.precision, meaning.mismatch]).all()


def test_a_batch_gives_what_each_pair_gives_alone(meaning_model, monkeypatch):
    inputs = [MeaningInput(*pair) for pair in (*ROWS[:2], ("Empty", ""), *ROWS[2:])]
    alone = list(map(compare_meaning, inputs))
    unused = MeaningModel(meaning_model)
    monkeypatch.setattr("gramlight_core.meaning.comparison.meaning_model", lambda: unused)
    monkeypatch.setattr("gramlight_core.meaning.comparison._PIECES_HELD", 70)
    for one, other in zip(alone, compare_meanings(inputs), strict=True):
        assert (one and one[3:]) == (other and other[3:])
        assert not one or one[:3] == pytest.approx(other[:3], abs=1e-5)


def test_an_access_key_does_not_part_a_word():
    plain, keyed = (
        ("Open the settings", "Einstellungen öffnen"),
        ("Open the _settings", "Ein_stellungen öffnen"),
    )
    job = Job("", [Column("", Role.SYSTEM, [""]), Column("", Role.SOURCE, [""])])
    with_key = compare_meaning(meaning_input(job, 0, *keyed))
    assert with_key[:3] == pytest.approx(compare_meaning(MeaningInput(*plain))[:3])


@pytest.mark.parametrize("name", location.FILES)
def test_a_damaged_folder_is_named(meaning_model, tmp_path, name):
    for each in set(location.FILES) - {name}:
        shutil.copy(meaning_model / each, tmp_path)
    with pytest.raises(InputError, match=f"lacks {name}"):
        MeaningModel(tmp_path)
    with (meaning_model / name).open("rb") as file:
        (tmp_path / name).write_bytes(file.read(100_000)[:-20])
    with pytest.raises(InputError, match="damaged copy"):
        MeaningModel(tmp_path)


def test_only_words_with_a_partner_are_surely_linked():
    meaning = compare_meaning(MeaningInput("The door is not open.", "Die Tür ist offen."))
    assert meaning.is_surely_linked((4, 8), in_source=True)
    assert not meaning.is_surely_linked((12, 15), in_source=True)


def test_the_smaller_model_reads_as_the_original_does(meaning_model, tmp_path):
    shutil.copy(meaning_model / location.CONFIGURATION, tmp_path)
    write_smaller(meaning_model / location.WEIGHTS, smaller := tmp_path / location.WEIGHTS)
    assert smaller.stat().st_size < 150_000_000
    sequences = [(START, *Splitter(meaning_model).split(ROWS[1][0]).ids, END)]
    ours, theirs = ([*Encoder(each).layers(sequences)][-1] for each in (tmp_path, meaning_model))
    assert np.linalg.norm(ours - theirs) < 0.02 * np.linalg.norm(theirs)


def test_without_sentencepiece_the_model_says_so(meaning_model, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentencepiece", None)
    with pytest.raises(InputError, match="needs sentencepiece"):
        MeaningModel(meaning_model)
