"""What uvicorn serves: the Flask application in threads, and its feeds on sockets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from tabletop.web import limits
from tabletop.web.live.sockets import Follower

THREADS = 8
FEED_THREADS = 4  # Their own, so that no move waits in line behind a roomful of phones.
BODY_SECONDS = 60


def gateway(app: Flask) -> Starlette:
    threads = ThreadPoolExecutor(FEED_THREADS, "feed")

    async def follow(socket: WebSocket) -> None:
        await Follower(socket, app, threads).run()

    # With no bound on the queue, a slow reader holds no thread.
    pages = WSGIMiddleware(cast(Any, app), THREADS, send_queue_size=0)
    return Starlette(
        routes=[
            WebSocketRoute("/{path:path}", follow),
            Mount("/", _body_first(cast(ASGIApp, pages))),
        ]
    )


def _body_first(pages: ASGIApp) -> ASGIApp:
    """A body is read before its request takes a thread, so that a slow writer holds none."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        chunked = "transfer-encoding" in headers
        if not chunked and int(headers.get("content-length", 0)) > limits.BODY_BYTES:
            return await pages(scope, receive, send)  # It is refused unread, or is the host's.
        try:
            body = await asyncio.wait_for(_read(Request(scope, receive)), BODY_SECONDS)
        except (ClientDisconnect, TimeoutError):
            late = JSONResponse({"error": "the request did not arrive whole"}, 408)
            return await late(scope, receive, send)
        if chunked:
            if len(body) > limits.BODY_BYTES:
                error = f"a body with no Content-Length may have {limits.BODY_BYTES} bytes"
                return await JSONResponse({"error": error}, 413)(scope, receive, send)
            del headers["transfer-encoding"]
            headers["content-length"] = str(len(body))

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        return await pages(scope, replay, send)

    return answer


async def _read(request: Request) -> bytes:
    """The body, or as much as shows that it is too long."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.BODY_BYTES:
            break
    return bytes(body)
