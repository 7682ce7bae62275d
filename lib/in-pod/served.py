"""What a zuul-web really serves, held against the tenants that Zuul has stored."""

import json
import time
import urllib.request
from contextlib import suppress
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, unquote_plus

from kazoo.client import KazooClient
from kazoo.exceptions import KazooException

import store
import tenant_file
from pod import Json

# The site's proxy has no way to a pod.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
TENANT_LOCKS = "/zuul/locks/tenant"
CONFIG_CACHE = "/zuul/config/cache"
WEBS = "/zuul/components/web"


def get(url: str) -> Any:
    """None if it needs a login."""
    try:
        with OPENER.open(url, timeout=10) as answer:
            return json.load(answer)
    except HTTPError as error:
        if error.code in (401, 403):
            return None
        raise


def sessions_under(zk: KazooClient, path: str) -> set[int]:
    stats = [zk.exists(f"{path}/{child}") for child in store.children(zk, path)]
    return {stat.ephemeralOwner for stat in stats if stat}


def reloading(zk: KazooClient) -> list[str]:
    """The tenants that some web is loading anew. It holds the tenant's lock for that."""
    webs = sessions_under(zk, WEBS)
    return [name for name in store.children(zk, TENANT_LOCKS) if webs & sessions_under(zk, f"{TENANT_LOCKS}/{name}")]


def await_reloads(zk: KazooClient, seconds: float) -> None:
    """Returns once no web reloads a tenant, or the time is up. It proves nothing, so a fault only ends the wait."""
    deadline = time.monotonic() + seconds
    with suppress(KazooException):
        while reloading(zk) and time.monotonic() < deadline:
            time.sleep(0.25)


def never_read(zk: KazooClient, stored: Json) -> dict[str, list[str]]:
    """By tenant, the config projects of which Zuul has cached nothing.

    It is all that shows of a tenant that needs a login.
    """
    # The cache has a host name before each project's.
    cached = [unquote_plus(name) for name in store.children(zk, CONFIG_CACHE)]
    return {
        name: [
            project
            for project in tenant_file.fully_loaded_config_projects(tenant)
            if not any(other.endswith(f"/{project}") for other in cached)
        ]
        for name, tenant in stored["tenants"].items()
    }


def summarize_errors(errors: list[Json], config_projects: list[str]) -> Json:
    """A config project was not read if its branches could not be listed, or its files could not be fetched."""
    unread = {}
    for error in errors:
        context = error["source_context"] or {}
        if context.get("project") in config_projects and not context.get("path"):
            unread[context["project"]] = " ".join(error["short_error"].split())[:300]
    examples = []
    for error in errors[:3]:
        context = error["source_context"] or {}
        place = " ".join(filter(None, [context.get("project"), context.get("path")]))
        examples.append(f"{place}: {' '.join(error['short_error'].split())[:200]}")
    return {"count": len(errors), "examples": examples, "unread": unread}


def look_at_tenant(base: str, tenant: Json) -> Json:
    url = f"{base}/api/tenant/{quote(tenant['name'], safe='')}"
    try:
        projects = get(f"{url}/projects")
    except HTTPError as error:
        # Web has not heard of the tenant, or has not loaded it.
        if error.code in (404, 422):
            return {"state": "behind"}
        raise
    if projects is None:
        return {"state": "protected"}
    expected = {kind: tenant_file.projects_of(tenant, kind) for kind in ("config", "untrusted")}
    listed = {(project["name"], project["type"]) for project in projects}
    if listed != {(name, kind) for kind in expected for name in expected[kind]}:
        return {"state": "behind"}
    errors = get(f"{url}/config-errors?severity=error&limit=100000")
    return {"state": "served", "errors": summarize_errors(errors, expected["config"])}


def look_at_web(base: str, stored: Json | None) -> Json:
    """By tenant. One that it lists and should not is behind, too."""
    listed = get(f"{base}/api/tenants") or []
    wanted = stored["tenants"] if stored else {}
    removed = {tenant["name"]: {"state": "behind"} for tenant in listed if tenant["name"] not in wanted}
    return {"tenants": removed | {name: look_at_tenant(base, tenant) for name, tenant in wanted.items()}}
