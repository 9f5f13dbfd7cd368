#!/usr/bin/env python
"""The same program as the `golfsite` command."""

from golfsite.cli import main

if __name__ == "__main__":
    main()
