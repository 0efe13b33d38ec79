"""The addresses by which other devices may reach this computer."""

import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil

from kit.classroom.hosting.site import Site

_VIRTUAL = re.compile(r"(?i)docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|u?tun|tap|wg|tailscale|zt|wsl|vpn")
_WIRELESS = re.compile(r"(?i)wl|wi-?fi|en0$")


def addresses() -> list[str]:
    """The likeliest first. They are read from the adapters, so nothing is sent."""
    stats = psutil.net_if_stats()
    found = [
        (bool(_VIRTUAL.match(name) or "virtual" in name.lower()), IPv4Address(it.address), not _WIRELESS.match(name))
        for name, own in psutil.net_if_addrs().items()
        for it in own
        if it.family == socket.AF_INET and name in stats and stats[name].isup
    ]
    ranked = sorted(found, key=lambda it: (it[1].is_link_local, it[0], not it[1].is_private, it[2]))
    return list(dict.fromkeys(str(address) for _virtual, address, _wired in ranked if not address.is_loopback))


def hosts(site: Site) -> str:
    """A pattern for the Host header. A web site can point a name of its own at us, but it can't own a bare number."""
    if site.is_private:
        return r"(localhost|127\.0\.0\.1)$"
    public, own = urlsplit(site.public_url).hostname, socket.gethostname().lower()
    if site.public_url and not public:
        return ".*$"  # A Hub that has not told us its name.
    names = "|".join(map(re.escape, ["localhost", own, own.partition(".")[0] + ".local", public or own]))
    return rf"({names}|\d{{1,3}}(\.\d{{1,3}}){{3}})$"
