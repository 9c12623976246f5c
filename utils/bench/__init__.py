"""Measurements of the compiler's speed, and of its modules'."""
