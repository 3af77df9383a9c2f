"""The places behind the team codes of fantasy sites, which do not agree on the codes."""

from huddle.names import fold

# The place, then its code, then the other codes in use. Two teams of one city differ by an initial.
_TEAMS = {
    "Arizona": "ARI ARZ",
    "Atlanta": "ATL",
    "Baltimore": "BAL BLT",
    "Buffalo": "BUF",
    "Carolina": "CAR",
    "Chicago": "CHI",
    "Cincinnati": "CIN",
    "Cleveland": "CLE CLV",
    "Dallas": "DAL",
    "Denver": "DEN",
    "Detroit": "DET",
    "Green Bay": "GB GNB GBP",
    "Houston": "HOU HST",
    "Indianapolis": "IND",
    "Jacksonville": "JAX JAC",
    "Kansas City": "KC KAN KCC",
    "Las Vegas": "LV LVR OAK",
    "Los Angeles C": "LAC SD SDG",
    "Los Angeles R": "LAR LA STL RAM",
    "Miami": "MIA",
    "Minnesota": "MIN",
    "New England": "NE NWE NEP",
    "New Orleans": "NO NOR NOS",
    "New York G": "NYG",
    "New York J": "NYJ",
    "Philadelphia": "PHI",
    "Pittsburgh": "PIT",
    "San Francisco": "SF SFO",
    "Seattle": "SEA",
    "Tampa Bay": "TB TAM TBB",
    "Tennessee": "TEN",
    "Washington": "WAS WSH",
}
_CODES = {spelling: codes.split()[0] for codes in _TEAMS.values() for spelling in codes.split()}
_PLACES = {codes.split()[0]: place for place, codes in _TEAMS.items()}


def known_code(typed: str) -> str | None:
    """The usual code for another code, a place, or a place with a nickname after it."""
    if code := _CODES.get(fold(typed).replace(".", "").upper()):
        return code
    name = f"{fold(typed)} "
    for code, place in _PLACES.items():
        if name.startswith(fold(place) + ("" if _is_shared(place) else " ")):
            return code
    return None


def place_name(code: str, others: list[str]) -> str:
    """`Miami`; or `New York (NYJ)` when the city's other team is among `others`."""
    place = _PLACES[code]
    if not _is_shared(place):
        return place
    city = place[:-2]
    rival = any(other != code and _PLACES.get(other, "").startswith(city) for other in others)
    return f"{city} ({code})" if rival else city


def _is_shared(place: str) -> bool:
    return place[-2] == " "
