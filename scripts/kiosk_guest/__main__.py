"""Makes the disk, boots it and runs the visit."""

import argparse
import code
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from .channel import GuestError
from .disk import make_disk
from .guest import Guest
from .places import CACHE, PROJECT
from .screen import SCREENS
from .visit import SETTINGS, visit


def newest_package() -> Path | None:
    packages = (PROJECT / "target/packages").glob("dice-duel-kiosk_*_amd64.deb")
    return max(packages, key=lambda path: path.stat().st_mtime, default=None)


def visit_or_keep_evidence(guest: Guest) -> None:
    try:
        visit(guest)
    except GuestError:
        with suppress(GuestError):
            guest.screenshot("failure")
            (guest.folder / "journal.log").write_text(guest.run("journalctl --boot"), encoding="utf-8")
        raise


def main() -> int:
    parser = argparse.ArgumentParser(prog="kiosk-in-qemu")
    parser.add_argument(
        "deb", type=Path, nargs="?", default=newest_package(), help="default: the newest built"
    )
    parser.add_argument("--screen", choices=SCREENS, default="landscape")
    parser.add_argument("--sound", action="store_true", help="add a sound card, recorded to sound.wav")
    parser.add_argument("--shell", action="store_true", help="open a Python prompt in place of the visit")
    arguments = parser.parse_args()
    if not (arguments.deb and arguments.deb.is_file()):
        parser.error("no such package. Run 'scripts/package kiosk-deb' first.")

    screen, folder = SCREENS[arguments.screen], CACHE / arguments.screen
    for stale in folder.glob("*"):
        stale.unlink()
    start = time.monotonic()
    try:
        make_disk(arguments.deb, screen, folder, SETTINGS)
        print(f"Installed after {time.monotonic() - start:.0f} s")
        with Guest(folder, screen, arguments.sound) as guest:
            print(f"Booted after {time.monotonic() - start:.0f} s")
            if arguments.shell:
                code.interact("The guest is `guest`. Ctrl+D stops it.", local={"guest": guest})
            else:
                visit_or_keep_evidence(guest)
    except GuestError as error:
        print(f"{error}\nSee {folder.relative_to(PROJECT)}", file=sys.stderr)
        return 1
    except subprocess.CalledProcessError as error:
        print(f"{' '.join(map(str, error.cmd[:2]))} ended with {error.returncode}", file=sys.stderr)
        return 1
    print(f"Done after {time.monotonic() - start:.0f} s. See {folder.relative_to(PROJECT)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
