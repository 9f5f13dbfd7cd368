"""Turn the Dockerfile into shell commands, for a machine that has no Docker engine."""

import json
import re
import shlex

from tests.rehearsal.debian import CLONE

# Debian's own Python, with pip first on the path, stands in for the base image.
BASE = "apt-get update && apt-get install python3-venv && python3 -m venv /opt/base && PATH=/opt/base/bin:$PATH"


def as_a_script(dockerfile):
    """Return commands that build what the image would hold, and start its command as a service."""
    steps, service, command = [], ["systemd-run", "--same-dir", "--setenv=PATH"], []
    for instruction, rest in re.findall(r"^([A-Z]+) ((?:.*\\\n)*.*)", dockerfile, re.MULTILINE):
        match instruction:
            case "FROM":
                steps.append(BASE)
            case "WORKDIR":
                steps.append(f"mkdir -p {rest} && cd {rest}")
            case "COPY":
                *sources, target = rest.split()
                steps.append(shlex.join(["cp", "-r", *(f"{CLONE}/{each}" for each in sources), target]))
            case "RUN":
                steps.append(f"({rest})")
            case "USER":
                service.append(f"--uid={rest}")
            case "ENV":
                service.append(f"--setenv={rest}")
            case "ENTRYPOINT" | "CMD":
                command += json.loads(rest)
            case _:
                assert instruction in ("VOLUME", "EXPOSE", "HEALTHCHECK"), instruction
    return "\n".join([*steps, shlex.join([*service, *command])])
