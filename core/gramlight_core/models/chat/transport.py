"""One request to a model server. All that Gramlight sends to one passes through here.

It keeps the rules for proxies, redirects and the key. An answer is whole, or it is a `ChatError`.
"""

import json
import os
import re
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from threading import Timer
from time import monotonic
from typing import TYPE_CHECKING, Any

from gramlight_core.messages import Message
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.server import KEY_VARIABLE, Server

if TYPE_CHECKING:
    from ssl import SSLContext

MAX_ANSWER_BYTES = 16_000_000  # thousands of tokens, each with its alternatives
_CONNECT_SECONDS = 10.0
_QUOTED_CHARACTERS = 300
# As llama.cpp, LM Studio, vLLM and OpenAI word it.
_CONTEXT_EXCEEDED = re.compile(r"context[ _](size|length|window)|n_ctx|prompt (is )?too long", re.I)
_NO_ENCRYPTION = re.compile(r"\[SSL|certificate", re.I)


def request(server: Server, path: str, body: Mapping[str, object] | None = None) -> Any:
    """Posts `body`, or gets the page without one, and returns the JSON that comes back."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        message = Message("{variable} has characters that no key has.", variable=KEY_VARIABLE)
        raise ChatError(Cause.REFUSED, message)
    status, content = _exchange_with_any_address(server, path, body, key)
    try:
        page = json.loads(content)
    except (ValueError, RecursionError):
        page = None
    error = page.get("error") if isinstance(page, dict) else None
    if status != HTTPStatus.OK or error:
        raise _refusal(server, status, _reason(error or page, key))
    if page is None:
        raise not_the_api(server)
    return page


def not_the_api(server: Server) -> ChatError:
    message = Message("{address} does not answer as a model server does.", address=server.address)
    return ChatError(Cause.MALFORMED, message)


def too_long() -> ChatError:
    message = Message("The text is too long for the model. Give it a larger context in its server.")
    return ChatError(Cause.TOO_LONG, message)


def _exchange_with_any_address(
    server: Server, path: str, body: Mapping[str, object] | None, key: str
) -> tuple[int, bytes]:
    failures = []
    for host in server.loopback_addresses or (server.host,):
        try:
            return _exchange(server, host, path, body, key)
        except ChatError as error:
            if error.cause is not Cause.UNREACHABLE:
                raise
            failures.append(error)
    raise failures[0]


def _exchange(
    server: Server, host: str, path: str, body: Mapping[str, object] | None, key: str
) -> tuple[int, bytes]:
    import httpx2

    # Compressed, a small answer could unpack to any size.
    headers = {"Accept-Encoding": "identity", "Content-Type": "application/json"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    started = monotonic()
    try:
        url = httpx2.URL(f"{server.address}/{path}")
        client = httpx2.Client(
            headers=headers | {"Host": url.netloc.decode()},
            timeout=httpx2.Timeout(server.timeout, connect=min(server.timeout, _CONNECT_SECONDS)),
            follow_redirects=False,
            verify=_certificates(),
            trust_env=not server.loopback_addresses,  # which is where proxies come from
        )
    except (httpx2.InvalidURL, ImportError, OSError, ValueError):  # or a proxy that cannot be used
        raise _unreachable(server) from None
    # The client's timeout is for each read, which an answer that trickles in would never reach.
    deadline = Timer(server.timeout, client.close)
    deadline.daemon = True
    try:
        with client:
            deadline.start()
            with client.stream(
                "GET" if body is None else "POST",
                url.copy_with(host=host),
                content=None if body is None else json.dumps(body),
                extensions={} if host == server.host else {"sni_hostname": server.host},
            ) as response:
                content = bytearray()
                for chunk in response.iter_raw():
                    content += chunk
                    if len(content) > MAX_ANSWER_BYTES:
                        message = Message("The server's answer is far too large.")
                        raise ChatError(Cause.OVERSIZED, message)
                return response.status_code, bytes(content)
    # The library's own words are left out, as they can repeat a header.
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError, UnicodeError) as error:
        raise _unreachable(server, str(error)) from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        if isinstance(error, httpx2.TimeoutException) or monotonic() - started >= server.timeout:
            message = Message("The model gave no answer in {seconds:g} s.", seconds=server.timeout)
            raise ChatError(Cause.TIMEOUT, message) from None
        raise ChatError(Cause.CUT, Message("The server broke off its answer.")) from None
    finally:
        deadline.cancel()


@cache
def _certificates() -> "SSLContext":
    """Loading them takes longer than a short answer does."""
    import httpx2

    return httpx2.create_ssl_context()


def _unreachable(server: Server, reason: str = "") -> ChatError:
    message = Message("{address} cannot be reached. Is the server running?", address=server.address)
    if _NO_ENCRYPTION.search(reason):
        message = Message(
            "{address} has no certificate that this computer trusts.", address=server.address
        )
    return ChatError(Cause.UNREACHABLE, message)


def _reason(error: object, key: str) -> str:
    """The server's own words, in one line and without the key."""
    words = error.get("message", error.get("detail")) if isinstance(error, dict) else error
    if not isinstance(words, str):
        return ""
    words = words.replace(key, "…") if key else words
    return " ".join("".join(c if c.isprintable() else " " for c in words).split())


def _refusal(server: Server, status: int, reason: str) -> ChatError:
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        message = Message(
            "{address} redirects to another address, which Gramlight never follows.",
            address=server.address,
        )
    elif status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        # Not quoted: some servers repeat a part of the key.
        message = Message(
            "The server denied access. If it needs a key, put that in the environment variable "
            "{variable}.",
            variable=KEY_VARIABLE,
        )
    elif status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or _CONTEXT_EXCEEDED.search(reason):
        return too_long()
    elif reason:
        message = Message("The server refused: {reason}", reason=reason[:_QUOTED_CHARACTERS])
    elif status == HTTPStatus.NOT_FOUND:
        message = Message(
            "{address} has no chat API. Its address usually ends in /v1.", address=server.address
        )
    else:
        message = Message("The server refused, with HTTP status {status}.", status=status)
    return ChatError(Cause.REFUSED, message)
