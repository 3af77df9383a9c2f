"""Listening: on loopback, and for phones on this computer's addresses in the home network too."""

import gc
import ipaddress
import logging
import os
import socket
import threading
from collections.abc import Sequence
from typing import Any

from waitress.server import create_server

from huddle import limits
from huddle.app.screen.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.app.screen.venue import Venue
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
    except OSError:
        for opened in sockets:
            opened.close()
        raise
    return sockets


class Server:
    """It listens on loopback from the moment that it is made, and answers there while `run` runs."""

    def __init__(self, venue: Venue, port: int | None = None) -> None:
        for tried in USUAL_PORTS if port is None else [port]:
            try:
                sockets = _listen([LOOPBACK], tried)
                break
            except OSError as error:
                fault = f"Could not listen on port {tried}: {why(error)}; choose one with {option('port')}."
        else:
            raise HuddleError(fault)
        self.venue, self.port = venue, sockets[0].getsockname()[1]
        self.local, self._hosts = f"http://{LOOPBACK}:{self.port}", set[str]()
        self.app, venue.let_phones_in = create_app(venue, self._hosts), self.let_phones_in
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = self._serving(sockets, ["localhost", LOOPBACK])

    def _serving(self, sockets: Sequence[socket.socket], names: Sequence[str]) -> Any:
        ports = [f":{self.port}", *[""] * (self.port == 80)]
        self._hosts.update(f"{name}{ending}" for name in names for ending in ports)
        return create_server(
            self.app,
            sockets=sockets,
            threads=8,
            ident="",
            connection_limit=300,
            max_request_header_size=FORM_BYTES,
            max_request_body_size=limits.PICTURE_BYTES + limits.MIB,
        )

    def let_phones_in(self) -> None:
        """Answer on the home network too, from now until the program ends."""
        if not (home := home_addresses()):
            raise HuddleError("This computer is on no home network, so phones cannot join. Connect it first.")
        try:
            sockets = _listen([address for address in home if address != LOOPBACK], self.port)
        except OSError as error:
            raise HuddleError(f"Phones cannot join: could not listen on {home[0]}: {why(error)}.") from None
        if sockets:
            threading.Thread(target=self._serving(sockets, home).run, daemon=True).start()
        self.venue.phones = f"http://{home[0]}:{self.port}"

    def links(self) -> dict[str, Any]:
        keys, holders, shared = self.venue.keys, self.venue.holders(), self.venue.phones or self.local
        return {
            "commissioner": f"{self.local}/{keys.key(COMMISSIONER_KEY)}/",
            "watch": f"{shared}/{keys.key(WATCH_KEY)}/",
            "managers": {name: f"{shared}/{keys.key(holder)}/" for name, holder in holders.items()},
        }

    def run(self) -> None:
        """Until Ctrl-C."""
        gc.freeze()  # else the collector's sweeps over the libraries would hold up an entry now and then
        try:
            self._waitress.run()
        finally:
            self.venue.close()
