"""A StepModel over a transformers network: encoder-decoder, causal or chat."""

import inspect
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import InputError
from gramlight_core.models.neural.loading import LoadedModel
from gramlight_core.models.neural.prompts import Prompt
from gramlight_core.search.model import Prefix
from gramlight_core.search.words import CONTINUATION

# Unless the user sets a limit, room for a translation that is much longer than its source.
_LENGTH_RATIO = 2
_LENGTH_MARGIN = 20


class NeuralSteps:
    """Keeps the keys and values of the last step, so that a step costs one token's work.

    Of the model's generation settings, only forced and banned tokens apply.
    """

    def __init__(self, model: LoadedModel, prompt: Prompt, max_length: int | None = None) -> None:
        self._model, self._prompt, self._tokenizer = model, prompt, model.tokenizer
        self._settings = settings = model.network.generation_config
        self._has_encoder = model.network.config.is_encoder_decoder
        if not prompt.tokens:
            raise InputError("There is no source to start from.")
        starts = (prompt.start_token, settings.decoder_start_token_id, settings.bos_token_id)
        self._lead = (
            [next(s for s in starts if s is not None)] if self._has_encoder else prompt.tokens
        )
        room = model.max_tokens - len(self._lead)
        if len(prompt.tokens) > model.max_tokens or room < 1:
            raise InputError(
                "The source is too long for {name}: {length:,} tokens, where it takes {limit:,}.",
                name=model.name,
                length=len(prompt.tokens),
                limit=model.max_tokens,
            )
        self._room, source_length = room, prompt.source_length or len(prompt.tokens)
        self.max_length = min(max_length or _LENGTH_RATIO * source_length + _LENGTH_MARGIN, room)
        self.forces_end = settings.forced_eos_token_id is not None
        self._ends: list[int] = (
            np.ravel(settings.eos_token_id if settings.eos_token_id is not None else [])
            .astype(int)
            .tolist()
        )
        self.end_tokens = frozenset(self._ends)
        self._first = (
            settings.forced_bos_token_id if prompt.first_token is None else prompt.first_token
        )
        accepted = inspect.signature(model.network.forward).parameters
        self._last_only = {"logits_to_keep": 1} if "logits_to_keep" in accepted else {}
        # transformers is renaming this argument.
        self._cache_name = "cache" if "cache" in accepted else "past_key_values"
        # A tokenizer works out its size and special tokens anew each time it is asked.
        self._size, self._special = len(self._tokenizer), frozenset(self._tokenizer.all_special_ids)
        self._decode = cache(self._decoded)
        self._encoded: Any = None
        self._cache: Any = None
        self._cached_rows: dict[Prefix, int] = {}

    def next_logprobs(self, prefixes: Sequence[Prefix]) -> Floats:
        with self._model.running():
            logits = self._forward(prefixes)
            logprobs: Floats = logits.float().log_softmax(-1).cpu().numpy().astype(np.float64)
        self._constrain(logprobs, prefixes)
        if self._settings.renormalize_logits:
            logprobs -= np.log(np.exp(logprobs).sum(axis=1, keepdims=True))
        return logprobs

    def _forward(self, prefixes: Sequence[Prefix]) -> Any:
        network, tensor = self._model.network, self._model.tensor
        rows = [self._cached_rows.get(prefix[:-1]) if prefix else None for prefix in prefixes]
        # Forgotten first, so that a step that fails leaves no half-advanced cache behind.
        past, last_rows, self._cached_rows = self._cache, self._cached_rows, {}
        if None in rows:
            past, inputs = None, [[*self._lead, *prefix] for prefix in prefixes]
        else:
            # What was worked out from the source is the same in every row.
            same_width = len(rows) == len(last_rows)
            reordered = getattr(past, "self_attention_cache", past) if same_width else past
            reordered.reorder_cache(tensor(rows))
            inputs = [[prefix[-1]] for prefix in prefixes]
        if self._has_encoder:
            if self._encoded is None:
                self._encoded = network.get_encoder()(input_ids=tensor([self._prompt.tokens]))[0]
            encoded = (self._encoded.expand(len(prefixes), -1, -1),)
            given = {"encoder_outputs": encoded, "decoder_input_ids": tensor(inputs)}
        else:
            given = {"input_ids": tensor(inputs)}
        output = network(**given, **self._last_only, **{self._cache_name: past}, use_cache=True)
        self._cache = output.get("cache", output.get("past_key_values"))
        if self._cache is not None:
            self._cached_rows = {prefix: row for row, prefix in enumerate(prefixes)}
        return output.logits[:, -1]

    def _constrain(self, logprobs: Floats, prefixes: Sequence[Prefix]) -> None:
        settings, length = self._settings, len(prefixes[0])
        for *before, last in settings.bad_words_ids or ():
            if before or last not in self.end_tokens:
                for row, prefix in enumerate(prefixes):
                    if not before or [*self._lead, *prefix][-len(before) :] == before:
                        logprobs[row, last] = -np.inf
        forced = None
        if length == 0 and self._has_encoder:
            forced = self._first
        if length == self.max_length - 1 and self.forces_end:
            forced = settings.forced_eos_token_id
        if forced is not None:
            logprobs[:] = -np.inf
            logprobs[:, forced] = 0
        logprobs[:, settings.suppress_tokens or []] = -np.inf
        if length == (0 if self._first is None else 1):
            logprobs[:, settings.begin_suppress_tokens or []] = -np.inf

    def token_text(self, token: int, prefix: Prefix) -> str:
        """What the token adds to the text, after a hyphen if it continues a word."""
        if token in self._special or token >= self._size:
            return str(self._tokenizer.convert_ids_to_tokens(token))
        # A few tokens of context complete a character that is spread over several.
        before = self._decode(prefix[-4:]).rstrip("\ufffd")
        added = self._decode((*prefix[-4:], token))[len(before) :].replace("\ufffd", "")
        if not added.strip():
            return "↵" if "\n" in added else "·"
        joined = before[-1:].isalnum() and added[0].isalnum() and added[0] < "\u2e80"
        return CONTINUATION + added if joined else added.strip()

    def text(self, tokens: Prefix) -> str:
        return self._decode(tokens).strip()

    def encode(self, text: str, ended: bool) -> Prefix:
        if self._has_encoder:
            tokens = self._tokenizer(text_target=text, add_special_tokens=False).input_ids
            tokens = tokens if self._first is None else [self._first, *tokens]
        else:
            # A plain model's answer carries on from its prompt, after a space.
            spaced = text if self._tokenizer.chat_template else f" {text}"
            tokens = self._tokenizer(spaced, add_special_tokens=False).input_ids
        if len(tokens) >= self._room:
            raise InputError("That text is too long for {name}.", name=self._model.name)
        return (*tokens, *self._ends[:1]) if ended else tuple(tokens)

    def space_size(self, max_length: int) -> int:
        return int(len(self._tokenizer) ** max_length)

    def _decoded(self, tokens: Prefix) -> str:
        known = [token for token in tokens if token < self._size]
        return str(self._tokenizer.decode(known, skip_special_tokens=True))
