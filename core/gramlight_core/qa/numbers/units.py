"""The units that are compared, by CLDR's names, and how they convert."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

PERCENT = "concentr-percent"
_CELSIUS = "temperature-celsius"
_FAHRENHEIT = "temperature-fahrenheit"
_SIZES = {
    "mass": "microgram 1e-6 milligram 1e-3 gram 1 kilogram 1e3 pound 453.6 ounce 28.35",
    "length": "nanometer 1e-9 micrometer 1e-6 millimeter 1e-3 centimeter 1e-2 meter 1 "
    "kilometer 1e3 inch 0.0254 foot 0.3048 yard 0.9144 mile 1609",
    "volume": "microliter 1e-6 milliliter 1e-3 centiliter 1e-2 deciliter 0.1 liter 1 gallon 3.785",
    "duration": "millisecond 1e-3 second 1 minute 60 hour 3600 day 86400 week 604800 "
    "month 2628000 year 31536000",
    "digital": "kilobyte 1e3 megabyte 1e6 gigabyte 1e9 terabyte 1e12",
    "power": "watt 1 kilowatt 1e3 megawatt 1e6 gigawatt 1e9",
    "frequency": "hertz 1 kilohertz 1e3 megahertz 1e6 gigahertz 1e9",
    "concentr": "percent 1e-2 permille 1e-3",
    "temperature": "celsius 1 fahrenheit 1",
}
UNITS = {
    f"{kind}-{name}": Decimal(size)
    for kind, line in _SIZES.items()
    for name, size in zip(line.split()[::2], line.split()[1::2], strict=True)
}
# CLDR names few of these, so they are known by their symbols: mmol, kPa, MWh.
_PREFIXES = {"n": -9, "μ": -6, "m": -3, "": 0, "h": 2, "k": 3, "M": 6, "G": 9}
_PREFIXED = {"A": "μm", "V": "mk", "Pa": "hkM", "J": "kM", "Wh": "kMG", "mol": "nμm", "bps": "kMG"}
SYMBOLS = {
    prefix + base: f"{base}-{prefix}"
    for base, prefixes in _PREFIXED.items()
    for prefix in ("", *prefixes)
}
UNITS |= {unit: Decimal(10) ** _PREFIXES[unit.partition("-")[2]] for unit in SYMBOLS.values()}
SYMBOLS["kcal"] = "J-kcal"
UNITS["J-kcal"] = Decimal(4_184)
# Words for times are too ambiguous to compare with other kinds: "5 m", "2020 г." And a language's
# own name for a kilowatt-hour begins like that of a kilowatt.
ONLY_AMONG_THEMSELVES = {"duration", *_PREFIXED}
_IMPERIAL = ("pound", "ounce", "inch", "foot", "yard", "mile", "gallon", "fahrenheit", "kcal")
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
        self._by_kind: dict[str, dict[str, list[Measure]]] = defaultdict(dict)
        for each in sorted(set(measures)):
            self._by_kind[kind_of(each.unit)].setdefault(each.unit, []).append(each)

    def has(self, wanted: Measure) -> bool:
        for measures in self._by_kind[kind_of(wanted.unit)].values():
            place = bisect(measures, wanted.amount, key=lambda each: each.amount)
            if any(map(wanted.equals, measures[max(place - 1, 0) : place + 1])):
                return True
        return False


def kind_of(unit: str) -> str:
    return unit.partition("-")[0]


def is_imperial(unit: str) -> bool:
    return unit.endswith(_IMPERIAL)
