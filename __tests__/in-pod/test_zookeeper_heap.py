import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "lib/in-pod/zookeeper_heap.sh"
NO_LIMIT = {"memory.max": "max", "memory/memory.limit_in_bytes": "9223372036854771712"}


def heap(cgroup, request, **variables):
    environment = {"PATH": os.environ["PATH"], **variables}
    return int(subprocess.check_output(["sh", SCRIPT, str(request), cgroup], env=environment))


@pytest.mark.parametrize("file", NO_LIMIT)
@pytest.mark.parametrize(
    ("requested", "limit", "expected"),
    [
        (64, None, 1000),
        (512, None, 1000),
        (8192, None, 6144),
        (512, 8192, 6144),
        (1280, 1280, 1000),
        (1024, 1024, 832),
        (512, 512, 320),
        (256, 256, 128),
    ],
)
def test_it_follows_the_limit_or_else_the_request(tmp_path, file, requested, limit, expected):
    (tmp_path / "memory").mkdir()
    (tmp_path / file).write_text(f"{limit << 20 if limit else NO_LIMIT[file]}\n")
    assert heap(tmp_path, requested) == expected


def test_with_nothing_to_go_by_it_is_the_usual_size(tmp_path):
    assert heap(tmp_path, "") == 1000


def test_it_stays_above_an_initial_size_that_worked_with_the_usual_one(tmp_path):
    (tmp_path / "memory.max").write_text(str(1024 << 20))
    assert heap(tmp_path, 1024, JVMFLAGS="-Xms900m") == 1000
