"""What the watcher and the commands ask of a scheduler's pod, besides a look.

lib/cluster/in-scheduler.ts has the types.
"""

import sys

import key_backups
import keys
import pod
import reconfigure
import served
import store
import tenant_file
import tenants
import zuul_conf
from pod import Json


def keystore_password() -> str:
    return pod.read_conf()["keystore"].get("password") or sys.exit("this scheduler has no keystore password")


def back_up_keys(marker: Json, generations: int) -> None:
    with store.connected() as zk:
        keys.back_up(zk, marker, generations)


def restore_keys(digest: str, seen_at: float) -> None:
    backup = key_backups.newest_keys()
    if key_backups.digest(backup) != digest:
        sys.exit("the backup is not the one that was chosen")
    with store.connected() as zk:
        keys.restore(zk, backup, seen_at)


def mark_keys(seen_at: float, restart: bool) -> None:
    with store.connected() as zk:
        keys.mark(zk, seen_at, restart)


def export_keys(marker: Json | None) -> Json:
    with store.connected() as zk:
        return keys.export(zk, keystore_password(), marker)


def import_keys(plain_keys: Json, password: str, lost_since: float | None, overwrite: bool) -> None:
    """`password` is what the Secret holds. A scheduler that has not started yet does not have it."""
    with store.connected() as zk:
        wanted = {path: value for path, value in plain_keys.items() if overwrite or not zk.exists(path)}
        keys.import_keys(zk, wanted, zuul_conf.as_read("password", password), lost_since)


def accept_history() -> None:
    import history
    import look

    builds = look.read_builds()["builds"]
    if builds is None:
        sys.exit("the database has no tables yet")
    with store.connected() as zk:
        store.write(zk, history.MEMORY, history.remember(builds["newest"]))


def confirm_tenants(name: str, content: str, revision: str) -> None:
    reconfigure.unpin(name)
    with store.connected() as zk:
        tenants.confirm(zk, content.encode(), revision)
        # A look follows. Any sooner it could only find the webs behind, and its requests would slow them down.
        served.await_reloads(zk, 45)


def suspect_tenants(name: str, content: str) -> Json:
    reconfigure.unpin(name)
    with store.connected() as zk:
        last_good = tenants.last_good(zk)
    return tenant_file.suspects(content.encode(), last_good, tenant_file.zuul_schema())


def begin_rollback() -> str:
    """Returns the last good file. If loading it stops half way, the record must not say that all is well."""
    with store.connected() as zk:
        content = tenants.last_good(zk)
        if content is None:
            sys.exit("no tenant file has been loaded yet")
        tenants.withdraw(zk)
    return content.decode()
