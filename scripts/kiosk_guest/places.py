"""The paths and names that the modules share."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
CACHE = PROJECT / "target/kiosk-guest"
UNIT = "dice-duel-kiosk.service"
