"""Which language a text is in."""

from functools import lru_cache

from gramlight_core.text.patterns import lazy_pattern

_LEAST_LETTERS = 20
_SURE = 0.9
_TELLTALE_LETTERS = {"tr": lazy_pattern("[ığşİĞŞ]"), "vi": lazy_pattern("[ơư\u1ea0-\u1ef9]")}


@lru_cache(16)
def guess_languages(*texts: str) -> tuple[str, ...]:
    """A code for each text, or a blank where unsure. Too slow for the window's thread."""
    usable = [sum(map(str.isalpha, text)) >= _LEAST_LETTERS for text in texts]
    if not any(usable):
        return ("",) * len(texts)
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    # Not kept, as it is large and a job needs it once.
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Those with three letters are mostly dialects, which would split their language's vote.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2])
    return tuple(
        code if is_usable and chance >= _SURE else ""
        for (code, chance), is_usable in zip(map(identifier.classify, texts), usable, strict=True)
    )


def guess_by_letters(text: str) -> str:
    """Quick, but knows only languages with letters of their own. Blank for any other."""
    return next((code for code, letters in _TELLTALE_LETTERS.items() if letters.search(text)), "")
