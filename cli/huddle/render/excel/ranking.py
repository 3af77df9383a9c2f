"""Formulas that put the sides in order and find the champion, as the ledger does. Each seat has a row.

A side's `group` counts those who are ahead of it so far, so sides in one group are still level.
"""

from collections.abc import Callable, Sequence

from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, SEMIFINAL, Stage
from huddle.render.excel.typed import UNROLLED, decide
from huddle.render.excel.workings import Workings
from huddle.reports.showcase import Ranking, Step

_OUT = 1000  # taken off the record of whoever has left


class Ranker:
    def __init__(self, work: Workings, season: Season, ranking: Ranking, places: int) -> None:
        self.work, self.season, self.ranking, self.places = work, season, ranking, places
        self.seats = list(season.names)
        self.rolls_off = places > 1 and ranking.at_the_cut != "points"

    def add(self, name: str, formula: str | Callable[[int], str]) -> None:
        self.work.formulas(name, "seat", formula)

    def write(self) -> None:
        self._totals()
        self._meetings()
        self._cut()
        steps = self.ranking.steps
        group = self._split("group", ["{through}"], "group0")
        rounds = [steps] * (len(self.seats) - 1) if self.ranking.restarting else [(step,) for step in steps]
        for number, tried in enumerate(rounds, 1):
            group = self._round(group, tried, f"group{number}")
        self.add("rank", f'{{{group}}}+COUNTIFS({{{group}:all}},{{{group}}},{{seat:all}},"<="&{{seat}})')
        self._ending(group)

    def _totals(self) -> None:
        season, mine = self.season, "{side:all},{seat}"
        self.work.values("seat", self.seats)
        self.work.values("called", list(season.names.values()))
        self.work.values("out", [int(seat in season.members.out) for seat in self.seats])
        self.work.values("gone", [int(seat in season.left) for seat in self.seats])
        self.add("wins", f"SUMIF({mine},{{win:all}})")
        self.add("losses", f"SUMIF({mine},{{loss:all}})")
        self.add("scored", f'SUMIFS({{points:all}},{mine},{{points:all}},">0")')
        self.add("conceded", f'SUMIFS({{against:all}},{mine},{{against:all}},">0")')
        self.add("forfeits", f'SUMIFS({{forfeit:all}},{mine},{{box:all}},">0")')
        self.add("consoled", f"SUMIFS({{loss:all}},{mine},{{forfeit:all}},0)")
        self.add("net", f"{{wins}}-{{losses}}-{_OUT}*{{out}}")
        self.add("group", 'COUNTIF({net:all},">"&{net})')
        self.add("over", 'IF(COUNTIFS({box:all},">0",{decided:all},0)=0,1,0)')

    def _meetings(self) -> None:
        """For each seat, columns with its results against the seat of each row."""
        for seat in self.seats:
            met = f"{{side:all}},{seat},{{other:all}},{{seat}}"
            in_threes = f"IF({{seat}}={seat},0,INDEX({{wins:all}},{seat}))"
            self.add(f"beat{seat}", f"SUMIFS({{win:all}},{met})" if self.season.box_size == 2 else in_threes)
            if self.ranking.restarting:
                played = f'{met},{{decided:all}},1,{{points:all}},">=0"'
                self.add(f"met{seat}", f"COUNTIFS({played})")
                self.add(f"for{seat}", f"SUMIFS({{points:all}},{played})")
                self.add(f"lead{seat}", f"{{for{seat}}}-SUMIFS({{against:all}},{played})")

    def _cut(self) -> None:
        """Who is `above` the cut on record or `level` across it, and of these who is `through` or `tied`."""
        last_in = f"LARGE({{net:all}},{max(self.places, 1)})"
        self.add("above", f"IF({{net}}>{last_in},1,0)")
        self.add("level", f"IF({{net}}={last_in},1,0)")
        places = 3 if self.places == 2 and self.ranking.at_the_cut == "three-way" else self.places
        self.add("open", f"{places}-SUM({{above:all}})")
        self.add("rolls", "IF(SUM({level:all})>{open},{over}*{level},0)" if self.rolls_off else "0")
        self._from_rows("cut_", PLAYOFF)
        self.add("through", "IF(SUMPRODUCT({rolls:all}*({cut_high:all}>{cut_low}))<={open},{rolls},0)")
        self.add("tied", "IF(SUMPRODUCT({rolls:all}*({cut_low:all}>={cut_high}))<{open},{rolls}-{through},0)")

    def _from_rows(self, prefix: str, week: Stage) -> None:
        """What was typed for each seat in one of the season's last stages."""
        mine = f"{{stage:all}},{week},{{side:all}},{{seat}}"
        for name, otherwise in (("score", -1), ("low", 0), ("high", UNROLLED)):
            self.add(prefix + name, f"IF(COUNTIFS({mine})=1,SUMIFS({{{name}:all}},{mine}),{otherwise})")
        self.add(f"{prefix}forfeit", f"MIN(1,SUMIFS({{forfeit:all}},{mine})+{{gone}}*({{{prefix}score}}<0))")

    def _round(self, group: str, steps: Sequence[Step], name: str) -> str:
        same = f"({{{group}:all}}={{{group}}})"
        for seat in self.seats if any("common" in step for step in steps) else ():
            level = f"({{{group}:all}}=INDEX({{{group}:all}},{seat}))"
            strangers = f"SUMPRODUCT({level}*({{met#:all}}=0))"
            common = f"IF({{{group}}}=INDEX({{{group}:all}},{seat}),0,IF({strangers}=0,1,0))"
            self.add(f"{name}_common{seat}", _for_each_seat(common))
        return self._split(group, [_value(step, same, f"{{{name}_common#:all}}") for step in steps], name)

    def _split(self, group: str, values: Sequence[str], name: str) -> str:
        """The groups after the first of these values that differs within each. A # is the row's own seat."""
        same, ahead = f"({{{group}:all}}={{{group}}})", "0"
        for nth, value in reversed(list(enumerate(values))):
            self.add(step := f"{name}_step{nth}", _for_each_seat(value))
            differ, more = (f"SUMPRODUCT({same}*({{{step}:all}}{sign}{{{step}}}))" for sign in ("<>", ">"))
            ahead = f"IF({differ}>0,{more},{ahead})"
        self.add(name, f"{{{group}}}+{ahead}")
        return name

    def _ending(self, group: str) -> None:
        """`qualified`, the last games and the `champion`."""
        best = "{above}+{level}-{rolls}+{through}" if self.rolls_off or self.places == 1 else ""
        best = best or f"IF({{rank}}<={self.places},1,0)"
        self.add("qualified", f"IF(SUM({{tied:all}})=0,{{over}}*({best}),0)")
        semifinals = self.season.has_semifinals
        self._last_games(
            "semi_", SEMIFINAL, "{qualified}*IF(OR({rank}=1,{rank}=4),1,2)" if semifinals else "0"
        )
        self.add("finalist", "IF(SUM({semi_decided:all})=4,{semi_win},0)" if semifinals else "{qualified}")
        box = "IF(SUM({finalist:all})>1,{finalist},0)"
        if semifinals and self.season.setup.rules.get("third_place"):
            box += "+IF(AND(SUM({semi_decided:all})=4,SUM({semi_loss:all})=2),2*{semi_loss},0)"
        self._last_games("final_", FINAL, box)
        if first_to := self.season.setup.length.first_to:
            self.add("champion", f"IF({{wins}}>={first_to},1,0)")
        elif self.places:
            self.add("champion", "{finalist}*IF(SUM({finalist:all})=1,1,{final_win})")
        else:
            self.add("champion", f"IF(AND({{{group}}}=0,COUNTIF({{{group}:all}},0)=1),{{over}},0)")

    def _last_games(self, prefix: str, week: Stage, box: str) -> None:
        self.add(f"{prefix}box", box)
        self._from_rows(prefix, week)
        decide(self.work, prefix, "seat", "seat", f"COUNTIF({{{prefix}box:all}},{{{prefix}box}})")


def _for_each_seat(formula: str) -> Callable[[int], str]:
    return lambda seat: formula.replace("#", str(seat))


def _value(step: Step, level: str, common: str) -> str:
    """`level` and `common` pick out opponents."""

    def average(whom: str) -> str:
        return f"SUMPRODUCT({whom}*{{for#:all}})/MAX(1,SUMPRODUCT({whom}*{{met#:all}}))"

    return {
        "points for": "{scored}",
        "point difference": "{scored}-{conceded}",
        "wins among": f"SUMPRODUCT({level}*{{beat#:all}})",
        "fewest forfeits": "-{forfeits}",
        "difference among": f"SUMPRODUCT({level}*{{lead#:all}})",
        "difference common": f"SUMPRODUCT({common}*{{lead#:all}})",
        "average among": average(level),
        "average common": average(common),
    }[step]
