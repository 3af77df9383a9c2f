"""Listening: on loopback, and for phones on this computer's addresses in the home network too."""

import gc
import ipaddress
import logging
import os
import socket
from collections.abc import Sequence
from typing import Any

from waitress.server import create_server

from huddle import limits
from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.errors import HuddleError
from huddle.files.safe import why
from huddle.web.guards import FORM_BYTES
from huddle.web.site import create_app
from huddle.words import option

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8642, 8662)  # the first that is free, so that links outlast a restart

_HOME_NETWORKS = [ipaddress.ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_NOT_HOME = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "tun", "vpn", "wg")


def home_addresses() -> list[str]:
    """This computer's private addresses, the likeliest first. They are read from its interfaces."""
    import ifaddr

    found = [
        (any(word in adapter.nice_name.lower() for word in _NOT_HOME), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and ipaddress.ip_address(ip.ip) in network
    ]
    real = [each for each in found if not each[0]] or found
    return list(dict.fromkeys(address for _, _, address in sorted(real)))


def _listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """A socket for each address, all on one port."""
    sockets: list[socket.socket] = []
    try:
        for address in addresses:
            sockets.append(opened := socket.socket())
            if os.name != "nt":  # there it would let two servers share a port
                opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            opened.bind((address, port))
            opened.listen()
            port = opened.getsockname()[1]
    except OSError:
        for opened in sockets:
            opened.close()
        raise
    return sockets


class Server:
    """It listens from the moment that it is made, and answers while `run` runs."""

    def __init__(self, folder: LeagueFolder, port: int | None = None, home: Sequence[str] = ()) -> None:
        """`home` are the addresses that phones may use."""
        addresses = list(dict.fromkeys([LOOPBACK, *home]))
        for tried in USUAL_PORTS if port is None else [port]:
            try:
                sockets = _listen(addresses, tried)
                break
            except OSError as error:
                fault = f"Could not listen on port {tried}: {why(error)}; choose one with {option('port')}."
        else:
            raise HuddleError(fault)
        folder.phones = bool(home)
        self.folder, self.port = folder, sockets[0].getsockname()[1]
        self.local, self.shared = (f"http://{each}:{self.port}" for each in (LOOPBACK, [*home, LOOPBACK][0]))
        ports = [f":{self.port}", *[""] * (self.port == 80)]
        hosts = {f"{name}{ending}" for name in ("localhost", *addresses) for ending in ports}
        self.app = create_app(folder, hosts, self.shared if home else "")
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress: Any = create_server(
            self.app,
            sockets=sockets,
            threads=8,
            ident="",
            connection_limit=300,
            max_request_header_size=FORM_BYTES,
            max_request_body_size=limits.PICTURE_BYTES + limits.MIB,
        )

    def links(self) -> dict[str, Any]:
        keys, holders = self.folder.keys, self.folder.holders()
        return {
            "commissioner": f"{self.local}/{keys.key(COMMISSIONER_KEY)}/",
            "watch": f"{self.shared}/{keys.key(WATCH_KEY)}/",
            "managers": {name: f"{self.shared}/{keys.key(holder)}/" for name, holder in holders.items()},
        }

    def run(self) -> None:
        """Until Ctrl-C."""
        gc.freeze()  # else the collector's sweeps over the libraries would hold up an entry now and then
        try:
            self._waitress.run()
        finally:
            self.folder.close()
