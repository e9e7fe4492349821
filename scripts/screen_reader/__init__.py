"""Checks the running window as a blind player meets it. Start it with play-by-screen-reader."""
