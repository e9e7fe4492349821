"""Measures the real window from outside. Run it through scripts/bench and bench-history."""
