"""Dates, money and units, as CLDR's own formatters and as people write them."""

import random
from datetime import date, time

import pytest
from babel import dates, numbers, units

from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.numbers.check import differing_numbers
from gramlight_core.text.languages.codes import LANGUAGES

every_language = pytest.mark.parametrize("tag", LANGUAGES)


def changes(source, output, *languages):
    hits = differing_numbers(CheckInput(source, output, languages=Languages(*languages)))
    return [str(each.message) for each in hits]


def assert_told_apart(english, same, other, tag, also_unknown=True):
    """In both directions, whether or not the languages are known."""
    for forth, back in ((("en", tag), (tag, "en")), ((), ()))[: 1 + also_unknown]:
        assert changes(english, same, *forth) == [], (english, same, forth)
        assert changes(same, english, *back) == [], (same, english, back)
        assert changes(english, other, *forth), (english, other, forth)
        assert changes(other, english, *back), (other, english, back)


@every_language
def test_a_changed_month(tag):
    for month in random.Random(tag).sample(range(1, 13), 4):
        # The day has the other month's number, so that every figure is still there.
        other = month % 12 + 1
        english = dates.format_date(date(2025, month, other), "long", locale="en")
        written = (
            dates.format_date(date(2025, each, other), "long", locale=tag)
            for each in (month, other)
        )
        # Listopad is October in Croatian and November in Polish.
        assert_told_apart(english, *written, tag, also_unknown=tag not in ("cs", "hr", "pl"))


@every_language
def test_morning_for_evening(tag):
    for hour in (3, 8, 10):
        english = dates.format_time(time(hour, 15), "h:mm a", locale="en")
        written = (
            dates.format_time(time(each, 15), "short", locale=tag) for each in (hour, hour + 12)
        )
        assert_told_apart(english, *written, tag)


@every_language
def test_a_time_of_day_in_words(tag):
    morning, evening = (dates.format_time(time(hour), "h:mm B", locale=tag) for hour in (8, 20))
    assert changes("8:00 am", morning, "en", tag) == []
    assert changes("8:00 pm", evening, "en", tag) == []
    assert changes("8:00 am", evening, "en", tag), evening


def test_a_german_time_with_minutes_is_on_the_24_hour_clock():
    for wrong in ("Um 9:00 Uhr", "Gegen 9.00 Uhr am Freitag"):
        assert changes("At 9 p.m.", wrong, "en", "de"), wrong
        assert (
            changes("At 9 a.m.", wrong, "en", "de") == changes("At 9:00", wrong, "en", "de") == []
        )
    for right in ("Um 21:00 Uhr", "Um 9 Uhr", "Freitagabend gegen 9:00 Uhr", "9:00 Uhr p.m."):
        assert changes("At 9 p.m.", right, "en", "de") == [], right
    assert changes("Um 9:00 Uhr", "At 9 p.m.", "de", "en") == []


@every_language
@pytest.mark.parametrize("style", ["name", "standard"])
def test_another_currency(tag, style):
    rng = random.Random(tag)
    for _ in range(4):
        codes = rng.sample(["USD", "EUR", "JPY", "GBP", "KRW", "INR", "CHF"], 2)
        amount = rng.randrange(30, 99)
        english, same, other = (
            numbers.format_currency(amount, code, locale=locale, format_type=style)
            for code, locale in ((codes[0], "en"), (codes[0], tag), (codes[1], tag))
        )
        assert_told_apart(english, same, other, tag)


@pytest.mark.parametrize("tag", sorted(LANGUAGES.keys() - {"ha", "sw"}))  # their units come first
def test_another_unit(tag):
    pairs = "volt watt", "kilocalorie kilojoule", "kilowatt kilowatt-hour", "milliampere gram"
    for right, wrong in map(str.split, pairs):
        english = units.format_unit(37, right, "short", locale="en")
        written = (units.format_unit(37, each, "long", locale=tag) for each in (right, wrong))
        assert_told_apart(english, *written, tag)


@pytest.mark.parametrize(
    ("tag", "word"), [("ja", "を"), ("zh", "的"), ("ko", "을"), ("th", "ต่อวัน")]
)
@pytest.mark.parametrize(
    "symbols", ["mg g", "km m", "mL L", "V W", "°C °F", "GB MB", "kW kWh", "kcal kJ"]
)
def test_a_symbol_with_the_next_word_joined_to_it(tag, word, symbols):
    right, wrong = symbols.split()
    assert_told_apart(f"It is 37 {right} now", f"37{right}{word}", f"37{wrong}{word}", tag)


@pytest.mark.parametrize("tag", ["ar", "he"])
@pytest.mark.parametrize("unit", ["hour", "day", "week", "month", "year"])
def test_a_dual(tag, unit):
    english, dual = (units.format_unit(2, f"duration-{unit}", locale=each) for each in ("en", tag))
    assert changes(english, dual, "en", tag) == changes(dual, english, tag, "en") == []
    assert changes(english.replace("2", "3"), dual, "en", tag)
    assert changes("2 minutes", dual, "en", tag)


@pytest.mark.parametrize(
    ("tag", "english", "same", "other"),
    [
        ("ja", "The budget for 2007", "平成19年度の予算", "平成7年度の予算"),
        ("ja", "Founded in 2019", "令和元年に設立", "平成元年に設立"),
        ("ja", "Born in 1975", "昭和五十年生まれ", "昭和六十年生まれ"),
        ("ja", "From 2007 to 2009", "平成19年から21年まで", "平成19年から22年まで"),
        ("ja", "In the 19th year of Heisei", "平成19年に", "平成20年に"),
        ("ja", "in heisei 19", "平成19年に", "平成20年に"),
        ("ja", "on 12 april", "4月12日に", "4月13日に"),
        ("ja", "in 2006, in april", "2006年4月に", "2007年4月に"),
        ("de", "It costs ₤800", "Es kostet 800 Pfund", "Es kostet 800 Euro"),
        ("ja", "In Reiwa 5", "令和5年に", "平成6年に"),
        ("ja", "In 2023", "R5年度に", "H5年度に"),
        ("th", "In 2024", "ในปี พ.ศ. 2567", "ในปี พ.ศ. 2024"),
        ("th", "In 2024", "ในปี ๒๕๖๗", "ในปี ค.ศ. 2567"),
        ("zh-TW", "In 2024", "民國113年", "民國124年"),
        ("ja", "Profit was -120,000 yen", "利益は△120千円でした", "利益は120千円でした"),
        ("ja", "Profit was 80 million yen", "利益は80百万円でした", "利益は▲80百万円でした"),
        ("ja", "A loss of 80 yen", "利益は△80円でした", "利益は△90円でした"),
        ("ja", "Profit: (80)", "利益は△80です", "利益は△90です"),
        ("ko", "Up to 3 items", "△3개 항목", "△14개 항목"),
        ("de", "We open in March", "Wir öffnen im März", "Wir öffnen am 1. April"),
        ("de", "You may come on 4 June", "Komm am 04.06.", "Komm am 4. Mai"),
        ("de", "Due on 4 March 2025", "Fällig am 04.03.2025", "Fällig am 04.04.2025"),
        ("de", "From 4 May to 5 June", "Vom 4. Mai bis 5. Juni", "Vom 4. Juni bis 5. Juni"),
        ("de", "Until 1 am", "Bis 1 Uhr morgens", "Bis 1 Uhr mittags"),
        ("ja", "Due on 4 March", "3月4日まで", "4月3日まで"),
        ("de", "It opens at 3 pm", "Es öffnet um 3 am Nachmittag", "Es öffnet um 3 Uhr nachts"),
        ("de", "It opens at 3 am", "Es öffnet um 3 Uhr", "Es öffnet um 15 Uhr"),
        ("ja", "From 9 a.m. to 5 p.m.", "午前9時から午後5時まで", "午後9時から午前5時まで"),
        ("es", "At 11 pm", "A las 11 de la noche", "A las 11 de la mañana"),
        ("ja", "It costs $50", "50ドルです", "50円です"),
        ("zh", "It costs 50 euros", "售价50欧元", "售价50元"),
        ("ko", "It costs ¥500", "500엔입니다", "500원입니다"),
        ("th", "It costs USD 50", "ราคา 50 ดอลลาร์", "ราคา 50 บาท"),
        ("fr", "It costs £5 million", "5 millions de livres", "5 millions d’euros"),
        ("de", "It costs US$50", "Es kostet 50 Dollar", "Es kostet 50 kanadische Dollar"),
        ("ru", "It costs ₽50", "Стоит 50 рублей", "Стоит 50 долларов"),
        ("de", "It weighs 50 pounds", "Es wiegt 50 Pfund", "Es wiegt 50 kg"),
        ("de", "It has 90 kcal", "Es hat 90 Kalorien", "Es hat 90 cal"),
        ("ru", "It takes 220 V", "Нужно 220 В", "Нужно 220 Вт"),
        ("ru", "It makes 5 MWh", "Даёт 5 мегаватт-часов", "Даёт 5 мегаватт в итоге"),
        ("zh", "It uses 5 kWh", "耗电5千瓦时", "耗电5千瓦"),
        ("ja", "Keep at 40°C", "摂氏40度で保つ", "華氏40度で保つ"),
        ("zh", "All is 20% off", "全场八折", "全场二折"),
        ("zh", "All is 15% off", "全场8.5折", "全场1.5折"),
        ("zh", "All is 15% off", "全场85折", "全场15折"),
        ("zh", "Pay 80% of the price", "按八折付款", "按七折付款"),
        ("zh", "Some 35% agreed", "约三成五的人同意", "约三成的人同意"),
        ("ja", "Some 30% agreed", "約3割が賛成した", "約4割が賛成した"),
        ("ja", "Some 3% agreed", "約3%が賛成した", "約3割が賛成した"),
        ("ja", "Come at 3:30", "3時半に来て", "4時半に来て"),
        ("ja", "It takes 2.5 hours", "2時間半かかる", "2時間かかる"),
        ("ko", "Come at 3:30", "3시 반에 오세요", "3시에 오세요"),
        ("zh", "Come at 3:45", "三点三刻来", "三点半来"),
        ("de", "Come at 3:30", "Komm um halb vier", "Komm um halb sechs"),
        ("ar", "After 2 years", "بعد عامين", "بعد يومين"),
        ("ar", "The 11th and 12th", "الحادي عشر والثاني عشر", "الحادي عشر والثالث عشر"),
        ("de", "In the 00s", "In den 2000ern", "In den 1990ern"),
        ("ar", "With 2 million", "مع مليونين", "مع ألفين"),
        ("ar", "He has 2 cars", "لديه سيارتان", "لديه سيارة"),
    ],
)
def test_as_people_write_it(tag, english, same, other):
    assert_told_apart(english, same, other, tag)


def test_a_month_without_a_figure():
    assert changes("We open in March.", "Wir öffnen im April.") == [
        "April stands where the source has March"
    ]
    assert changes("Откроемся в марте.", "We open in April.", "ru", "en")
    assert changes("They march, and may go to Mars.", "Sie gehen im Juli.", "en", "de") == []
    assert changes("The 5th meeting, in July", "Das Treffen des 5. Jahres") == []


def test_a_year_is_shown_with_its_era():
    assert changes("平成21年度の決算", "The accounts for 2021") == [
        "2021 stands where the source has 平成21"
    ]
