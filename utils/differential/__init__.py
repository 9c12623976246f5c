"""Runs two compilers' modules on the same inputs; see docs/user/comparing-compilers.md."""
