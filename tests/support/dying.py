"""Work that goes wrong in a worker process."""

import os
import time
from pathlib import Path


def die(log=None, *_):
    if isinstance(log, Path):
        with log.open("a") as file:
            file.write("x")
    os._exit(1)


def die_midway(log):
    """Only the first time."""
    yield 1
    if not log.exists():
        die(log)
    yield 2


def hang_midway():
    yield 1
    time.sleep(600)


def sum_of(numbers):
    return sum(numbers.value)
