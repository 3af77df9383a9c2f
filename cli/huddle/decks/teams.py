"""Changing, adding, copying and removing teams, with the cards that name them."""

from msgspec.structs import replace

from huddle.decks.cards import (
    Edited,
    add_cards,
    add_player,
    as_entry,
    keep_ids,
    with_news_written,
    with_teams_written,
    with_values,
)
from huddle.decks.opened import Card, OpenDeck, Rewrite, key_of
from huddle.decks.values import FieldFault, Values
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import Deck, Team
from huddle.games.huddle.deck.defaults import free_code, natural_code, spare_colors, team_news_for
from huddle.games.huddle.deck.files import load_deck


def cards_of(deck: Deck, team: Team) -> list[Card]:
    cards: tuple[Card, ...] = (*deck.players, *deck.news)
    return [card for card in cards if card.team == team.code]


def _settled(opened: OpenDeck) -> OpenDeck:
    """With every team's code and colours written down, so that they no longer depend on the others'."""
    rewrite = Rewrite(opened := with_teams_written(opened))
    for team in opened.deck.teams:
        if entry := opened.entry(team):
            keys = (
                ("code",) if opened.inherits(team) or "color" in entry.values else ("code", "color", "accent")
            )
            if lacking := {key: getattr(team, key) for key in keys if key not in entry.values}:
                rewrite.change(entry, lacking)
    return rewrite.done()


def _codes(opened: OpenDeck) -> set[str]:
    """Those that a team cannot take."""
    base = load_deck().deck.teams if opened.parts.extends else ()
    return {team.code for team in (*opened.deck.teams, *base)}


def change_team(opened: OpenDeck, team: Team, values: Values) -> Edited:
    """A new name brings a new code, unless both names give the same one."""
    if with_values(team, values) == team:
        return Edited(opened, key_of(team))
    opened, others = _settled(opened), _codes(opened) - {team.code}
    inherited = opened.inherits(team)
    if natural_code(values.get("name", team.name)) != natural_code(team.name) and not inherited:
        values = {"code": free_code(values["name"], others), **values}
    wanted: Team = with_values(team, values)
    if wanted.code != team.code and (inherited or wanted.code in others):
        raise FieldFault(
            "code", "A team of our deck keeps its code." if inherited else "Another team has it."
        )
    rewrite = Rewrite(opened)
    if entry := opened.entry(team):
        rewrite.change(entry, {**values, "name": wanted.name} if "code" in values else values)
    else:
        rewrite.add("teams", [{"code": team.code, **{key: new for key, new in values.items() if new}}])
    if values.keys() & {"code", "name", "nickname"}:
        _follow(rewrite, team, wanted.code)
    changed = rewrite.done()
    if kept := [key for key in values if getattr(changed.item(key_of(wanted)), key) != getattr(wanted, key)]:
        raise FieldFault(kept[0], f"A team of our deck cannot go without its {kept[0]}; give it another.")
    return Edited(changed, key_of(wanted))


def _follow(rewrite: Rewrite, team: Team, code: str) -> None:
    """Have the team's entries name it by its code, and ids that began with the old code begin with it."""
    for card in cards_of(rewrite.opened.deck, team):
        if entry := rewrite.opened.entry(card):
            values = {"team": code} if entry.values.get("team", code).upper() != code else {}
            if code != team.code and entry.values.get("id", "").startswith(f"{team.code}-"):
                values["id"] = code + card.id.removeprefix(team.code)
            if values:
                rewrite.change(entry, values)


def add_team(opened: OpenDeck, like: Team | None = None) -> Edited:
    """A team with one player and a News card, or a copy of a team and its players in other colours."""
    opened = _settled(opened)
    name = f"{like.name} 2" if like else "New Team"
    color, accent = next(spare_colors(team.color for team in opened.deck.teams))
    team = replace(like or Team(code="", name="", color=""), name=name, color=color, accent=accent)
    team = replace(team, code=free_code(name, _codes(opened)))
    players = [card for card in opened.deck.players if like and card.team == like.code]
    rewrite = Rewrite(opened)
    rewrite.add("teams", [as_entry(team)])
    if players:
        opened = add_cards(rewrite.done(), [replace(card, team=team.code) for card in players]).opened
    else:
        opened = add_player(rewrite.done(), team.code).opened
    told = [card for card in opened.deck.news if card.team]
    if told and all(card.team != team.code for card in told):
        titles = {card.title for card in told}
        stories = sorted(
            (card for card in load_deck().deck.news if card.team), key=lambda c: c.title in titles
        )
        opened = add_cards(opened, [*team_news_for([team], stories, ())], told[-1]).opened
    return Edited(opened, key_of(team))


def remove_team(opened: OpenDeck, team: Team) -> Edited:
    """With its players and its News."""
    if all(card.team == team.code for card in opened.deck.players):
        raise HuddleError("A deck needs a team with players, so its last one cannot be removed.")
    opened = with_news_written(_settled(opened))
    rewrite, cards = Rewrite(opened), cards_of(opened.deck, team)
    keep_ids(rewrite, cards)
    rewrite.add("remove", [team.code] * opened.inherits(team))
    rewrite.remove([opened.entry(team), *map(opened.entry, cards)])
    return Edited(rewrite.done())
