"""Each team's emblem or badge."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from support.cards import crops, documented, mentions, pages, picture

EMBLEMS = documented("drawings")["emblem"]
MASCOTS = EMBLEMS[:20]
MOST_TEAMS = 2000


def league(*teams):
    """A deck with a player for each team, given as its keys. The teams are T0, T1 and so on."""
    return "teams:\n{}players:\n{}".format(
        "".join(f"  - {{code: T{n}, color: teal, {keys}}}\n" for n, keys in enumerate(teams)),
        "".join(f"  - {{name: A, team: T{n}, position: K, stars: 1}}\n" for n in range(len(teams))),
    )


def test_our_teams_get_the_mascots_from_their_nicknames_alone(huddle, fields):
    """So a ledger's copy of the deck gets them too."""
    deck = huddle("deck show --json").json
    assert not any(team.get("emblem") for team in deck["teams"])
    teams = (player["team"] for player in deck["players"])
    emblems = dict(zip(teams, fields("players", "emblem", "extends: default"), strict=True))
    assert sorted(emblems.values()) == [f"emblems/{name}" for name in MASCOTS]
    assert (emblems["DEN"], emblems["HOU"]) == ("emblems/yeti", "emblems/moon_boot")


def test_the_largest_deck_has_no_two_badges_alike(fields):
    names = fields("players", "emblem", league(*[""] * MOST_TEAMS))
    assert len(set(names)) == MOST_TEAMS
    assert len({name.split("+")[1] for name in names[:20]}) == 20


def test_every_emblem_frame_and_stud_looks_different(huddle, write):
    teams = [f"emblem: {name}" for name in (*EMBLEMS, *["anchor"] * 70)]
    write("templates/layouts/own.yaml", 'faces: {player: {it: {art: "{{ emblem }}"}}}')
    huddle("print players --single --layout own --deck", write("deck.yaml", league(*teams)))
    assert len({picture(page, 0.4).tobytes() for page in pages("output/players.pdf")}) == len(teams)


@pytest.mark.parametrize("size", [1, 19, 20, 21, 30])
def test_a_team_added_at_the_end_changes_no_other(fields, size):
    before = fields("players", "emblem", league(*[""] * size))
    assert fields("players", "emblem", league(*[""] * size, "nickname: Rockets", ""))[:size] == before


def test_a_named_emblem_wins_over_a_nickname_which_serves_one_team(fields):
    teams = (
        "nickname: Yetis",
        "nickname: Pigeons, emblem: yeti",
        "name: Red Rockets",
        *["nickname: Pigeons"] * 2,
    )
    yetis, named, rockets, pigeons, second = fields("players", "emblem", league(*teams))
    assert (named, pigeons) == ("emblems/yeti", "emblems/pigeon")
    assert rockets.endswith("+badges/rocket")
    assert yetis.startswith("badges/") and second.startswith("badges/")


def test_an_unknown_emblem_gets_its_line_and_the_choices(huddle, squad):
    error = huddle("deck check", squad(1, "teams: [{code: TA, emblem: yetti}]"), code=1).err
    assert error.startswith("deck.yaml:3: ") and mentions(error, "TA|yetti|yeti?|anchor")


@pytest.mark.parametrize("ink", ["", "--low-ink"])
@pytest.mark.parametrize(("layout", "x", "y"), [("classic", 9, 8), ("vintage", 104, 9)])
def test_team_news_can_be_told_apart_in_grey(huddle, layout, x, y, ink):
    only = ",".join(f"T{n:02}" for n in range(1, 21))
    huddle(f"print news --layout {layout} {ink} --only {only}")
    huddle(f"print news -o full.pdf --only {only}")
    emblems = [crop.convert("L") for crop in crops("output/news.pdf", x, y, 27, 27, like="full.pdf")]
    assert len(emblems) == 20
    assert min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in combinations(emblems, 2)) > 20
