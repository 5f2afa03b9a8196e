"""The standard tools, called the way the metrics page says we equal them."""

import unicodedata
from functools import cache
from itertools import groupby

import sacrebleu
from nltk.stem import PorterStemmer
from nltk.translate.meteor_score import meteor_score
from rouge_score.rouge_scorer import RougeScorer

CUTS_INSIDE_WORDS = ("zh", "char", "ja-mecab", "ko-mecab")
ROUGE_KEYS = ["rouge1", "rouge2", "rougeL", "rougeLsum"]


def nfc(text):
    return unicodedata.normalize("NFC", text)


@cache
def bleu(tokenizer, **options):
    return sacrebleu.BLEU(tokenize=tokenizer, **{"effective_order": True, **options})


def ter(tokenizer):
    asian = tokenizer in CUTS_INSIDE_WORDS
    return sacrebleu.TER(normalized=asian, asian_support=asian)


def words(text, tokenizer):
    return bleu(tokenizer).tokenizer(text.rstrip()).split()


class _NoSynonyms:
    def synsets(self, word):
        return []


class _RememberingPorter:
    stem = staticmethod(cache(PorterStemmer().stem))


def meteor(candidate, references, tokenizer, **options):
    options = {"wordnet": _NoSynonyms(), "stemmer": _RememberingPorter, **options}
    split = [words(reference, tokenizer) for reference in references]
    return 100 * meteor_score(split, words(candidate, tokenizer), **options)


class _AnyScript:
    """rouge-score's own tokenizer drops everything but ASCII."""

    def __init__(self, tokenizer):
        self.tokenizer = tokenizer

    def tokenize(self, text):
        if self.tokenizer in CUTS_INSIDE_WORDS:
            text = " ".join(words(text, self.tokenizer))
        runs = groupby(text, lambda character: unicodedata.category(character)[0] in "LNM")
        return ["".join(run).lower() for is_word, run in runs if is_word]


def rouge(candidate, references, tokenizer=None, keys=ROUGE_KEYS, stem=False):
    scorer = RougeScorer(keys, use_stemmer=stem, tokenizer=tokenizer and _AnyScript(tokenizer))
    scores = {}
    for key, score in scorer.score_multi(references, candidate).items():
        scores[key] = 100 * score.fmeasure
        scores[f"{key}_precision"] = 100 * score.precision
        scores[f"{key}_recall"] = 100 * score.recall
    return scores
