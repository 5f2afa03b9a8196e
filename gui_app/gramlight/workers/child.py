"""The worker process. It takes turns among its channels; on each, the newest request wins."""

import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from typing import Any, BinaryIO

from gramlight.process.faults import log_fault
from gramlight.process.tuning import tune_process
from gramlight.workers.protocol import HEADER_BYTES, Reply, ReplyKind, Request, SentOnce, frame
from gramlight_core.messages import InputError


def _listen(source: BinaryIO, inbox: "queue.SimpleQueue[bytes]") -> None:
    while header := source.read(HEADER_BYTES):
        inbox.put(source.read(int.from_bytes(header)))
    # The window is gone, and a long task must not outlive it.
    os._exit(0)


def leave_out_slow_libraries() -> None:
    """NLTK would spend seconds on importing these wherever they are installed."""
    sys.modules.update(dict.fromkeys(("scipy", "sklearn")))  # type: ignore[arg-type]


def serve() -> None:
    # Ctrl+C in a terminal reaches every process, and it is the window that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must stay out of the replies.
    os.dup2(2, 1)
    # On Windows, loading a library hangs while a thread waits on the standard input itself.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    leave_out_slow_libraries()
    tune_process()
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    running: dict[str, tuple[Request, Iterator[Any]]] = {}
    last_sent: SentOnce[object] = SentOnce(None, -1)
    working = None

    def with_value(argument: object) -> object:
        """A `SentOnce` argument brings its value only the first time."""
        nonlocal last_sent
        if not isinstance(argument, SentOnce):
            return argument
        last_sent = last_sent if argument.number == last_sent.number else argument
        return last_sent

    def reply(request: Request, status: ReplyKind, value: object = None) -> None:
        message = frame(Reply(request.channel, request.number, status, value))
        try:
            replies.write(message)
            replies.flush()
        except OSError:
            os._exit(0)

    while True:
        while not running or not inbox.empty():
            request: Request = pickle.loads(inbox.get())
            running.pop(request.channel, None)
            if request.task:
                running[request.channel] = request, request.task.with_arguments(with_value).run()
            reply(request, ReplyKind.TAKEN)
        request, steps = running.pop(next(iter(running)))
        if request.number != working:
            working = request.number
            reply(request, ReplyKind.WORKING)
        try:
            try:
                reply(request, ReplyKind.STEP, next(steps))
                running[request.channel] = request, steps
            except StopIteration as finished:
                reply(request, ReplyKind.DONE, finished.value)
        except InputError as error:
            reply(request, ReplyKind.FAILED, error.message)
        except Exception as error:
            reply(request, ReplyKind.FAILED, log_fault(error))


if __name__ == "__main__":
    serve()
