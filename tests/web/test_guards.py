"""Who may see and change what."""

import errno
import json
import os
import shutil
import socket
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from huddle.errors import HuddleError
from huddle.web import server
from huddle.web.routes import PAGES
from support.served import Screen, Served, Shown


def test_no_address_holds_data_without_a_key(drafted):
    keyless = [rule.rule for rule in drafted.app.url_map.iter_rules() if "key" not in rule.arguments]
    assert sorted(keyless) == ["/static/<name>"]
    stranger = Screen(drafted.app, "0" * 32)
    for page in ("", *PAGES - {"night"}, "files/league.xlsx", "card?id=MIA-QB", "/"):
        shown = stranger.get(page)
        assert shown.status in (403, 404) and "Ana" not in shown.html, page


def test_keys_are_long_differ_stay_out_of_the_ledger_and_outlast_a_restart(drafted):
    keys = [each.key for each in (drafted.commissioner, drafted.watcher, *map(drafted.phone, ["Ana", "Ben"]))]
    assert len(set(keys)) == 4 and all(len(key) >= 32 for key in keys)
    assert not any(key in Path("league.jsonl").read_text("utf-8") for key in keys)
    assert "<h1>Ana</h1>" in Screen(Served().app, keys[2]).get("side").html
    assert os.name == "nt" or Path(".huddle.keys").stat().st_mode & 0o077 == 0


def test_no_page_shows_a_key_to_anyone_but_the_commissioner(drafted):
    others = [drafted.commissioner.key, drafted.phone("Ben").key]
    for screen in (drafted.watcher, drafted.phone("Ana")):
        for page in ("", "standings", "log", "side?seat=2", "phones", "manage", "entry?id=1"):
            assert not any(key in screen.get(page).html for key in others)
        assert screen.get("phones").status == screen.get("deck/~league/print").status == 403


def test_a_replaced_link_opens_nothing(drafted):
    ana, ben, boss = drafted.phone("Ana"), drafted.phone("Ben"), drafted.commissioner
    boss.post(f"revoke:{ana.key}", "phones")
    assert (ana.get().status, ben.get().status, drafted.phone("Ana").get().status) == (403, 200, 200)
    moved = boss.post(f"revoke:{boss.key}", "phones", 303)
    assert boss.get().status == 403 and boss.get(moved.headers["Location"]).status == 200


def test_a_link_follows_a_rename_but_no_handover_and_no_other_league(drafted, huddle):
    ana, ben = drafted.phone("Ana"), drafted.phone("Ben")
    huddle("ledger rename Ana Anna")
    huddle("ledger handover Ben Eve")
    assert "Log Anna" in ana.get("side").text and ben.get().status == 403
    Path("league.jsonl").unlink()
    huddle("ledger new Gil Hal")
    assert ana.get().status == 403


@pytest.mark.parametrize(
    "header", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(drafted, header):
    boss, before = drafted.commissioner, Path("league.jsonl").read_bytes()
    undo = {"_form": boss.get().form("undo")}
    for shown in (
        boss.get(headers=header),
        Shown(boss.client.post(f"/{boss.key}/", data=undo, headers=header)),
    ):
        assert shown.status == 403 and "Ana" not in shown.html
    assert Path("league.jsonl").read_bytes() == before


def test_the_commissioners_link_works_on_this_computer_alone(drafted):
    elsewhere = {"environ_base": {"REMOTE_ADDR": "192.0.2.1"}}  # only a label: the test client sends nothing
    assert drafted.commissioner.get(**elsewhere).status == 403
    assert drafted.phone("Ana").get(**elsewhere).status == 200


def test_every_answer_carries_the_policy(drafted):
    for page in ("", "nowhere", "/static/screen.js", "card?id=MIA-QB"):
        policy = drafted.watcher.get(page).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy


def test_a_large_request_is_refused(drafted):
    assert "nothing was recorded" in drafted.commissioner.post("news:1:0", status=413, card="T" * 70_000).text


def test_a_watcher_changes_nothing_and_a_manager_only_what_is_theirs(drafted):
    boss, ana = drafted.commissioner, drafted.phone("Ana")
    boss.send("step:1:Dice", sure="yes")
    before = Path("league.jsonl").read_bytes(), Path(".league.jsonl.night").read_bytes()
    for page in ("", "side?seat=2", "game?week=1&seat=2", "week?week=1"):
        assert drafted.watcher.get(page).forms == []
        for form in set(boss.get(page).forms) - set(ana.get(page).forms):
            for screen in (ana, drafted.watcher):
                sent = screen.client.post(f"/{screen.key}/{page}", data={"_form": form, "points": "6"})
                assert sent.status_code in (403, 409), form
    drafted.watcher.post("roll:1:1:QB", status=403, points=6)
    ana.post("roll:1:4:QB", status=403, points=6)
    ana.post("total:1:1", status=403, points=6, force="1")
    assert (Path("league.jsonl").read_bytes(), Path(".league.jsonl.night").read_bytes()) == before
    ana.post("roll:1:1:QB", points=6)


def test_a_manager_cannot_pick_for_another_rate_a_card_or_score_ahead(huddle, served):
    huddle("ledger new Ana Ben Cho Dev")
    ana = served.phone("Ana")
    ana.post("pick", status=422, card="MIA-QB:5", price=1)
    assert "Ana drafts" in ana.post("pick", card="MIA-QB", seat=2, price=1).notice
    ana.post("total:1:1", "game?week=1&seat=1", 409, points=50)
    huddle("ledger start")
    ana.post("total:2:1", "game?week=2&seat=1", 409, points=50)


def test_names_stay_text(huddle, served):
    name = """<b id="x">'{{7*7}}"""
    huddle("ledger new", name, "Ben", "--league", "<i>League")
    huddle("ledger score", f"{name}=9", "Ben=8")
    for page in (
        "",
        "standings",
        "log",
        "phones",
        "manage",
        "side?seat=1",
        "why?seat=1",
        "tool",
        "entry?id=1",
    ):
        shown = served.commissioner.get(page)
        assert name in shown.text and '<b id="x">' not in shown.html and "<i>League" not in shown.html, page


def test_nothing_outside_the_folder_is_offered_or_read(huddle, tmp_path, monkeypatch):
    huddle("deck new outside")
    (tmp_path / "league").mkdir()
    shutil.copytree("outside", "league/own")
    monkeypatch.chdir("league")
    boss = Served().commissioner
    assert 'value="./own"' in boss.get().html and "outside" not in boss.get().text
    for deck in ("./../outside", "../outside", str(tmp_path / "outside")):
        refused = boss.post("start:huddle", status=422, names="Ana\nBen", length="standard", deck=deck)
        assert "not among the choices" in refused.notice
    huddle("ledger new Ana Ben --deck ../outside")
    assert "outside the league’s folder" in boss.get("deck/~league/print").text
    assert boss.get("files/league.jsonl").status == boss.get("/static/..%2Fsite.py").status == 404


def test_home_addresses_come_from_the_interfaces(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    listed = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("wan", "203.0.113.5")]
    listed += [adapter("bridge100", "192.168.0.1"), adapter("TAP-Windows Adapter V9", "192.168.0.2")]
    listed.append(adapter("wlan0", ("fe80::1", 0, 0), "192.168.1.20"))
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    assert server.home_addresses() == (["192.168.1.20"], ["192.168.0.1", "192.168.0.2", "172.17.0.1"])


@pytest.fixture
def bound(monkeypatch):
    """Sockets that bind nothing, on a computer with a disconnected adapter, and ports reserved or taken."""
    places = []

    def bind(place):
        if place == ("192.168.1.30", 18642):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        if place[0] == "192.168.9.9":
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        if 8600 <= place[1] < 8700:
            raise PermissionError(errno.EACCES, "Forbidden")
        places.append(place)
        return Mock(getsockname=lambda: place, close=lambda: places.remove(place))

    monkeypatch.setattr(socket, "create_server", bind)
    monkeypatch.setattr(server, "create_server", Mock())
    return places


def test_a_dead_adapter_and_reserved_ports_are_passed_over_and_an_address_can_be_chosen(drafted, bound):
    home, spare = ["192.168.9.9", "192.168.1.20", "10.0.0.7"], ["172.17.0.1", "192.168.9.9"]
    serving = server.Server(drafted.folder, None, home, spare)
    assert set(bound) == {(address, 18642) for address in ("127.0.0.1", "192.168.1.20", "10.0.0.7")}
    assert serving.links()["watch"].startswith("http://192.168.1.20:18642/")
    boss, watch = drafted.commissioner, f"18642/{drafted.watcher.key}/"
    assert f"http://192.168.1.20:{watch}" in boss.get("phones").html

    def status_at(host):
        return serving.app.test_client().get(f"/{drafted.watcher.key}/", headers={"Host": host}).status_code

    assert status_at("172.17.0.1:18642") == 403
    for address in ("10.0.0.7", "172.17.0.1"):
        boss.send(f"address:{address}", "phones")
        assert f"http://{address}:{watch}" in boss.get("phones").html
    assert bound[3:] == [("172.17.0.1", 18642)] and status_at("172.17.0.1:18642") == 200
    boss.send("address:192.168.9.9", "phones", status=422)
    boss.post("address:203.0.113.5", "phones", status=409)
    assert f"http://172.17.0.1:{watch}" in boss.get("phones").html


def test_a_port_that_is_taken_only_in_the_home_network_is_passed_over(drafted, bound):
    serving = server.Server(drafted.folder, None, ["192.168.1.30", "10.0.0.7"], [])
    assert set(bound) == {(address, 28642) for address in ("127.0.0.1", "192.168.1.30", "10.0.0.7")}
    assert serving.links()["watch"].startswith("http://192.168.1.30:28642/")
    with pytest.raises(HuddleError, match=r"18642 of 192\.168\.1\.30"):
        server.Server(drafted.folder, 18642, ["192.168.1.30"], [])


def test_without_phones_it_listens_on_loopback_and_prints_the_links(drafted, huddle, monkeypatch):
    bound = []

    def stop(serving):
        bound.append(serving._waitress.socket.getsockname()[0])
        serving._waitress.task_dispatcher.shutdown()
        serving._waitress.close()

    monkeypatch.setattr(server.Server, "run", stop)
    monkeypatch.setattr(server, "home_addresses", lambda: pytest.fail("nobody asked for phones"))
    links = json.loads(huddle("serve --port 0 --no-browser --json").out)
    assert bound == ["127.0.0.1"] and list(links["managers"]) == ["Ana", "Ben", "Cho", "Dev"]
    assert links["watch"].startswith("http://127.0.0.1:") and drafted.watcher.key in links["watch"]
