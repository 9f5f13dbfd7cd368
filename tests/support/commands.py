"""A site's commands, run as its host would run them."""

import subprocess

import pytest


def refusal(site, *arguments):
    """Run a command that must fail with one line, and return the line."""
    with pytest.raises(subprocess.CalledProcessError) as failed:
        site.manage(*arguments, timeout=120, stdin=subprocess.DEVNULL)
    (line,) = failed.value.stderr.splitlines()
    return line
