import json
import time

import pytest

import key_backups
import keys
import pod
import store


def back_up(zk, generations=3):
    keys.back_up(zk, keys.read_marker(zk), generations)


def files():
    return sorted(file.name for file in key_backups.directory().iterdir())


def is_behind(zk):
    return keys.read_marker(zk)["at"] < key_backups.describe()["seenAt"]


@pytest.fixture
def marked(zk):
    zk.add_key("a")
    keys.mark(zk, 0, restart=False)
    back_up(zk)
    return zk


def test_a_backup_is_private_and_written_only_when_the_keys_differ(marked):
    back_up(marked)
    assert files() == ["keys-00000001.json"]
    assert key_backups.generations()[0].stat().st_mode & 0o777 == 0o600
    assert key_backups.newest_keys() == keys.read_keys(marked)
    assert key_backups.describe()["backup"]["shape"] == keys.shape(marked)


def test_old_generations_go_but_one_with_a_deleted_key_is_kept(marked):
    marked.delete("/keystorage/code/a", recursive=True)
    for project in "bcde":
        marked.add_key(project)
        back_up(marked, generations=2)
    assert files() == ["kept-00000001.json", "keys-00000004.json", "keys-00000005.json"]


def test_the_shape_changes_with_a_second_key_of_one_project(marked):
    before = keys.shape(marked)
    marked.create("/keystorage/code/a/a/ssh", b"{}")
    assert keys.shape(marked) != before


def test_a_key_that_cannot_be_read_fails_the_backup_and_replaces_nothing(marked):
    marked.create("/keystorage/code/broken", b"{")
    with pytest.raises(ValueError, match="Expecting"):
        back_up(marked)
    assert files() == ["keys-00000001.json"]


def test_a_damaged_backup_is_passed_over_and_does_not_count_as_current(marked):
    marked.add_key("b")
    back_up(marked)
    last = key_backups.generations()[-1]
    last.write_text(last.read_text().replace("/code/b", "/code/x"))
    assert key_backups.describe()["backup"].keys() == {"digest", "at", "count"}
    assert len(key_backups.newest_keys()) == 1
    key_backups.generations()[0].write_text("{")
    assert (key_backups.describe()["backup"], key_backups.describe()["hadKeys"]) == (None, True)


def test_a_backup_of_a_later_format_is_refused(marked):
    key_backups.generations()[0].write_text('{"format": 2}')
    with pytest.raises(SystemExit, match="newer release"):
        back_up(marked)


def test_a_marker_and_a_backup_of_the_first_release_are_whole(zk):
    zk.add_key("a")
    store.write(zk, keys.MARKER, {"id": "old", "root": zk.exists("/keystorage").czxid})
    stored = keys.read_keys(zk)
    backup = {"format": 1, "at": 1700000000.5, "digest": key_backups.digest(stored), "keys": stored}
    pod.save(key_backups.directory() / "keys-00000007.json", json.dumps(backup).encode())
    assert not is_behind(zk)
    keys.advance_marker(zk, 0, None)
    back_up(zk)
    assert (keys.read_marker(zk)["id"], files(), key_backups.newest_keys()) == ("old", ["keys-00000007.json"], stored)


def test_a_keystore_that_zuul_made_anew_has_no_marker(marked):
    marked.delete("/keystorage", recursive=True)
    marked.add_key("a")
    assert keys.read_marker(marked) is None


def test_a_deletion_leaves_the_marker_current_and_a_snapshot_does_not(marked):
    put_back = marked.snapshot()
    marked.delete("/keystorage/code/a", recursive=True)
    keys.advance_marker(marked, 0, None)
    assert not is_behind(marked)
    put_back()
    keys.advance_marker(marked, 0, None)
    assert is_behind(marked)


def test_the_marker_is_not_moved_past_what_only_the_watcher_remembers(marked):
    before = keys.read_marker(marked)
    keys.advance_marker(marked, before["at"] + 1, None)
    assert keys.read_marker(marked) == before


def test_the_marker_moves_on_when_the_clock_goes_back(marked, monkeypatch):
    before = keys.read_marker(marked)["at"]
    monkeypatch.setattr(time, "time", lambda: 1.0)
    keys.advance_marker(marked, 0, None)
    assert keys.read_marker(marked)["at"] > before


@pytest.mark.parametrize(
    "action", [lambda zk, marker: keys.back_up(zk, marker, 3), lambda zk, marker: keys.export(zk, "right", marker)]
)
def test_keys_from_a_snapshot_are_neither_backed_up_nor_exported(marked, action):
    put_back = marked.snapshot()
    keys.advance_marker(marked, 0, None)
    judged = keys.read_marker(marked)
    put_back()
    with pytest.raises(SystemExit, match="not the one that was marked"):
        action(marked, judged)


def test_a_restore_overwrites_substitutes_and_asks_for_a_restart_until_it_is_done(marked, new_zk):
    new_zk.add_key("a")
    keys.restore(new_zk, key_backups.newest_keys(), time.time() + 1000)
    marker = keys.read_marker(new_zk)
    assert keys.read_keys(new_zk) == keys.read_keys(marked)
    assert marker["at"] > time.time() + 900
    keys.advance_marker(new_zk, 0, "another")
    assert keys.read_marker(new_zk)["restart"]
    keys.advance_marker(new_zk, 0, marker["id"])
    assert "restart" not in keys.read_marker(new_zk)


@pytest.mark.parametrize(("password", "opens"), [("right", True), ("wrong", False), ("", False), (None, False)])
def test_a_password_is_tried_on_zookeeper_and_on_the_backup(marked, new_zk, password, opens):
    marked.create("/keystorage/code/0-broken", b"{")
    assert (
        keys.try_password(marked, password) == keys.try_password(new_zk, password) == {"stored": True, "opens": opens}
    )


def test_nothing_is_stored_in_a_new_installation(zk):
    keys.mark(zk, 0, restart=False)
    assert not keys.try_password(zk, None)["stored"]


def test_an_import_encrypts_for_its_target(marked, new_zk):
    exported = keys.export(marked, "right", None)
    keys.import_keys(new_zk, json.loads(json.dumps(exported)), "other", None)
    assert keys.export(new_zk, "other", None) == exported
    with pytest.raises(SystemExit, match="does not open"):
        keys.export(new_zk, "right", None)


def test_an_import_into_a_lost_keystore_brings_back_what_only_the_backup_has(marked, new_zk):
    exported = keys.export(marked, "right", None)
    marked.add_key("later")
    back_up(marked)
    keys.import_keys(new_zk, exported, "right", 0)
    assert keys.export(new_zk, "right", keys.read_marker(new_zk)) == keys.export(marked, "right", None)
    assert not is_behind(new_zk)


def test_an_import_over_keys_of_the_same_projects_calls_for_a_new_backup(marked, new_zk):
    new_zk.add_key("a")
    keys.import_keys(marked, keys.export(new_zk, "right", None), "right", None)
    assert keys.shape(marked) != key_backups.describe()["backup"]["shape"]


def test_an_import_writes_nothing_but_keys(zk):
    with pytest.raises(SystemExit, match="not a key"):
        keys.import_keys(zk, {"/zuul/system/conf": {"keys": []}}, "right", None)
    assert zk.get_children("") == []
