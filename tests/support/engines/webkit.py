"""WebKitGTK, through Selenium, on an X screen of its own, since it has no headless mode."""

import os
import subprocess
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab
from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.engines import downloads
from tests.support.programs import check_that_servers_are_allowed, program


@contextmanager
def x_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    """All that it writes goes in the folder `home`."""
    check_that_servers_are_allowed()
    driver_program = program("WebKitWebDriver")
    saved = home / "downloads"
    saved.mkdir()
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{saved}"\n')
    with ExitStack() as stack:
        display = stack.enter_context(x_screen())
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # with no graphics card, it takes most of the time
        service = WebKitGTKService(driver_program, env=environment, log_output=str(home / "webkit.log"))
        service.start()
        stack.callback(service.stop)
        # Remote, unlike Selenium's classes for each browser, never looks for a driver to download.
        direct = ClientConfig(service.service_url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=60)
        session = stack.enter_context(Remote(RemoteConnection(client_config=direct), options=WebKitGTKOptions()))
        yield WebKit(session, display, saved)


class WebKit:
    def __init__(self, session, display, saved):
        self._session, self._display, self._saved = session, display, saved

    def open(self, url):
        self._session.get(url)

    def evaluate(self, function, *arguments):
        return self._session.execute_script(f"return ({function})(...arguments);", *arguments)

    def click_at(self, x, y):
        actions = ActionBuilder(self._session, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        ActionChains(self._session).send_keys(text).perform()

    def download(self, start):
        start()
        return downloads.saved_in(self._saved)

    def screenshot(self, path):
        """Of the X screen, since WebDriver's own sometimes hangs."""
        ImageGrab.grab(xdisplay=self._display).save(path)
