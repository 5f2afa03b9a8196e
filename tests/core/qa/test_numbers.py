import cProfile
import random
from decimal import Decimal

import pytest
from babel import localedata, numbers, units

from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.numbers.check import differing_numbers
from gramlight_core.text.languages.codes import LANGUAGES
from support.checking import findings, said


@pytest.mark.parametrize(
    ("languages", "source", "good", "bad", "words"),
    [
        ("", "Store at −18 °C", "Bei minus 18 Grad", "Bei 18 °C", "18 °C"),
        ("", "-5 °C at night", "Nachts –5 °C", "Nachts 5 °C", "5 °C"),
        ("", "Keep at 4 °C", "Kühl - 4 °C", "Bei -4 °C", "-4 °C"),
        ("", "From -5 to 5", "Von -5 bis 5", "Von 5 bis 5", "5"),
        ("", "Give 5-10 mg", "5 bis 10 Milligramm", "5 mg bis 10 g", "10 g"),
        ("", "Give 5 mg", "Дайте 5 мг", "Дайте 5 мл", "5 мл"),
        ("", "Give 5 mg", "5밀리그램을 투여", "5그램을 투여", "5그램"),
        ("", "Give 50 µg", "50 μg geben", "50 mg geben", "50 mg"),
        ("", "Give 1500 mg", "1,5 g geben", "1,5 mg geben", "1,5"),
        ("", "5 mg and 5 ml", "5 ml und 5 mg", "5 ml und 5 g", "5 g"),
        ("", "Wait 3 hours", "180 Minuten warten", "3 Minuten warten", "3 Minuten"),
        ("", "It is 60 miles", "Es sind 100 km", "Es sind 60 km", "60 km"),
        ("", "It is 500 feet", "Es sind 150 m", "Es sind 15 m", "15"),
        ("", "Bake at 350 °F", "Bei 180 °C", "Bei 350 °C", "350 °C"),
        ("", "Up by 15%", "Yüzde 15 arttı", "15 arttı", "15"),
        ("", "Up by 5%", "%5 arttı", "%6 arttı", "6"),
        ("", "In the 1960s", "1960년대에", "1970년대에", "1970"),
        ("", "With 3 million", "Z 3 milionami", "Z 3 miliardami", "3 miliardami"),
        ("", "Just 5 billion", "5 Milliarden", "5 Billionen", "5 Billionen"),
        ("", "2 million users", "ผู้ใช้ 2 ล้านคน", "ผู้ใช้ 2 พันล้านคน", "2 พันล้านคน"),
        ("", "At 8:15 pm", "À 20h15", "À 21h15", "21"),
        ("", "At 6 pm", "Alle 18", "Alle 19", "19"),
        ("", "At 5000 kPa", "Bei 5 MPa", "Bei 5000 MPa", "5000 MPa"),
        ("", "Uses 5 kWh", "Тратит 5 кВт·ч", "Тратит 5 MWh", "5 MWh"),
        ("", "It has 100 kcal", "Es hat 418 kJ", "Es hat 100 kJ", "100 kJ"),
        ("", "Give 5 mg/kg", "5 mg pro kg", "5 mg/ml geben", "5 mg/ml"),
        ("", "It costs $50", "Es kostet 50 $", "Es kostet 50 €", "50 €"),
        ("en fr", "Up to 8 GB", "Jusqu’à 8 Go", "Jusqu’à 8 Mo", "8 Mo"),
        ("en fr", "Just 3 billion", "3 milliards", "3 billions", "3 billions"),
        ("en es", "Just 3 billion", "3 mil millones", "3 billones", "3 billones"),
        ("en sw", "Just 3 million", "Milioni 3 tu", "Bilioni 3 tu", "3"),
        ("en de", "Give 1.5 mg", "1,500 mg geben", "1.500 mg geben", "1.500"),
        ("en de", "Give 1,500 mg", "1.500 mg geben", "1,500 mg geben", "1,500"),
        ("en it", "All 3 cats", "I tre gatti", "I due gatti", "3"),
        ("en pl", "In March", "W 3 miesiącu", "W 4 miesiącu", "4"),
        ("en fi", "On 3/5", "3. toukokuuta", "3. kesäkuuta", "5"),
        ("x-y ?", "Give 5 mg", "5 mg geben", "5 g geben", "5 g"),
    ],
)
def test_values_signs_and_units(languages, source, good, bad, words):
    assert said(source, good, languages) == []
    assert said(source, bad, languages) == [("numbers", words)]


def changes(source, output, languages):
    return [each.words for each in findings(source, output, languages) if each.check == "numbers"]


@pytest.mark.parametrize("is_known", [True, False])
def test_a_number_in_any_locale_is_the_same_number_and_another_is_not(is_known):
    rng = random.Random(1)
    # Toki Pona groups its digits by two.
    tags = sorted(tag for tag in localedata.locale_identifiers() if not tag.startswith("tok"))
    for tag in rng.sample(tags, 120):
        value = Decimal(rng.randrange(-(10**9), 10**9)) / 10 ** rng.randrange(4)
        source = f"It is {numbers.format_decimal(value, locale='en')} now"
        same, other = (
            f"Es ist {numbers.format_decimal(each, locale=tag, numbering_system='default')} nun"
            for each in (value, value + 1_111)
        )
        languages = f"en {tag}" if is_known else ""
        assert changes(source, same, languages) == [], (tag, source, same)
        assert changes(source, other, languages), (tag, source, other)


@pytest.mark.parametrize("is_known", [True, False])
@pytest.mark.parametrize("tag", LANGUAGES)
def test_scales_percentages_and_measures_as_cldr_writes_them(tag, is_known):
    rng, languages = random.Random(tag), f"en {tag}" if is_known else ""
    writers = [
        lambda n, locale: numbers.format_percent(n / 100, locale=locale),
        *(
            lambda n, locale, unit=unit, width=width: units.format_unit(
                n, unit, width, locale=locale
            )
            for unit in ("milligram", "kilometer", "celsius", "hour", "gigabyte")
            for width in ("short", "long")
        ),
    ]
    # Hausa puts the scale first, which takes knowing the language. Babel miswrites Swahili's.
    if tag != "sw" and (is_known or tag != "ha"):
        writers += [
            lambda n, locale, power=power: numbers.format_compact_decimal(
                n * 10**power, format_type="long", locale=locale, fraction_digits=3
            )
            for power in (3, 6, 9)
        ]
    for write in writers:
        value = rng.randrange(3, 99)
        texts = write(value, "en"), write(value, tag)
        assert changes(*texts, languages) == [], texts


@pytest.mark.parametrize(
    "piece",
    ["1,", "5 mg ", "-{n} ", "{n} miles ", "{n}% "],
    ids=["commas", "alike", "signs", "conversions", "percent"],
)
def test_the_work_grows_no_faster_than_a_row_of_figures(piece):
    def calls(count):
        source = "".join(piece.format(n=2_000 + n) for n in range(count))
        output = source.replace("miles", "0 kg").replace("-", "").replace("%", "")
        with cProfile.Profile() as profile:
            list(differing_numbers(CheckInput(source, output)))
        return sum(each.callcount for each in profile.getstats())

    calls(10)  # loads the names of units
    assert calls(2_000) < 5 * calls(500)


def test_a_changed_unit_is_found_among_thousands_of_figures():
    source = " ".join(f"{n} mg," for n in range(5_000))
    (hit,) = differing_numbers(CheckInput(source, source.replace(" 4321 mg", " 4321 ml")))
    assert str(hit.message) == "4321 ml stands where the source has 4321 mg"
