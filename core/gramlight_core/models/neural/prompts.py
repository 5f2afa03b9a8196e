"""How each family of models is told what to translate, and into what."""

import re
from typing import Any, NamedTuple

from gramlight_core.messages import InputError
from gramlight_core.models.neural.loading import LoadedModel
from gramlight_core.text.languages.codes import language_name
from gramlight_core.text.languages.names import closest_tag

_TAGGED_FAMILIES = ("m2m_100", "nllb-moe", "mbart")
# What a user types before the source for a multilingual Marian model, or for T5.
_OPENING_INSTRUCTION = re.compile(r">>\S+<<\s*|translate \w+ to \w+:\s*")


class Prompt(NamedTuple):
    tokens: list[int]
    # In place of the model's own settings.
    start_token: int | None = None
    first_token: int | None = None
    source_length: int = 0  # in tokens, without the instructions around it


def takes_one_sentence(model: LoadedModel, source: str, to_code: str) -> bool:
    """Translation models learn from single sentences, and drop parts of a paragraph."""
    config = model.network.config
    if config.model_type in ("marian", *_TAGGED_FAMILIES):
        return True
    is_asked_to_translate = bool(to_code or opening_instruction(source))
    return config.is_encoder_decoder and config.model_type != "bart" and is_asked_to_translate


def opening_instruction(source: str) -> str:
    return found[0] if (found := _OPENING_INSTRUCTION.match(source)) else ""


def usual_instruction(from_code: str, to_code: str) -> str:
    """For a chat model. With no languages there is none."""
    if not to_code:
        return ""
    origin, target = language_name(from_code or "en"), language_name(to_code)
    return f"Translate this {origin} text into {target}. Give only the translation."


def translation_prompt(
    model: LoadedModel, source: str, from_code: str, to_code: str, instruction: str = ""
) -> Prompt:
    """With no languages, a model that needs no tags gets the source as it is."""
    length = len(model.tokenizer(source, add_special_tokens=False).input_ids)
    if model.is_chat and (instruction := instruction or usual_instruction(from_code, to_code)):
        prompt = instruction_prompt(model, f"{instruction}\n\n{source}")
    else:
        prompt = _with_languages(model, source, from_code, to_code)
    return prompt._replace(source_length=length)


def _with_languages(model: LoadedModel, source: str, from_code: str, to_code: str) -> Prompt:
    tokenizer, config = model.tokenizer, model.network.config
    if config.model_type in _TAGGED_FAMILIES and _language_tags(tokenizer):
        return _tagged(model, source, from_code, to_code)
    if tags := getattr(tokenizer, "supported_language_codes", None):
        if not source.startswith(">>"):
            source = f"{_tag(model, to_code, {tag.strip('<>'): tag for tag in tags})} {source}"
    elif to_code and config.model_type not in ("marian", "bart"):
        origin, target = language_name(from_code or "en"), language_name(to_code)
        if config.is_encoder_decoder:
            source = f"translate {origin} to {target}: {source}"
        else:
            source = f"{origin}: {source}\n{target}:"
    return instruction_prompt(model, source)


def instruction_prompt(model: LoadedModel, text: str, answer_start: str = "") -> Prompt:
    tokenizer = model.tokenizer
    if not tokenizer.chat_template:
        return Prompt(tokenizer(f"{text}\n{answer_start}" if answer_start else text).input_ids)
    turn = [{"role": "user", "content": text}]
    chat = tokenizer.apply_chat_template(turn, add_generation_prompt=True, tokenize=False)
    return Prompt(tokenizer(chat + answer_start, add_special_tokens=False).input_ids)


def _language_tags(tokenizer: Any) -> dict[str, str]:
    """By code: M2M-100 has __de__, mBART de_DE and NLLB deu_Latn."""
    if tags := getattr(tokenizer, "lang_code_to_token", None):
        return dict(tags)
    return {
        token: token for token in tokenizer.get_added_vocab() if "_" in token and token[0] != "<"
    }


def _tag(model: LoadedModel, code: str, tags: dict[str, str]) -> str:
    if code and (spelling := closest_tag(code, tags)):
        return tags[spelling]
    raise InputError(
        "{name} needs the languages to translate between, and does not know {code!r}. "
        "Its codes include: {codes}.",
        name=model.name,
        code=code,
        codes=", ".join(sorted(tags)[:12]),
    )


def _tagged(model: LoadedModel, source: str, from_code: str, to_code: str) -> Prompt:
    tokenizer, tags = model.tokenizer, _language_tags(model.tokenizer)
    codes = {tag: code for code, tag in tags.items()}
    tokenizer.src_lang = codes[_tag(model, from_code, tags)]
    target = tokenizer.convert_tokens_to_ids(_tag(model, to_code, tags))
    tokens = tokenizer(source).input_ids
    # The first mBART starts from the language's tag; the others have it as their first token.
    if type(tokenizer).__name__.startswith("MBartTokenizer"):
        return Prompt(tokens, start_token=target)
    return Prompt(tokens, first_token=target)
