"""A web server on this machine that misbehaves on request."""

import io
import threading
import time
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.path, self.headers.get("Range")))
        trick = site.tricks.pop(0) if site.tricks else None
        body = site.files.get(self.path.removeprefix("/moved"))
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if trick != "no_ranges" else 0
        if trick == "redirect":
            self.answer(302, b"", Location=f"/moved{self.path}")
        elif trick == "html":
            self.answer(200, b"<!DOCTYPE html>\n<html><body>Please sign in</body></html>\n")
        elif trick == "busy" or body is None:
            self.answer(503 if trick else 404, b"")
        elif start >= len(body):
            self.answer(416, b"")
        else:
            share = {"truncate": 0.5, "stall": 0.5, "silence": 0}.get(trick, 1)
            self.answer(206 if start else 200, body[start:], share)
            if trick == "stall":
                time.sleep(0.6)

    def answer(self, status, body, share=1, **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: int(len(body) * share)])

    def log_message(self, *arguments):
        pass


@contextmanager
def serve(files, tricks=()):
    """Each request uses up one trick; after the last, the server behaves."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        site.files, site.tricks, site.requests = files, list(tricks), []
        site.url = f"http://127.0.0.1:{site.server_port}"
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()
