"""Gathers the licences of everything that ships into one file. Run it through scripts/licences.

Entries are separated by a line of 78 `=`. Each has the licence's name, its packages, an empty line,
and the text, with a paragraph on each line so that the About screen can wrap it.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

OUTPUT = Path("assets/licences.txt")
SEPARATOR = "=" * 78
FEATURES = "window,kiosk,sound"
SYSTEMS = ("unknown-linux-gnu", "pc-windows-msvc", "apple-darwin")
TARGETS = [f"{cpu}-{system}" for cpu in ("x86_64", "aarch64") for system in SYSTEMS]
TARGETS.append("x86_64-pc-windows-gnu")


@dataclass(frozen=True)
class Licence:
    name: str
    # Matches the terms, without the title and the copyright lines above them.
    terms: str
    # Copies of a long licence differ only in spelling and links, so one stands for all.
    standard: bool = False


# By SPDX name. Where a package offers a choice, the first is taken. Any other licence is an error.
LICENCES = {
    "MIT": Licence("MIT License", r"Permission is hereby granted, free.*?DEALINGS IN THE SOFTWARE\.?"),
    "Apache-2.0": Licence(
        "Apache License 2.0", r"Apache License Version 2\.0, January.*?END OF TERMS AND CONDITIONS", True
    ),
    "Zlib": Licence("zlib License", r"This software is provided.*source distribution\."),
    "ISC": Licence("ISC License", r"Permission to use, copy.*"),
    "BSD-2-Clause": Licence("BSD 2-Clause License", r"Redistribution and use in.*"),
    "BSD-3-Clause": Licence("BSD 3-Clause License", r"Redistribution and use in.*"),
    "BSL-1.0": Licence("Boost Software License 1.0", r"Boost Software License - Version.*", True),
    "Unicode-3.0": Licence("Unicode License v3", r"NOTICE TO USER.*authorization of the copyright holder\."),
    "MPL-2.0": Licence("Mozilla Public License 2.0", r"Mozilla Public License Version 2\.0.*", True),
    "OFL-1.1": Licence("SIL Open Font License 1.1", r"SIL OPEN FONT LICENSE Version 1\.1 -.*", True),
}
SLINT_LICENCE = "LicenseRef-Slint-Royalty-free-2.0"
SLINT_COPYRIGHT = "Copyright © SixtyFPS GmbH <info@slint.dev>"
# Notices of borrowed code that lie deeper than a package's own licence files.
DEEPER_FILES = {"wayland-protocols": "protocols/COPYING", "tracing-core": "src/spin/LICENSE"}
# This one covers only tests and examples.
UNSHIPPED_FILES = {"crossbeam-channel": "LICENSE-THIRD-PARTY"}
# What ships without being a package of its own. Cantarell is inside sctk-adwaita, for Wayland's title bar.
OTHERS = (
    ("Rust standard library", "Apache-2.0", "Copyright The Rust Project Developers"),
    ("Rust standard library", "Unicode-3.0", "Copyright © 1991-2024 Unicode, Inc."),
    ("Cantarell font", "OFL-1.1", "Copyright (c) 2009-2011, Understanding Limited"),
    ("Cantarell font", "OFL-1.1", "Copyright (c) 2010-2011, Jakub Steiner"),
)


@dataclass
class Package:
    name: str
    expression: str
    texts: list[str]
    authors: list[str] = field(default_factory=list)
    repository: str | None = None


@dataclass
class Entry:
    name: str
    terms: str
    packages: set[str] = field(default_factory=set)
    notices: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, package: str, notices: list[str]) -> None:
        self.packages.add(package)
        for notice in notices:
            self.notices[notice].add(package)

    def __str__(self) -> str:
        notices = "\n".join(
            notice if packages == self.packages else f"{listed(packages)}: {notice}"
            for notice, packages in self.notices.items()
        )
        text = f"{notices}\n\n{self.terms}".strip()
        return f"{self.name}\n{listed(self.packages)}\n\n{text}\n"


def listed(names: set[str]) -> str:
    return ", ".join(sorted(names, key=str.lower))


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--quiet", "--locked", "--features", FEATURES]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def licence_files(name: str, folder: Path) -> list[Path]:
    pattern = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
    files = [path for path in folder.iterdir() if path.is_file() and pattern.match(path.name)]
    files += folder.glob("LICENSES/*")
    if name in DEEPER_FILES:
        files.append(folder / DEEPER_FILES[name])
    return sorted((path for path in files if path.name != UNSHIPPED_FILES.get(name)), key=Path.as_posix)


def shipped_packages() -> Iterator[Package]:
    # `cargo metadata` alone would also list what only build scripts and unused features need.
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    shipped = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    packages = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    for package in sorted(packages, key=lambda package: (package["name"], package["version"])):
        name = package["name"]
        if package["source"] and (name, package["version"]) in shipped:
            texts = [read(path) for path in licence_files(name, Path(package["manifest_path"]).parent)]
            yield Package(name, package["license"] or "", texts, package["authors"], package["repository"])


def fonts() -> Iterator[Package]:
    for path in sorted(Path("assets/fonts").glob("*-OFL.txt")):
        yield Package(path.name.replace("-OFL.txt", " font"), "OFL-1.1", [read(path)])


def reflow(text: str) -> str:
    """Puts each paragraph on one line, and drops rules, boxes and Markdown."""
    text = re.sub(r"\[`?([^]`]+)`?\]\((http[^)]+)\)", r"\1 (\2)", text)
    text = re.sub(r"(?m)^\* (.*) \*$", r"\1", text)
    text = re.sub(r"(?m)^[ \t]*[-=*]{3,}[ \t]*$|^#+ |\*\*", "", text)
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n|\n(?= *\* )", text))
    return "\n\n".join(filter(None, paragraphs))


def find_terms(licence: Licence, texts: list[str]) -> str | None:
    pattern = re.compile(licence.terms.replace(" ", r"\s+"), re.DOTALL)
    return next((reflow(found[0]) for text in texts if (found := pattern.search(text))), None)


def copyright_lines(texts: list[str]) -> list[str]:
    # A notice runs to the end of its paragraph, or to the next notice.
    start = r"(?:Copyright\b|COPYRIGHT \(|©|\([cC]\) \d)"
    pattern = re.compile(rf"^[ \t#]*({start}.*(?:\n(?![ \t]*(?:$|{start}|Permission|-)).*)*)", re.MULTILINE)
    template = re.compile(r"yyyy|<year>|\[year\]|^Copyright (License|Holder|and|notice)", re.IGNORECASE)
    lines = (" ".join(line.split()) for text in texts for line in pattern.findall(text))
    return [line for line in lines if not template.search(line)]


def chosen_licences(package: Package) -> Iterator[str]:
    for choice in package.expression.split(" AND "):
        offered = re.split(r" OR | ?/ ?", choice.strip("()"))
        known = [spdx for spdx in LICENCES if spdx in offered]
        if not known:
            sys.exit(f"{package.name} is under '{package.expression}', which {__file__} does not know")
        # MIT asks for a notice that a package without files does not supply; Apache does not.
        with_text = [spdx for spdx in known if find_terms(LICENCES[spdx], package.texts)]
        yield with_text[0] if with_text else "Apache-2.0" if "Apache-2.0" in known else known[0]


def notices_of(package: Package, spdx: str) -> list[str]:
    notices = copyright_lines(package.texts)
    if not notices and package.authors and spdx == "MIT":
        notices = ["By " + ", ".join(re.sub(r"\s*<.*>", "", author) for author in package.authors)]
    if spdx == "MPL-2.0":
        notices.append(f"The source code, which is used unchanged, is at {package.repository}")
    return notices


def slint_entries(packages: list[Package]) -> Iterator[Entry]:
    texts = next(package.texts for package in packages if package.name == "slint")
    for name, title, use in (
        ("Slint Royalty-free License 2.0", "# Slint Royalty-free", "The desktop program uses Slint"),
        ("GNU General Public License 3.0", "GNU GENERAL PUBLIC", "A kiosk build may use Slint"),
    ):
        entry = Entry(name, reflow(next(text for text in texts if text.lstrip().startswith(title))))
        for package in packages:
            entry.add(package.name, [SLINT_COPYRIGHT, f"{use} under this licence."])
        yield entry


def other_entries(packages: list[Package]) -> Iterator[Entry]:
    uses = [(package, spdx) for package in packages for spdx in chosen_licences(package)]
    for spdx, licence in LICENCES.items():
        users = [package for package, chosen in uses if chosen == spdx]
        if not users:
            continue
        own_terms = [find_terms(licence, package.texts) for package in users]
        copies = [terms for terms in own_terms if terms]
        if not copies:
            sys.exit(f"No package under {spdx} includes its text")
        usual = max(copies, key=copies.count)
        entries = {words(usual): Entry(licence.name, usual)}
        for package, own in zip(users, own_terms, strict=True):
            terms = own if own and not licence.standard else usual
            entry = entries.setdefault(words(terms), Entry(licence.name, terms))
            entry.add(package.name, notices_of(package, spdx))
        for name, chosen, notice in OTHERS:
            if chosen == spdx:
                entries[words(usual)].add(name, [notice])
        yield from entries.values()


def words(text: str) -> str:
    return " ".join(re.findall(r"[a-z]+", text.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/licences", description=f"Remakes {OUTPUT}.")
    parser.add_argument("--check", action="store_true", help="only fail if the file is out of date")
    check = parser.parse_args().check

    packages = [*shipped_packages(), *fonts()]
    slint = [package for package in packages if SLINT_LICENCE in package.expression]
    others = [package for package in packages if SLINT_LICENCE not in package.expression]
    text = f"{SEPARATOR}\n".join(map(str, [*slint_entries(slint), *other_entries(others)]))
    if not check:
        OUTPUT.write_text(text, encoding="utf-8", newline="\n")
    elif not OUTPUT.exists() or read(OUTPUT) != text:
        sys.exit(f"{OUTPUT} is out of date: run scripts/licences")


if __name__ == "__main__":
    main()
