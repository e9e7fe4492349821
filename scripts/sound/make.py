"""Makes assets/music and assets/sounds: all of them, or those named as arguments."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

import pieces
from effects import EFFECTS
from signals import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# A piece ends with its own first frames, and the game blends the two. A cut would leave a step.
OVERLAP = 441
# Heard for a round or so, and compressed harder to keep the program small.
SHORT_PIECES = {
    "palifico": pieces.palifico,
    "last-die": pieces.last_die,
    "final-two": pieces.final_two,
    "knockout": pieces.knockout,
}
SOURCES: dict[str, tuple[str, Callable[[], Signal]]] = {
    "lobby": ("music", pieces.lobby),
    "table": ("music", pieces.table),
    "match-point": ("music", pieces.match_point),
    **{name: ("music", piece) for name, piece in SHORT_PIECES.items()},
} | {effect.perform.__name__: ("sounds", effect.render) for effect in EFFECTS}


def write(path: Path, sound: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    compression = 0.84 if path.stem in SHORT_PIECES else 0.64
    with soundfile.SoundFile(path, "w", RATE, sound.ndim, compression_level=compression) as file:
        # The Vorbis encoder overflows its stack on one long write.
        for start in range(0, sound.shape[-1], RATE):
            file.write(sound[..., start : start + RATE].T)


def main() -> None:
    for name in sys.argv[1:] or SOURCES:
        if name not in SOURCES:
            sys.exit(f"There is no sound '{name}'. Choose from: {', '.join(SOURCES)}")
        folder, render = SOURCES[name]
        path, sound = ASSETS / folder / f"{name}.ogg", render()
        write(path, np.hstack([sound, sound[:, :OVERLAP]]) if folder == "music" else sound)
        print(f"{name}: {sound.shape[-1] / RATE:.1f} s, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
