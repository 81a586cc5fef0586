"""Listening: on this machine alone, or also at its address on the local network."""

import logging
import socket
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr
import platformdirs
from flask import Flask
from waitress.server import create_server

from tabletop.errors import InputError
from tabletop.files import MAX_BYTES
from tabletop.phrases import listed
from tabletop.web.guards import LOOPBACK

# Homes use the first most, and containers the last.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
THREADS = 8
MAX_UPLOAD_BYTES = 25_000_000  # Of a picture or a font. Any other request has `MAX_BYTES`.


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
        port = sockets[0].getsockname()[1]
    return sockets


def server_for(app: Flask, sockets: list[socket.socket]) -> Callable[[], None]:
    """A function that answers until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is no news.
    return create_server(
        app,
        sockets=sockets,
        threads=THREADS,
        connection_limit=400,  # A room of phones, each holding several open.
        max_request_body_size=MAX_UPLOAD_BYTES + MAX_BYTES,  # Below it, the application explains.
        ident="Tabletop",
    ).run
