"""The chat client, against a scripted server on this machine."""

import logging
import pickle
import socket
import traceback
from dataclasses import replace

import pytest

from gramlight_core import InputError
from gramlight_core.models.chat.client import chat, list_models, with_model
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.server import KEY_VARIABLE, Server
from gramlight_core.models.chat.transport import MAX_ANSWER_BYTES
from support import chat_server as scripts
from support.chat_server import Reply, chat_server, completion, question, refusal

KEY = "sk-a-secret-key"
PROXY_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")


def ask(server, text="Hello", **options):
    return chat(server, [{"role": "user", "content": text}], **options)


def failure(server, text="Hello"):
    with pytest.raises(ChatError) as caught:
        ask(server, text).json()
    return caught.value


@pytest.fixture(autouse=True)
def looked_up(monkeypatch):
    """The hosts that were looked up. Each leads to 127.0.0.1, so nothing leaves this machine."""
    hosts, resolve = [], socket.getaddrinfo

    def to_loopback(host, *rest, **options):
        hosts.append(host)
        return resolve("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    for name in (*PROXY_VARIABLES, "no_proxy", KEY_VARIABLE):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    return hosts


@pytest.mark.parametrize(
    ("typed", "address", "remote_host"),
    [
        (" localhost:81 ", "http://localhost:81/v1", None),
        ("HTTP://LocalHost.:81/v1/", "http://localhost.:81/v1", None),
        ("http://127.0.0.2:81/v1/chat/completions", "http://127.0.0.2:81/v1", None),
        ("127.1:81", "http://127.1:81/v1", None),
        ("0.0.0.0:81", "http://0.0.0.0:81/v1", None),
        ("http://[::1]:81", "http://[::1]:81/v1", None),
        ("http://[::ffff:127.0.0.1]", "http://[::ffff:127.0.0.1]/v1", None),
        ("192.0.2.1:81", "http://192.0.2.1:81/v1", "192.0.2.1"),
        (
            "https://localhost.invalid/api/v1",
            "https://localhost.invalid/api/v1",
            "localhost.invalid",
        ),
        ("127.0.0.1.invalid", "http://127.0.0.1.invalid/v1", "127.0.0.1.invalid"),
    ],
)
def test_an_address_is_understood_without_looking_it_up(typed, address, remote_host, looked_up):
    server = Server(typed)
    assert (server.address, server.remote_host, looked_up) == (address, remote_host, [])


@pytest.mark.parametrize(
    "typed",
    [
        *("", "ftp://a.invalid", "http://", "a.invalid:99999", "a.invalid:0", "http://[::1", "a b"),
        *(f"http://me:{KEY}@a.invalid", f"a.invalid/v1?key={KEY}", f"a.invalid/v1#{KEY}"),
    ],
)
def test_another_address_is_refused_and_not_repeated(typed):
    with pytest.raises(InputError) as caught:
        Server(typed)
    assert KEY not in str(caught.value)


def test_ollama_s_cloud_models_are_not_on_this_computer():
    names = ("gpt-oss:120b-cloud", "glm-4.6:cloud", "cloud-reader:8b")
    assert [Server("localhost:81", name).remote_host for name in names] == [
        *["ollama.com"] * 2,
        None,
    ]


def test_a_question_takes_its_schema_and_gets_probabilities():
    reply = completion("4", tokens=[{"4": -0.1, "5": -2.5}])
    with chat_server(reply) as scripted:
        answer = ask(scripted.server, schema={"type": "integer"}, logprobs=True)
    (request,) = scripted.requests
    assert request["response_format"]["json_schema"]["schema"] == {"type": "integer"}
    assert (request["model"], request["logprobs"]) == ("scripted", True)
    assert (answer.json(), answer.tokens[0].alternatives) == (4, {"4": -0.1, "5": -2.5})
    assert "Authorization" not in scripted.headers[0]


def test_a_server_without_schemas_or_probabilities_is_asked_without():
    def answer(request):
        lacking = [name for name in ("logprobs", "response_format") if name in request]
        return refusal(f"{lacking[0]} is not supported") if lacking else '```json\n{"a": 1}\n```'

    with chat_server(answer) as scripted:
        given = ask(scripted.server, schema={"type": "object"}, logprobs=True)
    assert (given.json(), given.tokens) == ({"a": 1}, ())


def test_a_model_is_chosen_only_if_it_is_the_only_one():
    with chat_server(models=("a",)) as scripted:
        assert with_model(Server(scripted.address)).model == "a"
        scripted.models = ("a", "b")
        assert list_models(scripted.server) == ["a", "b"]
        with pytest.raises(InputError, match="a, b"):
            with_model(Server(scripted.address))
        with pytest.raises(InputError, match="ends in /v1"):
            list_models(Server(scripted.address.replace("/v1", "/api")))


@pytest.mark.parametrize("opening", [["<think>"], []])
def test_thinking_is_no_part_of_the_text_or_its_tokens(opening):
    pieces = [*opening, "2", " or ", "4", "</think>", "\n", "4"]
    reply = completion("".join(pieces), tokens=[{each: -n} for n, each in enumerate(pieces)])
    with chat_server(reply) as scripted:
        answer = ask(scripted.server, logprobs=True)
    assert (answer.text, [token.logprob for token in answer.tokens]) == ("4", [1 - len(pieces)])


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_a_model_that_thinks_is_given_the_tokens_for_it(field):
    def answer(request):
        if request["max_tokens"] < 1000:
            return completion(None, "length", **{field: "Let me see"})
        return completion("4", **{field: "Let me see. 4."})

    with chat_server(answer) as scripted:
        assert ask(scripted.server, max_tokens=5).text == "4"


@pytest.mark.parametrize("context", [512, 2048, 4096])
@pytest.mark.parametrize("kept", [lambda n: n, lambda n: n // 2 + 2], ids=["all", "half"])
def test_a_question_that_the_server_shortened_is_too_long(context, kept):
    """As Ollama does it, in its earlier and its later versions."""

    def answer(request):
        count = len(question(request).split())
        return completion("[]", prompt_tokens=count if count <= context else kept(context))

    with chat_server(answer) as scripted:
        for words in (10, context // 2 + 2, context - 5):
            assert ask(scripted.server, "word " * words).json() == []
        for words in (context * 3 // 2, context * 5):
            assert failure(scripted.server, "word " * words).cause is Cause.TOO_LONG


LM_STUDIO_TOO_LONG = (
    "Trying to keep the first 9000 tokens... with context length of only 4096 tokens"
)
FAILURES = {
    "length": (scripts.CUT, Cause.CUT),
    "closed early": (replace(completion("[]"), lost_bytes=5), Cause.CUT),
    "a web page": (scripts.MALFORMED, Cause.MALFORMED),
    "no choice": (Reply({"choices": []}), Cause.MALFORMED),
    "a list": (Reply([1]), Cause.MALFORMED),
    "deep": (Reply(b"[" * 100_000), Cause.MALFORMED),
    "empty": (completion(" \n"), Cause.MALFORMED),
    "only thinking": (completion("<think>[]"), Cause.MALFORMED),
    "prose": (completion("Looks fine."), Cause.MALFORMED),
    "half a character": (completion('["\\ud83d"]'), Cause.MALFORMED),
    "llama.cpp's context": (scripts.TOO_LONG, Cause.TOO_LONG),
    "LM Studio's context": (Reply({"error": LM_STUDIO_TOO_LONG}, 400), Cause.TOO_LONG),
    "crash": (scripts.REFUSED, Cause.REFUSED),
    "an error with status 200": (Reply({"error": "Unexpected endpoint"}), Cause.REFUSED),
    "filtered": (completion("[]", "content_filter"), Cause.REFUSED),
    "endless": (Reply(b" " * (MAX_ANSWER_BYTES + 1)), Cause.OVERSIZED),
}


@pytest.mark.parametrize("name", FAILURES)
def test_each_failure_has_its_cause_also_in_another_process(name):
    reply, cause = FAILURES[name]
    with chat_server(reply) as scripted:
        error = failure(scripted.server)
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.cause, str(copy)) == (cause, str(error))


@pytest.mark.parametrize("reply", [scripts.SILENT, replace(completion("[]"), trickle=0.02)])
def test_the_time_limit_is_for_the_whole_answer(reply):
    with chat_server(reply) as scripted:
        assert failure(replace(scripted.server, timeout=0.2)).cause is Cause.TIMEOUT


def test_a_port_where_nothing_listens_is_unreachable():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        server = Server(f"127.0.0.1:{bound.getsockname()[1]}", "a", timeout=1)
        assert failure(server).cause is Cause.UNREACHABLE


def test_only_another_computer_is_reached_through_the_proxy(monkeypatch, looked_up):
    with chat_server("direct") as scripted, chat_server("proxied") as proxy:
        for name in PROXY_VARIABLES:
            monkeypatch.setenv(name, proxy.address.removesuffix("/v1"))
        for host in ("127.0.0.1", "localhost", "127.1", "0.0.0.0"):
            assert ask(Server(f"{host}:{scripted.server_port}", "a")).text == "direct"
        assert (proxy.headers, set(looked_up)) == ([], {"127.0.0.1"})
        assert ask(Server(f"models.invalid:{scripted.server_port}", "a")).text == "proxied"


@pytest.mark.parametrize("host", ["localhost", "models.invalid"])
@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(host, status):
    with chat_server() as elsewhere:
        redirect = Reply(
            status=status, headers={"Location": f"{elsewhere.address}/chat/completions"}
        )
        with chat_server(redirect) as scripted:
            error = failure(Server(f"{host}:{scripted.server_port}", "a"))
    assert ("redirects" in str(error), elsewhere.headers) == (True, [])


@pytest.mark.parametrize(
    "reply",
    [
        refusal(f"Wrong key {KEY[:9]}***", 401),
        refusal(f"You sent: Bearer {KEY}", 500),
        Reply(headers={f"Bad header {KEY}": ""}),
    ],
)
def test_the_key_is_sent_but_never_shown(reply, monkeypatch, caplog):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    with chat_server(reply) as scripted, caplog.at_level(logging.INFO):
        error = failure(scripted.server)
    assert scripted.headers[0]["Authorization"] == f"Bearer {KEY}"
    shown = [
        *traceback.format_exception(error),
        caplog.text,
        pickle.dumps((error, scripted.server)),
    ]
    assert KEY[:9] not in str(shown)


def test_a_key_that_no_header_can_hold_is_not_shown(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, f"{KEY}\nü")
    with chat_server() as scripted:
        assert str(failure(scripted.server)) == f"{KEY_VARIABLE} has characters that no key has."
