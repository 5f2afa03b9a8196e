"""Counting on all the processor's cores."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Chunk = TypeVar("_Chunk")
_Result = TypeVar("_Result")

# A fork starts at once, but is unsafe beside macOS's libraries; a new interpreter takes a while.
_METHOD = "fork" if sys.platform == "linux" else "spawn"
_CHUNKS_PER_PROCESS = 3 if _METHOD == "fork" else 20
_MOST_PROCESSES = 8


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def mapped(
    count: Callable[[_Chunk], _Result],
    chunks: Sequence[_Chunk],
    *,
    chunks_per_process: int = _CHUNKS_PER_PROCESS,
    most_processes: int = _MOST_PROCESSES,
) -> Iterator[_Result]:
    """Like `map`, in a process for each core if there are enough chunks to be worth its start."""
    processes = min(cores(), most_processes, len(chunks) // chunks_per_process)
    if processes < 2:
        yield from map(count, chunks)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Or the collector in each fork would touch, and so copy, all that is here already.
    gc.freeze()
    with ProcessPoolExecutor(processes, get_context(_METHOD)) as pool:
        yield from pool.map(count, chunks)
