from collections import Counter

import pytest

from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import POSITIONS, Player
from huddle.games.huddle.deck.load import load_deck

SAM = "name: Sam, team: X, position: QB, stars: 3"


def test_a_deck_can_set_every_part_of_a_look(huddle, write):
    chosen = {key: choices[-1] for key, choices in looks.CHOICES.items()} | {"number": 0}
    path = write(f"players: [{{{SAM}, {', '.join(f'{key}: {value}' for key, value in chosen.items())}}}]")
    [shown] = huddle("deck show --json", path).json["players"]
    assert shown == {"id": "X-QB", "name": "Sam", "team": "X", "position": "QB", "stars": 3, **chosen}
    assert looks.look_of(load_deck(path).deck.players[0]) == chosen | {"number": "0"}


def test_choices_are_read_in_any_case_and_spacing(deck):
    [sam] = deck(f"players: [{{{SAM}, Pose: Stiff arm, hair colour: RED, number: 07}}]").players
    assert (sam.pose, sam.hair_color, sam.number) == ("stiff_arm", "red", 7)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("build: tall", "The build of Sam cannot be 'tall'; write lean, athletic, stocky or huge."),
        ("number: 100", "The number of Sam cannot be 100; it goes from 0 to 99."),
    ],
)
def test_a_choice_that_we_lack_is_a_fault_that_lists_ours(faults, entry, fault):
    assert faults(f"players:\n  - {{{SAM}, {entry}}}") == [f"2: {fault}"]


def test_a_table_sets_looks_and_its_own_columns_only_get_a_note(write):
    rows = "Sam,X,QB,3,12,dark,wavy\nKim,X,K,1,,,bald\n"
    source = load_deck(write(f"Name,Team,Position,Stars,Jersey number,Skin,Hair\n{rows}", "deck.csv"))
    assert [(card.number, card.skin, card.hair) for card in source.deck.players] == [
        (12, "dark", ""),
        (None, "", ""),
    ]
    [note] = source.doubts
    assert note.place.line == 2 and "'wavy'" in note.text


def test_a_ledger_keeps_the_look(huddle, write):
    others = "".join(
        f"  - {{name: {team}{position}, team: {team}, position: {position}, stars: 2}}\n"
        for team in "ABCD"
        for position in POSITIONS
    )
    path = write(f"players:\n  - {{{SAM}, number: 0, pose: flex}}\n{others}")
    huddle("ledger new Ana Ben --deck", path)
    path.unlink()
    dumped = huddle("ledger dump").out
    assert "number: 0" in dumped and "pose: flex" in dumped


def test_a_look_stays_the_same_from_release_to_release():
    look = looks.look_of(Player(id="X-QB", name="Sam", team="X", position="QB", stars=3))
    assert " ".join(look.values()) == (
        "pocket left athletic dark grin short black "
        "none alternate stripe open dark_visor bare none solid white field 18"
    )


def test_the_default_deck_shows_every_pose_and_none_too_often():
    worn = [looks.look_of(player) for player in load_deck(None).deck.players]
    for key, choices in looks.CHOICES.items():
        assert {look[key] for look in worn} == set(choices)
    assert max(Counter(look["pose"] for look in worn).values()) <= 5
