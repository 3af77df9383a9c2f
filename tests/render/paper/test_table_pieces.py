"""Boards, tokens, markers, pile labels, the auction mat and the star table."""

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
    assert "ALL SIX PILES 3 0 0 1 1 All 5" in text_of(printed("rulebook --deck deck.yaml --managers 2"))


def test_the_star_table_is_in_the_kit_once_in_one_column(printed):
    counts = [text_of(printed(piece)).count("2 3 5 6 4 All 20") for piece in ("boards", "aids", "rulebook")]
    assert counts == [0, 0, 1]


@pytest.mark.parametrize(
    ("managers", "size", "card"), [(2, "poker", CARD), (6, "poker", CARD), (12, "tarot", (198, 342))]
)
def test_the_mat_has_a_place_for_each_position_above_a_lane_for_each_manager(printed, managers, size, card):
    names = [f"M{seat}" for seat in range(managers)]
    found = []
    for page in printed(f"auction --size {size}", names=names):
        places = {
            tuple(map(round, s))
            for s in page.shapes()
            if 0 < s[2] - s[0] - card[0] < 3 and 0 < s[3] - s[1] - card[1] < 3
        }
        for left, top, right, bottom in places:
            found += [word.text for word in page.words if left < word.x < right and top < word.y < bottom]
            below = [
                word.text for word in page.all(r"M\d+") if left - 45 < word.x < right and word.y > bottom
            ]
            assert below[:managers] == names
    assert sorted(found) == sorted(POSITIONS)


def test_tokens_carry_their_managers_name_colour_and_shape(printed):
    (page,) = printed("tokens", names=SIX[:4])
    picture, looks = page.page.render(scale=2).to_pil().convert("RGB"), set()
    for name in SIX[:4]:
        words = page.all(name)
        assert len(words) >= 20 + 3 + 3
        x, y = round(2 * words[0].x), round(2 * words[0].top)
        shape = picture.crop((x - 18, y - 36, x + 18, y - 3)).convert("L")
        looks.add((picture.getpixel((x - 32, y - 18)), sum(shape.histogram()[240:]) // 25))
    assert [len(set(column)) for column in zip(*looks, strict=True)] == [4, 4]


def test_markers_follow_the_house_rules(printed):
    assert len(printed("markers --managers 4")[0].all("STACK")) >= 4 * 3
    (page,) = printed("markers --managers 4 --rule max_stacks=0")
    assert not page.all("STACK") and min(len(page.all(word)) for word in (r"\+1", "–1", "OUT")) >= 6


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
    assert worth <= sum(values) < 1.5 * worth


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
