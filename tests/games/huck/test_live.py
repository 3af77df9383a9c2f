import io

import pytest

from support.night import says

SCRIMMAGE = "--rule game=scrimmage"


def rows(ledger):
    standings = ledger("status --json").json["standings"]
    return {r["manager"]: (r["wins"], r["points_for"], r["holds"], r["breaks"]) for r in standings}


def keep(ledger, scorers):
    return [ledger(f"point {team}").out for team in scorers.split()][-1]


def test_each_point_says_the_score_and_who_pulls(league):
    ledger = league(options=SCRIMMAGE)
    assert says(keep(ledger, "Owls"), "Owls 1, Elks 0", "to 3", "Owls to pull")
    assert says(keep(ledger, "Elks"), "hold for Elks", "Owls 1, Elks 1", "Elks to pull")
    assert says(keep(ledger, "Elks"), "break for Elks", "Elks 2, Owls 1", "game point", "Elks")
    assert "next point wins" in keep(ledger, "Owls")
    assert rows(ledger)["Owls"][:2] == (0, 0)
    assert says(keep(ledger, "Owls"), "won", "Owls 3, Elks 2")
    assert rows(ledger) == {
        "Owls": (1, 3, 1, 1),
        "Elks": (0, 2, 1, 1),
        "Foxes": (0, 0, None, None),
        "Bats": (0, 0, None, None),
    }


def test_the_first_point_counts_once_its_pull_is_known(league):
    ledger = league("Owls Foxes", SCRIMMAGE)
    assert "A hold for Owls" in ledger("point Owls --pull Foxes").out
    keep(ledger, "Owls Owls")
    assert rows(ledger)["Owls"] == (1, 3, 1, 2)
    ledger("point --pull Owls --week 1")
    assert rows(ledger)["Owls"] == (1, 3, 0, 3)


@pytest.mark.parametrize("team", ["Owls", "Elks"])
def test_a_point_too_many_starts_no_game(league, refused, team):
    ledger = league(options=SCRIMMAGE)
    keep(ledger, "Owls Owls Owls")
    assert "is over (Owls won 3–0)" in refused(f"ledger point {team}")
    assert "--week 2" in refused(f"ledger point {team} --week 1")
    assert "Foxes 1, Bats 0" in keep(ledger, "Foxes")


def test_nor_does_one_after_a_final_score(league, refused):
    league("Owls Foxes", "--weeks 2")("score Owls=7 Foxes=2")
    assert "--week 2" in refused("ledger point Foxes")


@pytest.mark.parametrize("how", ["--against Bats", "--week 3", "--pull Bats"])
def test_the_next_game_is_started_knowingly_and_then_goes_on(league, how):
    ledger = league(options=SCRIMMAGE)
    keep(ledger, "Owls Owls Owls")
    assert "week 3" in ledger(f"point Owls {how}").out
    assert "Bats 2, Owls 1" in keep(ledger, "Bats Bats")


def test_two_games_can_be_kept_at_once(league, refused):
    ledger = league("Owls Foxes Bats Elks Hares")
    assert "Foxes 2, Hares 0" in keep(ledger, "Foxes Bats Elks Foxes")
    assert "another game" in refused("ledger point Owls")


def test_undo_void_and_replace_mend_a_game(league):
    ledger = league("Owls Foxes", SCRIMMAGE)
    keep(ledger, "Owls Foxes Owls Owls")
    assert "Owls 2, Foxes 1, game point" in ledger("undo").out
    keep(ledger, "Owls")
    assert says(ledger("point Foxes --replace 1").out, "Owls 2, Foxes 2", "next point wins", "Owls to pull")
    assert "Owls 2, Foxes 1" in ledger("void 2").out


def test_a_final_score_finishes_a_game_or_overrules_its_points(league):
    ledger = league("Owls Foxes")
    keep(ledger, "Owls Foxes Foxes")
    assert ledger("score Owls=7 Foxes=4").err == ""
    assert rows(ledger)["Foxes"] == (0, 4, 1, 1)
    assert says(ledger("score Owls=7 Foxes=1 --week 1").err, "not fit", "final score")
    assert rows(ledger)["Foxes"] == (0, 1, None, None)


def test_a_live_game_keeps_its_week_when_others_are_paired_anew(league):
    ledger = league("A B C D E F")
    ledger("point A --against C")
    ledger("matchups A B C D E F --week 1")
    assert {"A", "C"} in map(set, ledger("status --json").json["schedule"][2])


def test_pairings_may_not_part_a_live_game(league, refused):
    league()("point Owls")
    assert says(refused("ledger matchups Owls Foxes --week 1"), "Owls v Elks", "live", "week 1")


def test_in_play_enter_passes_over_a_game(league, monkeypatch):
    ledger = league()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n7 2\n4 7\n"))
    night = ledger("play").out
    assert "Week 1: Foxes beats Bats 7–2." in night
    assert "Week 2: Bats beats Elks 7–4." in night


def test_point_is_no_command_of_huddle(huddle, refused):
    huddle("ledger new Ana Ben")
    assert "Huck + Monster" in refused("ledger point Ana")


def test_play_takes_finals_points_and_other_games(league, monkeypatch):
    ledger = league("Owls Foxes Bats", SCRIMMAGE)
    answers = ["3 3", "3-1", "pull Foxes", "owls", "f", "undo", "Owls", "Owls", "Bats=3 Owls=2", ""]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers) + "\n"))
    night = ledger("play")
    assert "cannot end 3–3" in night.err
    assert "Owls 1 v Foxes 0> " in night.out
    assert rows(ledger) == {"Owls": (1, 5, 1, 2), "Foxes": (1, 3, 0, 0), "Bats": (1, 4, None, None)}


def test_a_team_whose_game_is_over_is_led_to_its_next(league, refused):
    ledger = league(options=SCRIMMAGE)
    ledger("score Owls=3 Elks=1")
    for line in ("point Owls", "point --pull Owls"):
        assert says(refused(f"ledger {line}"), "Owls v Elks", "over", "3–1")
    assert says(refused("ledger point Owls --against Bats --week 2"), "week 2", "without Bats")
    assert "itself" in refused("ledger point Owls --against Owls")
