"""Reaching a Dask scheduler, or saying soon why it cannot be reached."""

import logging
import re
from typing import Any

from tabletop.errors import InputError

NOT_INSTALLED = 'a cluster needs the cluster extra; in your clone, run: pip install ".[cluster]"'
ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:]+\]):(?P<port>\d{1,5})", re.ASCII)
REMEDY = "give the address that `dask scheduler` prints"
CONNECT_SECONDS = 4.0


def client_of(address: str) -> Any:
    """A Dask client of the scheduler at this address."""
    if not (parts := ADDRESS.fullmatch(address)) or not 0 < int(parts["port"]) < 2**16:
        raise InputError(
            f"{address[:80]!r} is not a scheduler's address; {REMEDY}, such as tcp://127.0.0.1:8786"
        )
    try:
        from distributed import Client
    except ImportError:
        raise InputError(NOT_INSTALLED) from None
    for name in ("distributed", "distributed.client"):  # They log tracebacks of what we explain.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    if (kind := _who_answers(address)) != "Scheduler":
        found = f"a Dask {kind.lower()}, not a scheduler," if kind else "no Dask scheduler"
        raise InputError(f"{found} answers at {address}; {REMEDY}")
    return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)


def _who_answers(address: str) -> str | None:
    """A client would wait for ever on a port that is open and silent, such as a dashboard's."""
    import asyncio

    from distributed import Security, rpc

    credentials = Security().get_connection_args("client")
    if address.startswith("tls://") and not credentials["ssl_context"]:
        raise InputError(f"{address} needs certificates; set distributed.comm.tls in Dask's config")

    async def ask() -> str:
        async with rpc(address, connection_args=credentials) as server:
            return str((await asyncio.wait_for(server.identity(), CONNECT_SECONDS))["type"])

    try:
        return asyncio.run(ask())
    except Exception:  # Whatever else listens there may answer anything.
        return None
