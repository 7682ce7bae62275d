"""One look at everything that `status` and the watcher judge by. A part that cannot be seen says why."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial

from kazoo.client import KazooClient

import backlog
import history
import key_backups
import keys
import pod
import served
import store
import tenants
import zuul_conf
from pod import Json

COMPONENTS = "/zuul/components"
LAUNCHER_REPORTS = "/cdk8s-zuul/nodepool"


def begin(part: Callable[[], Json], seconds: float = 40) -> Callable[[], Json]:
    """Starts on a part, and returns the function that waits for it. One that hangs does not hold up the others."""
    result: list[Json] = [{"error": f"no answer in {seconds} s"}]
    deadline = time.monotonic() + seconds

    def run() -> None:
        try:
            result.append(part())
        except (Exception, SystemExit) as error:
            result.append(
                {"error": str(error)[:400] or type(error).__name__, "refused": getattr(error, "refused", False)}
            )

    thread = threading.Thread(target=run, daemon=True)
    thread.start()

    # An answer that comes after the deadline must not contradict the one that was given.
    @cache
    def finish() -> Json:
        thread.join(max(0, deadline - time.monotonic()))
        return result[-1]

    return finish


def look_at_keystore(zk: KazooClient, mark: Json | None) -> Json:
    if mark:
        keys.advance_marker(zk, mark["seenAt"], mark.get("restartedFor"))
    # The volume first: the marker only moves on, so it is never behind what was read before it.
    volume = key_backups.describe()
    return {"volume": volume, "marker": keys.read_marker(zk), "shape": keys.shape(zk)}


def look_at_tenants(zk: KazooClient, stored: Json | None) -> Json:
    facts = tenants.describe(zk, stored)
    never_read = served.never_read(zk, stored) if stored and facts["stored"] == "same" else {}
    return facts | {"reloading": served.reloading(zk), "neverRead": never_read}


def look_at_nodepool(zk: KazooClient) -> Json:
    nodes: dict[str, Counter[str]] = defaultdict(Counter)
    for node in store.read_children(zk, "/nodepool/nodes").values():
        nodes[str(node.get("provider"))][str(node.get("state"))] += 1
    return {"launchers": store.read_children(zk, LAUNCHER_REPORTS), "nodes": nodes}


def look_at_components(zk: KazooClient) -> Json:
    return {
        "counts": {kind: len(store.children(zk, f"{COMPONENTS}/{kind}")) for kind in store.children(zk, COMPONENTS)},
        "executors": [found["hostname"] for found in store.read_children(zk, f"{COMPONENTS}/executor").values()],
    }


def read_builds() -> Json:
    settings = pod.read_conf()["database"]
    with history.connected(settings["dburi"]) as connection:
        return {"builds": history.read(connection, settings.get("table_prefix", ""))}


def try_uri(dburi: str, builds: Callable[[], Json]) -> Json:
    """The URI in use is not tried twice, or a database that is just starting could give two answers."""
    uri = zuul_conf.as_read("dburi", dburi)
    if uri != pod.read_conf()["database"]["dburi"]:
        return history.log_in(uri)
    return builds() if "error" in builds() else {}


def look(
    password: str | None,
    dburi: str | None,
    webs: dict[str, str],
    memory: Json | None,
    is_ready: bool,
    mark: Json | None,
    with_backlog: bool,
) -> Json:
    """
    `password` and `dburi` are what the Secrets hold now, which this pod may not have started with.
    With `mark`, which only the watcher passes, the look leaves its time in the marker and its memory of the builds.
    """
    builds = begin(read_builds, 10)
    parts = {"login": begin(partial(try_uri, dburi or "", builds), 11)}
    backlog_parts = backlog.PARTS if with_backlog else {}
    facts: Json = {}
    stored = stored_memory = zk = None
    with ExitStack() as stack:
        try:
            zk = stack.enter_context(store.connected(5))
        except store.UnreachableError as error:
            unseen = ("keystore", "password", "nodepool", "components", "tenants", *backlog_parts)
            facts |= {name: {"error": str(error)} for name in unseen}
        if zk:
            # First, so that the keys and the webs are seen as they are after the reconfigure that this shows.
            stored, stored_memory = tenants.read_stored(zk), store.read(zk, history.MEMORY)
            facts["tenants"] = begin(partial(look_at_tenants, zk, stored))()
            parts["keystore"] = begin(partial(look_at_keystore, zk, mark))
            parts["password"] = begin(
                partial(keys.try_password, zk, password and zuul_conf.as_read("password", password))
            )
            parts["nodepool"] = begin(partial(look_at_nodepool, zk))
            parts["components"] = begin(partial(look_at_components, zk))
            parts |= {name: begin(partial(part, zk)) for name, part in backlog_parts.items()}
        answers = {name: begin(partial(served.look_at_web, base, stored)) for name, base in webs.items()}
        facts |= {name: finish() for name, finish in parts.items()}
        facts["webs"] = {name: finish() for name, finish in answers.items()}

        facts["history"] = builds()
        if "builds" in facts["history"]:
            facts["history"] = history.judge(facts["history"]["builds"], [memory, stored_memory], is_ready)
            # Not over one that "history accept" has written meanwhile.
            if zk and mark and facts["history"]["memory"] != stored_memory == store.read(zk, history.MEMORY):
                store.write(zk, history.MEMORY, facts["history"]["memory"])
    return facts
