"""Each team's emblem or badge."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from huddle import limits
from huddle.errors import Place
from huddle.games.huddle.deck.artwork import EMBLEMS, MASCOTS
from huddle.games.huddle.deck.cards import Team
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.printing.drawings import emblem_drawing, team_emblems
from huddle.render.cards.art import Drawings
from support.cards import crops


def team(code, **keys):
    return Team(**{"code": code, "name": code, "color": "#0B7A75", **keys})


def test_our_teams_get_the_mascots_from_their_nicknames_alone():
    """So a ledger's copy of the deck gets them too."""
    teams = load_deck(None).deck.teams
    emblems = team_emblems(teams)
    assert not any(team.emblem for team in teams)
    assert sorted(emblems.values()) == [f"emblems/{name}" for name in MASCOTS]
    assert (emblems["DEN"], emblems["HOU"]) == ("emblems/yeti", "emblems/moon_boot")


def test_the_largest_deck_has_no_two_badges_alike_and_all_can_be_drawn():
    names = [*team_emblems([team(f"T{n}") for n in range(limits.TEAMS)]).values()]
    assert len(set(names)) == limits.TEAMS
    assert len({name.split("+")[1] for name in names[:20]}) == 20
    drawings = Drawings(load_deck(None).template)
    every = {*names, *map(emblem_drawing, EMBLEMS)}
    drawn = {frozenset(drawings.drawing(name, Place("")).shapes) for name in every}
    assert len(drawn) == len(every)


def test_a_team_added_at_the_end_changes_no_other():
    teams = [team(f"T{n}") for n in range(30)] + [team("Z", nickname="Rockets")]
    whole = team_emblems(teams)
    for size in range(len(teams)):
        assert team_emblems(teams[:size]).items() <= whole.items()


def test_a_named_emblem_wins_over_a_nickname_which_serves_one_team():
    teams = [team("A", nickname="Yetis"), team("B", nickname="Pigeons", emblem="yeti")]
    teams += [team("C", name="Red Rockets"), team("D", nickname="Pigeons"), team("E", nickname="Pigeons")]
    emblems = team_emblems(teams)
    assert (emblems["B"], emblems["D"]) == ("emblems/yeti", "emblems/pigeon")
    assert emblems["C"].endswith("+badges/rocket")
    assert emblems["A"].startswith("badges/") and emblems["E"].startswith("badges/")


def test_an_unknown_emblem_gets_its_line_and_the_choices(huddle, squad):
    error = huddle("deck check", squad(1, "teams: [{code: TA, emblem: yetti}]"), code=1).err
    assert error.startswith("deck.yaml:3: TA has the emblem 'yetti'")
    assert "Did you mean yeti?" in error and "anchor" in error


@pytest.mark.parametrize("ink", ["", "--low-ink"])
@pytest.mark.parametrize(("layout", "x", "y"), [("classic", 9, 8), ("vintage", 104, 9)])
def test_team_news_can_be_told_apart_in_grey(huddle, layout, x, y, ink):
    only = ",".join(f"T{n:02}" for n in range(1, 21))
    huddle(f"print news --layout {layout} {ink} --only {only}")
    huddle(f"print news -o full.pdf --only {only}")
    emblems = [crop.convert("L") for crop in crops("output/news.pdf", x, y, 27, 27, like="full.pdf")]
    assert len(emblems) == 20
    assert min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in combinations(emblems, 2)) > 20
