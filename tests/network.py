"""A test's own server on loopback, a way to it that can be broken, and a socket to a feed."""

import json
import socket
from contextlib import contextmanager, suppress
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from types import SimpleNamespace

from websockets.sync.client import connect

from tabletop.web import server

MANUAL = Path(__file__).parent.parent / "docs" / "together.md"
PATIENCE_SECONDS = 30


@contextmanager
def serving(app):
    """The real server in a thread, for a test that reaches into the application."""
    (listening,), running = server.listen(0, None), server.server_for(app)
    port = listening.getsockname()[1]
    Thread(target=running.run, args=([listening],), daemon=True).start()
    try:
        url = f"http://127.0.0.1:{port}"
        yield SimpleNamespace(app=app, site=app.extensions["site"], port=port, url=url)
    finally:
        running.should_exit = True


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Relay(ThreadingTCPServer):
    """Passes bytes to a port. With `sockets` false it passes no WebSocket, like some proxies."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Passing)
        self.port, self.url = port, f"http://127.0.0.1:{self.server_address[1]}"
        self.up, self.sockets, self.ends, self.frozen = True, True, set(), set()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def cut(self):
        """Close every connection, and take no new one."""
        self.up = False
        for end in list(self.ends):
            _close(end)

    def freeze(self):
        """As a sleeping phone does: no connection is closed, and none ever carries more."""
        self.up = False
        self.frozen |= self.ends

    def mend(self):
        self.up = True

    def server_close(self):
        self.cut()
        self.shutdown()
        super().server_close()


class _Passing(BaseRequestHandler):
    def handle(self):
        relay, near = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.port)) as far:
            relay.ends |= {near, far}
            if relay.up:
                Thread(target=self._pass, args=(far, near), daemon=True).start()
                self._pass(near, far)

    def _pass(self, source, sink):
        relay = self.server
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (data := source.recv(65536)) and (relay.sockets or b"Upgrade: web" not in data):
                if source not in relay.frozen:
                    sink.sendall(data)
        if source not in relay.frozen:
            _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


class Socket:
    """A feed, followed. `status` is that of the last answer."""

    def __init__(self, url, headers=None, **options):
        address = url.replace("http", "ws", 1)
        self.opening = connect(address, additional_headers=headers, proxy=None, **options)
        self.turn, self.status, self.cursor = 0, None, None

    def __enter__(self):
        self.link = self.opening.__enter__()
        return self

    def __exit__(self, *fault):
        self.close()

    def close(self):
        self.link.close()

    def next(self):
        return self._message()["answer"]

    def news(self):
        """The answers that have been pushed and not yet read. It waits for no more."""
        self.turn += 1
        self.link.send(json.dumps({"turn": self.turn, "cursor": self.cursor}))
        pushed = []
        while (message := self._message())["turn"] != self.turn:
            pushed.append(message["answer"])
        return pushed

    def _message(self):
        while not (message := json.loads(self.link.recv(PATIENCE_SECONDS))):
            pass  # A heartbeat.
        self.status, self.cursor = message["status"], message["answer"].get("cursor")
        return message
