"""Limits well above real jobs, so that a hostile or mistaken file is refused early."""

from gramlight_core.messages import InputError

MAX_BYTES = 1_000_000_000
MAX_SEGMENTS = 1_000_000
MAX_DEPTH = 200
MAX_COLUMNS = 1_000
MAX_CELLS = 50_000_000


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise InputError("{file} holds more than 1 GB. Split it into parts.", file=name)


def check_segments(count: int, name: str) -> None:
    if count > MAX_SEGMENTS:
        raise InputError(
            "{file} has more than {limit:,} segments. Split it into parts.",
            file=name,
            limit=MAX_SEGMENTS,
        )


def check_shape(rows: int, columns: int, name: str) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            "{file} has more than {columns:,} columns or {cells:,} cells. Keep those you need.",
            file=name,
            columns=MAX_COLUMNS,
            cells=MAX_CELLS,
        )


def too_deep(name: str, line: int | None) -> InputError:
    return InputError(
        "{file}, line {line}: it is nested more than {limit} levels deep.",
        file=name,
        line=line or 1,
        limit=MAX_DEPTH,
    )
