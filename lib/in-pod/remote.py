"""What `exec` runs. It reads one line of JSON, with our modules and a call, and prints the result as JSON.

The modules come with the request, so a command needs nothing of ours in the pod, and works on zuul-operator's too.
"""

import importlib
import importlib.abc
import importlib.machinery
import json
import os
import signal
import sys
from types import ModuleType


class Sources(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: object, target: object = None) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self) if name in self.sources else None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(self.sources[module.__name__], f"{module.__name__}.py", "exec"), vars(module))


def main() -> None:
    request = json.loads(sys.stdin.readline())
    # Kubernetes leaves a command running when its caller has given up.
    signal.alarm(request["seconds"])
    sys.meta_path.insert(0, Sources(request["modules"]))
    module, function = request["call"].split(".")
    result = getattr(importlib.import_module(module), function)(**request["arguments"])
    print(json.dumps(result), flush=True)
    # A thread may still be waiting for something that does not answer.
    os._exit(0)


if __name__ == "__main__":
    main()
