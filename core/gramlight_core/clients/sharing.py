"""How terms, settings and translations pass between a job and its client.

Each side gets only what the other has changed since they last shared. So two jobs of a client do
not undo each other's additions, and an old job does not bring back a term that was removed.
"""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

from gramlight_core.clients.client import Client, ClientSettings
from gramlight_core.job.client import CLIENT, ClientLink, client_link_of
from gramlight_core.job.cues import unit_rows, unit_texts
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.memory import Unit
from gramlight_core.job.work import Changes
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, check_settings_of
from gramlight_core.qa.vocabulary.terms import merged
from gramlight_core.scorecard.profile import PROFILE, Profile, profile_of
from gramlight_core.store.records import encoded
from gramlight_core.text.fingerprints import fingerprint

_PROFILE = "profile"


class _Entry(NamedTuple):
    """One term, pattern, word or switch, or the whole of any other setting."""

    setting: str  # a field of `CheckSettings`, or the profile
    value: Any


_Entries = dict[str, _Entry]  # by fingerprint


class Difference(NamedTuple):
    """What adding a job would change in its client."""

    new_terms: int  # or changed ones
    removed_terms: int
    other_settings: int


def pair_of(link: ClientLink) -> Languages:
    return Languages(link.source_language, link.target_language)


def choose_client(
    job: Job, client: Client | None, languages: Languages, typed: Languages | None = None
) -> Changes:
    """Gives the job the client's settings, and makes this the last client for the languages.

    A job that had no client keeps its own settings too. One that had another keeps only the
    languages that the user named, which `typed` replaces.
    """
    link, own = client_link_of(job), _settings_of(job)
    source, target = typed or (own.checks.source_language, own.checks.target_language)
    own = ClientSettings() if link else own
    own = replace(own, checks=replace(own.checks, source_language=source, target_language=target))
    if client is None:
        return _as_changes(own) | CLIENT.to(None)
    pair = client.pair_for(languages) or languages
    theirs = _entries(client.settings(pair))
    client.note_use(pair)
    job_code = link.job if link else secrets.token_hex(8)
    link = ClientLink(client.code, job_code, *pair, shared=tuple(theirs))
    return _as_changes(_merged(theirs, _entries(own), ())) | CLIENT.to(link)


def add_settings(job: Job, link: ClientLink, client: Client) -> Changes:
    """Stores the job's changes in the client. The job itself only notes that they are shared."""
    own = _entries(_settings_of(job))
    with client.locked():
        theirs = _entries(client.settings(pair_of(link)))
        client.store(pair_of(link), _merged(theirs, own, link.shared))
    return CLIENT.to(replace(link, shared=tuple(own)))


def take_settings(job: Job, link: ClientLink, client: Client) -> Changes:
    """Brings in what other jobs have added to the client. No changes if there is nothing."""
    theirs = _entries(client.settings(pair_of(link)))
    if theirs.keys() == set(link.shared):
        return Changes()
    settings = _merged(theirs, _entries(_settings_of(job)), link.shared)
    return _as_changes(settings) | CLIENT.to(replace(link, shared=tuple(theirs)))


def difference(job: Job, link: ClientLink, client: Client) -> Difference:
    own = _entries(_settings_of(job))
    if own.keys() == set(link.shared):
        return Difference(0, 0, 0)
    before = client.settings(pair_of(link))
    theirs = _entries(before)
    after = _merged(theirs, own, link.shared)
    old, new = ({t.source or t.forbidden: t for t in s.checks.glossary} for s in (before, after))
    result = _entries(after)
    changed = ((theirs | result)[each] for each in theirs.keys() ^ result.keys())
    return Difference(
        new_terms=sum(old.get(key) != term for key, term in new.items()),
        removed_terms=len(old.keys() - new.keys()),
        other_settings=len({each.setting for each in changed} - {"glossary"}),
    )


def confirmed_units(job: Job, link: ClientLink) -> list[Unit]:
    confirmed = job.work[CONFIRMED]
    units = (unit_rows(job, segment) for segment in sorted(confirmed))
    whole = (unit_texts(job, rows) for rows in units if rows and all(map(confirmed.get, rows)))
    pairs = ((source.plain, translation.plain) for source, translation in whole)
    return [
        Unit(*pair, *pair_of(link)) for pair in dict.fromkeys(pairs) if all(map(str.strip, pair))
    ]


def origin_key(job: Job, link: ClientLink) -> str:
    """Adding a job again replaces its translations, but not those of its earlier versions."""
    sources = "\n".join(map(job.source_text, range(len(job))))
    return " ".join([link.job, *pair_of(link), fingerprint(sources)])


def _settings_of(job: Job) -> ClientSettings:
    return ClientSettings(check_settings_of(job), profile_of(job))


def _as_changes(settings: ClientSettings) -> Changes:
    checks = None if settings.checks == CheckSettings() else settings.checks
    profile = None if settings.profile == Profile() else settings.profile
    return CHECK_SETTINGS.to(checks) | PROFILE.to(profile)


def _defaults() -> dict[str, Any]:
    return _by_setting(ClientSettings())


def _by_setting(settings: ClientSettings) -> dict[str, Any]:
    checks = {each.name: getattr(settings.checks, each.name) for each in fields(CheckSettings)}
    return checks | {_PROFILE: settings.profile}


def _entries(settings: ClientSettings) -> _Entries:
    """A setting that is at its default has no entry."""
    entries: list[_Entry] = []
    defaults = _defaults()
    for name, value in _by_setting(settings).items():
        if isinstance(value, Mapping):
            entries += (_Entry(name, each) for each in value.items())
        elif defaults[name] == ():
            entries += (_Entry(name, each) for each in value)
        elif value != defaults[name]:
            entries.append(_Entry(name, value))
    return {fingerprint(encoded(each).decode("utf-8", "surrogatepass")): each for each in entries}


def _merged(theirs: _Entries, own: _Entries, shared: Collection[str]) -> ClientSettings:
    """The client's entries with the job's changes. Where both changed a setting, the job wins."""
    shared = set(shared)
    kept = {key: each for key, each in theirs.items() if key in own or key not in shared}
    added = {key: each for key, each in own.items() if key not in shared}
    values = _defaults()
    by_setting: dict[str, list[Any]] = {}
    for name, value in (kept | added).values():
        by_setting.setdefault(name, []).append(value)
    for name, found in by_setting.items():
        if isinstance(values[name], Mapping):
            values[name] = dict(found)
        else:
            values[name] = tuple(found) if values[name] == () else found[-1]
    profile, values["glossary"] = values.pop(_PROFILE), merged(values["glossary"])
    return ClientSettings(CheckSettings(**values), profile)
