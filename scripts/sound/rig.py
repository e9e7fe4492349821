"""A private sound server that records what it is played, and the game's sound board playing to it."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from signals import Signal

CAPTURE_RATE = 48_000
STEREO = "pcm.!default server"
# Takes one channel of whole numbers, and nothing else.
MONO = """pcm.mapped { type mmap_emul slave.pcm server }
pcm.whole { type linear slave { pcm mapped format S16_LE } }
pcm.!default { type multi slaves.a { pcm whole channels 1 } bindings.0 { slave a channel 0 } }"""
MISSING = "pcm.!default { type hw card nothing }"


@contextmanager
def running(process: subprocess.Popen[bytes]) -> Iterator[None]:
    with process:
        try:
            yield
        finally:
            process.kill()


class Rig:
    def __init__(self, program: Path, home: Path, device: str) -> None:
        self.home = home
        self.socket = home / "socket"
        server = f'pcm.server {{ type pulse server "unix:{self.socket}" }}'
        (home / "alsa.conf").write_text(f"{server}\n{device}\n")
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "PULSE_SERVER": f"unix:{self.socket}",
            "ALSA_CONFIG_PATH": str(home / "alsa.conf"),
        }
        with (home / "stderr").open("wb") as errors:
            pipe = subprocess.PIPE
            self.board = subprocess.Popen(
                [program], stdin=pipe, stdout=pipe, stderr=errors, env=self.environment
            )

    @contextmanager
    def plugged_in(self) -> Iterator[None]:
        self.socket.unlink(missing_ok=True)
        command = [
            *("pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"),
            *("--realtime=no", "--high-priority=no", "--log-target=null"),
            *("-L", f"module-null-sink sink_name=tape format=float32le rate={CAPTURE_RATE} norewinds=1"),
            *("-L", f"module-native-protocol-unix socket={self.socket} auth-anonymous=1"),
        ]
        server = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        with running(server):
            while not self.socket.exists():
                if server.poll() is not None:
                    raise RuntimeError("pulseaudio did not start")
                time.sleep(0.05)
            yield

    def say(self, *lines: str) -> None:
        assert self.board.stdin
        self.board.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.board.stdin.flush()

    def record(self, seconds: float, *lines: str) -> Signal:
        """Says the lines once the tape runs. Returns the left and the right channel."""
        command = [
            "parec",
            "-d",
            "tape.monitor",
            "--format=float32le",
            f"--rate={CAPTURE_RATE}",
            "--latency-msec=50",
        ]
        recorder = subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment)
        with running(recorder):
            assert recorder.stdout
            recorder.stdout.read(8)
            self.say(*lines)
            tape = recorder.stdout.read(8 * round(seconds * CAPTURE_RATE))
        return np.frombuffer(tape, np.float32).reshape(-1, 2).T.astype(np.float64)

    def cpu_percent(self, seconds: float) -> float:
        def nanoseconds() -> int:
            threads = Path(f"/proc/{self.board.pid}/task").glob("*/schedstat")
            return sum(int(thread.read_text().split()[0]) for thread in threads)

        before = nanoseconds()
        time.sleep(seconds)
        return (nanoseconds() - before) / seconds / 1e7

    def errors(self) -> str:
        return (self.home / "stderr").read_text()


@contextmanager
def rig_of(program: Path, device: str) -> Iterator[Rig]:
    with TemporaryDirectory() as home:
        rig = Rig(program, Path(home), device)
        with running(rig.board):
            yield rig
