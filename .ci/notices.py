"""Prints the licence notices of the crates that are linked into a download.

Usage: notices.py MANIFEST TARGET
"""

import json
import re
import subprocess
import sys
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def notices(manifest: str, target: str) -> str:
    package = ["--manifest-path", manifest]
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", *package, *edges, "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", *package, "--format-version", "1", "--filter-platform", target)

    # Many crates have the very same text.
    owners: dict[str, list[str]] = {}
    for crate in json.loads(metadata)["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [
            file.read_text(encoding="utf-8").strip()
            for file in files
            if file.is_file() and re.match("licen[cs]e|copying|copyright|notice", file.name, re.I)
        ]
        title = f"{crate['name']} {crate['version']} ({crate['license']})"
        if not texts:
            title += f", by {', '.join(crate['authors']) or 'its authors'}"
            texts = ["These have no file of their own. The text of the same licence is here."]
        for text in texts:
            owners.setdefault(text, []).append(title)
    sections = ["\n".join(titles) + "\n\n" + text for text, titles in owners.items()]
    return f"\n\n{'=' * 100}\n\n".join(sections) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(notices(*sys.argv[1:]).encode())
