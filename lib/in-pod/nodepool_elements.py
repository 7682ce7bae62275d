"""Makes the tree of diskimage-builder elements again from the flat ConfigMap that synth has written."""

import json
import shutil
from pathlib import Path

INDEX = "index.json"


def unpack(mount: Path, target: Path) -> None:
    """Puts the mounted elements in place of what `target` holds."""
    # The kubelet swaps a link to a whole new folder, so this reads one version or fails.
    source = (mount / INDEX).resolve().parent
    staged = target.with_name(f"{target.name}.new")
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir()
    # Folders on the volume hand down a set-group-ID bit, which an element would copy into its image.
    staged.chmod(0o755)
    for entry in json.loads((source / INDEX).read_bytes()):
        path = staged / entry["path"]
        path.parent.mkdir(parents=True, exist_ok=True)
        if "link" in entry:
            path.symlink_to(entry["link"])
        else:
            shutil.copyfile(source / entry["key"], path)
            path.chmod(0o755 if entry["executable"] else 0o644)
    if target.exists():
        shutil.rmtree(target)
    staged.rename(target)
