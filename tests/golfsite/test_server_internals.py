"""The server's guards use parts of Twisted and Autobahn that neither promises to keep."""

import subprocess
import sys

# Importing Daphne installs a reactor, so this runs in a process of its own.
CHECK = """
import inspect
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.abstract import FileDescriptor
from twisted.internet.tcp import Server
from twisted.web.http import HTTPChannel, Request

for owner, names in {
    Server: "_aborting abortConnection getHandle stopReading dataBuffer writeSomeData",
    HTTPChannel(): "_handlingRequest resetTimeout requestDone timeOut requestFactory",
    Request: "handleContentChunk",
    WebSocketProtocol: "_dataReceived onFrameBegin processData sendCloseFrame STATE_OPEN",
}.items():
    print(*[name for name in names.split() if not hasattr(owner, name)], end="")
if "self._tempDataBuffer" not in inspect.getsource(FileDescriptor.write):
    print("_tempDataBuffer", end="")
if "self.current_frame" not in inspect.getsource(WebSocketProtocol.onFrameBegin):
    print("current_frame", end="")
"""


def test_each_attribute_that_the_guards_use_is_still_there():
    assert subprocess.run([sys.executable, "-c", CHECK], capture_output=True, text=True, check=True).stdout == ""
