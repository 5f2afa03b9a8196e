"""The tokenizers a user can choose. They are hashable, as keys of a text's cache of tokens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gramlight_core.text.tokenizing import splitting
from gramlight_core.text.tokenizing.mecab import MECAB
from gramlight_core.text.tokenizing.rewriting import Rewritten
from gramlight_core.text.tokenizing.tokens import Text, Tokens

_SPLITTERS: dict[str, Callable[[str], Sequence[str]]] = {
    "13a": splitting.split_13a,
    "intl": splitting.split_intl,
    "zh": splitting.split_chinese,
    "char": splitting.split_characters,
    "none": str.split,
    **{name: mecab.split for name, mecab in MECAB.items()},
}
TOKENIZER_NAMES = tuple(_SPLITTERS)


@dataclass(frozen=True)
class Words:
    """A tokenizer by sacreBLEU's name for it, such as 13a."""

    name: str
    lowercase: bool = False

    def __call__(self, text: Text) -> Tokens:
        source = cased(text, self.lowercase).right_stripped()
        if self.name != "13a":
            return self._cut(source)
        source = unescaped(source.replaced("<skipped>", "").replaced("-\n", ""))
        return text.cut_between_spaces(self, source, self._cut)

    def _cut(self, source: Rewritten) -> Tokens:
        return Tokens(source, _SPLITTERS[self.name](source.text))

    @property
    def cuts_inside_words(self) -> bool:
        """Whether it is meant for text in which spaces do not mark every word."""
        return self.name in ("zh", "char", *MECAB)

    def signature(self) -> str:
        return MECAB[self.name].signature() if self.name in MECAB else self.name


def cased(text: Text, lowercase: bool) -> Rewritten:
    return text.normalized.lowered() if lowercase else text.normalized


def unescaped(source: Rewritten) -> Rewritten:
    if "&" in source.text:
        for entity, character in (("&quot;", '"'), ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">")):
            source = source.replaced(entity, character)
    return source
