"""Boards, tokens and pile labels."""

from pathlib import Path

import pytest

from support.paper import SIX, text_of

POSITIONS = ["QB", "RB", "WR", "TE", "D/ST", "K"]
CARD = (180, 252)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_poker_card_fits_each_of_the_nine_spots(printed, paper):
    pages = printed(f"boards --paper {paper}", names=SIX[:2])
    assert len(pages) == 4
    slots = []
    for page in pages[:2]:
        sizes = [(shape, shape[2] - shape[0], shape[3] - shape[1]) for shape in page.shapes()]
        spots = {tuple(map(round, s)): s for s, w, h in sizes if CARD[0] < w < 183 and CARD[1] < h < 255}
        for left, top, right, bottom in spots.values():
            slots += [word.text for word in page.words if left < word.x < right and top < word.y < bottom]
    assert slots == [*POSITIONS, "FLEX", "BENCH", "BENCH", "NEWS"]


def test_the_star_distribution_is_the_decks_own(printed):
    Path("deck.yaml").write_text(
        "players:\n"
        "  - {name: A, team: ONE, position: QB, stars: 5, copies: 3}\n"
        "  - {name: B, team: TWO, position: QB, stars: 1}\n"
        "  - {name: C, team: TWO, position: K, stars: 2}\n",
        encoding="utf-8",
    )
    rows = "3 0 0 0 0 0 " + "0 " * 12 + "0 0 0 0 0 1 1 0 0 0 0 0 All 4 0 0 0 0 1"
    for piece in ("boards", "aids", "rulebook"):
        assert rows in text_of(printed(f"{piece} --deck deck.yaml --managers 2"))


def test_the_board_says_who_may_play_flex(printed):
    assert printed("boards --managers 2 --rule flex=any")[1].all("Any position")
    assert printed("boards --managers 2")[1].all("RB, WR or TE")


@pytest.mark.parametrize(
    ("options", "singles", "worth"),
    [
        ("--managers 2", 40, 2 * (20 + 5) + 5),
        ("--managers 3 --paper a4", 60, 3 * (20 + 7) + 14),
        ("--managers 6", 120, 6 * (20 + 5) + 15),
        ("--managers 6 --weeks 52 --rule consolation=2", 120, 6 * (20 + 52) + 2 * 156),
        ("--managers 4 --rule draft_tokens=999", 80, 4 * (999 + 3) + 6),
    ],
)
def test_tokens_are_enough_if_nobody_ever_spends_one(printed, options, singles, worth):
    values = [int(word.text) for page in printed(f"tokens {options}") for word in page.all(r"\d+")]
    assert values.count(1) >= singles
    assert worth <= sum(values) < worth + 30


def test_tokens_touch_in_full_rows_so_that_every_cut_is_straight(printed):
    (page,) = printed("tokens --managers 4")
    squares = [s for s in page.shapes() if abs((s[2] - s[0]) - (s[3] - s[1])) < 0.1]
    side = max(right - left for left, _, right, _ in squares)
    corners = {
        (round(left, 1), round(top, 1)) for left, top, right, _ in squares if right - left > side - 0.1
    }
    across, down = ({corner[axis] for corner in corners} for axis in (0, 1))
    assert len(corners) == len(across) * len(down) == len(page.all(r"\d+"))
    assert (max(across) - min(across)) / (len(across) - 1) == pytest.approx(side, abs=1)


def test_every_pile_has_a_label_that_reads_from_both_sides(printed):
    (page,) = printed("labels")
    assert [len(page.all(pile)) for pile in [*POSITIONS, "TEAM", "PLAYER", "AGENTS"]] == [2] * 9
