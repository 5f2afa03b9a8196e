"""Random models of the families whose real weights are too large, or not on offer, for tests."""

import io
import json

from support.texts import HAVANA, OBAMA


def _pieces(folder, name):
    import sentencepiece

    model = io.BytesIO()
    lines = [HAVANA, OBAMA, "the old mill stands by the river", "die alte Mühle steht am Fluss"]
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines * 9),
        model_writer=model,
        vocab_size=50,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    (folder / name).write_bytes(model.getvalue())
    processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return [processor.id_to_piece(n) for n in range(3, len(processor))]


def _vocabulary(folder, tokens):
    (folder / "vocab.json").write_text(json.dumps({token: n for n, token in enumerate(tokens)}))
    return str(folder / "vocab.json")


def build(family, folder):
    import torch
    import transformers as hf

    pieces, spm = _pieces(folder, "pieces.model"), str(folder / "pieces.model")
    generation = {}
    if family == "marian":
        vocabulary = _vocabulary(folder, ["</s>", "<unk>", ">>deu<<", ">>fra<<", *pieces, "<pad>"])
        tokenizer = hf.MarianTokenizer(spm, spm, vocabulary)
        pad = tokenizer.pad_token_id
        config, tokens = hf.MarianConfig, {"decoder_start_token_id": pad, "forced_eos_token_id": 0}
        generation = {"bad_words_ids": [[pad], [5, 6]], "renormalize_logits": True}
    elif family == "m2m":
        tokenizer = hf.M2M100Tokenizer(
            _vocabulary(folder, ["<s>", "<pad>", "</s>", "<unk>", *pieces]), spm
        )
        config, tokens = hf.M2M100Config, {"decoder_start_token_id": 2}
    else:
        plain = ["<s>", "<pad>", "</s>", "<unk>", *pieces]
        if family == "nllb":
            letters = {
                token: n
                for n, token in enumerate(
                    each for each in plain if each[0] == "<" or len(each) == 1
                )
            }
            tokenizer, config = hf.NllbTokenizer(vocab=letters, merges=[]), hf.M2M100Config
        else:
            kind = hf.MBart50Tokenizer if family == "mbart50" else hf.MBartTokenizer
            tokenizer, config = kind(vocab=[(token, -1.0) for token in plain]), hf.MBartConfig
        tokens = {"decoder_start_token_id": 2}
    sizes = {
        f"{side}_{name}": size
        for side in ("encoder", "decoder")
        for name, size in (("layers", 2), ("attention_heads", 2), ("ffn_dim", 32))
    }
    ids = {"pad_token_id": tokenizer.pad_token_id, "eos_token_id": tokenizer.eos_token_id}
    size = max(
        [len(tokenizer), *(n + 1 for n in getattr(tokenizer, "lang_token_to_id", {}).values())]
    )
    torch.manual_seed(0)
    network = hf.AutoModelForSeq2SeqLM.from_config(
        config(
            vocab_size=size,
            d_model=16,
            init_std=0.6,
            max_position_embeddings=256,
            **sizes,
            **ids,
            **tokens,
        )
    )
    network.generation_config.update(**generation)
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
