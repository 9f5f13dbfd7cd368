import importlib
import os
import platform
import sys

SECTIONS = [
    "moves",
    "spectators",
    "crowds",
    "memory",
    "neighbours",
    "lives",
    "workers",
    "tournament",
    "busy",
    "room",
    "invitation",
    "table",
    "alone",
    "walk",
    "machinery",
    "pages",
    "clubs",
    "mornings",
    "waiting",
    "course",
    "forecast",
    "skill",
    "handicap",
    "solver",
]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No such section: {', '.join(unknown)}. There are: {', '.join(SECTIONS)}.")
    print(f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}")
    for section in sys.argv[1:] or SECTIONS:
        importlib.import_module(f"benchmarks.{section}").main()
