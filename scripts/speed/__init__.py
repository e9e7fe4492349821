"""Measures the real window from outside. Run it through scripts/bench, bench-history and order-code."""
