"""The aids and the rulebook, from their templates."""

import msgspec

from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.figures import figures, flex_takes
from huddle.games.huddle.printing.plan import SeasonPlan
from huddle.games.huddle.rules.formats import always_has_final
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
    news = source.deck.news
    values = {  # no names among them, so none can be taken for markup
        "rules": msgspec.structs.asdict(plan.rules),
        "flex": flex_takes(plan.rules),
        "managers": plan.managers,
        "weeks": plan.length.weeks,
        "first_to": plan.length.first_to,
        "always_final": always_has_final(plan.managers),
        "week_tokens": plan.week_tokens,
        "players": sum(player.copies for player in source.deck.players),
        "team_news": sum(card.copies for card in news if card.team),
        "player_news": sum(card.copies for card in news if not card.team),
        "count": count,
    }
    path, drawings = source.template(name), figures(source.deck, plan.rules)
    return render_prose(path, values, title, style, drawings, aside=plan.summary, banner=banner)
