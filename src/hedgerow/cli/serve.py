"""`hedgerow serve`: the pages, from this machine."""

from __future__ import annotations

import errno
import ipaddress
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from typing import TYPE_CHECKING

import click

from ..engine.core.errors import HedgerowError, quote
from ..engine.core.options import Whole
from .options import database_option

if TYPE_CHECKING:
    from ..rankings.database import Database

# Windows reserves ports for Hyper-V and WSL by the hundred, often in several blocks in a row.
_USUAL_PORTS = range(8000, 9000)
_IN_USE = (errno.EADDRINUSE, 10048)  # The second of each pair is the number on Windows.
_FORBIDDEN = (errno.EACCES, 10013)


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help="0.0.0.0 lets a phone on the same network connect. [default: this machine only]",
)
@click.option("--port", metavar="P", help=f"[default: {_USUAL_PORTS[0]}, or the next that is free]")
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@database_option
@click.option(
    "--rate-limits",
    metavar="N",
    default="1",
    help="Multiplies the rankings' rate limits; 0 lifts them. [default: 1]",
)
def command(
    host: str, port: str | None, no_browser: bool, database: str | None, rate_limits: str
) -> None:
    """Serve the pages and the rankings, and open them."""
    import uvicorn

    from ..rankings.database import Database
    from ..server.api import create_api
    from ..server.app import create_app

    ports = _USUAL_PORTS
    if port is not None:
        first = Whole("port", 0, 65535).read(port)
        ports = range(first, first + 1)
    store = Database(database, on_open=_announce_database)
    api = create_api(store, Whole("rate limits", 0, 1000).read(rate_limits))
    with _listen(host, ports) as listener, closing(store):
        app = create_app(api)
        address = _announce(*listener.getsockname()[:2])
        threading.Thread(target=_try_database, args=[store], daemon=True).start()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", access_log=False, server_header=False)
        _close_with_terminal()
        uvicorn.Server(config).run([listener])


def _close_with_terminal() -> None:
    """uvicorn winds down for SIGTERM, and knows no SIGHUP. Under nohup that stays ignored."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _try_database(store: Database) -> None:
    """On a thread of its own, since the pages need not wait for a database."""
    try:
        with store.reading():
            pass
    except HedgerowError as error:
        click.echo(f"hedgerow: {error}. The pages work, without rankings.", err=True)


def _announce_database(store: Database, is_new: bool) -> None:
    if is_new:
        click.echo(f"Created a new, empty database for the rankings: {store.name}")
        click.echo("If you have players already, stop and give their database with --database.")
    else:
        click.echo(f"The rankings are kept in {store.name}")


def _listen(host: str, ports: range) -> socket.socket:
    """The socket is opened here, so that a failure is told plainly and the true port is known."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=512)
            # Connections inherit this. Without it, each answer's body would wait some 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except (OSError, TypeError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            if code not in _IN_USE + _FORBIDDEN:
                remedy = "give one of this machine's addresses, or 0.0.0.0 for all"
                raise HedgerowError(f"cannot listen on host {quote(host)}: {remedy}") from None
    if len(ports) > 1:
        problem = f"ports {ports[0]} to {ports[-1]} are all in use or reserved"
    elif code in _IN_USE:
        problem = f"port {port} is in use"
    elif port < 1024 and sys.platform != "win32":
        raise HedgerowError(f"port {port} is not allowed: choose one above 1023")
    else:
        problem = f"port {port} is reserved by the system or by another program"
    raise HedgerowError(f"{problem}: choose another with --port")


def _announce(host: str, port: int) -> str:
    """Tell the addresses to open, and return the one for this machine."""
    bound = ipaddress.ip_address(host)
    local = host if not bound.is_unspecified else "::1" if bound.version == 6 else "127.0.0.1"
    others = _own_addresses(bound.version) if bound.is_unspecified else [host]
    urls = [
        f"http://[{h}]:{port}/" if ":" in h else f"http://{h}:{port}/" for h in [local, *others]
    ]
    click.echo(f"Hedgerow is at {urls[0]}")
    if not bound.is_loopback:
        for url in urls[1:] or ["(this machine is on no network)"]:
            click.echo(f"On a phone on the same network, open {url}")
    click.echo("Press Ctrl+C to stop.")
    return urls[0]


def _own_addresses(version: int) -> list[str]:
    import ifaddr

    found = [
        ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
    ]
    return [
        str(address)
        for address in found
        if address.version == version and not (address.is_loopback or address.is_link_local)
    ]
