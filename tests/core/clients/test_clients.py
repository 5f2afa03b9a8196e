import json
import random
from dataclasses import fields, replace
from xml.etree import ElementTree

import pytest

from gramlight_core import InputError
from gramlight_core.clients import sharing
from gramlight_core.clients.client import Clients
from gramlight_core.clients.exporting import export_terms, export_translations
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.importing.glossary.reading import read_glossary
from gramlight_core.job.client import client_link_of
from gramlight_core.job.job import CONFIRMED
from gramlight_core.job.memory import Unit
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, Pattern, check_settings_of
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.rating.packages import make_keys
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.scorecard.profile import PROFILE, Profile, profile_of
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.packages import write_packages
from gramlight_core.store.saved_job import new_job_rows
from support.study import small_job

GERMAN, FRENCH = Languages("en", "de"), Languages("en", "fr")
CHECKS = CheckSettings(
    switched={"numbers": False},
    glossary=(Term("secretterm", ("Geheim",), ("Offen",), "a note"),),
    patterns=(Pattern("secretpattern", message="why"),),
    words=("secretword",),
)
STRICT = Profile("secretprofile", pass_mark=99.0)
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


@pytest.fixture
def clients(tmp_path):
    return Clients(tmp_path / "home")


@pytest.fixture
def acme(clients):
    job = job_for(client := clients.create("Acme"))
    job.apply(CHECK_SETTINGS.to(CHECKS) | PROFILE.to(STRICT))
    add(job, client)
    return client


def job_for(client, languages=GERMAN):
    job = small_job()
    job.apply(sharing.choose_client(job, client, languages))
    return job


def add(job, client):
    job.apply(sharing.add_settings(job, client_link_of(job), client))


def change(job, **settings):
    job.apply(CHECK_SETTINGS.to(replace(check_settings_of(job), **settings)))


def test_the_next_job_gets_all_settings_and_keeps_them_in_its_file(acme, tmp_path):
    write_job(path := tmp_path / "job.gramlight", new_job_rows(job_for(acme)))
    acme.delete()
    job = read_job(path).job
    assert (check_settings_of(job), profile_of(job)) == (CHECKS, STRICT)
    assert b"Acme" not in path.read_bytes()
    assert not acme.folder.exists()


def test_each_field_of_the_check_settings_lasts(clients):
    def unusual(value):
        if isinstance(value, str):
            return "de-DE"
        return replace(value, **{fields(value)[0].name: 7})

    plain = {f.name: getattr(CHECKS, f.name) for f in fields(CHECKS)}
    default = CheckSettings()
    checks = replace(
        CHECKS, **{name: unusual(v) for name, v in plain.items() if v == getattr(default, name)}
    )
    job = job_for(client := clients.create("Acme"))
    job.apply(CHECK_SETTINGS.to(checks))
    add(job, client)
    assert check_settings_of(job_for(client)) == checks


def test_another_language_pair_shares_only_the_profile(acme):
    job = job_for(acme, FRENCH)
    assert (check_settings_of(job), profile_of(job)) == (CheckSettings(), STRICT)


@pytest.mark.parametrize("by_way_of_none", [False, True])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_nothing_follows_a_job_to_another_client(clients, acme, by_way_of_none, is_deleted):
    job, other = job_for(acme), clients.create("Other")
    change(job, words=("secretword", "secretunshared"))
    if is_deleted:
        acme.delete()
    for client in [None] * by_way_of_none + [other]:
        job.apply(sharing.choose_client(job, client, GERMAN))
    add(job, other)
    assert (check_settings_of(job), profile_of(job)) == (CheckSettings(), Profile())
    assert not any(b"secret" in path.read_bytes() for path in other.folder.iterdir())


def test_a_job_without_a_client_brings_its_own_terms(acme):
    job = small_job()
    change(job, glossary=(Term("boat", ("Boot",)),))
    job.apply(sharing.choose_client(job, acme, GERMAN))
    assert [term.source for term in check_settings_of(job).glossary] == ["secretterm", "boat"]
    assert sharing.difference(job, client_link_of(job), acme) == (1, 0, 0)
    assert acme.settings(GERMAN).checks == CHECKS


def test_a_corrected_term_replaces_the_old_one_and_an_old_job_does_not_bring_it_back(acme):
    old, new = job_for(acme), job_for(acme)
    change(new, glossary=(corrected := Term("secretterm", ("Vertraulich",)),), switched={})
    assert sharing.difference(new, client_link_of(new), acme) == (1, 0, 1)
    add(new, acme)
    add(old, acme)
    assert acme.settings(GERMAN).checks == replace(CHECKS, glossary=(corrected,), switched={})
    old.apply(sharing.take_settings(old, client_link_of(old), acme))
    assert check_settings_of(old) == check_settings_of(new)
    assert not sharing.take_settings(old, client_link_of(old), acme)


@pytest.mark.parametrize("seed", range(3))
def test_jobs_that_share_in_any_order_lose_no_word(clients, seed):
    rng, client = random.Random(seed), clients.create("Acme")
    jobs, added, removed = [job_for(client) for _ in range(3)], set(), set()
    for number in range(25):
        job = rng.choice(jobs)
        words = check_settings_of(job).words
        if words and rng.random() < 0.3:
            removed.add(gone := rng.choice(words))
            change(job, words=tuple(each for each in words if each != gone))
        else:
            added.add(f"word{number}")
            change(job, words=(*words, f"word{number}"))
        if rng.random() < 0.4:
            add(job, client)
        if rng.random() < 0.4:
            job.apply(sharing.take_settings(job, client_link_of(job), client))
    for job in jobs:
        add(job, client)
    assert set(client.settings(GERMAN).checks.words) == added - removed


def test_a_client_that_another_window_is_changing_is_left_alone(acme):
    job = job_for(acme)
    with acme.locked(), pytest.raises(InputError, match="Another window"):
        add(job, acme)


@pytest.mark.parametrize(
    ("stored", "wanted", "fits"),
    [
        ("en-US de-DE", "en de", True),
        ("en de", "en-GB de_DE", True),
        ("de en-GB", "de en", True),
        ("en pt-BR", "en pt-PT", False),
        ("en zh-CN", "en zh-TW", False),
        ("en de", "de en", False),
        ("en de", "fr de", False),
    ],
)
def test_which_languages_are_the_same_pair(clients, stored, wanted, fits):
    job_for(client := clients.create("Acme"), Languages(*stored.split()))
    assert clients.last_for(Languages(*wanted.split())) == (client if fits else None)


def test_the_last_client_is_that_of_the_pair(clients, acme):
    job_for(other := clients.create("Other"))
    job_for(acme, FRENCH)
    assert (clients.last_for(GERMAN), clients.last_for(FRENCH)) == (other, acme)


def test_a_name_is_any_text_but_never_a_file_s(clients):
    names = ["CON", "a/b\\..:*?", "..", "Müller & 삼성 <b>", "x" * 500, "\ud83d"]
    made = [clients.create(name) for name in names]
    assert [client.name() for client in made] == names
    assert set(clients) == set(made)
    for refused in (" ", " con ", "Mu\u0308ller & 삼성 <b>"):
        with pytest.raises(InputError):
            clients.create(refused)
    clients.rename(made[0], "Con")
    assert made[0].name() == "Con"
    assert clients.find("..") is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"\xff\x00[", "damaged"),
        (b"[]", "damaged"),
        (b'{"version": 1, "content": {"name": 3, "words": 3}}', "damaged"),
        (b'{"version": 2, "content": {}}', "newer Gramlight"),
    ],
)
def test_an_unreadable_file_is_named_and_never_overwritten(clients, acme, content, cause):
    job = job_for(acme)
    for path in list(acme.folder.glob("*.json")):
        whole = path.read_bytes()
        assert json.loads(whole)["version"] == 1
        path.write_bytes(content)
        with pytest.raises(InputError, match=f"{path.name}.*{cause}"):
            add(job, acme)
        assert path.read_bytes() == content
        clients.last_for(GERMAN)
        path.write_bytes(whole)


def test_nothing_of_a_client_goes_into_a_package(acme, tmp_path):
    job = job_for(acme)
    keys = make_keys(job, StudyPlan(("one",)))
    (path,) = write_packages(job, keys, "13a", tmp_path / "packages")
    for secret in ("secret", "Geheim", "Acme", acme.code):
        assert secret.encode() not in path.read_bytes()
    assert check_settings_of(read_job(path).job) == CheckSettings()


def test_only_confirmed_translations_are_added(acme):
    job = job_for(acme)
    job.apply(CONFIRMED.at(1, True))
    assert sharing.confirmed_units(job, client_link_of(job)) == [
        Unit(job.source_text(1), job.translation(1), "en", "de")
    ]


def test_the_tmx_has_every_pair_and_reads_back(acme, tmp_path):
    with pytest.raises(InputError, match="no translations"):
        export_translations(acme, tmp_path / "a.tmx")
    units = [Unit("a <b> & c\nd", " 배 🌶 ", "en", "ko"), Unit("Boot", "boat", "de-CH", "en")]
    MemoryFile(acme.memory_file).add("key", "job", [*units, Unit("x\x0by", "z", "en", "ko")])
    path = tmp_path / "a.tmx"
    assert export_translations(acme, path) == 3
    header, body = ElementTree.parse(path).getroot()
    required = "creationtool creationtoolversion segtype o-tmf adminlang srclang datatype"
    assert set(header.attrib) == set(required.split())
    read = [Unit(*(v.findtext("seg") for v in tu), *(v.get(XML_LANG) for v in tu)) for tu in body]
    assert read == [*units, Unit("x y", "z", "en", "ko")]
    assert [tu.get("srclang") for tu in body] == ["en", "de-CH", "en"]
    list((again := MemoryFile(tmp_path / "again")).add_file(path))
    assert set(again.units()) == set(read)


def test_the_tbx_reads_back_with_notes_and_forbidden_words(clients, tmp_path):
    job = job_for(client := clients.create("Acme"))
    with pytest.raises(InputError, match="no terms"):
        export_terms(client, tmp_path / "a.tbx")
    terms = (
        Term("R&D <unit>", ("F&E", "Forschung"), ("R&D",), "one\ntwo"),
        Term("", ("Mobiltelefon",), ("Handy",)),
    )
    change(job, glossary=terms)
    add(job, client)
    path = tmp_path / "a.tbx"
    assert export_terms(client, path) == 2
    assert read_glossary(path, GERMAN).terms == terms
    entry = ElementTree.parse(path).find("text/body/termEntry")
    assert [each.tag for each in entry] == ["note", "note", "langSet", "langSet"]
    assert [each.text for each in entry.iter("termNote")] == [
        f"{status}Term-admn-sts" for status in ("preferred", "admitted", "deprecated")
    ]
