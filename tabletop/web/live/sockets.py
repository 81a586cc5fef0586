"""A feed on a WebSocket. The application is asked as for a GET, so there is no second way in.

The server sends `{"turn", "status", "answer"}` when the answer is news, and `{}` as a heartbeat.
A page sends `{"turn", "cursor"}` to be answered afresh, and drops the messages of earlier turns.
"""

import asyncio
import json
from concurrent.futures import Executor
from contextlib import suppress
from io import BytesIO
from typing import Any, cast
from urllib.parse import urlencode

from a2wsgi.wsgi import build_environ
from flask import Flask, Response
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from tabletop.documents import Json
from tabletop.web.live.hub import LISTENER, Hub, Listener
from tabletop.web.words import HEADER

HEARTBEAT_SECONDS = 20  # static/live.js gives up after two.
REST_SECONDS = 0.02  # Between two askings for one socket, so that a burst makes few.


class Follower:
    """One socket, which waits for no other."""

    def __init__(self, socket: WebSocket, app: Flask, threads: Executor) -> None:
        self.socket, self.app, self.threads = socket, app, threads
        self.loop, self.stale = asyncio.get_running_loop(), asyncio.Event()
        self.listener = Listener(lambda: self.loop.call_soon_threadsafe(self.stale.set))
        self.turn, self.cursor = 0, socket.query_params.get("cursor")
        self.asked = True

    async def run(self) -> None:
        hub: Hub = self.app.extensions["site"].hub
        await self.socket.accept()
        tasks = [asyncio.create_task(job()) for job in (self._tell, self._hear, self._beat)]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            hub.leave(self.listener)
            for task in tasks:
                task.cancel()
        with suppress(WebSocketDisconnect, TimeoutError):
            await asyncio.gather(*ended)
            if self.socket.client_state is WebSocketState.CONNECTED:
                await asyncio.wait_for(self.socket.close(), HEARTBEAT_SECONDS)

    async def _tell(self) -> None:
        """Until the application refuses."""
        told = None
        while True:
            self.stale.clear()
            turn, self.listener.asked, self.asked = self.turn, self.asked, False
            status, answer = await self.loop.run_in_executor(self.threads, self._ask, self.cursor)
            # A tail is news only if its cursor is, or the asking after a long one would show.
            news = turn, status, {**answer, "tail": None}
            if turn == self.turn and news != told:
                told, self.cursor = news, answer.get("cursor")
                await self._send({"turn": turn, "status": status, "answer": answer})
                if status != 200:
                    return
            await asyncio.sleep(REST_SECONDS)
            await self.stale.wait()

    async def _hear(self) -> None:
        """Until the page leaves, or says what no page of ours would."""
        while text := (await self.socket.receive()).get("text"):
            try:
                said = json.loads(text)
                self.turn, self.cursor = int(said["turn"]), said.get("cursor")
            except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
                return
            self.asked = True
            self.stale.set()
            await asyncio.sleep(REST_SECONDS)

    async def _beat(self) -> None:
        """By the clock alone, so that it tells of no change."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self._send({})

    async def _send(self, message: Json) -> None:
        """Whoever reads nothing for so long is dropped."""
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await self.socket.send_text(json.dumps(message, separators=(",", ":")))

    def _ask(self, cursor: object) -> tuple[int, Json]:
        with Response.from_app(self.app, self._environ(cursor)) as response:
            answer = response.get_json(silent=True)
            if isinstance(answer, dict):
                return response.status_code, answer
            return max(response.status_code, 400), {"error": response.status}

    def _environ(self, cursor: object) -> dict[str, Any]:
        query = {**self.socket.query_params, "cursor": cursor}
        given = {name: value for name, value in query.items() if value is not None}
        scope = {
            **self.socket.scope,
            "method": "GET",
            "scheme": self.socket.scope["scheme"].replace("ws", "http"),
            "query_string": urlencode(given, errors="replace").encode(),
        }
        environ = dict(build_environ(cast(Any, scope), cast(Any, BytesIO())))
        del environ["HTTP_UPGRADE"]  # Or Flask would look for a route of another kind.
        if language := query.get(HEADER):  # A script cannot give a socket a header.
            environ[f"HTTP_{HEADER.upper().replace('-', '_')}"] = language
        return {**environ, "HTTP_ACCEPT": "application/json", LISTENER: self.listener}
