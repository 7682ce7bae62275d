import json
from types import SimpleNamespace

import pytest

import nodepool_builder
from nodepool_elements import unpack


def test_unpacking_leaves_nothing_of_the_old_elements(tmp_path):
    mount, target = tmp_path / "mount", tmp_path / "elements"
    mount.mkdir()
    (target / "old").mkdir(parents=True)
    (mount / "key").write_bytes(b"\0\r\n")
    index = [
        {"path": "a/root.d/10-a", "key": "key", "executable": True},
        {"path": "a/plain", "key": "key", "executable": False},
        {"path": "a/link", "link": "plain"},
    ]
    (mount / "index.json").write_text(json.dumps(index))
    unpack(mount, target)
    assert [path.name for path in target.iterdir()] == ["a"]
    assert [(target / entry["path"]).stat().st_mode & 0o777 for entry in index] == [0o755, 0o644, 0o644]
    assert (target / "a/link").is_symlink()
    assert (target / "a/link").read_bytes() == b"\0\r\n"


def test_an_elements_dir_that_the_pod_lacks_is_reported_until_it_is_there(tmp_path):
    file = tmp_path / "nodepool.yaml"
    file.write_text("{}")
    config = SimpleNamespace(elements_dir=f"{tmp_path}:{tmp_path}/own", diskimages={})
    reporter = nodepool_builder.Reporter()
    with pytest.raises(FileNotFoundError):
        reporter.load(lambda _: config, str(file))
    assert f"no elements-dir {tmp_path}/own" in reporter.loaded["problem"]

    (tmp_path / "own").mkdir()
    assert reporter.load(lambda _: config, str(file)).elements_dir == f"{tmp_path}:{tmp_path}/own"
    assert reporter.loaded["problem"] is None


def test_only_the_logs_of_images_that_have_left_are_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(nodepool_builder, "LOGS", tmp_path)
    for name in ["debian-1a.log", "debian-arm-2b.log"]:
        (tmp_path / name).touch()
    nodepool_builder.remove_old_logs(["debian-arm"])
    assert [path.name for path in tmp_path.glob("*.log")] == ["debian-arm-2b.log"]
