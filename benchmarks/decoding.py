"""t5-small at width 5 on 20 sentences of WMT22, with the full trace and without loading."""

import tempfile
import time

from harness import fresh, row
from inputs import wmt22

MODEL, PROMPT, WIDTH = "google-t5/t5-small", "translate English to German: ", 5


def gramlight(eight_bit):
    from gramlight_core.scoring.translating import ModelSearch
    from gramlight_core.search.beam import SearchSettings, search

    def translate(text):
        model = ModelSearch(text, MODEL, "en", "de", eight_bit).model()
        return search(model, SearchSettings(width=WIDTH)).hypotheses[0].text

    return translate


def generate(folder):
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer, network = (
        each.from_pretrained(folder) for each in (AutoTokenizer, AutoModelForSeq2SeqLM)
    )

    def translate(text):
        given = tokenizer(PROMPT + text, return_tensors="pt")
        found = network.generate(
            **given, num_beams=WIDTH, max_new_tokens=2 * given.input_ids.shape[1] + 20
        )
        return tokenizer.decode(found[0], skip_special_tokens=True).strip()

    return translate


def convert(folder, target):
    from ctranslate2.converters import TransformersConverter

    TransformersConverter(folder).convert(target, quantization="int8", force=True)
    return {}


def ctranslate2(folder, converted):
    import ctranslate2
    from tokenizers import Tokenizer

    tokenizer, network = (
        Tokenizer.from_file(f"{folder}/tokenizer.json"),
        ctranslate2.Translator(converted),
    )

    def translate(text):
        (found,) = network.translate_batch(
            [tokenizer.encode(PROMPT + text).tokens], beam_size=WIDTH
        )
        return tokenizer.decode(list(map(tokenizer.token_to_id, found.hypotheses[0]))).strip()

    return translate


def measure(name, *arguments):
    translate = globals()[name](*arguments)
    translate("Load it.")
    sources, start = wmt22()["source.en"][:20], time.perf_counter()
    texts = list(map(translate, sources))
    return {"seconds": time.perf_counter() - start, "texts": texts}


def main():
    from gramlight.cli.models import fetch_if_absent
    from gramlight_core.models.neural.hub import find_model

    fetch_if_absent(MODEL)
    folder = str(find_model(MODEL))
    with tempfile.TemporaryDirectory() as converted:
        fresh("decoding.convert", folder, converted)
        calls = (
            ("gramlight", False),
            ("generate", folder),
            ("gramlight", True),
            ("ctranslate2", folder, converted),
        )
        exact, peer, eight, native = ([fresh("decoding.measure", *call)] for call in calls)
    if exact[0]["texts"] != peer[0]["texts"]:
        raise SystemExit("The translations differ from those of generate")
    same = [sum(map(str.__eq__, each[0]["texts"], peer[0]["texts"])) for each in (eight, native)]
    row("t5-small", exact, "generate", peer)
    row(f"t5-small in 8 bits ({same[0]} of 20 the same)", eight, "generate", peer)
    row("t5-small in 8 bits", eight, f"CTranslate2 int8 ({same[1]} of 20 the same)", native)
