"""Where a model is served, and whether that is this computer."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import urlsplit

from gramlight_core.messages import InputError

KEY_VARIABLE = "GRAMLIGHT_LLM_KEY"
DEFAULT_TIMEOUT_SECONDS = 300.0  # a server may first have to load its model

# Narrower than a URL, so that no two libraries can read different hosts from it.
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(/[\w./~%:+-]*)?", re.A | re.I)
# Ollama lists these beside its local models, but passes their questions on to its own service.
_OLLAMA_CLOUD_MODEL = re.compile(r":(.*-)?cloud$")


@dataclass(frozen=True)
class Server:
    """A value that holds no key and no connection. Making one sends nothing."""

    address: str  # the API's base, such as http://localhost:8080/v1
    model: str = ""
    timeout: float = DEFAULT_TIMEOUT_SECONDS  # for one whole answer

    def __post_init__(self) -> None:
        object.__setattr__(self, "address", _base_address(self.address))

    @property
    def host(self) -> str:
        return (urlsplit(self.address).hostname or "").removesuffix(".")

    @property
    def loopback_addresses(self) -> tuple[str, ...]:
        """The IP addresses to try, if the host is this computer. No name is looked up."""
        if self.host == "localhost":
            return ("127.0.0.1", "::1")
        try:
            ip = _ip_address(self.host)
        except (OSError, ValueError):
            return ()
        if ip.is_unspecified:  # as a server that listens everywhere prints its address
            return ("127.0.0.1",) if ip.version == 4 else ("::1",)
        return (str(ip),) if ip.is_loopback else ()

    @property
    def remote_host(self) -> str | None:
        """The other computer that texts would go to. None if they stay on this one."""
        if not self.loopback_addresses:
            return self.host
        return "ollama.com" if _OLLAMA_CLOUD_MODEL.search(self.model) else None


def _ip_address(host: str) -> IPv4Address | IPv6Address:
    if ":" in host:
        ip = IPv6Address(host)
        return ip.ipv4_mapped or ip
    return IPv4Address(socket.inet_aton(host))  # which also reads short forms, such as 127.1


def _base_address(typed: str) -> str:
    """No error repeats what was typed, as that may hold a key."""
    address = typed.strip()
    if "@" in address or "?" in address:
        raise InputError(
            "The server's address cannot hold a key, a password or a query. Put a key in the "
            "environment variable {variable}.",
            variable=KEY_VARIABLE,
        )
    if "://" not in address:
        address = f"http://{address}"
    try:
        parts = urlsplit(address)
        is_address = _ADDRESS.fullmatch(address) and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address:
        raise InputError("The server's address should look like http://localhost:8080/v1.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"
