"""The gate is the same by every route."""

import subprocess
import sys
from pathlib import Path


def test_a_reply_gives_the_result_a_warning_and_the_next_step(drafted):
    said = drafted("score Ana=96 Dev=900")
    assert "900–96" in said.out and "score Ben=N Cho=N" in said.out
    assert said.err.startswith("Warning") and "900" in said.err


def test_a_late_pick_is_refused_unless_it_is_said_to_be_late(drafted):
    drafted("start")
    drafted.refuses("draft Ben NO-QB=1")
    drafted("draft Ben NO-QB=1 --late")
    assert drafted.slot("Ben", "QB")["player"] == "NO-QB"


def test_another_game_s_command_is_refused(drafted):
    assert "Huck" in drafted.refuses("point Ana")


def test_team_news_with_tokens_is_refused_by_every_route(drafted, huddle):
    effect = "{team: MIA, dice: -1, tokens: 2"
    Path("season.yaml").write_text(f"weeks: [{{week: 1, news: [{effect}}}]}}]")
    player = "{name: Rex, team: MIA, position: QB, stars: 3}"
    Path("deck.yaml").write_text(f"players: [{player}]\nnews: [{effect}, title: Late}}]")
    for line in ("ledger import season.yaml", "deck check deck.yaml"):
        assert "tokens" in huddle(line, code=1).err
    drafted.refuses("news MIA:-1:tokens:+2")


def test_the_python_api_loads_no_click(drafted):
    code = "import huddle, sys; huddle.status(p := 'league.jsonl'); huddle.tables(p); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "msgspec" in loaded.split()
    assert "click" not in loaded.split()
