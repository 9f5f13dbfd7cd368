"""A browser's requests, made with so little CPU that hundreds can share the machine with the server."""

import asyncio
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]


class Browser:
    def __init__(self, site, cookie=""):
        self.site, self.cookies = site, SimpleCookie(cookie)

    @property
    def cookie(self):
        return "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())

    async def get(self, path):
        answer = await self._ask(f"GET {path}", "")
        assert answer.status in (200, 202), (path, answer)
        return answer

    async def post(self, path, **fields):
        """Gives the path that the form leads to."""
        body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **fields})
        return (await self._ask(f"POST {path}", body)).headers["location"]

    async def _ask(self, request, body):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.site.port)
        try:
            head = [
                f"{request} HTTP/1.1",
                f"Host: 127.0.0.1:{self.site.port}",
                "Connection: close",
                "Accept-Encoding: gzip",
                f"Cookie: {self.cookie}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
            writer.write("\r\n".join([*head, "", body]).encode())
            status, *lines = (await reader.read()).partition(b"\r\n\r\n")[0].decode().split("\r\n")
        finally:
            writer.close()
        headers = [(name.lower(), value) for name, _, value in (line.partition(": ") for line in lines)]
        for name, value in headers:
            if name == "set-cookie":
                self.cookies.load(value)
        return Answer(int(status.split()[1]), dict(headers))
