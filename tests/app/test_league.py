"""The gate is the same by every route."""

import subprocess
import sys
from pathlib import Path

import pytest

from huddle.app.league import League, WrongGame
from huddle.errors import HuddleError
from huddle.games.actions import EnterScores
from huddle.games.huck.night import ScorePoint
from huddle.games.huddle.actions import Draft
from huddle.games.huddle.rules.entries import Pick

LEDGER = Path("league.jsonl")


def test_a_reply_is_data(drafted):
    reply = League.open(LEDGER).record(EnterScores({"Ana": "96", 4: "900"}))
    assert "Week 1: Dev beats Ana 900–96." in reply.changes
    assert [found.kind for found in reply.warnings] == ["warning"]
    assert reply.next_step.command[:3] == ("score", "Ben=N", "Cho=N")


def test_a_late_pick_is_refused_by_the_ledger_itself(drafted):
    drafted("start")
    league = League.open(LEDGER)
    with pytest.raises(HuddleError, match="The draft is over"):
        league.read().adding([Pick(manager=2, card="NO-QB", price=1)], "")
    with pytest.raises(HuddleError, match="The draft is over"):
        league.record(Draft("Ben", [("NO-QB", "1")]))
    assert "Ben drafts" in league.record(Draft("Ben", [("NO-QB", "1")]), late=True).changes[0]


def test_another_game_s_action_is_refused(drafted):
    with pytest.raises(WrongGame):
        League.open(LEDGER).record(ScorePoint("Ana"))


def test_team_news_with_tokens_is_refused_by_every_route(drafted, huddle):
    effect = "{team: MIA, dice: -1, tokens: 2"
    Path("season.yaml").write_text(f"weeks: [{{week: 1, news: [{effect}}}]}}]")
    player = "{name: Rex, team: MIA, position: QB, stars: 3}"
    Path("deck.yaml").write_text(f"players: [{player}]\nnews: [{effect}, title: Late}}]")
    for line in ("ledger import season.yaml", "deck check deck.yaml"):
        assert "nobody would get its tokens" in huddle(line, code=1).err
    drafted.refuses("news MIA:-1:tokens:+2")


def test_the_python_api_loads_no_click(drafted):
    code = "import huddle, sys; huddle.status(p := 'league.jsonl'); huddle.tables(p); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "huddle.app.league" in loaded.split()
    assert "click" not in loaded.split()
