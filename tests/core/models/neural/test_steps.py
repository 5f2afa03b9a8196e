import itertools

import pytest

from gramlight_core import InputError
from gramlight_core.models.choices import ModelChoices
from gramlight_core.models.neural.loading import load
from gramlight_core.scoring.exploration import GivenTexts, explore, lanes_of_search
from gramlight_core.scoring.translating import ModelSearch, translate_all
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.search.forcing import force
from support import tiny_models

pytestmark = pytest.mark.models

T5, GPT = "google-t5/t5-small", "distilbert/distilgpt2"
SENTENCES = [
    f"{who} {what}."
    for who, what in itertools.product(
        ["The old miller", "My neighbour", "A tired nurse", "Nobody", "The new driver"],
        [
            "is late",
            "sold the red boat",
            "cannot find the station",
            "likes tea",
            "wrote two letters",
            "will call tomorrow",
        ],
    )
]


def assert_as_generate(subject, prompt, width, limit, penalty=1.0, **options):
    loaded = load(subject.name, "generator")
    settings = SearchSettings(width=width, max_length=limit, length_penalty=penalty)
    trace = search(subject.model(limit), settings)
    inputs = loaded.tokenizer(prompt, return_tensors="pt")
    beams = {"length_penalty": penalty, "early_stopping": False} if width > 1 else {}
    expected = loaded.network.generate(
        **inputs,
        num_beams=width,
        num_return_sequences=width,
        max_new_tokens=limit,
        do_sample=False,
        output_scores=True,
        return_dict_in_generate=True,
        **beams,
        **options,
    )
    lead = 1 if loaded.network.config.is_encoder_decoder else inputs.input_ids.shape[1]
    ours = [[trace.nodes[node].token for node in each.path] for each in trace.hypotheses]
    theirs = expected.sequences[:, lead:].tolist()
    end = loaded.tokenizer.eos_token_id
    assert ours == [row[: row.index(end) + 1] if end in row else row for row in theirs]
    if width > 1:
        assert [each.score for each in trace.hypotheses] == pytest.approx(
            expected.sequences_scores.tolist(), abs=1e-4
        )


@pytest.mark.parametrize("width", [1, 5, 10])
def test_t5_equals_generate(width, downloaded):
    for sentence in SENTENCES:
        subject = ModelSearch(sentence, downloaded(T5), "en", "de")
        assert_as_generate(subject, f"translate English to German: {sentence}", width, 30)


@pytest.mark.parametrize("width", [1, 5, 10])
def test_a_causal_model_equals_generate(width, downloaded):
    for sentence in SENTENCES:
        assert_as_generate(ModelSearch(sentence, downloaded(GPT)), sentence, width, 8)


@pytest.mark.parametrize("width", [1, 5, 10])
@pytest.mark.parametrize(
    ("family", "source_tag", "option", "target_tag"),
    [
        ("marian", None, None, None),
        ("m2m", "en", "forced_bos_token_id", "__de__"),
        ("nllb", "eng_Latn", "forced_bos_token_id", "deu_Latn"),
        ("mbart50", "en_XX", "forced_bos_token_id", "de_DE"),
        ("mbart", "en_XX", "decoder_start_token_id", "de_DE"),
    ],
)
def test_tiny_models_with_tags_and_forced_and_banned_tokens(
    family, source_tag, option, target_tag, width, tmp_path
):
    name = tiny_models.build(family, tmp_path)
    tokenizer = load(name, "generator").tokenizer
    options = {option: tokenizer.convert_tokens_to_ids(target_tag)} if option else {}
    for number, sentence in enumerate(SENTENCES):
        prompt = sentence if source_tag else f">>deu<< {sentence}"
        assert_as_generate(
            ModelSearch(sentence, name, "en", "de"), prompt, width, 12, number % 3 * 0.6, **options
        )
    assert getattr(tokenizer, "src_lang", None) == source_tag or not source_tag
    with pytest.raises(InputError, match="does not know 'xx'"):
        ModelSearch("a", name, "en", "xx").model()


def test_forcing_the_winner_gives_its_probability_and_subwords_read_as_text(downloaded):
    subject = ModelSearch("The windmill is old.", downloaded(T5), "en", "de")
    *_, found = explore(subject, SearchSettings())
    winner = found.trace.hypotheses[0]
    path = force(subject.model(), winner.text).nodes
    assert path[-1].logprob == pytest.approx(winner.logprob, abs=1e-4)
    labels = " ".join(node.text for node in path[:-1])
    assert labels.replace(" ‑", "").replace(" .", ".") == winner.text


def test_a_named_lanes_words_have_the_probabilities_that_the_models_own_loss_gives(downloaded):
    source, candidate = (
        "The authorities close the old windmill.",
        "Die Behörden schließen Windräder.",
    )
    subject, loaded = ModelSearch(source, downloaded(T5), "en", "de"), load(T5, "generator")
    *_, found = explore(subject, SearchSettings())
    lanes = lanes_of_search(found, GivenTexts(source, candidate, "Die Mühle schläft."))
    lane = lanes.lanes[-1]
    inputs = loaded.tokenizer(f"translate English to German: {source}", return_tensors="pt")

    def logprob_of(beginning):
        labels = loaded.tokenizer(
            beginning, add_special_tokens=False, return_tensors="pt"
        ).input_ids
        return -loaded.network(**inputs, labels=labels).loss.item() * labels.shape[1]

    sums = itertools.accumulate(word.logprob for word in lane.words[:-1])
    expected = [logprob_of(candidate[: word.end]) for word in lane.words[:-1]]
    assert (lane.text, len(expected)) == (candidate, 5)
    assert list(sums) == pytest.approx(expected, abs=1e-3)
    assert "The reference fell off the beam at “Mühle”" in str(lanes.remarks[-1])


def test_a_sentence_level_model_translates_every_sentence_of_a_paragraph(downloaded):
    sentences = ["The house is small.", "The boat is red.", "Dr. Smith likes tea."]
    choices = ModelChoices(translation=downloaded(T5), source_language="en", target_language="de")
    paragraph = "{} {}\n{}".format(*sentences)
    *single, whole = translate_all([*sentences, paragraph], choices, SearchSettings(width=2))
    assert whole.text == "{} {}\n{}".format(*(each.text for each in single))
    typed = ModelSearch(f"translate English to French: {paragraph}", T5)
    assert [part.source for _, part in typed.parts()] == [
        f"translate English to French: {each}" for each in sentences
    ]
    assert len(ModelSearch(f"summarize: {paragraph}", T5).parts()) == 1


def test_limits_are_named(downloaded):
    with pytest.raises(InputError, match="too long for google-t5/t5-small"):
        ModelSearch("word " * 600, downloaded(T5)).model()
    with pytest.raises(InputError, match=r"up to 10\^"):
        search(ModelSearch("Hello", T5).model(), SearchSettings(strategy=Strategy.EXHAUSTIVE))


def test_a_tiny_bart_with_forced_first_and_last_tokens(downloaded, tmp_path):
    import torch
    import transformers as hf

    tokenizer = load(downloaded(GPT), "generator").tokenizer
    layers = {"encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 8, "decoder_ffn_dim": 8}
    config = hf.BartConfig(
        vocab_size=len(tokenizer),
        d_model=16,
        init_std=0.6,
        eos_token_id=tokenizer.eos_token_id,
        **layers,
    )
    torch.manual_seed(0)
    network = hf.BartForConditionalGeneration(config)
    network.generation_config.update(
        forced_bos_token_id=7, forced_eos_token_id=tokenizer.eos_token_id
    )
    network.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    assert_as_generate(ModelSearch(SENTENCES[0], str(tmp_path)), SENTENCES[0], 5, 8)


def test_a_chat_model_is_asked_through_its_template(downloaded):
    name = downloaded("HuggingFaceTB/SmolLM2-135M-Instruct")
    request = "Translate this English text into French. Give only the translation.\n\nHello."
    turn = [{"role": "user", "content": request}]
    prompt = load(name, "generator").tokenizer.apply_chat_template(
        turn, add_generation_prompt=True, tokenize=False
    )
    assert_as_generate(ModelSearch("Hello.", name, "en", "fr"), prompt, 3, 8)


def test_a_chat_models_limit_follows_the_source_and_its_prompt_can_change(downloaded):
    name = downloaded("HuggingFaceTB/SmolLM2-135M-Instruct")
    tokenizer, source = load(name, "generator").tokenizer, "It rains. We stay at home."
    subject = ModelSearch(source, name, "en", "de", instruction="Say it in Dutch.")
    assert subject.model().max_length == 2 * len(tokenizer(source).input_ids) + 20
    assert f"Say it in Dutch.\n\n{source}" in tokenizer.decode(subject.prompt().tokens)
    assert len(subject.parts()) == 1
    *_, found = explore(subject, SearchSettings(width=1, max_length=2))
    lanes = lanes_of_search(found, GivenTexts(source))
    assert "cut off at the length limit of 2 tokens" in str(lanes.headline)


@pytest.mark.models
def test_eight_bits_are_labelled_and_close_to_the_model(downloaded):
    name = downloaded("google-t5/t5-small")
    exact, rough = (
        ModelSearch("The house is small.", name, "en", "de", each) for each in (False, True)
    )
    best, near = (search(each.model(), SearchSettings()).hypotheses[0] for each in (exact, rough))
    *_, found = explore(rough, SearchSettings(width=1))
    assert near.text == best.text
    assert "8 bits" in str(lanes_of_search(found, GivenTexts()).about)
    assert 0 < abs(near.score - best.score) < 0.1
