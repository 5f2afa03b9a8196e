from pathlib import Path

import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.stem import SnowballStemmer

from gramlight_core import InputError, MatchKind, Settings, compare
from gramlight_core.scoring.catalog import BUILT_IN_KEYS
from gramlight_core.text.words import stemming, wordnet
from support import oracles
from support.corpus import Scored
from support.texts import awkward_text, every_tokenizer, few_words

WORDNET = Path("/usr/share/wordnet")

references = st.lists(awkward_text.filter(str.strip), min_size=1, max_size=3)
sentence = few_words.map(" ".join)
english = st.lists(
    st.sampled_from(["The ", "cats ", "cat, ", "running ", "runs", "\n", "was ", "it's ", "4_2 "]),
    max_size=20,
).map("".join)


def close(expected):
    return pytest.approx(expected, abs=1e-6)


@every_tokenizer
@given(candidate=awkward_text, references=references, lowercase=st.booleans())
def test_generated_unicode(tokenizer, candidate, references, lowercase):
    candidate += references[0][2:]
    options = Settings(tokenize=tokenizer, lowercase=lowercase)
    ours = compare(candidate, references, metrics=BUILT_IN_KEYS, settings=options).scores
    pair = oracles.nfc(candidate), [oracles.nfc(text) for text in references]
    expected = {
        "bleu": oracles.bleu(tokenizer, lowercase=lowercase).sentence_score(*pair).score,
        "chrf": sacrebleu.CHRF(lowercase=lowercase).sentence_score(*pair).score,
        "chrf++": sacrebleu.CHRF(lowercase=lowercase, word_order=2).sentence_score(*pair).score,
        "ter": oracles.ter(tokenizer).sentence_score(*pair).score,
        "meteor": oracles.meteor(*pair, tokenizer),
    }
    assert {key: ours[key] for key in expected} == close(expected)


@every_tokenizer
@settings(max_examples=settings().max_examples // 12)
@given(text=awkward_text, other=awkward_text)
def test_every_prefix_scores(tokenizer, text, other):
    whole = f"{text}e\u0301 \ud83d{other}"
    for length in range(len(whole) + 1):
        for pair in ((whole[:length], whole), (whole, whole[:length])):
            result = compare(*pair, metrics=BUILT_IN_KEYS, settings=Settings(tokenize=tokenizer))
            assert all((s.value is None) == (not pair[1].strip()) for s in result.values())
            assert all(0 <= (score.value or 0) < float("inf") for score in result.values())


@pytest.mark.parametrize(
    ("smooth", "value"),
    [("none", None), ("exp", None), ("floor", None), ("floor", 0.3), ("add-k", None), ("add-k", 2)],
)
@given(
    rows=st.lists(st.tuples(sentence, sentence.filter(bool), sentence.filter(bool)), min_size=1),
    order=st.integers(1, 6),
)
def test_bleu_options(smooth, value, rows, order):
    candidates, *columns = map(list, zip(*rows, strict=True))
    by_segment = [row[1:] for row in rows]
    ours = Scored(
        candidates, by_segment, ["bleu"], smooth=smooth, smooth_value=value, bleu_order=order
    )
    options = {"smooth_method": smooth, "smooth_value": value, "max_ngram_order": order}
    corpus = oracles.bleu("13a", effective_order=False, **options)
    assert ours.total()["bleu"] == close(corpus.corpus_score(candidates, columns).score)
    first = oracles.bleu("13a", **options).sentence_score(candidates[0], by_segment[0])
    assert ours.segment(0)["bleu"] == close(first.score)


@given(english, st.lists(english.filter(str.strip), min_size=1, max_size=2), st.booleans())
def test_rouge_on_ascii(candidate, references, stem):
    keys = [*oracles.ROUGE_KEYS, "rouge3", "rouge6"]
    ours = compare(candidate, references, metrics=keys, settings=Settings(rouge_stem=stem))
    assert ours.scores == close(oracles.rouge(candidate, references, keys=keys, stem=stem))


@given(st.lists(st.tuples(awkward_text, awkward_text, awkward_text), min_size=1, max_size=4))
def test_a_segment_scores_the_same_alone_and_in_a_corpus(rows):
    corpus = Scored(
        [row[0] for row in rows], [row[1:] for row in rows], BUILT_IN_KEYS, tokenize="13a"
    )
    for number, (candidate, *texts) in enumerate(rows):
        alone = compare(candidate, texts, metrics=BUILT_IN_KEYS, settings=corpus.settings)
        assert corpus.segment(number) == pytest.approx(alone.scores)


@every_tokenizer
def test_signatures_have_sacrebleus_fields(tokenizer):
    options = Settings(tokenize=tokenizer, smooth="floor", lowercase=True)
    ours = compare("a", ["a", "b"], metrics=BUILT_IN_KEYS, settings=options)
    for key, oracle in {
        "bleu": oracles.bleu(tokenizer, smooth_method="floor", lowercase=True),
        "chrf++": sacrebleu.CHRF(word_order=2, lowercase=True),
        "ter": oracles.ter(tokenizer),
    }.items():
        oracle.sentence_score("a", ["a", "b"])
        fields = str(oracle.get_signature()).partition("|version")[0]
        assert ours[key].signature.startswith(f"{fields}|nfc:yes|version:gramlight-")


@pytest.mark.parametrize("language", stemming.LANGUAGES)
def test_meteor_stems_in_the_language_that_is_set(language):
    candidate, texts = "die Häuser chantaient gatos книги", ["das Haus chante gato книга"]
    snowball = SnowballStemmer(stemming.LANGUAGES[language])
    ours = compare(candidate, texts, settings=Settings(meteor_language=language))["meteor"]
    assert ours.value == close(oracles.meteor(candidate, texts, "13a", stemmer=snowball))


@pytest.mark.skipif(not WORDNET.is_dir(), reason="Debian's wordnet-base is not installed")
def test_meteor_with_synonyms():
    candidate, texts = "the big car halts near a large auto", ["the large auto stops near a car"]
    ours = compare(candidate, texts, settings=Settings(wordnet=str(WORDNET)))["meteor"]
    expected = oracles.meteor(candidate, texts, "13a", wordnet=wordnet._open(str(WORDNET)))
    assert ours.value == close(expected)
    synonyms = [match for match in ours.evidence if match.kind is MatchKind.SYNONYM]
    assert [candidate[slice(*match.candidate)] for match in synonyms] == ["halts"]


def test_a_folder_without_wordnet_is_named(tmp_path):
    with pytest.raises(InputError, match="not a readable WordNet folder"):
        compare("a", "b", settings=Settings(wordnet=str(tmp_path)))
