"""Build the pocket edition, a folder of static files for any HTTPS host."""

import argparse
import base64
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from pocket_site import about, page, python

Files = dict[str, bytes]

_BESIDE_VERSIONS = {"index.html", "app.webmanifest", "service-worker.js", "version.json"}


def site(version: Files) -> Files:
    """A version's files go in a folder named by their content, so no two are ever mixed."""
    digest = hashlib.sha256(b"".join(name.encode() + version[name] for name in sorted(version)))
    folder = f"v-{digest.hexdigest()[:12]}"
    version = version | {"index.html": page.shell(folder)}
    listed = [
        [name, len(content), base64.b64encode(hashlib.sha256(content).digest()).decode()]
        for name, content in sorted(version.items(), key=lambda file: len(file[1]))
        if name not in about.ONLINE_ONLY
    ]
    version["files.json"] = json.dumps(listed).encode()
    return {f"{folder}/{name}": content for name, content in version.items()} | {
        "index.html": version["index.html"],
        "app.webmanifest": page.manifest(folder),
        "service-worker.js": (page.SHELL / "service-worker.js").read_bytes(),
        "version.json": json.dumps({"folder": folder}).encode(),
        # GitHub Pages would otherwise leave out the folders that begin with an underscore.
        ".nojekyll": b"",
    }


def earlier_site(folder: Path) -> list[Path]:
    """What is to be replaced. Exits if the folder holds anything else."""
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file. Name a folder for the site.")
    found = [each for each in folder.glob("*") if not each.name.startswith(".")]
    is_site = (folder / "version.json").exists()
    for each in found:
        if not (is_site and (each.name in _BESIDE_VERSIONS or each.match("v-" + "?" * 12))):
            sys.exit(f"{folder} holds {each.name}. Name an empty folder, or an earlier site's.")
    return found


def main() -> None:
    parser = argparse.ArgumentParser("scripts/pocket", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder = parser.parse_args().folder
    replaced = earlier_site(folder)
    with tempfile.TemporaryDirectory() as scratch:
        python.fetch(Path(scratch))
        files = site(page.files() | python.files(Path(scratch)) | about.files(Path(scratch)))
    try:
        for each in replaced:
            shutil.rmtree(each) if each.is_dir() else each.unlink()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        sys.exit(f"Cannot write the site in {folder}: {error.strerror}.")
    print(f"The pocket edition is in {folder}. Put that on any HTTPS host, under any path.")


if __name__ == "__main__":
    main()
