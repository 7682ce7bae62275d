"""The look of a remote site, from any of its pods that runs Zuul."""

from collections.abc import Callable
from functools import partial

from kazoo.client import KazooClient

import keys
import look
import store
import zuul_conf
from pod import Json


def look_at_key_changes(zk: KazooClient) -> Json:
    """`id` changes when keys are restored or imported, but not when a project gets its first."""
    marker = keys.read_marker(zk)
    root = zk.exists(keys.ROOTS[0])
    return {"id": f"{marker['id'] if marker else ''} {root.czxid} {root.version}" if root else None}


def look_around(password: str | None) -> Json:
    parts: dict[str, Callable[[KazooClient], Json]] = {
        "password": partial(keys.try_password, password=password and zuul_conf.as_read("password", password)),
        "nodepool": look.look_at_nodepool,
        "components": look.look_at_components,
        "keyChanges": look_at_key_changes,
    }
    try:
        with store.connected(10) as zk:
            begun = {name: look.begin(partial(part, zk)) for name, part in parts.items()}
            return {name: finish() for name, finish in begun.items()}
    except store.UnreachableError as error:
        return {name: {"error": str(error)} for name in parts}
