"""Reads the operator's steps out of docs/kiosk.md, so that the guest tests the page itself."""

import re

from .places import PROJECT


def steps(heading: str) -> str:
    page = (PROJECT / "docs/kiosk.md").read_text(encoding="utf-8")
    for section in re.split(r"^#{2,} ", page, flags=re.MULTILINE):
        blocks = re.findall(r"^```sh\n(.*?)^```", section, flags=re.MULTILINE | re.DOTALL)
        if section.startswith(f"{heading}\n") and blocks:
            return "".join(blocks)
    raise LookupError(f"docs/kiosk.md has no sh block under '{heading}'")
