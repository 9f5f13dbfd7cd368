"""Firefox, through Selenium's WebDriver BiDi connection. The rest of Selenium needs geckodriver, which Debian lacks."""

import json
import os
import re
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager

from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.support.engines import HEIGHT, WIDTH, downloads
from tests.support.programs import check_that_servers_are_allowed, eventually, program

# Firefox turns more off by itself when it is under remote control.
QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # for whatever a later version adds; the site is reached by its address
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
}
ENVIRONMENT = {
    "MOZ_CRASHREPORTER_DISABLE": "1",
    "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # or a release ignores services.settings.server
}
PAGE_WAS_LEFT = re.compile("destroyed|discarded|no such frame")


def write_profile(profile, saved):
    preferences = QUIET | {
        "browser.download.alwaysOpenPanel": False,
        "browser.download.dir": str(saved),
        "browser.download.folderList": 2,  # which means that folder
    }
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()]
    (profile / "user.js").write_text("".join(lines))


@contextmanager
def firefox(home):
    """All that it writes goes in the folder `home`."""
    check_that_servers_are_allowed()
    profile, saved, log = home / "profile", home / "downloads", home / "firefox.log"
    command = [program("firefox-esr", "firefox"), "--headless", "--profile", profile, "--remote-debugging-port=0"]
    profile.mkdir()
    saved.mkdir()
    write_profile(profile, saved)
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **ENVIRONMENT}
    with ExitStack() as stack:
        output = stack.enter_context(log.open("w"))
        process = stack.enter_context(subprocess.Popen(command, env=environment, stdout=output, stderr=output))
        stack.callback(process.terminate)

        def announced():
            assert process.poll() is None, log.read_text()
            return re.search(r"WebDriver BiDi listening on (\S+)\n", log.read_text())

        connection = WebSocketConnection(f"{eventually(announced, 90)[1]}/session", timeout=60, interval=0.005)
        stack.callback(connection.close)
        yield Firefox(connection, saved)


class Firefox:
    def __init__(self, connection, saved):
        self._connection, self._saved = connection, saved
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport={"width": WIDTH, "height": HEIGHT})

    def _send(self, method, **parameters):
        reply = self._connection.send_cmd(method, parameters)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}: {reply['message']}")
        return reply["result"]

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[source])

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        try:
            outcome = self._send("script.evaluate", expression=call, target={"context": self._tab}, awaitPromise=False)
        except RuntimeError as error:
            if not PAGE_WAS_LEFT.search(str(error)):
                raise
            return None
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def click_at(self, x, y):
        move = {"type": "pointerMove", "x": x, "y": y}
        self._act("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, text):
        self._act("key", [{"type": stroke, "value": key} for key in text for stroke in ("keyDown", "keyUp")])

    def download(self, start):
        start()
        return downloads.saved_in(self._saved)

    def screenshot(self, path):
        path.write_bytes(b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"]))
