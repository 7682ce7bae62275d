import json
import socket
import zlib
from contextlib import suppress

import pytest
from kazoo.exceptions import NoNodeError

import pod
import reconfigure
import served
import tenant_file
import tenant_recovery
import tenants
import zuul_conf


def store_as_zuul(zk, names, uuid="1"):
    with suppress(NoNodeError):
        zk.delete(tenants.STORED, recursive=True)
    data = zlib.compress(
        json.dumps({"unparsed_abide": {"uuid": uuid, "tenants": {name: {} for name in names}}}).encode()
    )
    for number, shard in enumerate((data[:10], data[10:])):
        zk.create(f"{tenants.STORED}/{number:010}", shard, makepath=True)


def comparison(zk):
    return tenants.describe(zk, tenants.read_stored(zk))["stored"]


def test_what_is_stored_is_held_against_what_was_confirmed(zk, new_zk):
    store_as_zuul(zk, "a")
    assert comparison(zk) == "unconfirmed"
    tenants.confirm(zk, b"file", "revision")
    store_as_zuul(zk, "a", uuid="2")
    assert comparison(zk) == "same"
    store_as_zuul(zk, "ab")
    assert comparison(zk) == "other"
    tenants.withdraw(zk)
    assert comparison(zk) == "withdrawn"
    assert tenants.last_good(zk) == tenants.last_good(new_zk) == b"file"


def test_a_cached_setting_that_changes_shows(zk):
    tenants.confirm(zk, b"file", "revision")
    pod.set_option("scheduler", "prometheus_port", "1")
    assert not tenants.describe(zk, None)["settingsChanged"]
    pod.set_option("scheduler", "default_ansible_version", "9")
    assert tenants.describe(zk, None)["settingsChanged"]


@pytest.mark.parametrize(
    ("stored", "has_last_good", "mount_has_tenants", "sources"),
    [
        ("same", True, True, ["stored", "mounted", "last-good", "mounted"]),
        ("other", True, True, ["last-good", "mounted", "last-good", "mounted"]),
        ("withdrawn", True, False, ["last-good"] * 4),
        ("withdrawn", False, True, ["mounted"] * 4),
        ("unconfirmed", False, True, ["stored", "mounted", "mounted", "mounted"]),
        ("unconfirmed", False, False, ["stored"] * 4),
    ],
)
def test_what_a_scheduler_starts_on_after_each_failure(stored, has_last_good, mount_has_tenants, sources):
    assert [
        tenant_recovery.choose_source(stored, failures, has_last_good, mount_has_tenants) for failures in range(4)
    ] == sources


def test_zuul_is_pointed_at_the_content_that_was_sent_until_its_sender_is_done():
    def pointed_at():
        return pod.read_conf()["scheduler"]["tenant_config"]

    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(pod.HOME / "scheduler.socket"))
        server.listen()
        reconfigure.send("first", "one", "smart-reconfigure")
        reconfigure.send("second", "twö", "full-reconfigure")
        assert server.accept()[0].recv(100) == b"smart-reconfigure\n"
    reconfigure.unpin("first")
    with open(pointed_at(), encoding="utf-8") as file:
        assert file.read() == "twö"
    reconfigure.unpin("second")
    assert (pointed_at(), list(pod.HOME.glob("tenants-*"))) == (str(reconfigure.MOUNTED), [])


@pytest.mark.parametrize("typed", ["p%ss\n", "\ufeffp%ss\r\n", " two\n#lines "])
def test_a_password_is_tried_as_zuul_would_read_it(typed):
    pod.ZUUL_CONF.write_text(f"[DEFAULT]\n{zuul_conf.EMPTY} =\n[keystore]\n")
    pod.set_option("keystore", "password", zuul_conf.escaped("password", typed.encode(), "it"))
    pod.set_option("keystore", "other", "rewrites the file")
    assert (
        pod.read_conf()["keystore"]["password"]
        == zuul_conf.as_read("password", typed)
        == typed.lstrip("\ufeff").rstrip("\r\n")
    )


def test_projects_are_found_in_every_form():
    entries = [
        "a",
        {"b": {"include": []}},
        {"include": "job", "projects": ["c", {"d": {}}]},
        {"projects": {"shadow": "a"}},
    ]
    tenant = {
        "source": {"one": {"untrusted-projects": entries}, "two": {"untrusted-projects": "e", "config-projects": ["f"]}}
    }
    assert tenant_file.projects_of(tenant, "untrusted") == ["a", "b", "c", "d", "projects", "e"]


def test_a_config_project_that_is_not_cached_was_never_read_unless_nothing_of_it_is_wanted(zk):
    zk.ensure_path(f"{served.CONFIG_CACHE}/example.org%2Forg%2Fread")
    entries = [
        "org/read",
        "missing",
        {"shadowing": {"shadow": "a"}},
        {"unwanted": {"include": []}},
        {"exclude": "job", "projects": ["b"]},
    ]
    stored = {"tenants": {"main": {"source": {"code": {"config-projects": entries}}}}}
    assert served.never_read(zk, stored) == {"main": ["missing", "shadowing"]}


def test_only_a_config_project_with_no_file_read_counts_as_unread():
    places = [("config", None), ("broken-config", "zuul.yaml"), ("app", None)]
    errors = [
        {"source_context": {"project": project, "path": path}, "short_error": "it\n  failed"}
        for project, path in places
    ]
    summary = served.summarize_errors(errors, ["config", "broken-config"])
    assert (summary["count"], summary["unread"]) == (3, {"config": "it failed"})


@pytest.mark.parametrize(
    ("answers", "seconds", "unused"),
    [([["main"], ["main"], [], []], 60, 1), ([["main"], ["main"]], 0, 1), ([["main"], NoNodeError(), []], 60, 1)],
)
def test_the_wait_for_the_webs_ends_with_their_reload_the_time_or_a_fault(zk, monkeypatch, answers, seconds, unused):
    def reloading(_):
        answer = answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return answer

    monkeypatch.setattr(served, "reloading", reloading)
    monkeypatch.setattr(served.time, "sleep", lambda _: None)
    served.await_reloads(zk, seconds)
    assert len(answers) == unused
