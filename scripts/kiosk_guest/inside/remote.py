"""Runs in the guest: a touch screen and a shell, worked from the host by one line of JSON a request."""

import fcntl
import json
import os
import struct
import subprocess
import time

# From linux/input-event-codes.h and linux/uinput.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
BTN_TOUCH, INPUT_PROP_DIRECT, BUS_VIRTUAL = 0x14A, 1, 6
ABS_X, ABS_Y, ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_TRACKING_ID = 0, 1, 0x2F, 0x35, 0x36, 0x39
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_PROPBIT = 0x40045564, 0x40045565, 0x4004556E
EDGE = 32767


class TouchScreen:
    def __init__(self) -> None:
        self.device = os.open("/dev/uinput", os.O_WRONLY)
        fcntl.ioctl(self.device, UI_SET_EVBIT, EV_KEY)
        fcntl.ioctl(self.device, UI_SET_EVBIT, EV_ABS)
        fcntl.ioctl(self.device, UI_SET_KEYBIT, BTN_TOUCH)
        fcntl.ioctl(self.device, UI_SET_PROPBIT, INPUT_PROP_DIRECT)
        axes = [(axis, EDGE, 100) for axis in (ABS_X, ABS_Y, ABS_MT_X, ABS_MT_Y)]
        for axis, most, per_mm in [*axes, (ABS_MT_SLOT, 4, 0), (ABS_MT_TRACKING_ID, 65535, 0)]:
            fcntl.ioctl(self.device, UI_ABS_SETUP, struct.pack("H6i", axis, 0, 0, most, 0, 0, per_mm))
        fcntl.ioctl(
            self.device, UI_DEV_SETUP, struct.pack("4H80sI", BUS_VIRTUAL, 1, 1, 1, b"Touch screen", 0)
        )
        fcntl.ioctl(self.device, UI_DEV_CREATE)

    def stroke(self, points: list[list[float]], pause: float) -> None:
        landing = [(EV_ABS, ABS_MT_TRACKING_ID, 1), (EV_KEY, BTN_TOUCH, 1)]
        for across, down in points:
            x, y = round(across * EDGE), round(down * EDGE)
            position = {ABS_MT_X: x, ABS_MT_Y: y, ABS_X: x, ABS_Y: y}
            self.report(*landing, *((EV_ABS, axis, value) for axis, value in position.items()))
            landing = []
            time.sleep(pause)
        self.report((EV_ABS, ABS_MT_TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))

    def report(self, *events: tuple[int, int, int]) -> None:
        os.write(self.device, b"".join(struct.pack("llHHi", 0, 0, *e) for e in (*events, (EV_SYN, 0, 0))))


def run(command: str) -> dict[str, object]:
    done = subprocess.run(command, shell=True, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return {"status": done.returncode, "output": done.stdout.decode(errors="replace")}


def main() -> None:
    screen = TouchScreen()
    subprocess.run(["udevadm", "settle"], check=True)
    port = os.open("/dev/virtio-ports/remote", os.O_RDWR)
    with open(port, closefd=False) as requests, open(port, "w") as replies:
        print("{}", file=replies, flush=True)
        for request in map(json.loads, requests):
            reply = {}
            if "run" in request:
                reply = run(request["run"])
            else:
                screen.stroke(request["stroke"], request["pause"])
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
