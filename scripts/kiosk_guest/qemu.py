"""Starts and stops the virtual machine, and speaks QMP to it."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from .channel import Channel, GuestError
from .places import CACHE
from .screen import Screen

# The manual's quiet boot, but for errors, which go to the serial log.
KERNEL_LINE = "root=/dev/vda ro console=ttyS0 quiet vt.global_cursor_default=0 panic=-1 mitigations=off"


def program() -> list[str]:
    if shutil.which("qemu-system-x86_64"):
        return ["qemu-system-x86_64"]
    unpacked = CACHE / "qemu"
    libraries = unpacked / "usr/lib/x86_64-linux-gnu"
    return [
        "env",
        f"LD_LIBRARY_PATH={libraries}:{unpacked}/lib/x86_64-linux-gnu",
        f"QEMU_MODULE_DIR={libraries}/qemu",
        f"{unpacked}/usr/bin/qemu-system-x86_64",
        *("-L", f"{unpacked}/usr/share/qemu", "-L", f"{unpacked}/usr/share/seabios"),
    ]


class Qemu:
    def __init__(self, folder: Path, screen: Screen, sound: bool) -> None:
        self.monitor, self.remote = Channel("QMP"), Channel("the guest's remote control")
        ends = self.monitor.far.fileno(), self.remote.far.fileno()
        # The disk is writable, so that it is the guest that keeps it read-only.
        options = f"""
            -nodefaults -no-reboot -machine q35 -accel tcg -smp 1 -m 1024 -nic none -display none
            -kernel vmlinuz -initrd initrd.img -drive file=disk.img,format=raw,if=virtio,snapshot=on
            -device virtio-gpu-pci,xres={screen.width},yres={screen.height} -device virtio-rng-pci
            -serial file:console.log -device virtio-serial-pci
            -chardev socket,id=monitor,fd={ends[0]} -mon monitor,mode=control
            -chardev socket,id=remote,fd={ends[1]} -device virtserialport,chardev=remote,name=remote
            -chardev file,id=output,path=output.log -device virtserialport,chardev=output,name=output
        """
        if sound:
            options += (
                "-audiodev wav,id=sound,path=sound.wav -device intel-hda -device hda-output,audiodev=sound"
            )
        # setpriv ends the guest even if this process is killed.
        command = ["setpriv", "--pdeathsig", "KILL", *program(), *options.split(), "-append", KERNEL_LINE]
        self.process = subprocess.Popen(command, cwd=folder, pass_fds=ends, stdin=subprocess.DEVNULL)
        self.monitor.far.close()
        self.remote.far.close()
        self.monitor.receive()
        self.ask("qmp_capabilities")

    def ask(self, command: str, **arguments: object) -> Any:
        self.monitor.send(execute=command, arguments=arguments)
        while "event" in (reply := self.monitor.receive()):
            pass
        if "error" in reply:
            raise GuestError(f"{command}: {reply['error']['desc']}")
        return reply["return"]

    def stop(self) -> None:
        with suppress(GuestError):
            self.ask("quit")
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.monitor.close()
        self.remote.close()
