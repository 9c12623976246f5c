"""Checks that are too long or too random for a lit test to hold."""
