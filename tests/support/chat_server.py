"""A model server on this machine that answers as a test tells it to."""

import json
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from gramlight_core.models.chat.server import Server


@dataclass
class Reply:
    """An HTTP response, and the way in which it is sent."""

    body: object = b""  # bytes, or what is sent as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0  # seconds before the first byte
    trickle: float = 0  # seconds before each byte
    lost_bytes: int = 0  # at the end, where the connection closes


def completion(content, finish_reason="stop", tokens=None, prompt_tokens=0, **message):
    """`tokens` has a {text: logprob} for each token, of which the first was chosen."""
    text = content if isinstance(content, str | None) else json.dumps(content, ensure_ascii=False)
    message = {"role": "assistant", "content": text, **message}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    if tokens:
        tops = [[{"token": t, "logprob": p} for t, p in each.items()] for each in tokens]
        choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top} for top in tops]}
    return Reply({"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}})


def refusal(message, status=400):
    return Reply({"error": {"code": status, "message": message}}, status)


def question(request):
    """All the text of a request's messages."""
    return "\n".join(each["content"] for each in request["messages"])


CUT = completion('{"errors": [{"wor', "length")
MALFORMED = Reply(b"<html>It works!</html>")
TOO_LONG = refusal("request (9000 tokens) exceeds the available context size (4096 tokens)")
REFUSED = refusal("the model has crashed", 500)
SILENT = Reply(delay=3600)  # until the server is closed


class ScriptedServer(ThreadingHTTPServer):
    def __init__(self, answer, models):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.models = answer, models
        self.address = f"http://127.0.0.1:{self.server_port}/v1"
        self.server = Server(self.address, models[0] if models else "")
        self.requests = []  # the body of each question
        self.headers = []  # of each request, also for the list of models
        self.closing = Event()


@contextmanager
def chat_server(answer="OK", models=("scripted",)):
    """`answer` is a text, a value for JSON or a `Reply`, or a function from a request to one."""
    with ScriptedServer(answer, models) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(Reply({"data": [{"id": name} for name in self.server.models]}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        answer = self.server.answer
        answer = answer(request) if callable(answer) else answer
        self._send(answer if isinstance(answer, Reply) else completion(answer))

    def _send(self, reply):
        self.server.headers.append(dict(self.headers))
        if not self.path.endswith(("/v1/models", "/v1/chat/completions")):
            reply = Reply(b"Not found", 404)
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        headers = {"Content-Length": len(body)} | reply.headers
        lines = [f"HTTP/1.0 {reply.status} -", *(f"{k}: {v}" for k, v in headers.items()), "", ""]
        data = "\r\n".join(lines).encode() + body[: len(body) - reply.lost_bytes]
        if self.server.closing.wait(reply.delay):
            return
        with suppress(OSError):  # the client has given up
            for piece in (bytes([byte]) for byte in data) if reply.trickle else [data]:
                time.sleep(reply.trickle)
                self.wfile.write(piece)

    def log_message(self, *_):
        pass
