"""The aids and the rulebook, from their templates."""

import msgspec

from huddle.games.huddle.deck.checks import news_piles
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.figures import figures, flex_takes, sets_league_rules
from huddle.games.huddle.printing.plan import SeasonPlan
from huddle.render.paper.prose import render_prose
from huddle.render.paper.style import Style
from huddle.render.pdf.document import Document
from huddle.words import count


def render_aids(plan: SeasonPlan, source: DeckSource, style: Style) -> Document:
    return _render("huddle/aids.j2", "Table aids", plan, source, style, banner=False)


def render_rulebook(plan: SeasonPlan, source: DeckSource, style: Style) -> Document:
    return _render("huddle/rulebook.j2", "Rulebook", plan, source, style, banner=True)


def _render(
    name: str, title: str, plan: SeasonPlan, source: DeckSource, style: Style, *, banner: bool
) -> Document:
    table = plan.timetable
    team_news, player_news = news_piles(source.deck)
    changing = plan.beyond_rulebook or bool(table.changes()) or sets_league_rules(plan.rules)
    values = {  # no names among them, so none can be taken for markup
        "rules": msgspec.structs.asdict(plan.rules),
        "flex": flex_takes(plan.rules),
        "managers": plan.managers,
        "weeks": plan.length.weeks,
        "first_to": plan.length.first_to,
        "always_final": plan.always_final,
        "semifinals": table.semifinals,
        "third_place": table.third_place,
        "ties": plan.ties,
        "in_a_box": plan.in_a_box,
        "byes": any(week.resting for week in table.weeks()),
        "beyond": plan.beyond_rulebook,
        "changing": changing,
        "reshuffling": plan.reshuffling(team_news, player_news),
        "week_tokens": plan.week_tokens,
        "players": sum(player.copies for player in source.deck.players),
        "team_news": team_news,
        "player_news": player_news,
        "count": count,
    }
    path, drawings = source.template(name), figures(source.deck, plan.rules, changing)
    return render_prose(path, values, title, style, drawings, aside=plan.summary, banner=banner)
