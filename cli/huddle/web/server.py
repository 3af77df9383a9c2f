"""Listening: on loopback, and for phones on this computer's addresses in the home network too."""

import gc
import ipaddress
import logging
import re
import socket
import threading
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from flask import Flask
from waitress.server import create_server

from huddle import limits
from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.errors import HuddleError, Remedy
from huddle.files.safe import os_error_cause
from huddle.web import editor, importing, printing, routes
from huddle.web.site import FORM_BYTES, empty_site

LOOPBACK = "127.0.0.1"
# The first free one of these is used, so links outlast a restart. Windows reserves ports in blocks.
USUAL_PORTS = (*range(8642, 8652), 18642, 28642, 0)

_LIMITS: dict[str, Any] = {
    "connection_limit": 300,
    "max_request_header_size": FORM_BYTES,
    "max_request_body_size": limits.PICTURE_BYTES + limits.MIB,
}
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


def _open(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        raise HuddleError(f"Could not listen on port {port} of {address}: {os_error_cause(error)}.") from None


def _can_listen(address: str) -> bool:
    try:
        _open(address, 0).close()
    except HuddleError:
        return False
    return True


class Server:
    """The web server. It opens its ports when it is made, and answers on loopback once `run` is called."""

    def __init__(
        self, folder: LeagueFolder, port: int | None, home: Sequence[str], spare: Sequence[str]
    ) -> None:
        """Phones may use the `home` addresses, and a `spare` one once the commissioner has chosen it."""
        self.folder, self._hosts = folder, set[str]()
        self.app = create_app(folder, self._hosts)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        usable = [address for address in home if _can_listen(address)]  # an adapter may be disconnected
        for tried in USUAL_PORTS if port is None else [port]:
            try:
                for address in usable:
                    _open(address, tried).close()
                self._waitress = self._listen(LOOPBACK, tried)
                break
            except HuddleError as error:
                fault = str(error)
        else:
            raise HuddleError(fault, Remedy("Take any free port", (("port", "0"),)))
        for address in reversed(usable):  # so that the likeliest ends up in the codes
            self._offer(address)
        folder.addresses = {address: partial(self._offer, address) for address in (*home, *spare)}

    def _listen(self, address: str, port: int) -> Any:
        opened = _open(address, port)
        self.port = opened.getsockname()[1]
        endings = [f":{self.port}", ""] if self.port == 80 else [f":{self.port}"]
        self._hosts.update(name + ending for name in ("localhost", address) for ending in endings)
        return create_server(self.app, sockets=[opened], threads=8, ident="", **_LIMITS)

    def _offer(self, address: str) -> None:
        """Put this address in the codes for phones."""
        if f"{address}:{self.port}" not in self._hosts:
            threading.Thread(target=self._listen(address, self.port).run, daemon=True).start()
        self.folder.phones = f"http://{address}:{self.port}"

    def links(self) -> dict[str, Any]:
        key, local = self.folder.keys.key, f"http://{LOOPBACK}:{self.port}"
        shared = self.folder.phones or local
        managers = {name: f"{shared}/{key(holder)}/" for name, holder in self.folder.holders().items()}
        own, watch = f"{local}/{key(COMMISSIONER_KEY)}/", f"{shared}/{key(WATCH_KEY)}/"
        return {"commissioner": own, "watch": watch, "managers": managers}

    def run(self) -> None:
        """Until Ctrl-C."""
        gc.freeze()  # else the collector's sweeps over the libraries would hold up an entry now and then
        gc.set_threshold(10_000)  # a command can leave its garbage until it ends, and a server cannot
        try:
            self._waitress.run()
        finally:
            self.folder.close()
