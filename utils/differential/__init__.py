"""Runs two compilers' modules on the same inputs; see docs/comparing-compilers.md."""
