"""Pages run on threads that are kept, which rests on methods that Django does not document."""

import asyncio
import threading

from asgiref.testing import ApplicationCommunicator
from django.http import HttpResponse
from django.urls import path

from golfsite.middleware.handler import OneThreadHandler

threads = []


def view(request):
    threads.append(threading.current_thread())
    return HttpResponse()


def middleware(get_response):
    def respond(request):
        threads.append(threading.current_thread())
        return get_response(request)

    return respond


urlpatterns = [path("", view)]


async def get_twice(handler):
    for _ in range(2):
        page = ApplicationCommunicator(handler, {"type": "http", "method": "GET", "path": "/", "headers": []})
        await page.send_input({"type": "http.request"})
        assert (await page.receive_output(30))["status"] == 200
        await page.wait(30)


def test_the_middleware_and_the_view_of_one_page_after_another_all_run_on_one_thread(settings, db):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, [f"{__name__}.middleware"]
    asyncio.run(get_twice(OneThreadHandler()))
    assert (len(threads), len(set(threads))) == (4, 1)
    assert threads[0] is not threading.current_thread()
