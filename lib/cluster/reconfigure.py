"""Gives the scheduler a command, but only once its mount holds the expected tenant file."""
import configparser
import hashlib
import json
import socket
import sys
import time

request = json.loads(sys.stdin.readline())

# Zuul keeps these in ZooKeeper, and builds some of them into each tenant as it loads it.
CACHED = {
    "scheduler": ["default_ansible_version", "relative_priority", "default_hold_expiration", "max_hold_expiration"],
    "web": ["root", "status_url", "websocket_url"],
}

config = configparser.ConfigParser()
config.read(request["config"], "utf-8")
values = [config.get(section, option, fallback=None) for section in CACHED for option in CACHED[section]]
settings = hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]
command = request["command"]
if command == "smart-reconfigure" and request.get("settings", settings) != settings:
    command = "full-reconfigure"


def is_current():
    with open(request["path"], "rb") as file:
        return hashlib.sha256(file.read()).hexdigest() == request["sha256"]


deadline = time.monotonic() + request["waitSeconds"]
while not is_current():
    if time.monotonic() > deadline:
        print("null")
        sys.exit()
    time.sleep(0.01)

sent_at = time.time()
# Zuul's own command does the same after two seconds of imports. The newline must follow
# at once, because a connection that closes without it leaves the listener in an endless loop.
with socket.socket(socket.AF_UNIX) as connection:
    connection.connect(request["socket"])
    connection.sendall(command.encode() + b"\n")
print(json.dumps({"sentAt": sent_at * 1000, "command": command, "settings": settings}))
