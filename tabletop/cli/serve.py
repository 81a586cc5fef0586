"""`tabletop serve`."""

from pathlib import Path
from typing import Annotated

import typer

from tabletop.cli.options import Fonts, LanguageCode, Tokens
from tabletop.errors import InputError

app = typer.Typer()

WEB_EXTRA = (
    "a2wsgi",
    "flask",
    "ifaddr",
    "platformdirs",
    "segno",
    "starlette",
    "uvicorn",
    "websockets",
)
PAGES = {"studio": "Design a layout", "table": "Play Mafia Wars", "leader": "Lead the party game"}


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 1929,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on your network in, by secret links.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(metavar="IP", help="With --lan: which of this machine's to use.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Let guests in through a proxy or a tunnel there."),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games and drafts are kept.")
    ] = None,
    tokens: Tokens = None,
    font: Fonts = None,
    language: LanguageCode = None,
) -> None:
    """Design, play and lead in the browser."""
    _require_the_web_extra()
    from tabletop.cli.players import fonts_for, kit_for
    from tabletop.web import server
    from tabletop.web.app import create_app
    from tabletop.web.links import host_key, kept_secret
    from tabletop.web.public import PublicUrl

    if address and not lan:
        raise InputError("--address is for letting phones in; add --lan")
    if lan and public_url is not None:
        raise InputError("with --public-url, phones come in at that address too; leave out --lan")
    public = None if public_url is None else PublicUrl.parse(public_url)
    address = server.lan_address(server.own_addresses(), address) if lan else None
    data = data or server.default_data()
    kit = kit_for(None, tokens, font, language)
    site = create_app(data, kit, address, fonts_for(font, tokens), public)
    sockets = server.listen(port, address)
    serving = server.server_for(site)
    host, port = sockets[-1].getsockname()
    key = host_key(kept_secret(data)) if lan or public else None
    _announce(f"http://{host}:{port}", key, public.origin if public else None)
    typer.echo(f"Games and drafts are kept in {data}. Ctrl+C stops the server.")
    serving.run(sockets)


def _require_the_web_extra() -> None:
    from importlib.util import find_spec

    if not all(map(find_spec, WEB_EXTRA)):
        raise InputError('the pages need the web extra; in your clone, run: pip install ".[web]"')


def _announce(origin: str, key: str | None, public: str | None) -> None:
    query = f"?key={key}" if key else ""
    typer.echo(f"Tabletop is at {origin}/{query}")
    for page, purpose in PAGES.items():
        typer.echo(f"  {purpose:<21}{origin}/{page}{query}")
    if public:
        typer.echo(
            f"\nOnce your proxy or tunnel leads to {origin}, it is also at\n  {public}/{query}"
        )
    if key:
        import segno

        typer.echo("\nScan this with the leader's phone. Keep it from the players: it shows all.")
        segno.make_qr(f"{public or origin}/leader{query}").terminal(compact=True, border=2)
