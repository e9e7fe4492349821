"""Makes a guest's disk: the base system, the package and the manual's steps."""

import os
import shutil
import tempfile
from pathlib import Path

from .base import as_root, base_system
from .manual import steps
from .places import CACHE
from .screen import Screen

INSIDE = Path(__file__).parent / "inside"
# What Debian's installer and a first boot would have left.
INSTALLED = """
echo '/dev/vda / ext4 errors=remount-ro 0 0' > /etc/fstab
echo kiosk > /etc/hostname
systemd-machine-id-setup 2> /dev/null
mkdir -p /var/lib/systemd/linger
touch /etc/.updated /var/.updated
"""
INSTALL = """
export DEBIAN_FRONTEND=noninteractive
dpkg --force-unsafe-io --install /opt/rig/kiosk.deb || { apt-get update && apt-get install -y --fix-broken --no-remove; }
systemctl enable /opt/rig/*.service
"""


def make_disk(deb: Path, screen: Screen, folder: Path, settings: str | None = None) -> None:
    """Writes disk.img, vmlinuz and initrd.img to the folder. `settings` replaces the package's kiosk.toml."""
    headings = ["Start at boot", "Lock the rest", "Bound the journal"]
    headings += ["Portrait"] * screen.turned + ["Read-only root"]
    script = INSTALLED + INSTALL + "".join(map(steps, headings))
    base = base_system()
    folder.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(prefix="work-", dir=CACHE))
    root, rig = work / "root", work / "rig"
    try:
        root.mkdir()
        shutil.copytree(INSIDE, rig)
        shutil.copy(deb, rig / "kiosk.deb")
        if settings is not None:
            (rig / "kiosk.toml").write_text(settings, encoding="utf-8")
            script += "install -m 644 /opt/rig/kiosk.toml /etc/dice-duel/kiosk.toml\n"
        as_root("tar", "--extract", "--numeric-owner", "--file", base, "--directory", root)
        as_root("cp", "--recursive", rig, root / "opt")
        clean = ["env", "-i", "PATH=/usr/sbin:/usr/bin", "SYSTEMD_LOG_LEVEL=warning"]
        as_root("chroot", root, *clean, "sh", "-ec", script)
        for name in ("vmlinuz", "initrd.img"):
            as_root("install", f"--owner={os.getuid()}", "--mode=644", root / name, folder / name)
        (folder / "disk.img").write_bytes(b"")  # Made here, to belong to the user.
        as_root("mkfs.ext4", "-q", "-d", root, folder / "disk.img", "2G")
    finally:
        as_root("rm", "-rf", "--one-file-system", work)
