"""The season player, and what `deck balance` makes of its seasons."""

from pathlib import Path

import pytest

from huddle.games.huddle.balance.play import SimulatedSeason
from huddle.league.ledger import Ledger
from support import CASES
from support.brute import icepool_winner
from support.scored_tables import SIX, play_season, setup

POSITIONS = ("QB", "RB", "WR", "TE", "D/ST", "K")


def deck_file(stars, news=""):
    """A team for each of `stars`, with that rating at every position."""
    players = [
        f"  - {{name: P{team} {position}, team: T{team}, position: {position}, stars: {rating}}}"
        for team, rating in enumerate(stars)
        for position in POSITIONS
    ]
    Path("deck.yaml").write_text("\n".join(["players:", *players, news]), encoding="utf-8")
    return "deck.yaml"


@pytest.mark.parametrize(
    ("managers", "options"),
    [
        (2, {"first_to": 3}),
        (3, {"first_to": 2, "draft_tokens": 4}),
        (3, {"weeks": 3, "flex": POSITIONS}),
        (4, {"weeks": 3, "final_ties": "three-way"}),
        (5, {"weeks": 3, "max_stacks": 0, "final_ties": "points"}),
        (6, {"weeks": 3}),
    ],
)
def test_a_played_season_is_what_the_ledger_would_have_recorded(managers, options):
    simulated = SimulatedSeason(setup(SIX[:managers], **options), managers, {})
    weeks = list(simulated.weeks())
    played = simulated.ledger().season
    typed = Ledger(simulated.ledger().game, simulated.setup)
    for line in simulated.ledger().lines:
        for entries in (
            [[entry] for entry in line.entries] if line.entries[0].kind == "rolloff" else [line.entries]
        ):
            typed = typed.adding([entry.as_typed() for entry in entries], "").after
    assert typed.season.standings == played.standings
    assert typed.season.champion == played.champion is not None
    assert not played.problems
    assert {seat: played.balance(seat) for seat in played.names} == simulated.table.balances
    for week in weeks:
        assert week.lineups == {seat: typed.season.lineup(week.matches[0].week, seat) for seat in week.points}


def test_seasons_have_every_kind_of_move_and_scores_slot_by_slot():
    missing = {"pick", "news", "waiver", "claim", "trade", "rolloff"}
    for seed in range(20):
        entries = play_season(setup(weeks=10), seed).in_force
        assert all(tuple(entry.parts) == (*POSITIONS, "FLEX") for entry in entries if entry.kind == "score")
        if not (missing := missing - {entry.kind for entry in entries}):
            break
    assert not missing


def test_a_seed_gives_one_season_which_can_stop_part_way():
    start = setup(SIX[:4], weeks=3)
    whole, part = play_season(start, 5), play_season(start, 5, weeks=1)
    assert (part.season.week, part.lines) == (2, whole.lines[: len(part.lines)])
    assert whole.lines != play_season(start, 6).lines


def test_a_swing_is_the_change_in_the_exact_chance(huddle):
    deck = deck_file([5] * 5, "news: [{id: COLD, title: Cold Hands, slot: QB, dice: -4}]")
    found = huddle("deck balance --seasons 2 --rule max_stacks=0 --managers 2 --json", deck).json
    before, after = (icepool_winner(((("dice", ours),), (("dice", 35),)))[0] for ours in (35, 31))
    (swing,) = found["news_cards"]
    assert (swing["dice"], swing["chance"]) == (4, pytest.approx(before - after))
    assert swing["turned"] == 0  # the sides were level, so no favourite became the underdog


def test_the_default_deck_is_reported_and_repeats(huddle):
    shown = huddle("deck balance --seasons 3").out
    for part in ("Scores average", "Stacking", "20 teams", "swings"):
        assert part in shown
    assert "too few" in shown
    assert huddle("deck balance --seasons 3").out == shown


def test_a_lopsided_deck_is_told_what_to_change(huddle):
    news = """news:
  - {id: BOMB, slot: QB, dice: 15, title: Too Much}
  - {id: NIL, title: Quiet Week}"""
    found = huddle("deck balance --seasons 20 --managers 2 --json", deck_file([5, 2, 2, 2, 2, 1], news)).json
    assert (found["teams"][0]["code"], found["teams"][-1]["code"]) == ("T0", "T5")
    assert [(card["id"], card["dice"]) for card in found["news_cards"]] == [("BOMB", 15), ("NIL", 0)]
    assert [card["turned"] > 0 for card in found["news_cards"]] == [True, False]
    advice = " ".join(found["advice"])
    assert all(part in advice for part in ("T0 is strong", "T0 is best", "T5 is worst", "BOMB"))


def test_an_even_deck_scores_what_its_dice_should(huddle):
    deck = deck_file([5] * 5, "news: [{id: NIL, title: Quiet Week}]")
    found = huddle("deck balance --seasons 6 --rule max_stacks=0 --managers 2 --json", deck).json
    assert (found["average_dice"], found["stack_dice"], found["favourite"]) == (35, 0, pytest.approx(0.5))
    assert found["average_score"] == pytest.approx(35 * 3.5, abs=4)
    assert found["advice"][0].startswith("Scores run high")


def test_a_small_deck_seats_fewer_or_gets_a_sentence(huddle):
    assert "for 2 managers" in huddle("deck balance --seasons 2", CASES / "rulebook-deck.yaml").out
    assert "not for 6" in huddle("deck balance --managers 6", CASES / "rulebook-deck.yaml", code=1).err
    assert "too few player cards" in huddle("deck balance", CASES / "awkward-deck.yaml", code=1).err


def test_a_starter_kit_plays_like_the_whole_deck(huddle):
    whole, starter = (
        huddle(f"deck balance --managers 4 --seasons 20 --json {how}").json for how in ("", "--starter")
    )
    assert (len(whole["teams"]), len(starter["teams"])) == (20, 12)
    assert starter["average_score"] == pytest.approx(whole["average_score"], rel=0.05)
    assert starter["stack_dice"] == pytest.approx(whole["stack_dice"], abs=0.3)
