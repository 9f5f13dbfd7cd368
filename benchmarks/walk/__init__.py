"""This section walks every address and every form as each kind of viewer, after a month and after ten."""

from benchmarks.walk.timing import main

__all__ = ["main"]
