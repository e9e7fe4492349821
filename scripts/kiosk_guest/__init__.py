"""Runs the kiosk's package in QEMU. The entry is scripts/kiosk-in-qemu."""
