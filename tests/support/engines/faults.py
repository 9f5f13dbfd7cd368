"""Keep what a tab's pages throw, and their breaches of the CSP, from one page to the next.

WebKit gives WebDriver no console, and runs no script of a test's before a page's own. So the site serves the watcher.
"""

from django.http import HttpResponse
from django.utils.deprecation import MiddlewareMixin

WATCHER_PATH = "/static/watch-for-faults.js"  # With this path the service worker keeps it for the offline table.
WATCHER = """{
  const note = (fault) => sessionStorage.setItem(`fault: ${fault}`, "");
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
  window.faultsSoFar = () => Object.keys(sessionStorage).filter((key) => key.startsWith("fault: "));
}"""


class WatchForFaults(MiddlewareMixin):
    def process_request(self, request):
        if request.path == WATCHER_PATH:
            return HttpResponse(WATCHER, content_type="text/javascript")
        return None

    def process_response(self, request, response):
        if response.get("Content-Type", "").startswith("text/html"):
            script = f'<script src="{WATCHER_PATH}"></script>'
            response.content = response.text.replace("<head>", f"<head>{script}", 1)
        return response
