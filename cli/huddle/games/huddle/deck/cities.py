"""The places behind the team codes of fantasy sites, which do not agree on the codes."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from huddle.names import fold


class City(NamedTuple):
    name: str
    color: str  # of the family that its fans expect
    accent: str
    stem: str  # how its team's nickname starts, which tells two teams of one city apart
    other_codes: str = ""


# A team that moved is another team: its old place has a line of its own.
CITIES = {
    "ARI": City("Arizona", "#9B2440", "#FFC233", "card", "ARZ CRD AZ"),
    "ATL": City("Atlanta", "#B01C30", "#15151A", "falc"),
    "BAL": City("Baltimore", "#36207F", "#D9B23C", "rave", "BLT RAV"),
    "BUF": City("Buffalo", "#0F44A8", "#F0384A", "bill"),
    "CAR": City("Carolina", "#1088C9", "#14181F", "pant"),
    "CHI": City("Chicago", "#121E3A", "#F06423", "bear"),
    "CIN": City("Cincinnati", "#F65A1A", "#141414", "beng"),
    "CLE": City("Cleveland", "#42280F", "#FF6A1F", "brow", "CLV"),
    "DAL": City("Dallas", "#0C2A5C", "#B9C2C9", "cowb"),
    "DEN": City("Denver", "#F5641E", "#10284D", "bron"),
    "DET": City("Detroit", "#0B73B5", "#C8CED3", "lion"),
    "GB": City("Green Bay", "#1E4534", "#FFBE21", "pack", "GNB GBP"),
    "HOU": City("Houston", "#0A2436", "#E0374A", "texa", "HST HTX"),
    "IND": City("Indianapolis", "#0B3B7A", "#F4F6F8", "colt", "CLT"),
    "JAX": City("Jacksonville", "#066B7A", "#DDAE3A", "jag", "JAC"),
    "KC": City("Kansas City", "#D91C36", "#FFC02E", "chie", "KAN KCC"),
    "LV": City("Las Vegas", "#141416", "#B8BEC2", "raid", "LVR"),
    "LAC": City("Los Angeles", "#2B97D6", "#FFCB24", "char"),
    "LAR": City("Los Angeles", "#0D3C9E", "#FFD21F", "ram", "LA RAM"),
    "MIA": City("Miami", "#058C96", "#FF8A3D", "dolp"),
    "MIN": City("Minnesota", "#542A88", "#FFC937", "viki"),
    "NE": City("New England", "#0C2549", "#E03A4C", "pat", "NWE NEP"),
    "NO": City("New Orleans", "#CDB583", "#14171C", "sain", "NOR NOS"),
    "NYG": City("New York", "#142F7D", "#E5384A", "gian"),
    "NYJ": City("New York", "#165C43", "#F4F6F8", "jet"),
    "PHI": City("Philadelphia", "#07505A", "#BCC4C8", "eagl"),
    "PIT": City("Pittsburgh", "#17181C", "#FFBB1C", "stee"),
    "SF": City("San Francisco", "#AD1216", "#D2B878", "49", "SFO"),
    "SEA": City("Seattle", "#0B2748", "#74C432", "seah"),
    "TB": City("Tampa Bay", "#C71820", "#3B3833", "buc", "TAM TBB"),
    "TEN": City("Tennessee", "#539AD9", "#12294B", "tita", "OTI"),
    "WAS": City("Washington", "#641A20", "#FFBB24", "comm", "WSH WFT"),
    "OAK": City("Oakland", "#1B1B1E", "#C5CACD", "raid"),
    "PHO": City("Phoenix", "#A32238", "#F4F6F8", "card", "PHX"),
    "RAI": City("Los Angeles", "#202024", "#AEB4B8", "raid"),
    "SD": City("San Diego", "#12306B", "#FFC61E", "char", "SDG SDC"),
    "STL": City("St. Louis", "#112A55", "#CBB074", "ram", "SL"),
}
TODAY = tuple(CITIES)[: tuple(CITIES).index("OAK")]  # the codes of current teams
_CODES = {spelling: code for code, city in CITIES.items() for spelling in (code, *city.other_codes.split())}
_SHARED = {"Los Angeles": "la", "New York": "ny"}  # cities with several teams, and their short forms


def listed_code(typed: str) -> str | None:
    """Return the usual code for any of the codes that sites use, or None."""
    return _CODES.get(typed.replace(".", "").strip().upper())


@lru_cache(maxsize=4096)
def known_code(typed: str) -> str | None:
    """Return the usual code for another code, a place, or a place and nickname; or None."""
    text = _plain(typed)
    if code := listed_code(text):
        return code
    fitting = []
    for code, city in CITIES.items():
        for start in filter(None, (_plain(city.name), _SHARED.get(city.name))):
            if f"{text} ".startswith(f"{start} "):
                rest = text[len(start) :].strip()
                if city.name not in _SHARED or rest.startswith(city.stem):
                    return code
                if rest.startswith(city.stem[0]):
                    fitting.append(code)
    return fitting[0] if fitting else None


def code_by_nickname(typed: str, among: Collection[str]) -> str | None:
    """Return the only code `among` these whose team has this nickname, or None."""
    word = _plain(typed).removeprefix("the ")
    codes = [code for code, city in CITIES.items() if code in among and word.startswith(city.stem)]
    return codes[0] if len(codes) == 1 and word.endswith("s") and " " not in word else None


def place_name(code: str, others: Iterable[str]) -> str:
    """Name a team's city: `Miami`, or `New York (NYJ)` if its other team is among `others`."""
    name = CITIES[code].name
    rival = any(other != code and other in CITIES and CITIES[other].name == name for other in others)
    return f"{name} ({code})" if rival else name


def _plain(text: str) -> str:
    return re.sub(r"^saint ", "st ", fold(text).replace(".", ""))
