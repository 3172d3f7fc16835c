"""What `kaadi serve` prints once it is listening: where to find it, from here and from a phone."""

import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import StringIO
from ipaddress import IPv4Address

import psutil
import segno
import typer

from app.settings import Settings

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
# Interfaces of containers, virtual machines and VPNs, which a phone is least likely to reach.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "tun",
    "utun",
    "wg",
    "tail",
)


def print_banner(settings: Settings, host: str, port: int, *, with_qr_code: bool) -> None:
    def link(address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{port}{settings.prefix}"

    typer.echo(f"Kaadi is at {link(_EVERYWHERE.get(host, host))}")
    if settings.public_url:
        links = [settings.public_url]
        typer.echo(f"Friends reach it at {settings.public_url}")
    elif host in _EVERYWHERE:
        links = [link(address) for address in likeliest_first(interfaces())]
        if links:
            typer.echo(f"Phones on the same Wi-Fi reach it at {' or '.join(links)}")
    elif host.startswith("127.") or host in ("localhost", "::1"):
        links = []
        typer.echo("To let in phones on the same Wi-Fi, start it with --host 0.0.0.0")
    else:
        links = [link(host)]
    if links and with_qr_code:
        # Not every terminal's encoding has the blocks.
        with suppress(UnicodeEncodeError):
            typer.echo(qr_code(links[0]))


def likeliest_first(by_interface: Mapping[str, Sequence[str]]) -> list[str]:
    """The addresses that another device might reach, given each interface's own."""
    ranked = sorted(
        (name.lower().startswith(_VIRTUAL), not address.startswith("192.168."), address)
        for name, addresses in by_interface.items()
        for address in addresses
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    )
    return [address for is_virtual, _, address in ranked if is_virtual == ranked[0][0]]


def qr_code(link: str) -> str:
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    # The blocks are the code's light parts, whatever the terminal's own colours.
    lines = drawing.getvalue().splitlines()
    return "\n".join(typer.style(line, fg="bright_white", bg="black") for line in lines)


def interfaces() -> dict[str, list[str]]:
    try:
        addresses, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        # Some sandboxes forbid asking.
        return {}
    return {
        name: [each.address for each in found if each.family == socket.AF_INET]
        for name, found in addresses.items()
        if name not in states or states[name].isup
    }
