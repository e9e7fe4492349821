"""Lays out cargo-about's findings for the About screen. Run it through scripts/licences.

Entries are separated by a line of 78 `=`. Each has the licence's name, its packages, an empty line,
and the text, with a paragraph on each line so that the screen can wrap it.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

OUTPUT = Path("assets/licences.txt")
CONFIG = Path("packaging/about.toml")
SEPARATOR = "=" * 78 + "\n"
FEATURES = "--features=window kiosk sound"
APACHE, UNICODE, OFL = "Apache License 2.0", "Unicode License v3", "SIL Open Font License 1.1"
# Where a licence's terms begin. The copyright notices come before.
TERMS = re.compile(
    "Permission is hereby granted|Permission to use|Redistribution and use|This software is provided"
    "|NOTICE TO USER|SIL OPEN FONT LICENSE|$"
)
# These have no notice of their own, and their copies differ only in layout.
STANDARD = {"Apache-2.0", "BSL-1.0", "MPL-2.0"}
# cargo-about has no text for the first, and takes only one licence of a choice.
SLINT = (
    ("Slint Royalty-free License 2.0", "LicenseRef-Slint-Royalty-free-2.0.md", "The desktop program uses"),
    ("GNU General Public License 3.0", "GPL-3.0-only.txt", "A kiosk build may use"),
)
# What ships without being a crate. Cantarell is inside sctk-adwaita, for Wayland's title bar.
OTHERS = (
    (APACHE, "Rust standard library", "Copyright The Rust Project Developers"),
    (UNICODE, "Rust standard library", "Copyright © 1991-2024 Unicode, Inc."),
    (OFL, "Cantarell font", "Copyright (c) 2009-2011, Understanding Limited"),
    (OFL, "Cantarell font", "Copyright (c) 2010-2011, Jakub Steiner"),
)


class Use(NamedTuple):
    licence: str
    package: str
    notice: str
    terms: str


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def cargo(*arguments: str) -> str:
    done = subprocess.run(["cargo", *arguments], check=False, capture_output=True, encoding="utf-8")
    # cargo-about only warns when a file in its config no longer has its checksum.
    if done.returncode or "failed to validate" in done.stderr:
        sys.exit(done.stderr)
    return done.stdout


def shipped_crates() -> set[tuple[str, str]]:
    """Names and versions. cargo-about also lists macros, which run only in the compiler."""
    targets = [f"--target={target}" for target in tomllib.loads(read(CONFIG))["targets"]]
    tree = cargo("tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", FEATURES, *targets)
    return {crate for crate in re.findall(r"(?m)^(\S+) v(\S+)", tree) if not crate[0].startswith("dice-")}


def reflow(text: str) -> str:
    """Puts each paragraph on one line, and drops rules, boxes and Markdown."""
    text = re.sub(r"\[`?([^]`]+)`?\]\((http[^)]+)\)", r"\1 (\2)", text.replace("\r", ""))
    text = re.sub(r"(?m)^\* (.*) \*$", r"\1", text)
    text = re.sub(r"(?m)^[ \t]*[-=*]{3,}[ \t]*$|^#+ |\*\*", "", text)
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n|\n(?= *\* )", text))
    return "\n\n".join(filter(None, paragraphs))


def notice_and_terms(text: str) -> tuple[str, str]:
    text = reflow(text)
    start = next(TERMS.finditer(text)).start()
    if start == len(text):
        return "", text
    notice = re.sub(r"(?i)^(the )?MIT License( \(MIT\))?", "", text[:start])
    return " ".join(notice.split()), text[start:]


def crate_uses(found: Any, shipped: set[tuple[str, str]]) -> Iterator[Use]:
    packages = [crate["package"] for crate in found["crates"]]
    slint = [it for it in packages if (it["name"], it["version"]) in shipped and "-Slint-" in it["license"]]
    for name, file, use in SLINT:
        terms = reflow(read(Path(slint[-1]["manifest_path"]).parent / "LICENSES" / file))
        notice = f"Copyright © SixtyFPS GmbH <info@slint.dev>\n{use} Slint under this licence."
        yield from (Use(name, package["name"], notice, terms) for package in slint)

    standard: dict[str, str] = {}
    # A text without a path is cargo-about's own, for a crate that has no file. It is the plainest.
    for licence in sorted(found["licenses"], key=lambda it: (it["id"], bool(it["source_path"]))):
        for crate in (use["crate"] for use in licence["used_by"]):
            notice, terms = notice_and_terms(licence["text"])
            if licence["id"] in STANDARD:
                notice, terms = "", standard.setdefault(licence["id"], reflow(licence["text"]))
            elif not licence["source_path"]:
                authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"])
                notice = authors and f"By {authors}"
            if licence["id"] == "MPL-2.0":
                notice = f"The source code, which is used unchanged, is at {crate['repository']}"
            if (crate["name"], crate["version"]) in shipped:
                yield Use(licence["name"], crate["name"], notice, terms)


def font_uses() -> Iterator[Use]:
    for path in sorted(Path("assets/fonts").glob("*-OFL.txt")):
        text = read(path)
        yield Use(OFL, path.name.replace("-OFL.txt", " font"), text.split("\n")[0], notice_and_terms(text)[1])


def listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(set(names), key=str.lower))


def entry(uses: list[Use]) -> str:
    packages = listed(use.package for use in uses)
    notices = []
    for notice in dict.fromkeys(use.notice for use in uses if use.notice):
        owners = listed(use.package for use in uses if use.notice == notice)
        notices.append(notice if owners == packages else f"{owners}: {notice}")
    text = "\n".join([*notices, "", uses[0].terms]).strip()
    return f"{uses[0].licence}\n{packages}\n\n{text}\n"


def remake(shipped: set[tuple[str, str]]) -> None:
    if not shutil.which("cargo-about"):
        sys.exit("This needs cargo-about: cargo install --locked --features cli cargo-about@0.9.3")
    cargo("fetch", "--locked")
    found = cargo("about", "generate", "--frozen", "--format=json", f"--config={CONFIG}", FEATURES)
    uses = [*crate_uses(json.loads(found), shipped), *font_uses()]
    terms = {use.licence: use.terms for use in uses}
    uses += [Use(licence, package, notice, terms[licence]) for licence, package, notice in OTHERS]
    entries = defaultdict(list)
    for use in uses:
        entries[use.licence, *re.findall(r"[a-z]+", use.terms.lower())].append(use)
    OUTPUT.write_text(SEPARATOR.join(map(entry, entries.values())), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/licences", description=f"Remakes {OUTPUT}.")
    parser.add_argument("--check", action="store_true", help="only fail unless it names exactly what ships")
    check = parser.parse_args().check

    shipped = shipped_crates()
    if not check:
        remake(shipped)
    named = {name for text in read(OUTPUT).split(SEPARATOR) for name in text.split("\n")[1].split(", ")}
    wanted = {name for name, _ in shipped} | {use.package for use in font_uses()} | {it[1] for it in OTHERS}
    if named != wanted:
        sys.exit(f"{OUTPUT} is wrong about {listed(named ^ wanted)}: run scripts/licences")


if __name__ == "__main__":
    main()
