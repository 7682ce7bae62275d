import copy
import json
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from kazoo.exceptions import BadVersionError, NodeExistsError, NoNodeError

import pod


class FakeZooKeeper:
    """The calls of kazoo's client that we use, with ZooKeeper's rules for zxids and versions."""

    def __init__(self):
        self.zxid = 0
        self.nodes = {"": SimpleNamespace(data=b"", czxid=0, pzxid=0, version=0)}

    def snapshot(self):
        """Returns the function that puts it back. A new leader's zxids are higher than all before."""
        saved = copy.deepcopy(self.nodes)

        def put_back():
            self.nodes = saved
            self.zxid += 2**32

        return put_back

    def node(self, path):
        if path not in self.nodes:
            raise NoNodeError(path)
        return self.nodes[path]

    def touch_parent(self, path):
        self.zxid += 1
        self.node(path.rpartition("/")[0]).pzxid = self.zxid

    def sync(self, path):
        pass

    def exists(self, path):
        if path not in self.nodes:
            return None
        node = self.nodes[path]
        return SimpleNamespace(**vars(node), numChildren=len(self.get_children(path)), dataLength=len(node.data))

    def get(self, path):
        return self.node(path).data, self.exists(path)

    def get_children(self, path):
        self.node(path)
        return [other.rpartition("/")[2] for other in self.nodes if other and other.rpartition("/")[0] == path]

    def get_async(self, path):
        return SimpleNamespace(get=lambda: self.get(path))

    def get_children_async(self, path, include_data):
        return SimpleNamespace(get=lambda: (self.get_children(path), self.exists(path)))

    def ensure_path(self, path):
        if path not in self.nodes:
            self.create(path, b"", makepath=True)

    def create(self, path, data, makepath=False):
        if path in self.nodes:
            raise NodeExistsError(path)
        if makepath:
            self.ensure_path(path.rpartition("/")[0])
        self.touch_parent(path)
        self.nodes[path] = SimpleNamespace(data=data, czxid=self.zxid, pzxid=self.zxid, version=0)

    def set(self, path, data, version=-1):
        node = self.node(path)
        if version not in (-1, node.version):
            raise BadVersionError(path)
        node.data, node.version = data, node.version + 1

    def delete(self, path, recursive):
        self.node(path)
        self.touch_parent(path)
        self.nodes = {other: node for other, node in self.nodes.items() if not f"{other}/".startswith(f"{path}/")}

    def add_key(self, project, password="right"):
        """As Zuul stores one."""
        pem = rsa.generate_private_key(65537, 1024).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.TraditionalOpenSSL,
            serialization.BestAvailableEncryption(password.encode()),
        )
        value = {"schema": 1, "keys": [{"version": 0, "private_key": pem.decode()}]}
        self.create(f"/keystorage/code/{project}/{project}/secrets", json.dumps(value).encode(), makepath=True)


@pytest.fixture
def zk():
    return FakeZooKeeper()


@pytest.fixture
def new_zk():
    return FakeZooKeeper()


@pytest.fixture(autouse=True)
def pod_files(tmp_path, monkeypatch):
    monkeypatch.setattr(pod, "HOME", tmp_path)
    monkeypatch.setattr(pod, "ZUUL_CONF", tmp_path / "zuul.conf")
    pod.ZUUL_CONF.write_text("[scheduler]\ntenant_config = /etc/zuul/tenant/main.yaml\n[keystore]\n")
