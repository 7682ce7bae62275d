"""What a backup and a restore ask of a scheduler's pod. lib/backup/in-zuul.ts has the types."""

import importlib.metadata

import history
import keys
import look
import pod
import store
import zuul_conf
from pod import Json


def describe() -> Json:
    """What a snapshot must fit."""
    prefix = pod.read_conf()["database"].get("table_prefix", "")
    return {"zuulVersion": importlib.metadata.version("zuul"), "tablePrefix": prefix}


def read_keys(marker: Json | None, password: str | None) -> Json:
    """The keys as they are stored. `password` is what the Secret holds, and is returned as Zuul reads it."""
    with store.connected() as zk:
        stored = keys.read_keys(zk)
        if marker:
            keys.require_marker(zk, marker)
    as_read = zuul_conf.as_read("password", password) if password else pod.read_conf()["keystore"].get("password")
    return {"keys": stored, "password": as_read}


def is_history_gone(memory: Json) -> bool:
    return bool(history.judge(look.read_builds()["builds"], [memory], is_migrated=False)["isGone"])
