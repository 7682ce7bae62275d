#!/usr/bin/env -S python3 -I
"""upload BUILD FOLDER: puts a build's logs on the log server, with the manifest that the dashboard lists them by.

It runs in a trusted playbook, on files that untrusted ones made. So it follows no link, which could lead to the
credential, and Python's -I keeps their files out of its imports. Its last line is the `zuul` data for zuul_return.
"""

import base64
import http.client
import json
import mimetypes
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import quote

MANIFEST = "zuul-manifest.json"

# Long enough for the server's pod to move to another node, or for a full volume to be pruned.
PATIENCE_SECONDS = 300


class Settings(TypedDict):
    address: str
    tls: bool
    url: str
    user: str
    passwordFile: str
    # The server knows NAME.gz for compressed text if NAME ends in one of these.
    textSuffixes: list[str]


class Server:
    def __init__(self, settings: Settings, build: str) -> None:
        self.settings = settings
        self.build = build
        connect = http.client.HTTPSConnection if settings["tls"] else http.client.HTTPConnection
        self.connection = connect(settings["address"], timeout=60)

    def attempt(self, path: str, body: Iterable[bytes]) -> str | None:
        """Returns why it failed, if a later attempt may pass."""
        # The password may have been replaced since the last attempt.
        password = Path(self.settings["passwordFile"]).read_text().strip()
        credential = base64.b64encode(f"{self.settings['user']}:{password}".encode()).decode()
        target = quote(os.fsencode(f"/{self.build}/{path}"))
        try:
            self.connection.request("PUT", target, body, {"Authorization": f"Basic {credential}"})
            response = self.connection.getresponse()
            response.read()
        except (OSError, http.client.HTTPException) as error:
            self.connection.close()
            return str(error)
        answer = f"{response.status} {response.reason}"
        if response.status in (201, 204):
            return None
        if response.status == 401 or response.status >= 500:
            return answer
        sys.exit(f"The log server refuses {path!r}: {answer}")

    def put(self, path: str, read: Callable[[], Iterable[bytes]]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while failure := self.attempt(path, read()):
            if time.monotonic() > deadline:
                sys.exit(f"Could not upload {path!r} to {self.settings['address']}: {failure}")
            time.sleep(2)


def chunks(file: Path) -> Iterator[bytes]:
    with file.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            yield chunk


def gzipped(file: Path) -> Iterator[bytes]:
    compressor = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    yield from map(compressor.compress, chunks(file))
    yield compressor.flush()


def mimetype(file: Path, is_compressed_text: bool) -> str:
    """The dashboard opens a file itself only if this is text/plain, and otherwise links to it."""
    guess, _ = mimetypes.guess_type(file.name)
    if guess == "text/html":
        return guess
    with file.open("rb") as stream:
        is_text = is_compressed_text or b"\0" not in stream.read(8192)
    return "text/plain" if is_text else "application/octet-stream"


def upload_file(server: Server, file: Path, path: str) -> dict[str, Any]:
    suffixes = tuple(server.settings["textSuffixes"])
    is_compressed_text = file.suffix == ".gz" and file.stem.endswith(suffixes)
    kind = mimetype(file, is_compressed_text)
    packed = f"{file.name}.gz"
    is_name_free = len(os.fsencode(packed)) <= 255 and not os.path.lexists(file.with_name(packed))
    if kind == "text/plain" and file.name.endswith(suffixes) and is_name_free:
        server.put(f"{path}.gz", lambda: gzipped(file))
    else:
        server.put(path, lambda: chunks(file))
    stat = file.stat()
    encoding = "gzip" if is_compressed_text else None
    return {"mimetype": kind, "encoding": encoding, "size": stat.st_size, "last_modified": int(stat.st_mtime)}


def upload_folder(server: Server, folder: Path, prefix: str = "") -> list[dict[str, Any]]:
    """Returns the folder's part of the manifest."""
    tree: list[dict[str, Any]] = []
    for item in sorted(folder.iterdir()):
        path = prefix + item.name
        try:
            if item.is_symlink() or not (item.is_dir() or item.is_file()):
                print(f"Left out {path!r}: it is a link or a special file.")
            elif item.is_file():
                tree.append({"name": item.name, **upload_file(server, item, path)})
            elif children := upload_folder(server, item, f"{path}/"):
                tree.append({"name": item.name, "mimetype": "application/directory", "children": children})
        except OSError as error:
            print(f"Left out {path!r}: {error.strerror}.")
    return tree


def upload(settings: Settings, build: str, folder: Path) -> dict[str, Any]:
    if folder.is_symlink():
        sys.exit(f"The job has put a link in place of {folder}, so nothing is uploaded.")
    server = Server(settings, build)
    manifest = json.dumps({"tree": upload_folder(server, folder), "index_links": False}).encode()
    server.put(MANIFEST, lambda: [manifest])
    artifact = {"name": "Zuul Manifest", "url": MANIFEST, "metadata": {"type": "zuul_manifest"}}
    return {"log_url": f"{settings['url']}{build}/", "artifacts": [artifact]}


if __name__ == "__main__":
    settings_file = Path(__file__).with_name("settings.json")
    print(json.dumps(upload(json.loads(settings_file.read_text()), sys.argv[1], Path(sys.argv[2]))))
