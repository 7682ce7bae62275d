"""Zuul's keys in ZooKeeper, and our marker beside them.

Zuul quietly makes new keys for any that it misses. The marker shows when that may have happened: a new
ZooKeeper has none, and one that was put back to a snapshot has an earlier time in it than we have seen.
"""

import hashlib
import json
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from kazoo.client import KazooClient
from kazoo.exceptions import BadVersionError
from kazoo.protocol.states import ZnodeStat

import key_backups
import key_crypto
import store
from pod import Json

ROOTS = ("/keystorage", "/keystorage2")
MARKER = "/cdk8s-zuul/keystore"
# How many keys of ZooKeeper, and of the backup, a password is tried on.
SAMPLE = 3


def read_marker(zk: KazooClient) -> Json | None:
    """None unless the keystore is the one that was marked."""
    zk.sync("/")
    root = zk.exists(ROOTS[0])
    marker = store.read(zk, MARKER)
    return {"at": 0} | marker if root and marker and marker["root"] == root.czxid else None


def later_than(*times: float) -> float:
    """The time now, or just after the others if a clock was ahead."""
    return max(time.time(), max(times) + 0.001)


def advance_marker(zk: KazooClient, seen_at: float, restarted_for: str | None) -> None:
    """Moves the marker's time on, unless ZooKeeper is behind what was seen before."""
    stat = zk.exists(MARKER)
    marker = read_marker(zk)
    if not stat or not marker or marker["at"] < max(seen_at, key_backups.read_note()["seenAt"]):
        return
    marker["at"] = later_than(marker["at"])
    if marker["id"] == restarted_for:
        marker.pop("restart", None)
    # A full volume is for the backup to report.
    with suppress(BadVersionError, OSError):
        zk.set(MARKER, json.dumps(marker, sort_keys=True).encode(), stat.version)
        key_backups.update_note({"seenAt": marker["at"]})


def mark(zk: KazooClient, seen_at: float, restart: bool) -> None:
    """Declares the keys that ZooKeeper has now to be the real ones."""
    zk.ensure_path(ROOTS[0])
    at = later_than(seen_at, key_backups.read_note()["seenAt"])
    store.write(zk, MARKER, {"id": uuid.uuid4().hex, "root": zk.exists(ROOTS[0]).czxid, "at": at, "restart": restart})


def walk(zk: KazooClient, depth: int) -> Iterator[tuple[str, ZnodeStat]]:
    """Yields each node with its stat, a level at a time."""
    level = [root for root in ROOTS if zk.exists(root)]
    for _ in range(depth):
        answers = [(path, zk.get_children_async(path, include_data=True)) for path in level]
        level = []
        for path, answer in answers:
            children, stat = answer.get()
            level += [f"{path}/{child}" for child in sorted(children)]
            yield path, stat


def shape(zk: KazooClient) -> str:
    """Changes when a key comes, goes or is imported, and is far cheaper than reading them."""
    folders = [(path, stat.pzxid, stat.version) for path, stat in walk(zk, 4)]
    return hashlib.sha256(repr(folders).encode()).hexdigest()[:16]


def read_keys(zk: KazooClient) -> Json:
    """All of them, or an exception. Zuul's own export skips what it cannot read."""
    leaves = [path for path, stat in walk(zk, 20) if stat.numChildren == 0 and stat.dataLength > 0]
    answers = [(path, zk.get_async(path)) for path in leaves]
    return {path: json.loads(answer.get()[0]) for path, answer in answers}


def readable_keys(zk: KazooClient, path: str) -> Iterator[Json]:
    """Reads no more than is asked for."""
    with suppress(ValueError):
        value = store.read(zk, path)
        if value and value.get("keys"):
            yield value
    for child in store.children(zk, path):
        yield from readable_keys(zk, f"{path}/{child}")


def try_password(zk: KazooClient, password: str | None) -> Json:
    """Whether keys are stored, in ZooKeeper or in this volume's backup, and whether the password opens one."""
    in_zookeeper = chain.from_iterable(readable_keys(zk, root) for root in ROOTS)
    sample = list(islice(in_zookeeper, SAMPLE))

    def opens_any(values: list[Json]) -> bool:
        return password is not None and any(key_crypto.opens(value, password) for value in values)

    if opens_any(sample):
        return {"stored": True, "opens": True}
    backed_up = list(islice(key_backups.newest_keys().values(), SAMPLE))
    return {"stored": bool(sample or backed_up), "opens": opens_any(backed_up)}


def require_marker(zk: KazooClient, expected: Json) -> Json:
    """Ends the program if ZooKeeper was replaced or put back since `expected` was read."""
    marker = read_marker(zk)
    if not marker or marker["id"] != expected["id"] or marker["at"] < expected["at"]:
        sys.exit("the keystore is not the one that was marked")
    return marker


def back_up(zk: KazooClient, marker: Json, generations: int) -> None:
    current, keys = shape(zk), read_keys(zk)
    # After reading, so that keys from a keystore that was replaced meanwhile are never saved.
    seen_at = require_marker(zk, marker)["at"]
    key_backups.add(keys, current, generations)
    key_backups.update_note({"seenAt": seen_at})


def restore(zk: KazooClient, keys: Json, seen_at: float) -> None:
    """The marker comes last, so a restore that stops half way is done again."""
    for path, value in keys.items():
        store.write(zk, path, value)
    mark(zk, seen_at, restart=True)


def export(zk: KazooClient, password: str, marker: Json | None) -> Json:
    """The keys, decrypted. `marker` is None where nothing marks the keystore."""
    keys = read_keys(zk)
    if marker:
        require_marker(zk, marker)
    return key_crypto.recrypt(keys, password, None)


def import_keys(zk: KazooClient, keys: Json, password: str, lost_since: float | None) -> None:
    """`lost_since` is the time last seen in the marker, if ZooKeeper has lost the keys."""
    if not all(path.startswith(tuple(f"{root}/" for root in ROOTS)) for path in keys):
        sys.exit("the file holds something that is not a key")
    encrypted = key_crypto.recrypt(keys, None, password)
    if lost_since is None:
        for path, value in encrypted.items():
            store.write(zk, path, value)
    else:
        # The backup goes first, or the keys that only it has would never come back.
        restore(zk, key_backups.newest_keys() | encrypted, lost_since)
    # A key that is overwritten changes no folder, and its old value would stay in the backup.
    zk.ensure_path(ROOTS[0])
    zk.set(ROOTS[0], b"")
