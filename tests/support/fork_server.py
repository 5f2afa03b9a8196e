"""Starts workers by forking a process that has loaded their libraries already.

A new interpreter needs most of a second to import them, and the tests start thousands of workers.
With this server, the window starts `fork_client.py`, and the client's pipes, folder and environment
go to a fork that runs the app's own `serve`. When one of the two ends, so does the other.
"""

import gc
import marshal
import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from select import select
from tempfile import TemporaryDirectory

import gramlight
import gramlight_core
from gramlight.workers.child import leave_out_slow_libraries, serve

CLIENT = Path(__file__).with_name("fork_client.py")
_LONGEST_MESSAGE = 200_000


@contextmanager
def running_server():
    """Gives the arguments that make Python start a worker from it."""
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "OPENBLAS_NUM_THREADS": "1",  # threads do not survive a fork
    }
    with TemporaryDirectory() as folder:
        address = f"{folder}/socket"
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
            listener.bind(address)
            listener.listen()
            server = subprocess.Popen(
                [sys.executable, "-P", __file__, str(listener.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[listener.fileno()],
                env=environment,
            )
        with server:
            assert server.stdout.readline(), "the fork server did not start; see its stderr"
            yield ["-I", "-S", str(CLIENT), address]


def _preload():
    leave_out_slow_libraries()
    import chardet
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    from gramlight_core.text.languages.names import tag_of
    from gramlight_core.text.words.stemming import stemmer
    from gramlight_core.text.words.word_forms import lemmas

    app = Path(gramlight.__file__).parent
    for path in app.rglob("*tasks.py"):
        import_module(".".join(path.relative_to(app.parent).with_suffix("").parts))
    # Then what a worker imports or reads only when it is first wanted.
    for module in walk_packages(gramlight_core.__path__, "gramlight_core."):
        if ".neural" not in module.name:
            import_module(module.name)
    stemmer()
    tag_of("Deutsch")
    chardet.detect("Die Mühle".encode("cp1252"))
    lemmas("mills", "en")
    lemmas("Mühlen", "de")
    LanguageIdentifier.from_model_file = cache(LanguageIdentifier.from_model_file)
    LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Or the collector in each fork would touch, and so copy, all that is here already.
    gc.freeze()


def _become_worker(client):
    import fcntl

    message, pipes, _, _ = socket.recv_fds(client, _LONGEST_MESSAGE, 3)
    # From here on, the client's end sends SIGIO, which kills this process whatever it is doing.
    fcntl.fcntl(client, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(client, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
    with suppress(BlockingIOError):
        client.recv(1)
        return  # it had ended before that
    folder, environment = marshal.loads(message)
    for number, pipe in enumerate(pipes):
        os.dup2(pipe, number)
        os.close(pipe)
    os.chdir(folder)
    os.environ.clear()
    os.environb.update(environment)
    serve()


def main(listener):
    _preload()
    os.write(1, b"ready\n")
    # The tests hold the other end of the standard input for as long as they run.
    while sys.stdin not in select([sys.stdin, listener], [], [])[0]:
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass  # clears away the forks that have ended
        client, _ = listener.accept()
        with client:
            if os.fork() == 0:
                try:
                    listener.close()
                    _become_worker(client)
                finally:
                    os._exit(1)


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])))
