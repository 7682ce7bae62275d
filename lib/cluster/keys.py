"""Backs up, restores, exports and imports Zuul's keys. Runs in a scheduler's container, ours or zuul-operator's."""
import configparser
import hashlib
import json
import os
import sys
import time
import uuid
from pathlib import Path

from kazoo.client import KazooClient
from kazoo.exceptions import NodeExistsError

FORMAT = 1
ROOTS = ("/keystorage", "/keystorage2")
MARKER = "/cdk8s-zuul/keystore"

request = json.loads(sys.stdin.readline())
backups = Path("/var/lib/zuul/key-backups")
config = configparser.ConfigParser({name: value for name, value in os.environ.items() if name.startswith("ZUUL_")})
config.read("/etc/zuul/zuul.conf", "utf-8")
settings = config["zookeeper"]
zk = KazooClient(settings["hosts"], use_ssl=True, ca=settings["tls_ca"], certfile=settings["tls_cert"], keyfile=settings["tls_key"])


def read_marker():
    """The id of the keystore, or None if it is not the one that was marked. Zuul quietly makes a new one."""
    zk.sync("/")
    root = zk.exists(ROOTS[0])
    marker = zk.exists(MARKER) and json.loads(zk.get(MARKER)[0])
    return marker["id"] if root and marker and marker["root"] == root.czxid else None


def put(path, value):
    data = json.dumps(value, sort_keys=True).encode()
    try:
        zk.create(path, data, makepath=True)
    except NodeExistsError:
        zk.set(path, data)


def write(keys):
    """The marker comes last, so a restore that stops half way is done again."""
    for path, value in keys.items():
        put(path, value)
    marker = read_marker()
    if marker:
        return marker
    zk.ensure_path(ROOTS[0])
    put(MARKER, {"id": uuid.uuid4().hex, "root": zk.exists(ROOTS[0]).czxid})
    return read_marker()


def walk(depth):
    """Yields each node with its stat, a level at a time."""
    level = [root for root in ROOTS if zk.exists(root)]
    for _ in range(depth):
        answers = [(path, zk.get_children_async(path, include_data=True)) for path in level]
        level = []
        for path, answer in answers:
            children, stat = answer.get()
            level += [f"{path}/{child}" for child in sorted(children)]
            yield path, stat


def shape():
    """Changes when a project gains or loses its keys, and is far cheaper than reading them."""
    return hashlib.sha256(repr([(path, stat.pzxid) for path, stat in walk(3)]).encode()).hexdigest()[:16]


def read_keys():
    """All of them, or an exception. Zuul's own export skips what it cannot read."""
    answers = [(path, zk.get_async(path)) for path, stat in walk(20) if stat.numChildren == 0 and stat.dataLength > 0]
    return {path: json.loads(answer.get()[0]) for path, answer in answers}


def digest(keys):
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:16]


def generations():
    return sorted(backups.glob("keys-*.json"))


def load(file):
    """A backup, or None if it is damaged."""
    try:
        backup = json.loads(file.read_bytes())
    except ValueError:
        return None
    if backup.get("format") != FORMAT:
        sys.exit(f"{file} has a format that a newer release wrote")
    return backup if digest(backup["keys"]) == backup["digest"] else None


def newest():
    return next(((file, backup) for file in reversed(generations()) if (backup := load(file))), (None, None))


def save(name, backup):
    backups.mkdir(exist_ok=True)
    with open(os.open(backups / "partial", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump(backup, file)
        file.flush()
        os.fsync(file.fileno())
    os.replace(backups / "partial", backups / name)
    os.fsync(os.open(backups, os.O_RDONLY))


def inspect():
    marker = read_marker()
    if marker:
        return {"marker": marker, "shape": shape()}
    _, backup = newest()
    return {"backup": backup and {"digest": backup["digest"], "at": backup["at"]}}


def back_up():
    current, keys = shape(), read_keys()
    # After reading, so that keys from a keystore that was replaced meanwhile are never saved.
    if read_marker() != request["marker"]:
        sys.exit("the keystore is not the one that was marked")
    backup = {"format": FORMAT, "at": time.time(), "digest": digest(keys), "keys": keys}
    file, last = newest()
    if not last or last["digest"] != backup["digest"]:
        if last and any(keys.get(path) != value for path, value in last["keys"].items()):
            save(file.name.replace("keys-", "kept-"), last)
        number = max((int(other.stem.split("-")[1]) for other in backups.glob("*-*.json")), default=0) + 1
        save(f"keys-{number:08}.json", backup)
        for old in generations()[:-request["generations"]]:
            old.unlink()
    return {"digest": backup["digest"], "at": backup["at"], "shape": current, "count": len(keys)}


def restore():
    _, backup = newest()
    marker = read_marker()
    return {"marker": marker or write(backup["keys"] if backup else {})}


def recrypt(keys, old_password, new_password):
    from cryptography.hazmat.primitives import serialization
    encryption = serialization.BestAvailableEncryption(new_password) if new_password else serialization.NoEncryption()
    for path, value in keys.items():
        for key in value["keys"]:
            try:
                loaded = serialization.load_pem_private_key(key["private_key"].encode(), old_password, unsafe_skip_rsa_key_validation=True)
            except ValueError:
                sys.exit(f"the keystore password does not open {path}")
            key["private_key"] = loaded.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, encryption).decode()
    return keys


def export():
    keys = read_keys()
    if not read_marker() and generations():
        sys.exit("ZooKeeper has lost the keys, and they have not been restored yet")
    return {"keys": recrypt(keys, config["keystore"]["password"].encode(), None)}


def import_keys():
    if not all(path.startswith(tuple(f"{root}/" for root in ROOTS)) for path in request["keys"]):
        sys.exit("the file holds something that is not a key")
    keys = recrypt(request["keys"], None, config["keystore"]["password"].encode())
    # Into a lost keystore the backup goes first, or the keys that only it has would never come back.
    _, backup = (None, None) if read_marker() else newest()
    return {"marker": write({**(backup["keys"] if backup else {}), **keys})}


try:
    zk.start(timeout=10)
except zk.handler.timeout_exception:
    print(json.dumps({"unreachable": True}))
    sys.exit()
try:
    result = {"inspect": inspect, "backup": back_up, "restore": restore, "export": export, "import": import_keys}[request["action"]]()
finally:
    zk.stop()
print(json.dumps(result))
