from huddle.games.huddle.reports.odds import StakeLine
from huddle.render.paper.recap import stake_row
from support.paper import read

COLORS = {"Al": "#000001", "Al B": "#000002", "**x": "#000003", "out": "#000004"}


def test_only_the_managers_whom_a_stake_is_about_are_bold():
    line = StakeLine("With today's dice,", ["Al B", "**x"], "are out with a win for Al.")
    runs, colors = stake_row(line, COLORS)
    assert [words for role, words in runs if role == "bold"] == ["Al B and **x"]
    assert colors == ["#000002", "#000003"]
    assert "".join(words for _, words in runs) == str(line)


def test_long_names_that_shorten_alike_keep_their_own_colours():
    colors = {"The Mighty Mighty Otters": "#000001", "The Mighty Mighty Owls": "#000002"}
    assert stake_row(StakeLine("", ["The Mighty Mighty Otters"], "is out."), colors)[1] == ["#000001"]


def test_each_stake_starts_a_row_of_its_own(huddle):
    huddle("ledger new Ana Ben Cho Dev --weeks 3")
    huddle("ledger score Ana=90 Ben=80 Cho=70 Dev=60")
    huddle("ledger score Ana=91 Ben=81 Cho=71 Dev=61")
    huddle("print recap -o recap.pdf")
    (page,) = read("recap.pdf")
    rows = [word for word in page.all("(Ana|Ben|Cho|Dev).*") if word.top > page.one("NEXT: WEEK 3").top + 70]
    assert len(rows) > 1 and max(word.left for word in rows) < 46
    assert "Dev is out" in page.text
