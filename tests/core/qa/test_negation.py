"""The sentences are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.job.columns import Side
from gramlight_core.meaning.result import Meaning, character_bits
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.negation.check import why_off
from gramlight_core.qa.negation.words import WORDS
from gramlight_core.qa.settings import CheckSettings
from support.checking import findings

ON = CheckSettings({"negation": True, "spelling": False})
NEGATIVE, POSITIVE = "The door is not open.", "The door is open."
DOORS = {
    "ar": ("الباب ليس مفتوحا.", "الباب مفتوح."),
    "de": ("Die Tür ist nicht offen.", "Die Tür ist offen."),
    "es": ("La puerta no está abierta.", "La puerta está abierta."),
    "et": ("Uks ei ole lahti.", "Uks on lahti."),
    "eu": ("Atea ez dago irekita.", "Atea irekita dago."),
    "fr": ("La porte n’est pas ouverte.", "La porte est ouverte."),
    "hi": ("दरवाज़ा खुला नहीं है।", "दरवाज़ा खुला है।"),
    "it": ("La porta non è aperta.", "La porta è aperta."),
    "ja": ("ドアは開いていません。", "ドアは開いています。"),
    "ko": ("문이 열려 있지 않습니다.", "문이 열려 있습니다."),
    "ne": ("ढोका खुला छैन।", "ढोका खुला छ।"),
    "pt": ("A porta não está aberta.", "A porta está aberta."),
    "ro": ("Ușa nu este deschisă.", "Ușa este deschisă."),
    "ru": ("Дверь не открыта.", "Дверь открыта."),
    "si": ("දොර විවෘත නැත.", "දොර විවෘතයි."),
    "zh": ("门没有开。", "门开着。"),
}


def found(source, output, languages="en de", settings=ON, **more):
    every = findings(source, output, languages, settings=settings, **more)
    return [each for each in every if each.check == "negation"]


@pytest.mark.parametrize("language", sorted(WORDS.keys() - {"en"}))
def test_a_lost_or_added_negation_is_found_in_both_directions(language):
    english, other = (NEGATIVE, POSITIVE), DOORS[language]
    for languages, sources, outputs in (
        (f"en {language}", english, other),
        (f"{language} en", other, english),
    ):
        sides = [[f.side for f in found(s, o, languages)] for s in sources for o in outputs]
        assert sides == [[], [Side.SOURCE], [Side.OUTPUT], []]


@pytest.mark.parametrize(
    ("source", "output", "words"),
    [
        ("İzmir isn’t far.", "İzmir ist weit.", ["isn’t"]),
        ("The cause is not known.", "Die Ursache ist unbekannt.", []),
        ("The cause is unknown.", "Die Ursache ist nicht bekannt.", []),
        ("Take it without water.", "Nehmen Sie es mit Wasser.", ["without"]),
        ("Do not hesitate to call.", "Rufen Sie gerne an.", []),
        ("It is cold, isn't it?", "Es ist kalt, oder?", []),
        ('She sang "No More Rain".', "Sie sang „No More Rain“.", []),
        ("Do&n't save", "N&icht speichern", []),
        ("Do&n't save", "&Speichern", ["Do&n't"]),
        (
            "Do not open the lid. Wait until the light is green. Never touch the blade.",
            "Öffnen Sie den Deckel nicht. Warten Sie auf grünes Licht. Berühren Sie die Klinge.",
            ["Never"],
        ),
        (
            "The cause is unknown, and the pump does not start.",
            "Die Ursache ist unbekannt, und die Pumpe startet.",
            ["not"],
        ),
    ],
)
def test_what_answers_to_a_negation(source, output, words):
    assert [each.words for each in found(source, output)] == words


@pytest.mark.parametrize(
    ("languages", "note"),
    [
        ("en-GB fr_CA", None),
        ("en ja", "Negation (off at first for Japanese)"),
        ("en tr", "Negation (not for Turkish)"),
        ("en", "Negation (needs both languages)"),
    ],
)
def test_it_is_on_at_first_only_where_it_is_reliable(languages, note):
    why = why_off(Languages(*languages.split()))
    assert (why and str(why)) == note
    output = DOORS["ja" if "ja" in languages else "fr"][1]
    assert bool(found(NEGATIVE, output, languages, CheckSettings({"spelling": False}))) == (
        not note
    )


def test_a_sure_word_link_stands_for_the_negation():
    def with_link(span):
        meaning = Meaning(1, 1, 0, sure_links=(character_bits(span), 0))
        return found("It is not mandatory.", "Es ist freiwillig.", meaning=meaning)

    assert (len(with_link((6, 9))), len(with_link((10, 19)))) == (0, 1)


@given(st.lists(st.sampled_from(["not", "nicht", "İ", "&", "n’t", " ", "\xad", "ohne", "a", "?"])))
def test_a_finding_lies_in_its_text(parts):
    text = "".join(parts)
    for each in found(text, "Gut") + found("Good", text):
        assert 0 <= each.span[0] < each.span[1] <= len(text)
