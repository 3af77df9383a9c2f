"""A season's cards and tokens, replayed week by week."""

from collections.abc import Sequence

from huddle.games.huddle.deck.cards import Deck
from huddle.games.huddle.rules import formats
from huddle.games.huddle.rules.draft import open_season, run_draft
from huddle.games.huddle.rules.entries import News, Pick, Signing, Trade
from huddle.games.huddle.rules.moves import Market
from huddle.games.huddle.rules.news import Hit, Newsroom
from huddle.games.huddle.rules.results import Results
from huddle.games.huddle.rules.season import WeekOfPlay
from huddle.games.huddle.rules.tabletop import Tabletop
from huddle.league.entries import Entry, Membership, Score, Weekly, owners
from huddle.league.matches import Match
from huddle.league.stage import FINAL, SEMIFINAL, Length, Stage, regular_weeks


def play_weeks(
    table: Tabletop, deck: Deck, length: Length, entries: Sequence[Entry], outcome: Results, started: bool
) -> tuple[dict[Stage, WeekOfPlay], dict[int, Hit]]:
    """Each week in turn: who comes and goes, News, moves, lineups, and the losers' tokens."""
    members, news_cards = outcome.members, {card.id: card for card in deck.news}
    paid_final = table.rules.final_week_token and formats.always_has_final(len(table.names))
    by_week: dict[Stage, list[Weekly]] = {}
    for entry in entries:
        if isinstance(entry, Weekly) and not isinstance(entry, Membership):
            by_week.setdefault(entry.week, []).append(entry)
    matches: dict[Stage, list[Match]] = {}
    for match in outcome.matches:
        matches.setdefault(match.week, []).append(match)

    weeks, hits = {}, {}
    regular = regular_weeks(len(outcome.schedule))
    for week in (*regular, *[SEMIFINAL] * outcome.has_semifinals, FINAL):
        happened = by_week.get(week, []) if week.is_regular or week in matches else []
        last_moves = {seat: entry for entry in happened for seat in owners(entry)}
        leaving = [seat for seat, gone in members.left.items() if gone <= week and seat not in table.gone]
        for seat in leaving:  # their cards go back to the piles, after any moves that they still made
            if seat not in last_moves:
                table.release(seat)
        arriving = [seat for seat in table.names if min(members.joined.get(seat, 1), regular[-1]) == week]
        if arriving:
            run_draft(
                table, [e for e in entries if not (isinstance(e, Pick) and e.manager in table.gone)], arriving
            )
        if arriving and started:
            open_season(table, entries, arriving, (length.weeks or length.first_to) - week + 1 + paid_final)
        if week.is_regular and 0 < length.first_to < week:
            for seat in members.present(week):
                table.credit(seat, week, "One more week is needed", 1)
        if not week.is_regular:
            _keep_to_those_playing(table, happened, matches.get(week, []))

        newsroom, market = Newsroom(table, news_cards, matches.get(week, [])), Market(table)
        for entry in happened:
            if isinstance(entry, News):
                newsroom.read(entry)
        for entry in happened:
            market.move(entry)
            for seat in leaving:
                if last_moves.get(seat) is entry and not entry.is_play:
                    table.release(seat)
        for entry in happened:
            market.arrange(entry)
        hits.update(newsroom.hits)
        weeks[week] = WeekOfPlay(
            {seat: newsroom.hand(seat, market.chosen.get(seat, ())) for seat in table.names},
            market.free_agents,
            {entry.manager: entry.fielded for entry in happened if isinstance(entry, Score)},
        )
        if week.is_regular:
            _pay_consolation(table, matches.get(week, []))
    return weeks, hits


def _keep_to_those_playing(table: Tabletop, happened: Sequence[Weekly], matches: Sequence[Match]) -> None:
    for entry in happened:
        for seat in entry.seats if isinstance(entry, Signing | Trade) else ():
            if not any(seat in match.sides for match in matches):
                whose = "finalists" if entry.week == FINAL else "semifinalists"
                table.forbid(
                    entry,
                    f"{table.names[seat]} is not in {entry.week.name}, whose week is the {whose}' alone.",
                )


def _pay_consolation(table: Tabletop, matches: Sequence[Match]) -> None:
    for match in matches:
        for seat in match.losers:
            if table.rules.consolation and seat not in match.forfeits:
                table.credit(seat, match.week, "Consolation for the loss", table.rules.consolation)
