"""The units that are compared, by CLDR's names, and how they convert."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

PERCENT = "concentr-percent"
_CELSIUS = "temperature-celsius"
_FAHRENHEIT = "temperature-fahrenheit"
# Each line is one kind: CLDR's category, then units with their sizes.
_SIZES = (
    "mass microgram 1e-6 milligram 1e-3 gram 1 kilogram 1e3 pound 453.6 ounce 28.35",
    "length nanometer 1e-9 micrometer 1e-6 millimeter 1e-3 centimeter 1e-2 meter 1 "
    "kilometer 1e3 inch 0.0254 foot 0.3048 yard 0.9144 mile 1609",
    "volume microliter 1e-6 milliliter 1e-3 centiliter 1e-2 deciliter 0.1 liter 1 gallon 3.785",
    "duration millisecond 1e-3 second 1 minute 60 hour 3600 day 86400 week 604800 "
    "month 2628000 year 31536000",
    "digital kilobyte 1e3 megabyte 1e6 gigabyte 1e9 terabyte 1e12",
    "digital kilobit 1e3 megabit 1e6 gigabit 1e9",
    "power milliwatt 1e-3 watt 1 kilowatt 1e3 megawatt 1e6 gigawatt 1e9",
    "energy joule 1 kilojoule 1e3 megajoule 1e6 calorie 4.184 kilocalorie 4184 watt-hour 3600 "
    "kilowatt-hour 36e5 megawatt-hour 36e8 gigawatt-hour 36e11",
    "electric millivolt 1e-3 volt 1 kilovolt 1e3",
    "electric microampere 1e-6 milliampere 1e-3 ampere 1",
    "electric milliampere-hour 1e-3 ampere-hour 1",
    "electric ohm 1 kiloohm 1e3 megaohm 1e6",
    "pressure pascal 1 hectopascal 1e2 kilopascal 1e3 megapascal 1e6 millibar 1e2 bar 1e5",
    "frequency hertz 1 kilohertz 1e3 megahertz 1e6 gigahertz 1e9",
    "concentr nanomole 1e-9 micromole 1e-6 millimole 1e-3 mole 1",
    "concentr percent 1e-2 permille 1e-3",
    "temperature celsius 1 fahrenheit 1",
)
UNITS: dict[str, Decimal] = {}
_KINDS: dict[str, int] = {}
for _kind, (_category, *_sizes) in enumerate(map(str.split, _SIZES)):
    for _name, _size in zip(_sizes[::2], _sizes[1::2], strict=True):
        UNITS[f"{_category}-{_name}"] = Decimal(_size)
        _KINDS[f"{_category}-{_name}"] = _kind
_BY_NAME = {unit.partition("-")[2]: unit for unit in UNITS}
# CLDR names few of the units with these symbols: mmol, kV, MWh.
_PREFIXES = {"n": "nano", "μ": "micro", "m": "milli", "": "", "k": "kilo", "M": "mega", "G": "giga"}
_BASES = {
    "A": "ampere",
    "Ah": "ampere-hour",
    "V": "volt",
    "Ω": "ohm",
    "J": "joule",
    "Wh": "watt-hour",
    "mol": "mole",
    "bit": "bit",
    "bps": "bit",
}
SYMBOLS = {
    prefix + base: _BY_NAME[prefix_name + name]
    for prefix, prefix_name in _PREFIXES.items()
    for base, name in _BASES.items()
    if prefix_name + name in _BY_NAME
}
# From the kilowatt to the kilowatt-hour.
TIMES_AN_HOUR = {
    unit: _BY_NAME[f"{name}-hour"] for name, unit in _BY_NAME.items() if f"{name}-hour" in _BY_NAME
}
_IMPERIAL = ("pound", "ounce", "inch", "foot", "yard", "mile", "gallon", "fahrenheit", "calorie")
_ROUNDING = Decimal("0.2")  # a converted measure is rounded by this share at most


class Measure(NamedTuple):
    value: Decimal
    unit: str

    @property
    def amount(self) -> Decimal:
        if self.unit == _FAHRENHEIT:
            return (self.value - 32) * 5 / 9
        return self.value * UNITS[self.unit]

    def equals(self, other: "Measure") -> bool:
        if kind_of(self.unit) != kind_of(other.unit):
            return False
        gap = abs(self.amount - other.amount)
        if is_imperial(self.unit) == is_imperial(other.unit):
            return gap == 0
        if _CELSIUS in (self.unit, other.unit):
            return gap <= max(Decimal(1), abs(self.amount) / 20)
        return gap <= _ROUNDING * abs(self.amount)


class Measures:
    """Measures in order of size, so that only the nearest in each unit have to be compared."""

    def __init__(self, measures: Iterable[Measure]) -> None:
        self._by_kind: dict[int, dict[str, list[Measure]]] = defaultdict(dict)
        for each in sorted(set(measures)):
            self._by_kind[kind_of(each.unit)].setdefault(each.unit, []).append(each)

    def has(self, wanted: Measure) -> bool:
        for measures in self._by_kind[kind_of(wanted.unit)].values():
            place = bisect(measures, wanted.amount, key=lambda each: each.amount)
            if any(map(wanted.equals, measures[max(place - 1, 0) : place + 1])):
                return True
        return False


def kind_of(unit: str) -> int:
    return _KINDS[unit]


def is_duration(unit: str) -> bool:
    return unit.startswith("duration-")


def is_imperial(unit: str) -> bool:
    return unit.endswith(_IMPERIAL)
