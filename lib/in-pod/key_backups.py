"""The key backups on a scheduler's volume, and the volume's note of what it last saw in ZooKeeper."""

import hashlib
import json
import sys
import time
from pathlib import Path

import pod
from pod import Json

FORMAT = 1


def directory() -> Path:
    return pod.HOME / "key-backups"


def note_file() -> Path:
    return pod.HOME / "cdk8s-zuul" / "keystore.json"


def digest(keys: Json) -> str:
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:16]


def generations() -> list[Path]:
    return sorted(directory().glob("keys-*.json"))


def load(file: Path) -> Json | None:
    """A file of ours, or None if it is missing or damaged."""
    try:
        content: Json = json.loads(file.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    if content.get("format") != FORMAT:
        sys.exit(f"{file} has a format that a newer release wrote")
    return content


def newest() -> tuple[Path, Json] | None:
    """The last backup that is whole."""
    for file in reversed(generations()):
        backup = load(file)
        if backup and digest(backup["keys"]) == backup["digest"]:
            return file, backup
    return None


def newest_keys() -> Json:
    found = newest()
    return found[1]["keys"] if found else {}


def read_note() -> Json:
    return load(note_file()) or {"format": FORMAT, "seenAt": 0}


def update_note(changes: Json) -> None:
    pod.save(note_file(), json.dumps(read_note() | changes).encode())


def add(keys: Json, shape: str, keep: int) -> None:
    """Saves the keys, unless the last backup has them. A backup whose keys this changes or lacks is kept for good."""
    backup = {"format": FORMAT, "at": time.time(), "digest": digest(keys), "keys": keys}
    file, last = newest() or (None, {"digest": None, "keys": {}})
    if last["digest"] != backup["digest"]:
        if file and any(keys.get(path) != value for path, value in last["keys"].items()):
            pod.save(file.with_name(file.name.replace("keys-", "kept-")), json.dumps(last).encode())
        number = max((int(other.stem.split("-")[1]) for other in directory().glob("k*-*.json")), default=0) + 1
        pod.save(directory() / f"keys-{number:08}.json", json.dumps(backup).encode())
        for old in generations()[:-keep]:
            old.unlink()
    update_note({"checked": {"digest": backup["digest"], "at": backup["at"], "shape": shape, "count": len(keys)}})


def describe() -> Json:
    """What this volume holds. A backup has a shape only while it is the one that was last checked against ZooKeeper."""
    note = read_note()
    checked = note.get("checked", {})
    _, last = newest() or (None, None)
    backup = last and {"digest": last["digest"], "at": last["at"], "count": len(last["keys"])}
    if backup and backup["digest"] == checked.get("digest"):
        backup = checked
    is_damaged = not last and bool(generations())
    return {"seenAt": note["seenAt"], "backup": backup, "hadKeys": is_damaged or checked.get("count", 0) > 0}
