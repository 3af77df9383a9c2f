"""Formulas that read the rows typed into the fill-in workbook, and decide each matchup as the ledger does.

A number that is missing is -1. A roll-off is a range of numbers, from `low` up to `high`: the bench, with
the single dice as further digits. So one beats another exactly when its range lies above the other's.
"""

from collections.abc import Sequence

from openpyxl.utils import get_column_letter

from huddle.files.seasons import fillin
from huddle.league.season import Season
from huddle.league.stage import FINAL, LAST_WEEK, PLAYOFF, SEMIFINAL
from huddle.render.excel.workings import Workings
from huddle.reports.showcase import Ranking
from huddle.reports.table import Table

UNROLLED = 10**13  # above every roll-off
_DIGITS = 8  # single dice that are read
_SPARE_ROWS = 12  # for rows that somebody adds
_FORFEITS, _YES = ("forfeit", "forfeits", "forfeited", "f", "ff"), ("yes", "y", "x", "true", "1")
_NO_SCORE, _CANCELLED = ("", "-", "–", "postponed"), ("cancelled", "canceled")


def read_rows(work: Workings, season: Season, table: Table, parts: Sequence[str], ranking: Ranking) -> None:
    """A row for each typed row, and then for each side of the games that leavers forfeit."""
    heads, typed_rows = [column.name for column in table.columns], len(table.rows) + _SPARE_ROWS
    fixed = [(match, seat) for match in fillin.walkovers(season) for seat in match.sides]
    work.values("line", range(2, typed_rows + len(fixed) + 2))
    held = [(holder.name, seat) for seat, holders in season.members.holders.items() for holder in holders]
    names = dict(held) | {name: seat for seat, name in season.names.items()}
    work.values("known", list(names))
    work.values("known_seat", list(names.values()))

    def column(name: str, formula: str, given: Sequence[int | str] = ()) -> None:
        values = given or [-1] * len(fixed)
        work.formulas(name, "line", lambda n: formula if n <= typed_rows else str(values[n - typed_rows - 1]))

    def cells(first: str, last: str) -> str:
        start, end = (get_column_letter(heads.index(name) + 1) for name in (first, last))
        return f"INDEX({fillin.RESULTS}!${start}:${end},{{line}},{int(first == last)})"

    def text(name: str) -> str:
        return f'LOWER(TRIM({cells(name, name)}&""))' if name in heads else '""'

    def number(name: str) -> str:
        return f'IF({text(name)}="",-1,IFERROR(VALUE({text(name)}),-1))' if name in heads else "-1"

    def said(name: str, words: Sequence[str]) -> str:
        return f'ISNUMBER(FIND("|"&{text(name)}&"|","|{"|".join(words)}|"))'

    def seat(name: str) -> str:
        return f"SUMPRODUCT((LOWER({{known:all}})={text(name)})*{{known_seat:all}})"

    stage = f'IFERROR(VALUE(SUBSTITUTE({text("Week")},"week ","")),0)'
    for last in (PLAYOFF, SEMIFINAL, FINAL):
        stage = f'IF({text("Week")}="{last.typed}",{last},{stage})'
    column("stage", f'IF({text("Week")}="",N({{stage:above}}),{stage})', [m.week for m, _ in fixed])
    column("side", seat(heads[1]), [seat for _, seat in fixed])
    column("other", seat("Opponent"), [m.opponents(seat)[0] for m, seat in fixed])
    forfeit = f"IF(OR({said('Score', _FORFEITS)},{said('Forfeit', _FORFEITS + _YES)}),1,0)"
    column("forfeit", forfeit, [int(seat in m.forfeits) for m, seat in fixed])
    slots = cells(parts[0], parts[-1]) if parts else ""
    column("slots", f"IF(COUNT({slots})>0,SUM({slots}),-1)" if parts else "-1")
    column("total", number("Score"))
    column("bench", number("Bench"))
    dice = text(fillin.SINGLE_DICE)
    column(
        "dice",
        f'TRIM(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({dice},","," "),";"," "),"/"," "))',
        ['""'] * len(fixed),
    )
    column("filled", f"IF({said('Score', _NO_SCORE + _CANCELLED)},0,1)", [0] * len(fixed))
    column("off", f"IF({said('Score', _CANCELLED)},1,0)", [0] * len(fixed))
    _derive(work, season.box_size)
    decide(work, "", "line", "side", str(season.box_size))


def _derive(work: Workings, box_size: int) -> None:
    digits = 'SUBSTITUTE({dice}," ","")'
    singles = f'IFERROR(VALUE(LEFT({digits}&"{"0" * _DIGITS}",{_DIGITS})),0)'
    pair = "+MIN({side},{other})*100+MAX({side},{other})" if box_size == 2 else ""
    for name, formula in {
        "score": "IF({total}>=0,{total},{slots})",
        "low": f"IF({{bench}}<0,0,{{bench}}*{10**_DIGITS}+{singles})",
        "high": f"IF({{bench}}<0,{UNROLLED},{{low}}+10^MAX(0,{_DIGITS}-LEN({digits})))",
        "game": f"IF(AND({{side}}>0,{{stage}}>0,{{stage}}<={LAST_WEEK}),{{stage}}*10000{pair},0)",
        "box": "IF(SUMIF({game:all},{game},{off:all})>0,0,{game})",
    }.items():
        work.formulas(name, "line", formula)


def decide(work: Workings, prefix: str, like: str, seat: str, size: str) -> None:
    """From the columns `box` (0 for none), `score`, `forfeit`, `low` and `high`, each after `prefix`.

    It adds `points`, `against`, `win`, `loss`, `decided`, and `due` for those who must roll off.
    """
    level = "({~box:all}={~box})*({~points:all}={~points})"
    for name, formula in {
        "playing": f"IF({{~box}}=0,0,{size}-SUMIF({{~box:all}},{{~box}},{{~forfeit:all}}))",
        "points": "IF(OR({~forfeit}=1,{~playing}<2),-1,{~score})",
        "complete": 'IF({~box}=0,0,IF({~playing}<2,1,IF(COUNTIFS({~box:all},{~box},{~points:all},">=0")'
        ">={~playing},1,0)))",
        "against": "IF(OR({~box}=0,{~forfeit}=1),-1,SUMPRODUCT(MAX(({~box:all}={~box})"
        f"*({{{seat}:all}}<>{{{seat}}})*({{~points:all}}+1)))-1)",
        "win": "IF(OR({~complete}=0,{~forfeit}=1,{~points}<{~against}),0,"
        "IF(OR({~playing}<2,{~points}>{~against}),1,"
        f"IF(SUMPRODUCT({level}*({{~high:all}}>{{~low}}))=1,1,0)))",
        "decided": "IF({~complete}=0,0,IF({~playing}=0,1,MIN(1,SUMIF({~box:all},{~box},{~win:all}))))",
        "loss": "{~decided}-{~win}",
        "due": "IF(OR({~complete}={~decided},{~forfeit}=1,{~points}<{~against}),0,"
        f"IF(SUMPRODUCT({level}*({{~low:all}}>={{~high}}))=0,1,0))",
    }.items():
        work.formulas(prefix + name, like, formula.replace("~", prefix))


def check_rows(work: Workings, season: Season, ranking: Ranking) -> None:
    """`fault` says why a row cannot be counted as it stands, and `faulty` is then its line.

    It needs the columns of the season's last games.
    """
    box_size, weeks = season.box_size, season.setup.length.most_weeks(len(season.names))
    faults = {
        "choose the name from the list": "{side}=0",
        "the week is not understood": "{stage}=0",
        "the season has no such week": f"AND({{stage}}>{weeks},{{stage}}<{PLAYOFF})",
        "the score is not a number": "{filled}*({score}<0)*(1-{forfeit})=1",
        "this name is twice in this week": "COUNTIFS({stage:all},{stage},{side:all},{side})>1",
        "the opponent's row does not agree": f"AND({{box}}>0,COUNTIF({{box:all}},{{box}})<>{box_size})",
        "the slots do not add up to the score": "AND({slots}>=0,{slots}<>{score})",
        "this game is cancelled": "{game}<>{box}",
        "it has a score and a forfeit": "AND({forfeit}=1,{score}>0)",
        "type the bench, then dice as in 4, 6": 'AND({dice}<>"",OR({bench}<0,'
        'LEN({dice})<>2*LEN(SUBSTITUTE({dice}," ",""))-1))',
    }
    for week, boxes in ((SEMIFINAL, "{semi_box:all}"), (FINAL, "{final_box:all}")):
        own, other = (f"SUMIF({{seat:all}},{{{seat}}},{boxes})" for seat in ("side", "other"))
        faults[f"the standings send others to {week.name}"] = (
            f"AND({{stage}}={week},OR({own}=0,AND({{other}}>0,{other}<>{own})))"
        )
    if target := ranking.target:
        faults[f"a game ends when one side has {target}"] = (
            f"AND(MIN({{points}},{{against}})>=0,OR({{points}}={{against}},MAX({{points}},{{against}})<>{target}))"
        )
    formula = '""'
    for words, test in reversed(faults.items()):
        formula = f'IF({test},"{words}",{formula})'
    work.formulas("fault", "line", f'IF({{filled}}+{{forfeit}}+({{score}}>=0)+({{bench}}>=0)=0,"",{formula})')
    work.formulas("faulty", "line", 'IF({fault}="","",{line})')
