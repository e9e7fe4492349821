"""Builds the bare Debian system, once."""

import hashlib
import os
import subprocess
from pathlib import Path

from .places import CACHE

SYSTEM = ["linux-image-amd64", "systemd-sysv", "udev", "dbus", "kmod", "procps", "python3", "alsa-utils"]
# Here already, so that installing a new package downloads nothing.
LIBRARIES = ["libinput10", "libxkbcommon0", "xkb-data", "libasound2", "fontconfig", "fonts-dejavu-core"]
UNUSED_MODULES = ["net", "drivers/net", "drivers/media", "drivers/scsi", "drivers/ata", "sound/soc"]
UNUSED_MODULES += [f"drivers/gpu/drm/{card}" for card in ("amd", "i915", "nouveau", "radeon")]
UNUSED = ["/usr/share/doc", "/usr/share/man", "/usr/share/locale"]
UNUSED += [f"/lib/modules/*/kernel/{folder}" for folder in UNUSED_MODULES]
# An emulated processor is slow to unpack an initramfs with every driver.
SMALL_INITRAMFS = r"""
mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"
echo MODULES=list > "$1/etc/initramfs-tools/conf.d/small"
printf '%s\n' virtio_pci virtio_blk crc32c_generic ext4 > "$1/usr/share/initramfs-tools/modules.d/disk"
"""


def as_root(*command: str | Path) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run([*sudo, *command], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def base_system() -> Path:
    """Returns a tar file, named after its recipe so that a change builds it again."""
    recipe = [
        "--variant=apt",
        "--architectures=amd64",
        f"--include={','.join(SYSTEM + LIBRARIES)}",
        f"--setup-hook={SMALL_INITRAMFS.strip()}",
        *(f"--dpkgopt=path-exclude={folder}/*" for folder in UNUSED),
        "bookworm",
    ]
    base = CACHE / f"base-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}.tar"
    if not base.exists():
        print("Building the guest's base system, once")
        CACHE.mkdir(parents=True, exist_ok=True)
        for stale in CACHE.glob("base-*.tar"):
            stale.unlink()
        unfinished = CACHE / "base-unfinished.tar"
        as_root("mmdebstrap", "--quiet", *recipe, unfinished)
        unfinished.rename(base)
    return base
