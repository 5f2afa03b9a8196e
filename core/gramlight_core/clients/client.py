"""A client's folder, and the list of all clients.

client.json has the name, the scorecard profile and the language pairs. Each pair has a file for its
check settings, with the glossary, patterns and accepted words. One memory serves all pairs.
Folders and files have codes for names, so a client's name can be any text.
"""

import json
import re
import secrets
import time
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from gramlight_core.atomic_write import replacing
from gramlight_core.file_system import cause_of, patiently, remove, remove_folder
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.scorecard.profile import Profile
from gramlight_core.store.errors import LockedError
from gramlight_core.store.lock import Lock
from gramlight_core.store.records import as_type, encoded
from gramlight_core.text.fingerprints import fingerprint
from gramlight_core.text.languages.names import closest_tag, is_same_language, likely_tag

FORMAT_VERSION = 1
_CODE = re.compile("[0-9a-f]{16}")
_Record = TypeVar("_Record")


class ClientFileError(InputError):
    def __init__(self, path: Path, cause: Message | str | None) -> None:
        super().__init__(
            "A client's file, {file}, cannot be used: {cause}.", file=path, cause=cause
        )


@dataclass(frozen=True)
class ClientSettings:
    """What a job takes from its client as a copy, so that it checks the same without the client."""

    checks: CheckSettings = field(default_factory=CheckSettings)
    profile: Profile = field(default_factory=Profile)


class _Pair(NamedTuple):
    languages: Languages
    last_used: float


@dataclass(frozen=True)
class _Details:
    name: str
    profile: Profile = field(default_factory=Profile)
    pairs: tuple[_Pair, ...] = ()


@dataclass(frozen=True)
class Client:
    """Each call reads the files anew, as another window may have changed them."""

    folder: Path

    @property
    def code(self) -> str:
        return self.folder.name

    @property
    def memory_file(self) -> Path:
        """It does not exist until something is added to it."""
        return self.folder / "memory.sqlite"

    def name(self) -> str:
        return self._details().name

    def pairs(self) -> list[Languages]:
        return sorted(each.languages for each in self._details().pairs)

    def pair_for(self, languages: Languages) -> Languages | None:
        """The client's pair that a job in these languages belongs to, if it has one.

        "de" and "de-DE" are one target, and "pt-BR" and "pt-PT" are two. A target that names no
        region, as when it was guessed, takes the closest.
        """
        source, target = languages
        by_target = {p.target: p for p in self.pairs() if is_same_language(p.source, source)}
        closest = closest_tag(target, by_target)
        if closest and (target.isalpha() or likely_tag(closest) == likely_tag(target)):
            return by_target[closest]
        return None

    def last_used(self, pair: Languages) -> float:
        return dict(self._details().pairs).get(pair, 0.0)

    def settings(self, pair: Languages) -> ClientSettings:
        path = self._pair_file(pair)
        checks = _read(path, CheckSettings) if path.exists() else CheckSettings()
        return ClientSettings(checks, self._details().profile)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps another window from changing the client between a reading and a writing."""
        self._details()
        try:
            lock = Lock(self._details_file)
        except LockedError:
            raise InputError("Another window is changing this client. Try again.") from None
        with closing(lock):
            yield

    def store(self, pair: Languages, settings: ClientSettings) -> None:
        """For use within `locked`."""
        _write(self._pair_file(pair), settings.checks)
        _write(self._details_file, replace(self._details(), profile=settings.profile))

    def note_use(self, pair: Languages) -> None:
        """Adds the pair if it is new, and makes this the last client for it."""
        with self.locked():
            details = self._details()
            others = (each for each in details.pairs if each.languages != pair)
            _write(self._details_file, replace(details, pairs=(*others, _Pair(pair, time.time()))))

    def delete(self) -> None:
        """The details go last, so that a client that is only half deleted is still listed."""
        try:
            for path in sorted(self.folder.iterdir(), key=self._details_file.__eq__):
                remove(path)
            patiently(self.folder.rmdir)
        except OSError as error:
            raise ClientFileError(Path(error.filename), cause_of(error)) from error

    @property
    def _details_file(self) -> Path:
        return self.folder / "client.json"

    def _details(self) -> _Details:
        return _read(self._details_file, _Details)

    def _pair_file(self, pair: Languages) -> Path:
        return self.folder / f"{fingerprint(' '.join(pair))}.json"


class Clients:
    """The clients on this computer."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "clients"

    def __iter__(self) -> Iterator[Client]:
        return filter(None, (self.find(path.name) for path in sorted(self._folder.glob("*"))))

    def find(self, code: str) -> Client | None:
        """The code may come from someone else's job, so it must not lead out of the folder."""
        folder = self._folder / code
        return Client(folder) if _CODE.fullmatch(code) and folder.is_dir() else None

    def create(self, name: str) -> Client:
        name = self._unused(name)
        client = Client(self._folder / secrets.token_hex(8))
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            client.folder.mkdir()
        except OSError as error:
            raise ClientFileError(client.folder, error.strerror) from error
        try:
            _write(client._details_file, _Details(name))
        except InputError:
            remove_folder(client.folder)
            raise
        return client

    def rename(self, client: Client, name: str) -> None:
        with client.locked():
            _write(
                client._details_file, replace(client._details(), name=self._unused(name, client))
            )

    def last_for(self, languages: Languages) -> Client | None:
        """The client that was last given a job in these languages. A damaged one is passed over."""
        times: dict[Client, float] = {}
        for client in self:
            with suppress(ClientFileError):
                if pair := client.pair_for(languages):
                    times[client] = client.last_used(pair)
        return max(times, key=times.__getitem__, default=None)

    def _unused(self, name: str, owner: Client | None = None) -> str:
        name = " ".join(name.split())
        if not name:
            raise InputError("The client needs a name.")
        for client in self:
            with suppress(ClientFileError):
                if client != owner and name_key(client.name()) == name_key(name):
                    raise InputError("There is a client named {name} already.", name=name)
        return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, in spaces or in how accents are encoded."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _write(path: Path, record: object) -> None:
    with replacing(path) as draft:
        draft.write_bytes(encoded({"version": FORMAT_VERSION, "content": record}))


def _read(path: Path, kind: type[_Record]) -> _Record:
    try:
        stored = json.loads(patiently(path.read_bytes))
        if stored["version"] <= FORMAT_VERSION:
            record: _Record = as_type(kind, stored["content"])
            return record
    except OSError as error:
        raise ClientFileError(path, error.strerror) from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ClientFileError(path, Message("it is damaged")) from error
    raise ClientFileError(path, Message("a newer Gramlight wrote it. Update Gramlight to open it"))
