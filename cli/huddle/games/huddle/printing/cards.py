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
from huddle.render.pdf.fonts import FALLBACK, Fonts, check_font

if TYPE_CHECKING:
    from huddle.reports.view import HeldCard

LAYOUT = "classic"
TEAM_NEWS, PLAYER_NEWS = "Team News", "Player News"


class PileLook(NamedTuple):
    color: str
    accent: str
    art: str  # the name of a drawing


PILES = {
    "QB": PileLook("#C62F2F", GOLD, "athletes/QB"),
    "RB": PileLook("#1B7F45", WHITE, "athletes/RB"),
    "WR": PileLook("#1F63C6", GOLD, "athletes/WR"),
    "TE": PileLook("#C4500A", GOLD, "athletes/TE"),
    "D/ST": PileLook("#6A3AA8", GOLD, "athletes/DST"),
    "K": PileLook("#0A7F8C", WHITE, "athletes/K"),
    TEAM_NEWS: PileLook("#54657E", GOLD, "news/newspaper"),
    PLAYER_NEWS: PileLook("#C2317A", GOLD, "news/megaphone"),
}
GOOD, BAD = "#0E8058", "#951A20"  # apart in lightness too, for grey print and colour blindness
_TONES = {"good": GOOD, "bad": BAD, "mixed": "#27569E"}
_NEWS_WORDS = {TEAM_NEWS: "team_news", PLAYER_NEWS: "player_news"}
_NO_TEAM = Team(code="", name="", color="")
_NOWHERE = Place("")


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
    maker = _Fronts(source)
    players = source.deck.players if face in ("", "player") else ()
    news = source.deck.news if face in ("", "news") else ()
    return [*map(maker.player, players), *map(maker.news, news)]


def portraits(source: DeckSource, held: Sequence["HeldCard"], font: Path | None) -> CardSet:
    """Build cards with the ledger's names and stars, even where the deck lacks them or has changed."""
    printed, players = {player.id: player for player in source.deck.players}, []
    teams = {team.code: team for team in source.deck.teams}
    for card in held:
        plain = Player(id=card.id, name=card.name, team=card.team, position=card.position, stars=card.stars)
        player = printed.get(card.id, plain)
        player = replace(player, name=card.name, team=card.team, position=card.position, stars=card.stars)
        is_picture_missing = player.picture and not (source.folder and source.asset(player.picture).is_file())
        players.append(replace(player, picture="") if is_picture_missing else player)
    for code in sorted({card.team for card in held}):
        teams.setdefault(code, Team(code=code, name=code, color=SOFT, accent=GOLD))
    deck = replace(source.deck, players=tuple(players), teams=tuple(teams.values()), news=())
    return card_set(source._replace(deck=deck), font=font)


def _fonts(source: DeckSource, fallback: Path | None) -> Fonts:
    files, faults, place = {}, [], source.places.get("fonts", Place("the deck"))
    for role, name in source.deck.fonts.items():
        try:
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


class _Fronts:
    """Builds the fronts of one deck's cards. If the deck has its own art file, that replaces our art."""

    def __init__(self, source: DeckSource) -> None:
        self.source, self.words = source, source.deck.words
        files = {name: f"art/{name}.yaml" for name in ("athletes", "scenery", "news")}
        self.own_art = {name for name, file in files.items() if source.template(file) != TEMPLATES / file}
        emblems = team_emblems(source.deck.teams)
        self.teams = {
            t.code: self._team_fields(t, emblems.get(t.code, "")) for t in (*source.deck.teams, _NO_TEAM)
        }

    def _team_fields(self, team: Team, emblem: str) -> Card:
        """Build a partial card with the fields that all of a team's cards share."""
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
        place = self.source.places.get(team.key)
        origins = dict.fromkeys(values, place) if place else {}
        return Card("", "", values, origins=origins, groups=(team.code, team.name))

    def _card(self, item: Player | NewsCard, face: str, pile: str, values: dict[str, str | int]) -> Card:
        team, place = self.teams[item.team], self.source.places.get(item.id, _NOWHERE)
        focus = " ".join(f"{share:g}" for share in item.focus)
        photo = {"picture": item.picture, "focus": focus, "zoom": f"{item.zoom:g}" if item.zoom else ""}
        fields = {**team.values, "id": item.id, **photo, **values}
        return Card(item.id, face, fields, pile, item.label, item.copies, place, team.origins, team.groups)

    def player(self, player: Player) -> Card:
        look, pile, is_posed = look_of(player), PILES[player.position], "athletes" not in self.own_art
        values: dict[str, str | int] = {
            **look,
            "name": player.name,
            "position": say(self.words, player.position),
            "position_name": say(self.words, f"{player.position}_name"),
            "position_color": pile.color,
            "art": f"figure/{player.id}" if is_posed else pile.art,
            "backdrop": "scenery/stadium" if "scenery" in self.own_art else backdrop(player, look),
            "stars": player.stars,
            "four_stars": player.stars == 4,
            "five_stars": player.stars == 5,
            "text": player.text,
            "stand_in": player.stand_in,
            "stand_in_label": say(self.words, "stand_in"),
        }
        card = self._card(player, "player", player.position, values)
        figure = partial(athlete, player, look, str(card.values["emblem"]), str(card.values["logo"]))
        return card._replace(figure=figure) if is_posed else card

    def news(self, news: NewsCard) -> Card:
        words, team = self.words, self.teams[news.team].values
        kind, amount, unit = headline(news, words)
        pile, tone = TEAM_NEWS if news.team else PLAYER_NEWS, _TONES[mood(news)]
        own = "" if kind == "by_hand" else "you"
        target = news.slot or news.pick or ("opponent" if news.who == "opponent" else own)
        values: dict[str, str | int] = {
            "title": news.title,
            "text": news_text(news, self.source.deck),
            "effect": effect_line(news, str(team["team"]), words),
            "pile": say(words, _NEWS_WORDS[pile]),
            "kind": kind,
            "art": news_drawing(news, guess="news" not in self.own_art) or f"news/{kind}",
            "amount": amount,
            "unit": unit,
            "target": news.team or (target and say(words, target)),
            "opponent": news.who == "opponent",
            "opponent_label": say(words, "for_opponent"),
            "mood": mood(news),
            "tone": tone,
            "color": team["color"] or tone,
        }
        return self._card(news, "news", pile, values)


def _back(pile: str, deck: str, words: Words) -> Card:
    color, accent, art = PILES[pile]
    values = {
        "pile": say(words, _NEWS_WORDS.get(pile, pile)),
        "position_name": "" if pile in _NEWS_WORDS else say(words, f"{pile}_name"),
        "deck": deck or say(words, "game"),
    }
    return Card(f"back of {pile}", "back", {**values, "art": art, "color": color, "accent": accent}, pile)
