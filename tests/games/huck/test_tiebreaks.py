"""Each step of Ultimate's order decides once those before it are level. The seats are against the result."""

import pytest


def order(season, teams, *games):
    """Each game has a week of its own. It is `A 7 B 3`, or `A B` where B forfeits."""
    weeks = []
    for week, game in enumerate(games, 1):
        words = game.split()
        if len(words) == 2:
            weeks.append({"week": week, "matchups": [words], "forfeits": words[1:]})
        else:
            scores = dict(zip(words[::2], map(int, words[1::2]), strict=True))
            weeks.append({"week": week, "matchups": [words[::2]], "scores": scores})
    played = season(str({"game": "huck", "teams": list(teams), "length": len(games), "weeks": weeks}))
    return "".join(played.names[row.manager] for row in played.standings), played.standings[0].note


@pytest.mark.parametrize(
    ("games", "reason"),
    [
        (["B 7 A 6", "A 7 C 0", "A 7 D 0", "B 7 C 6", "D 7 B 0", "C 7 D 0"], "head-to-head wins"),
        (["A 7 C 0", "A 7 D 0", "C A", "B 7 C 6", "B 7 D 6", "D 7 B 0"], "fewest forfeits"),
        (["A 7 B 6", "B 7 A 4", "A 7 C 0", "B 7 C 6"], "point difference among those level (2 to -2)"),
        (["A 7 C 5", "B 7 C 4", "A 7 D 0", "B 7 E 6"], "point difference against common opponents (3 to 2)"),
        (
            ["A 7 C 5", "C 7 A 5", "B 7 C 6", "C 7 B 6", "A 7 D 0", "B 7 E 6"],
            "per game against common opponents",
        ),
    ],
)
def test_the_step_that_decides(season, games, reason):
    ranked, note = order(season, "ABCDE", *games)
    assert ranked[:2] == "BA" and reason in note


def test_those_still_level_after_a_split_start_again(season):
    """B and C have the same difference among the three, and C beat B."""
    games = ["A 7 C 3", "C 7 B 5", "B 7 A 6", "A 7 D 6", "B 7 D 0", "C 7 D 6"]
    assert order(season, "ABCD", *games)[0] == "ABCD"
    games[:3] = "A 7 C 2", "C 7 B 4", "B 7 A 6"
    assert order(season, "ABCD", *games)[0] == "ACBD"
