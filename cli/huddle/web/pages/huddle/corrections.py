"""The commissioner's forms for the past: replacing an entry, and adding one that was left out."""

from msgspec.structs import replace

from huddle.games.actions import EnterScores
from huddle.games.forms import (
    Answers,
    Deed,
    Enter,
    Field,
    Form,
    fold,
    folded,
    plain_options,
    side_field,
)
from huddle.games.huddle.actions import EndDraft, MakeTrade, ReadNews, TellCards
from huddle.games.huddle.deck.cards import SLOTS, STARS
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Rolloff, Score, Weekly
from huddle.league.parse import numbers
from huddle.league.stage import DRAFT, Stage
from huddle.web.pages.huddle import cards, moves


def correction(season: HuddleSeason, entry: Entry) -> Form | None:
    if isinstance(entry, Weekly) and entry.week not in season.weeks and not isinstance(entry, Rolloff):
        return None
    everyone = list(season.names)
    match entry:
        case Score():
            return _score(entry)
        case Rolloff():
            return _rolloff(entry)
        case kinds.Pick():
            return moves.pick(season, everyone, entry)
        case kinds.News():
            return moves.news(season, entry.week, entry.manager, entry)
        case kinds.Waiver():
            return moves.waiver(season, entry.week, everyone, entry)
        case kinds.Claim():
            agents = [entry.add, *season.weeks[entry.week].free_agents]
            return moves.claim(season, entry.week, everyone, agents, entry)
        case kinds.Trade():
            return moves.trade(season, entry.week, entry.offers)
        case kinds.Tokens():
            return moves.tokens(season, entry.week, everyone, entry)
        case kinds.Lineup():
            return moves.lineup(season, entry.week, entry.manager, entry)
        case kinds.Stack():
            return next(iter(moves.stacks(season, entry.week, entry.manager)), None)
        case kinds.CardAsRead():
            return _card(season, entry)
        case kinds.Carryover():
            return _carryover(season, [entry.manager], entry)
    return None


def _score(old: Score) -> Form:
    now = old.parts or {"Total": old.points}
    fields = [Field(name, name, "number", value=str(points)) for name, points in now.items()]
    if len(now) not in (1, len(SLOTS)):
        fields = [Field(slot, slot, "number", value=str(now.get(slot, 0))) for slot in SLOTS]
    return fold(
        "score", "", fields, lambda a: EnterScores({old.manager: ",".join(a.values())}, week=old.week)
    )


def _rolloff(old: Rolloff) -> Form:
    hint = "The bench first, then each single die."
    field = Field("rolls", "Rolls", value=", ".join(map(str, old.rolls)), hint=hint)
    return fold("rolls", "", [field], lambda a: Enter(replace(old, rolls=numbers(a["rolls"], "A roll"))))


def _card(season: HuddleSeason, old: kinds.CardAsRead | None = None) -> Form:
    fields = [
        cards.card_fields(season, season.cards, old.card if old else "")[0],
        Field("stars", "Stars", "one", plain_options(STARS), str(old.stars) if old else ""),
        Field("name", "Name", value=old.name if old else "", optional=True),
    ]

    def act(answers: Answers) -> Deed:
        return TellCards([(answers["card"], answers["stars"])], answers["name"])

    return fold("card", "A card reads differently", fields, act)


def _carryover(season: HuddleSeason, seats: list[int], old: kinds.Carryover | None = None) -> Form:
    fields = [
        side_field(season, "Manager", seats, old.manager if old else None),
        Field("tokens", "Tokens left from the draft", "number", value=str(old.tokens) if old else ""),
    ]
    title = "Tokens left from a draft that was not recorded"
    return fold("carryover", title, fields, lambda a: EndDraft({int(a["seat"]): a["tokens"]}))


def late_entries(season: HuddleSeason, week: Stage) -> list[Form]:
    if week == DRAFT:
        unknown = [seat for seat in season.active if seat not in season.on_file]
        late = folded(moves.pick(season, season.active), "A pick that was left out", late=True)
        return [late, _card(season), *([_carryover(season, unknown)] if unknown else [])]
    if week not in season.weeks or season.phase == "draft":
        return []
    seats, agents = season.taking_part(week), list(season.weeks[week].free_agents)
    forms = [folded(moves.news(season, week, None), "Team News"), _player_news(season, week)]
    forms.append(folded(moves.waiver(season, week, seats), "A waiver"))
    forms += [folded(moves.claim(season, week, seats, agents), "A claim")] if agents else []
    return [*forms, _trade(season, week), moves.tokens(season, week, seats)]


def _player_news(season: HuddleSeason, week: Stage) -> Form:
    seats = [seat for match in season.matches_in(week) for seat in match.sides]
    fields = [moves.news(season, week, seats[0]).fields[0]._replace(label="Card")]
    fields.append(side_field(season, "Who drew it", seats))
    return fold(
        f"late-news:{week}",
        "Player News",
        fields,
        lambda a: ReadNews([(int(a["seat"]), a["card"])], week=week),
    )


def _trade(season: HuddleSeason, week: Stage) -> Form:
    seats, hint = season.taking_part(week), "Cards and a number of tokens, with commas between them."
    fields = [
        side_field(season, "One side", seats, name="one"),
        Field("gives", "gives", hint=hint, optional=True),
        side_field(season, "The other side", seats, name="other"),
        Field("gets", "gives in return", optional=True),
    ]

    def act(answers: Answers) -> Deed:
        return MakeTrade(
            {int(answers["one"]): answers["gives"], int(answers["other"]): answers["gets"]}, week=week
        )

    return fold(f"late-trade:{week}", "A trade", fields, act)
