"""Listening: on this machine alone, or also at its address on the local network."""

import logging
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from types import FrameType

import ifaddr
import platformdirs
import uvicorn
from flask import Flask

from tabletop.errors import InputError
from tabletop.phrases import listed
from tabletop.web import limits
from tabletop.web.guards import LOOPBACK
from tabletop.web.live.gateway import gateway
from tabletop.web.live.sockets import HEARTBEAT_SECONDS
from tabletop.web.saves import STEADY

# Homes use the first most, and containers the last.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
KEEP_ALIVE_SECONDS = 130  # Longer than proxies keep a connection, or one would use a closed one.


def default_data() -> Path:
    return platformdirs.user_data_path("tabletop", appauthor=False)


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, from the system's own list. Nothing is sent to find them."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [address for address in found if isinstance(address, str)]


def lan_address(own: Iterable[str], wanted: str | None = None) -> str:
    """The address to give to phones: the one wanted, or else the likeliest to be the Wi-Fi's."""
    own = list(own)
    if wanted in own:
        return wanted
    if wanted:
        raise InputError(f"{wanted} is not this machine's address; use {listed(own, 'or')}")
    for network in HOME_NETWORKS:
        for address in own:
            if IPv4Address(address) in network:
                return address
    raise InputError("this machine is on no private network; join one, or give an address")


def listen(port: int, lan: str | None) -> list[socket.socket]:
    """Sockets on one port, which the system chooses if `port` is 0."""
    sockets = []
    for address in dict.fromkeys([LOOPBACK, lan or LOOPBACK]):
        try:
            sockets.append(socket.create_server((address, port)))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0]
            raise InputError(
                f"cannot listen on {address}:{port} ({reason}); choose another port"
            ) from None
        # Connections inherit it. Without it a short answer waits 40 ms behind its headers.
        sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = sockets[0].getsockname()[1]
    return sockets


def server_for(app: Flask) -> uvicorn.Server:
    """Its `run(sockets)` answers until Ctrl+C."""
    logging.basicConfig()  # To standard error, where a2wsgi would choose standard output.
    _allow_open_files(2 * limits.CONNECTIONS)
    config = uvicorn.Config(
        gateway(app),
        http="h11",
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=HEARTBEAT_SECONDS,
        ws_ping_timeout=HEARTBEAT_SECONDS,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        limit_concurrency=limits.CONNECTIONS,
        proxy_headers=bool(app.extensions["site"].public),
        forwarded_allow_ips=LOOPBACK,
        server_header=False,
    )
    return _Server(config)


def _allow_open_files(wanted: int) -> None:
    """Each connection is one, and macOS begins with 256."""
    with suppress(ImportError, OSError, ValueError):  # Windows has no such limit.
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (most if 0 <= most < wanted else wanted, most)
            )


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Whatever was answered is saved, so nothing is waited for but a save under way."""
        STEADY.acquire(timeout=1)
        os._exit(0)
