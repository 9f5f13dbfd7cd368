"""Check that the site installs with no compiler on each Python and each kind of machine that it supports.

pip is asked to resolve the site's dependencies to wheels alone, under constraints.txt. It picks wheels for the Python
and the machine that it is told, but reads a dependency's environment markers for the one that it runs on. So this
does not see a package that only another system or another Python would ask for.
"""

import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
# Debian 12 takes all of these tags. pip does not work the older ones out from the newest.
LINUX_TAGS = ["manylinux2014", "manylinux_2_17", "manylinux_2_28", "manylinux_2_34"]
MACHINES = {
    "Linux on x86-64": [f"{tag}_x86_64" for tag in LINUX_TAGS],
    "Linux on Arm": [f"{tag}_aarch64" for tag in LINUX_TAGS],
    "macOS 15 on Apple silicon": ["macosx_15_0_arm64"],
}
# These are published as source alone. Each must build into a wheel that has no compiled code.
PURE_PYTHON_SOURCES = ["http-ece", "pysol-cards"]


def run_pip(*arguments: str | Path) -> str:
    """Return pip's errors, which are empty if it succeeded."""
    options = ["--quiet", "--disable-pip-version-check", "--constraint", str(ROOT / "constraints.txt")]
    result = subprocess.run([sys.executable, "-m", "pip", *arguments, *options], capture_output=True, text=True)
    errors = [line for line in result.stderr.splitlines() if line.startswith("ERROR")]
    return ("\n".join(errors) or result.stderr or "pip failed") if result.returncode else ""


def resolve(python: str, machine: str, built_wheels: str) -> str:
    """Say why the site cannot be installed there from wheels alone, or nothing if it can."""
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    # pip takes another system's tags only with a target folder, although a dry run writes nothing to it.
    dry_run = ["--dry-run", "--ignore-installed", f"--target={built_wheels}"]
    system = [f"--python-version={python}", *(f"--platform={tag}" for tag in MACHINES[machine])]
    errors = run_pip("install", *dry_run, *system, "--only-binary=:all:", f"--find-links={built_wheels}", *dependencies)
    return errors and f"Python {python}, {machine}:\n{errors}"


def main() -> None:
    with tempfile.TemporaryDirectory() as built_wheels, ThreadPoolExecutor(2) as threads:
        # A wheel with compiled code would fit this Python and this machine alone, and so fail for the others.
        if errors := run_pip("wheel", "--no-deps", "--use-pep517", f"--wheel-dir={built_wheels}", *PURE_PYTHON_SOURCES):
            sys.exit(errors)
        answers = [threads.submit(resolve, python, machine, built_wheels) for python in PYTHONS for machine in MACHINES]
        if failures := [answer.result() for answer in answers if answer.result()]:
            sys.exit("\n".join(["The site does not install from wheels alone on:", *failures]))


if __name__ == "__main__":
    main()
