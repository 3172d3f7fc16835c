"""What `kaadi serve` prints once it is listening: where to find it, from here and from a phone."""

import re
import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import StringIO
from ipaddress import IPv4Address

import psutil
import segno
import typer

from app.platform.settings import Settings

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
# Interfaces of containers, virtual machines and VPNs, which a phone is least likely to reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|wg|tailscale", re.I)


def print_banner(settings: Settings, host: str, port: int, *, for_phones: bool) -> None:
    def link(address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{port}{settings.prefix}"

    typer.echo(f"Kaadi is at {link(_EVERYWHERE.get(host, host))}")
    if settings.public_url:
        typer.echo(f"Friends reach it at {settings.public_url}")
    if not for_phones:
        return
    if settings.public_url:
        _print_qr_code(settings.public_url)
    elif host.startswith("127.") or host in ("localhost", "::1"):
        typer.echo("To let in phones on the same Wi-Fi, start it with --host 0.0.0.0")
    elif host not in _EVERYWHERE:
        _print_qr_code(link(host))
    elif links := [link(address) for address in likeliest_first(interfaces())]:
        typer.echo(f"Phones on the same Wi-Fi reach it at {' or '.join(links)}")
        _print_qr_code(links[0])


def likeliest_first(by_interface: Mapping[str, Sequence[str]]) -> list[str]:
    """The addresses that another device might reach, given each interface's own."""
    ranked = sorted(
        (bool(_VIRTUAL.match(name)), not address.startswith("192.168."), address)
        for name, addresses in by_interface.items()
        for address in addresses
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    )
    return [address for is_virtual, _, address in ranked if is_virtual == ranked[0][0]]


def _print_qr_code(link: str) -> None:
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    # Not every terminal's encoding has the blocks.
    with suppress(UnicodeEncodeError):
        for line in drawing.getvalue().splitlines():
            # They are the code's light parts, whatever the terminal's own colours.
            typer.secho(line, fg="bright_white", bg="black")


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
