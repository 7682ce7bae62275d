import gzip
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import unquote_to_bytes

import pytest

import logs_upload


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Stores what is put, after it has given the answers in `failures`."""
    state = SimpleNamespace(files={}, failures=[], logs=tmp_path / "logs", password=tmp_path / "password")

    class Handler(BaseHTTPRequestHandler):
        def do_PUT(self):
            body = b""
            while size := int(self.rfile.readline(), 16):
                body += self.rfile.read(size + 2)[:-2]
            self.rfile.readline()
            status = state.failures.pop(0) if state.failures else 201
            if status == 201:
                state.files[os.fsdecode(unquote_to_bytes(self.path)).removeprefix("/build/")] = body
            self.send_response(status)
            self.end_headers()

    http = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=http.serve_forever, args=[0.01]).start()
    monkeypatch.setattr(logs_upload.time, "sleep", lambda _: None)
    state.logs.mkdir()
    state.password.write_text("secret")
    settings = {
        "address": f"127.0.0.1:{http.server_port}",
        "tls": False,
        "url": "https://logs/",
        "user": "zuul",
        "passwordFile": str(state.password),
        "textSuffixes": [".txt", ".html"],
    }
    state.upload = lambda: logs_upload.upload(settings, "build", state.logs)
    state.tree = lambda: json.loads(state.files["zuul-manifest.json"])["tree"]
    yield state
    http.shutdown()


@pytest.mark.parametrize(
    ("name", "content", "stored_as", "mimetype"),
    [
        ("a.txt", b"text", "a.txt.gz", "text/plain"),
        ("empty.txt", b"", "empty.txt.gz", "text/plain"),
        ("syslog", b"text", "syslog", "text/plain"),
        ("index.html", b"<p>", "index.html", "text/html"),
        ("old.txt.gz", b"\0", "old.txt.gz", "text/plain"),
        ("a.tar.gz", b"\0", "a.tar.gz", "application/octet-stream"),
        ("100% a?b#c\n%2e%2e", b"text", "100% a?b#c\n%2e%2e", "text/plain"),
        (os.fsdecode(b"\xff"), b"text", os.fsdecode(b"\xff"), "text/plain"),
        ("x" * 251 + ".txt", b"text", "x" * 251 + ".txt", "text/plain"),
    ],
)
def test_a_file_arrives_whole_and_is_listed_by_its_own_name(server, name, content, stored_as, mimetype):
    (server.logs / "node").mkdir()
    (server.logs / "node" / name).write_bytes(content)
    assert server.upload()["log_url"] == "https://logs/build/"
    stored = server.files[f"node/{stored_as}"]
    assert (stored if stored_as == name else gzip.decompress(stored)) == content
    [folder] = server.tree()
    assert [(entry["name"], entry["mimetype"]) for entry in folder["children"]] == [(name, mimetype)]


def test_links_and_pipes_are_left_out(server, capsys):
    (server.logs / "file").symlink_to(server.password)
    (server.logs / "folder").symlink_to(server.password.parent)
    os.mkfifo(server.logs / "pipe")
    server.upload()
    assert (list(server.files), server.tree()) == (["zuul-manifest.json"], [])
    assert capsys.readouterr().out.count("Left out") == 3


def test_a_link_in_place_of_the_folder_is_refused(server):
    server.logs.rmdir()
    server.logs.symlink_to(server.password.parent)
    with pytest.raises(SystemExit, match="nothing is uploaded"):
        server.upload()
    assert server.files == {}


def test_a_full_server_and_a_changed_password_are_waited_out(server):
    (server.logs / "a").write_text("text")
    server.failures += [500, 507, 401]
    server.upload()
    assert server.files["a"] == b"text"


@pytest.mark.parametrize("status", [403, 507])
def test_an_upload_that_does_not_arrive_fails(server, monkeypatch, status):
    monkeypatch.setattr(logs_upload, "PATIENCE_SECONDS", -1)
    (server.logs / "a").write_text("text")
    server.failures.append(status)
    with pytest.raises(SystemExit, match=str(status)):
        server.upload()


def test_a_credential_that_cannot_be_read_is_no_file_to_leave_out(server):
    (server.logs / "a").write_text("text")
    server.password.unlink()
    with pytest.raises(OSError):
        server.upload()
