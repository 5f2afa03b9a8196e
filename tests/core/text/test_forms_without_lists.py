"""Glossary terms in the languages whose lemmas the built folder lacks."""

import pytest

from gramlight_core.qa.vocabulary.term_search import places_of
from gramlight_core.text.words import word_forms


@pytest.fixture(autouse=True)
def without_lists(monkeypatch):
    caches = [each for each in vars(word_forms).values() if hasattr(each, "cache_clear")]
    monkeypatch.setattr(
        "simplemma.strategies.dictionaries.dictionary_factory.SUPPORTED_LANGUAGES", ()
    )
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


@pytest.mark.parametrize(
    ("language", "term", "form", "other"),
    [
        ("pt-BR", "imagem", "imagens", "imaginar"),
        ("pt", "salvar", "salvou", "saldo"),
        ("ca", "carpeta", "carpetes", "carpa"),
        ("sl", "datoteka", "datoteko", "datum"),
        ("tr", "hesap", "hesabınızdan", "hedef"),
        ("nb", "konto", "brukerkontoer", "kontakt"),
    ],
)
def test_a_term_is_found_in_its_forms_only(language, term, form, other):
    assert not word_forms.has_lemmas(language)
    assert list(places_of(term, f"{form} {other}", language)) == [(0, len(form))]
