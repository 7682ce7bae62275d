import json

import pytest

import start


@pytest.mark.parametrize(
    ("has_backup", "phase", "waits"),
    [
        (False, None, False),
        (True, None, True),
        (True, "open", False),
        (False, "awaiting-keys", True),
        (False, "restoring", True),
        (False, "a phase of a later release", True),
    ],
)
def test_zuul_starts_only_when_no_keys_are_on_their_way(tmp_path, monkeypatch, has_backup, phase, waits):
    monkeypatch.setattr(start, "START", tmp_path / "start")
    monkeypatch.setenv("AWAIT_BACKUP", "true" if has_backup else "")
    if phase:
        start.START.write_text(json.dumps({"phase": phase}))
    assert (start.restore_obstacle() is not None) == waits
