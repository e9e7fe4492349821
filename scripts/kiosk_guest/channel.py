"""Lines of JSON over a socket, as both QMP and the guest's remote control speak them."""

import json
import socket
from typing import Any


class GuestError(Exception):
    """The guest did not do what was expected of it."""


class Channel:
    def __init__(self, name: str) -> None:
        self.name = name
        self.near, self.far = socket.socketpair()
        self.lines = self.near.makefile(encoding="utf-8")

    def send(self, **message: object) -> None:
        try:
            self.near.sendall(json.dumps(message).encode() + b"\n")
        except OSError as error:
            raise GuestError(f"{self.name} is gone: {error}") from error

    def receive(self, timeout: float = 60) -> Any:
        self.near.settimeout(timeout)
        try:
            line = self.lines.readline()
        except OSError as error:
            raise GuestError(f"No answer from {self.name}: {error}") from error
        if not line:
            raise GuestError(f"{self.name} is gone: QEMU has ended")
        return json.loads(line)

    def close(self) -> None:
        self.lines.close()
        self.near.close()
        self.far.close()
