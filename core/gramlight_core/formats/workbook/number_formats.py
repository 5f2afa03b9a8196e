"""A number as a spreadsheet shows it. xlfmt applies its format, and Babel names the months."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from locale import windows_locale

from babel import Locale, UnknownLocaleError
from xlfmt import format_value

# The formats that a workbook names only by number. Those that follow the computer's own
# settings, such as its short date, are written in the order of ISO 8601.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: '"$"#,##0;("$"#,##0)',
    6: '"$"#,##0;("$"#,##0)',
    7: '"$"#,##0.00;("$"#,##0.00)',
    8: '"$"#,##0.00;("$"#,##0.00)',
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd"),
    32: "h:mm",
    33: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
_LONGEST_CODE = 255  # in Excel
_LITERAL = r'"[^"]*"|[\\_*].|\[[^]]*\]'
_LANGUAGE = re.compile(r"\[\$-([^]]*)\]")
_NAME_OR_STOP = re.compile(rf"{_LITERAL}|m{{3,}}|d{{3,}}|a{{3,}}|am/pm|[,/]|\.(?!0)", re.IGNORECASE)
_ERA = re.compile("[geb]")
# Other digits and other calendars.
_UNKNOWN = re.compile(r"\[(?:dbnum|natnum|~|\$-0*[1-9a-f][0-9a-f]{4,}\])", re.IGNORECASE)


class UnknownFormatError(ValueError):
    pass


def is_plain(code: str) -> bool:
    """Whether the format leaves a number as it is."""
    return _LANGUAGE.sub("", code).strip().lower() in ("", "general", "@")


def shown(value: float | datetime, code: str, counts_from_1904: bool = False) -> str:
    """With a decimal point, as the file does not say which separators its reader's computer has."""
    if len(code) > _LONGEST_CODE or _UNKNOWN.search(code):
        raise UnknownFormatError(code)
    language, code = _LANGUAGE.search(code), _LANGUAGE.sub("", code)
    try:
        if not _is_date(code):
            return str(format_value(value, code, counts_from_1904)).strip()
        locale = _locale(language[1] if language else "")
        day = format_value(value, "yyyy-mm-dd", counts_from_1904)
        text = str(format_value(value, _with_names(code, day, locale), counts_from_1904)).strip()
        periods = locale.day_periods["format"]["abbreviated"] if locale else {}
        return re.sub("[AP]M", lambda found: periods.get(found[0].lower(), found[0]), text)
    except (ValueError, ArithmeticError) as error:
        raise UnknownFormatError(code) from error


@lru_cache(maxsize=1_000)
def _is_date(code: str) -> bool:
    letters = re.sub(f"{_LITERAL}|general|e[+-]", "", code.lower())
    if _ERA.search(letters):
        raise UnknownFormatError(code)
    return bool(re.search("[ymdhsa]", letters))


def _with_names(code: str, day: str, locale: Locale | None) -> str:
    """xlfmt knows only English names, and drops a date's full stops. These become literal text."""

    def literal(found: re.Match[str]) -> str:
        part = found[0].lower()
        if part in ",.":
            return f"\\{part}"
        if locale is None and part.startswith("aaa"):  # a weekday in the computer's language
            raise UnknownFormatError(code)
        if locale is None or part[0] not in "mda/" or part == "am/pm":
            return found[0]
        if part == "/":  # stands for the language's separator, such as the full stop in German
            separator = re.match(r"d+([.-])", locale.date_formats["short"].pattern)
            return f"\\{separator[1]}" if separator else part
        if part[0] == "m":
            width = {3: "abbreviated", 5: "narrow"}.get(len(part), "wide")
            # Slavic months take another form beside a day.
            context = "format" if "d" in re.sub(_LITERAL, "", code.lower()) else "stand-alone"
            return f'"{locale.months[context][width][date.fromisoformat(day).month]}"'
        width = "abbreviated" if len(part) == 3 else "wide"
        return f'"{locale.days["format"][width][date.fromisoformat(day).weekday()]}"'

    if day.startswith("#"):  # as Excel shows a date before 1900
        raise UnknownFormatError(code)
    return _NAME_OR_STOP.sub(literal, code)


@lru_cache(maxsize=100)
def _locale(language: str) -> Locale | None:
    """The locale of a format's `407` or `de-DE`. None for English, or the computer's own."""
    with suppress(ValueError):
        language = windows_locale.get(int(language, 16), "")
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse(language.replace("-", "_"))
        return None if locale.language == "en" else locale
    return None
