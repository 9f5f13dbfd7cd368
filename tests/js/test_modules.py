import subprocess
from pathlib import Path

from tests.support.programs import program


def test_the_clients_logic_passes_under_node():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    done = subprocess.run([program("node"), "--test", *files], capture_output=True, text=True)
    assert files
    assert done.returncode == 0, done.stdout
