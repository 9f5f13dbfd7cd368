"""Fill the site that the environment names: `python -m benchmarks.walk.prepare DAYS FILE`. The file gets the plan."""

import json
import sys
from pathlib import Path

import django

if __name__ == "__main__":  # The helper processes that find deals need none of this.
    django.setup()

    from benchmarks.walk.addresses import plan
    from benchmarks.walk.history import History

    Path(sys.argv[2]).write_text(json.dumps(plan(History(int(sys.argv[1])))))
