"""A Huddle deck as cards to print: the fields that its layouts may show. docs/layouts.md lists them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.paths import TEMPLATES
from huddle.games.huddle.deck.cards import NewsCard, Player, Team
from huddle.games.huddle.deck.effects import effect_line, headline, mood
from huddle.games.huddle.deck.load import DeckSource, news_text
from huddle.games.huddle.deck.looks import look_of
from huddle.games.huddle.deck.words import Words, say
from huddle.games.huddle.printing.athletes import athlete, backdrop
from huddle.games.huddle.printing.drawings import news_drawing, team_emblems
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.layout import layout_file, read_layout
from huddle.render.paper.style import GOLD, SOFT, WHITE
from huddle.render.pdf.fonts import FALLBACK, ROLES, Fonts, check_font
from huddle.words import listed, shortened

if TYPE_CHECKING:
    from huddle.reports.view import Held

LAYOUT = "classic"
TEAM_NEWS, PLAYER_NEWS = "Team News", "Player News"

PILES = {  # colour, second colour, drawing
    "QB": ("#C62F2F", GOLD, "athletes/QB"),
    "RB": ("#1B7F45", WHITE, "athletes/RB"),
    "WR": ("#1F63C6", GOLD, "athletes/WR"),
    "TE": ("#C4500A", GOLD, "athletes/TE"),
    "D/ST": ("#6A3AA8", GOLD, "athletes/DST"),
    "K": ("#0A7F8C", WHITE, "athletes/K"),
    TEAM_NEWS: ("#54657E", GOLD, "news/newspaper"),
    PLAYER_NEWS: ("#C2317A", GOLD, "news/megaphone"),
}
GOOD, BAD = "#0E8058", "#951A20"  # apart in lightness too, for grey print and colour blindness
_TONES = {"good": GOOD, "bad": BAD, "mixed": "#27569E"}
_NEWS_WORDS = {TEAM_NEWS: "team_news", PLAYER_NEWS: "player_news"}
_NO_TEAM = Team(code="", name="", color="")
_NOWHERE = Place("")


class _TeamFields(NamedTuple):
    """What all the cards of a team have in common."""

    values: dict[str, str]
    origins: dict[str, Place]
    groups: tuple[str, ...]


def card_set(source: DeckSource, layout: str = "", font: Path | None = None, face: str = "") -> CardSet:
    """The players, then the News. `layout` and the fallback `font` override the deck's own."""
    deck = source.deck
    return CardSet(
        title=f"{deck.name or 'Huddle'} cards",
        cards=fronts(source, face),
        backs={pile: _back(pile, deck.back or deck.name, deck.words) for pile in PILES},
        layout=read_layout(layout or _decks_layout(source), source.template),
        fonts=_fonts(source, font),
        template=source.template,
        picture=source.asset,
    )


def fronts(source: DeckSource, face: str = "") -> list[Card]:
    """The fronts of the deck's cards: those of one `face`, or else all."""
    deck = source.deck
    emblems = team_emblems(deck.teams) | {_NO_TEAM.code: ""}
    teams = {team.code: _team_fields(team, emblems[team.code], source) for team in (*deck.teams, _NO_TEAM)}
    own = [file for file in ("athletes", "scenery") if _has_own_art(source, file)]
    ours = not _has_own_art(source, "news")  # a deck's own drawings stay
    cards = []
    if face in ("", "player"):
        cards += [_player(player, teams[player.team], source, own) for player in deck.players]
    if face in ("", "news"):
        cards += [_news(news, teams[news.team], source, ours) for news in deck.news]
    return cards


def portraits(source: DeckSource, held: Sequence["Held"], font: Path | None) -> CardSet:
    """A season's cards as they read on the table, where the deck may lack one or have it otherwise."""
    printed, players = {player.id: player for player in source.deck.players}, []
    teams = {team.code: team for team in source.deck.teams}
    for card in held:
        plain = Player(id=card.id, name=card.name, team=card.team, position=card.position, stars=card.stars)
        player = printed.get(card.id, plain)
        if player.picture and not (source.folder and source.asset(player.picture).is_file()):
            player = replace(player, picture="")
        players.append(
            replace(player, name=card.name, team=card.team, position=card.position, stars=card.stars)
        )
    for code in sorted({card.team for card in held}):
        teams.setdefault(code, Team(code=code, name=code, color=SOFT, accent=GOLD))
    deck = replace(source.deck, players=tuple(players), teams=tuple(teams.values()), news=())
    return card_set(source._replace(deck=deck), font=font)


def _fonts(source: DeckSource, fallback: Path | None) -> Fonts:
    files, faults, place = {}, [], source.places.get("fonts", Place("the deck"))
    for role, name in source.deck.fonts.items():
        try:
            if role not in (*ROLES, FALLBACK):
                roles = listed((*ROLES, FALLBACK))
                raise HuddleError(f"'{shortened(role)}' is not a role for a font; the roles are {roles}.")
            files[role] = check_font(source.asset(name))
        except HuddleError as error:
            faults.append(Fault(place, str(error)))
    if faults:
        raise BadFile(faults)
    if fallback:
        files[FALLBACK] = check_font(fallback)
    return Fonts(files)


def _decks_layout(source: DeckSource) -> str:
    name = source.deck.layout or LAYOUT
    try:
        layout_file(name, source.template)
    except HuddleError as error:
        raise BadFile([Fault(source.places.get("layout", Place("the deck")), str(error))]) from None
    return name


def _team_fields(team: Team, emblem: str, source: DeckSource) -> _TeamFields:
    values = {
        "team": team.name,
        "code": team.code,
        "nickname": team.nickname,
        "club": f"{team.name} {team.nickname}".strip(),
        "color": team.color,
        "accent": team.accent,
        "logo": team.logo,
        "emblem": emblem,
    }
    place = source.places.get(team.key)
    return _TeamFields(values, dict.fromkeys(values, place) if place else {}, (team.code, team.name))


def _has_own_art(source: DeckSource, file: str) -> bool:
    return source.template(f"art/{file}.yaml") != TEMPLATES / f"art/{file}.yaml"


def _picture_fields(card: Player | NewsCard) -> dict[str, str]:
    focus, zoom = " ".join(f"{share:g}" for share in card.focus), f"{card.zoom:g}" if card.zoom else ""
    return {"picture": card.picture, "focus": focus, "zoom": zoom}


def _player(player: Player, team: _TeamFields, source: DeckSource, own_art: list[str]) -> Card:
    """A deck that replaces our athletes or scenery with `own_art` gets those on its fronts too."""
    look, is_posed, words = look_of(player), "athletes" not in own_art, source.deck.words
    values: dict[str, str | int] = {
        **team.values,
        **look,
        "id": player.id,
        "name": player.name,
        "position": say(words, player.position),
        "position_name": say(words, f"{player.position}_name"),
        "position_color": PILES[player.position][0],
        "art": f"figure/{player.id}" if is_posed else PILES[player.position][2],
        "backdrop": "scenery/stadium" if "scenery" in own_art else backdrop(player, look),
        "stars": player.stars,
        "four_stars": player.stars == 4,
        "five_stars": player.stars == 5,
        "text": player.text,
        **_picture_fields(player),
        "stand_in": player.stand_in,
        "stand_in_label": say(words, "stand_in"),
    }
    place = source.places.get(player.id, _NOWHERE)
    figure = partial(athlete, player, look, team.values["emblem"], team.values["logo"]) if is_posed else None
    return Card(
        player.id, "player", values, player.position, player.name, player.copies, place, *team[1:], figure
    )


def _news(news: NewsCard, team: _TeamFields, source: DeckSource, guess: bool) -> Card:
    words = source.deck.words
    kind, amount, unit = headline(news, words)
    tone = _TONES[mood(news)]
    pile, opponent = TEAM_NEWS if news.team else PLAYER_NEWS, news.who == "opponent"
    own = "" if kind == "by_hand" else "you"
    target = news.slot or news.pick or ("opponent" if opponent else own)
    values: dict[str, str | int] = {
        **team.values,
        "id": news.id,
        "title": news.title,
        "text": news_text(news, source.deck),
        "effect": effect_line(news, team.values["team"], words),
        "pile": say(words, _NEWS_WORDS[pile]),
        "kind": kind,
        "art": news_drawing(news, guess),
        **_picture_fields(news),
        "amount": amount,
        "unit": unit,
        "target": news.team or (target and say(words, target)),
        "opponent": opponent,
        "opponent_label": say(words, "for_opponent"),
        "mood": mood(news),
        "tone": tone,
        "color": team.values["color"] or tone,
    }
    place = source.places.get(news.id, _NOWHERE)
    return Card(news.id, "news", values, pile, news.title, news.copies, place, *team[1:])


def _back(pile: str, deck: str, words: Words) -> Card:
    color, accent, art = PILES[pile]
    values = {
        "pile": say(words, _NEWS_WORDS.get(pile, pile)),
        "position_name": "" if pile in _NEWS_WORDS else say(words, f"{pile}_name"),
        "deck": deck or say(words, "game"),
    }
    return Card(f"back of {pile}", "back", {**values, "art": art, "color": color, "accent": accent}, pile)
