"""Trains the expert's net. `python -m training` is the command; docs/bots.md explains it."""
