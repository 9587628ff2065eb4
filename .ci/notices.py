"""Prints NOTICES.txt: the licences of Madang, and of every crate that is linked into its programs or its web player.

Each crate's notice is taken from its own licence file. Where a crate offers a choice, the first of PREFERRED is taken.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILDS = [
    ("Cargo.toml", "x86_64-unknown-linux-gnu"),
    ("Cargo.toml", "x86_64-pc-windows-msvc"),
    ("Cargo.toml", "aarch64-apple-darwin"),
    ("web/Cargo.toml", "wasm32-unknown-unknown"),
]
# Each licence that may be linked in, with words by which its file is known.
PREFERRED = {
    "MIT": "Permission is hereby granted, free of charge, to any",
    "Zlib": "The origin of this software must not be misrepresented",
    "BSD-3-Clause": "Redistribution and use in source and binary forms",
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "Unicode-3.0": "UNICODE LICENSE V3",
    "BSL-1.0": "Boost Software License - Version 1.0",
    "MPL-2.0": "Mozilla Public License",
}
# These ask for no notice.
FREE = {"CC0-1.0", "Unlicense", "0BSD"}
MPL_NOTICE = (
    "These crates are under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/. "
    "They are unchanged, and the source of each is at https://crates.io/crates/NAME, under the version given."
)
HEADING = """This program holds Madang, Rust's standard library and the crates below.
A story, with its pictures and sounds, is its author's: these licences are not about it."""

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def linked_packages() -> list[Package]:
    packages: dict[str, Package] = {}
    for manifest, target in BUILDS:
        flags = ["--manifest-path", manifest]
        tree = cargo(
            "tree", *flags, "--workspace", "--target", target, "-e", "normal,no-proc-macro", "--prefix", "none"
        )
        linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
        for package in json.loads(cargo("metadata", *flags, "--format-version", "1"))["packages"]:
            if (package["name"], "v" + package["version"]) in linked and package["source"]:
                packages[package["id"]] = package
    return sorted(packages.values(), key=lambda package: (package["name"], package["version"]))


def licences_of(package: Package) -> list[str]:
    """The licences whose notices a package needs."""
    needed = []
    for term in package["license"].split(" AND "):
        offered = set(re.split(r" OR |\s*/\s*", term.strip("()+")))
        chosen = [licence for licence in PREFERRED if licence in offered]
        if chosen:
            needed.append(chosen[0])
        elif not offered & FREE:
            sys.exit(f"{package['name']} is under {package['license']}, whose terms have not been looked at")
    return needed


def licence_text(folder: Path, licence: str) -> str:
    """The text of the shortest licence file in a folder that has a licence's words, if there is one."""
    files = [
        path for path in sorted(folder.iterdir()) if path.is_file() and re.match("(?i)licen[sc]e|copying", path.name)
    ]
    texts = [path.read_text(encoding="utf-8") for path in files]
    return min((text for text in texts if PREFERRED[licence] in " ".join(text.split())), key=len, default="")


def is_copyright(line: str) -> bool:
    return bool(re.match(r"(?i)\s*(copyright\s+(\(c\)|©|\d|[A-Z])|©)", line)) and not re.search(
        r"(?i)notice|holder|license|owner|doctrine|\[yyyy|\{yyyy", line
    )


def terms_in(text: str) -> str:
    """A licence's text without its copyright lines, in paragraphs of one width."""
    kept = "\n".join(line for line in text.split("END OF TERMS")[0].splitlines() if not is_copyright(line))
    paragraphs = [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", kept)]
    return "\n\n".join(textwrap.fill(paragraph, 100) for paragraph in paragraphs if paragraph)


def main() -> None:
    own_text = (ROOT / "LICENSE").read_text(encoding="utf-8")
    holders: dict[str, list[str]] = defaultdict(list)
    holders["MIT"] += ["Madang: " + line for line in own_text.splitlines() if is_copyright(line)]
    holders["MIT"] += ["Rust's standard library: Copyright (c) The Rust Project Contributors"]
    terms = {"MIT": [terms_in(own_text)], "MPL-2.0": [textwrap.fill(MPL_NOTICE, 100)]}
    for package in linked_packages():
        for licence in licences_of(package):
            text = licence_text(Path(package["manifest_path"]).parent, licence)
            lines = [" ".join(line.split()) for line in text.splitlines() if is_copyright(line)]
            authors = [re.sub(r"\s*<.*>", "", author) for author in package["authors"]]
            holder = "; ".join(lines) or ", ".join(authors) or "its authors"
            holders[licence].append(f"{package['name']} {package['version']}: {holder}")
            # The third clause of a BSD licence names its holder, so each wording of it is kept.
            if text and (licence not in terms or licence == "BSD-3-Clause"):
                terms.setdefault(licence, []).append(terms_in(text))
    print(HEADING)
    for licence in PREFERRED:
        if holders[licence]:
            print(f"\n== {licence} ==\n", *holders[licence], "", "\n\n".join(dict.fromkeys(terms[licence])), sep="\n")


if __name__ == "__main__":
    main()
