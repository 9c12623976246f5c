"""Readers of the files that list shaders."""
