"""Listening: on loopback, and for phones on this computer's addresses in the home network too."""

import errno
import gc
import ipaddress
import logging
import re
import socket
import threading
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from flask import Flask
from waitress.server import create_server

from huddle import limits
from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.errors import HuddleError, Remedy
from huddle.files.safe import why
from huddle.web import editor, importing, printing, routes
from huddle.web.site import FORM_BYTES, empty_site

LOOPBACK = "127.0.0.1"
# The first that is free, so that links outlast a restart. Windows reserves ports by the hundred.
USUAL_PORTS = (*range(8642, 8652), 18642, 28642, 0)

_HOME_NETWORKS = [ipaddress.ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(  # the adapters of containers, virtual machines and VPNs
    r"(?i)docker|br-|bridge|veth|virbr|vmnet|vbox|vnic|virtual|vmware|wsl|tun|\btap|vpn|wg|wireguard|ppp|^zt|zerotier"
)


def create_app(folder: LeagueFolder, hosts: Collection[str]) -> Flask:
    """`hosts` are the values that a Host header may have."""
    app = empty_site(folder, hosts)
    for screens in (routes.pages, importing.imports, editor.decks, printing.pages):
        app.register_blueprint(screens)
    return app


def home_addresses() -> tuple[list[str], list[str]]:
    """This computer's private addresses, the likeliest first: those to listen on, and the spare ones.

    A virtual adapter may lead out of the home, so its address is spare unless there is no other.
    """
    import ifaddr

    found = sorted(
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and ipaddress.ip_address(ip.ip) in network
    )
    real = [address for is_virtual, _, address in found if not is_virtual]
    virtual = [address for is_virtual, _, address in found if is_virtual]
    return (real, virtual) if real else (virtual, [])


def _listen(addresses: Sequence[str], port: int) -> dict[str, socket.socket]:
    """A socket for each address, all on one port. An adapter that is disconnected is left out."""
    sockets: dict[str, socket.socket] = {}
    for address in addresses:
        try:
            sockets[address] = socket.create_server((address, port))
            port = sockets[address].getsockname()[1]
        except OSError as error:
            if address == LOOPBACK or error.errno != errno.EADDRNOTAVAIL:
                for earlier in sockets.values():
                    earlier.close()
                raise
    return sockets


class Server:
    """It listens from the moment that it is made, and answers while `run` runs."""

    def __init__(
        self,
        folder: LeagueFolder,
        port: int | None = None,
        home: Sequence[str] = (),
        spare: Sequence[str] = (),
    ) -> None:
        """Phones may use the `home` addresses, and a `spare` one once the commissioner has chosen it."""
        addresses = list(dict.fromkeys([LOOPBACK, *home]))
        for tried in USUAL_PORTS if port is None else [port]:
            try:
                sockets = _listen(addresses, tried)
                break
            except OSError as error:
                fault = f"Could not listen on port {tried}: {why(error)}."
        else:
            raise HuddleError(fault, Remedy("Take any free port", (("port", "0"),)))
        self.folder, self.port = folder, sockets[LOOPBACK].getsockname()[1]
        self.local = f"http://{LOOPBACK}:{self.port}"
        self._hosts: set[str] = set()
        self.app = create_app(folder, self._hosts)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = self._answering(sockets)
        bound = [address for address in home if address in sockets]
        if bound:
            self._offer(bound[0])
        folder.addresses = {address: partial(self._offer, address) for address in (*bound, *spare)}

    def _offer(self, address: str) -> None:
        """Put this address in the codes for phones."""
        if f"{address}:{self.port}" not in self._hosts:
            try:
                sockets = _listen([address], self.port)
            except OSError as error:
                raise HuddleError(f"Could not listen on {address}: {why(error)}.") from None
            if not sockets:
                raise HuddleError(f"{address} is not connected.")
            threading.Thread(target=self._answering(sockets).run, daemon=True).start()
        self.folder.phones = f"http://{address}:{self.port}"

    def _answering(self, sockets: Mapping[str, socket.socket]) -> Any:
        endings = [f":{self.port}", ""] if self.port == 80 else [f":{self.port}"]
        self._hosts.update(name + ending for name in ("localhost", *sockets) for ending in endings)
        return create_server(
            self.app,
            sockets=list(sockets.values()),
            threads=8,
            ident="",
            connection_limit=300,
            max_request_header_size=FORM_BYTES,
            max_request_body_size=limits.PICTURE_BYTES + limits.MIB,
        )

    def links(self) -> dict[str, Any]:
        keys, holders = self.folder.keys, self.folder.holders()
        shared = self.folder.phones or self.local
        return {
            "commissioner": f"{self.local}/{keys.key(COMMISSIONER_KEY)}/",
            "watch": f"{shared}/{keys.key(WATCH_KEY)}/",
            "managers": {name: f"{shared}/{keys.key(holder)}/" for name, holder in holders.items()},
        }

    def run(self) -> None:
        """Until Ctrl-C."""
        gc.freeze()  # else the collector's sweeps over the libraries would hold up an entry now and then
        gc.set_threshold(100_000)  # a command can leave its garbage until it ends, and a server cannot
        try:
            self._waitress.run()
        finally:
            self.folder.close()
