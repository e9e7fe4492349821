"""What must hold of the machine, whatever the game shows."""

import re
import time

from .channel import GuestError
from .guest import Guest, wait_until
from .places import UNIT


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise GuestError(f"Expected {what}: {wanted!r}, but found {found!r}")
    print(f"ok: {what}")


def restarts(guest: Guest) -> int:
    return int(guest.run(f"systemctl show --value --property=NRestarts {UNIT}"))


def no_desktop_or_network(guest: Guest) -> None:
    packages = guest.run("dpkg-query --show --showformat='${Package} '").split()
    desktop = [name for name in packages if name.startswith(("xserver", "xwayland", "libwayland", "libx11"))]
    expect("no X11 or Wayland", desktop, [])
    expect("no network", guest.run("ls /sys/class/net"), "lo")


def console_is_locked(guest: Guest) -> None:
    guest.keys("ctrl", "alt", "f2")
    guest.keys("alt", "f1")
    guest.keys("alt", "sysrq", "b")
    expect("no other console and no reboot by keys", guest.run("cat /sys/class/tty/tty0/active"), "tty7")
    terminals = guest.run("ps -e -o tty=").split()
    expect("no login on a console", [name for name in terminals if re.fullmatch(r"tty\d+", name)], [])


def nothing_was_written(guest: Guest) -> None:
    """Call it before a restart, which would clear the service's own /tmp."""
    expect("a read-only root", guest.run("findmnt --noheadings --output OPTIONS /").split(",")[0], "ro")
    expect("no write to the disk", guest.qemu.ask("query-blockstats")[0]["stats"]["wr_bytes"], 0)
    user = guest.run(f"systemctl show --value --property=UID {UNIT}")
    expect("no file in memory", guest.run(f"find /run /tmp /var/tmp /dev/shm -uid {user}"), "")


def restarts_on(guest: Guest, *keys: str) -> None:
    before = restarts(guest)
    guest.keys(*keys)
    wait_until(lambda: restarts(guest) > before, f"a restart on {'+'.join(keys)}", 60)
    print(f"ok: a restart on {'+'.join(keys)}")


def black_when_stopped(guest: Guest) -> None:
    """Leaves the service stopped, as it is for a moment in every restart."""
    guest.run(f"systemctl stop {UNIT}")
    for keys in (["a"], ["ret"], ["ctrl", "alt", "delete"]):
        guest.keys(*keys)
    guest.run("echo '<0>A message from the kernel' > /dev/kmsg")
    time.sleep(1)
    expect("a black screen without the game", guest.picture().is_black(), True)
    expect("nothing typed on the console", guest.run("tr -d ' ' < /dev/vcs7"), "")
