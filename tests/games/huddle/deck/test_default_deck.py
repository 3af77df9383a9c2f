from collections import Counter
from itertools import combinations

from huddle.games.huddle.deck.assemble import PALETTE
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, STAR_CURVE, STARS
from huddle.games.huddle.deck.load import load_deck, news_text

DECK = load_deck().deck


def test_twenty_teams_that_differ():
    for key in ("code", "name", "nickname", "color"):
        assert len({getattr(team, key) for team in DECK.teams}) == 20
    assert {"MIA": "Miami", "CHI": "Chicago", "SEA": "Seattle"}.items() < {
        team.code: team.name for team in DECK.teams
    }.items()
    assert {(team.color, team.accent) for team in DECK.teams} == set(PALETTE)


def test_each_position_has_the_star_curve_and_every_team():
    for position in POSITIONS:
        pile = [player for player in DECK.players if player.position == position]
        assert tuple(sum(player.stars == stars for player in pile) for stars in STARS) == STAR_CURVE
        assert len({player.team for player in pile}) == 20


def test_no_team_is_best_or_worst_at_everything():
    for team in DECK.teams:
        stars = [player.stars for player in DECK.players if player.team == team.code]
        assert max(stars) >= 4 and min(stars) <= 2 and 15 <= sum(stars) <= 17


def test_every_player_has_a_name_and_a_line_of_its_own():
    assert len({player.name for player in DECK.players}) == 120
    assert len({player.text for player in DECK.players} - {""}) == 120


def test_news_is_a_card_for_each_team_and_eighty_more():
    ids = [f"T{n:02d}" for n in range(1, 21)] + [f"P{n:02d}" for n in range(1, 81)]
    assert [card.id for card in DECK.news] == ids
    for card, team in zip(DECK.news, DECK.teams, strict=False):
        assert card.team == team.code
        assert team.name in news_text(card, DECK)


def test_the_stories_are_short_and_no_two_are_alike():
    assert len({card.title for card in DECK.news}) == 100
    assert max(len(news_text(card, DECK)) for card in DECK.news) <= 170
    for one, other in combinations([set(card.text.lower().split()) for card in DECK.news], 2):
        assert len(one & other) / len(one | other) < 0.4


def test_every_effect_is_used_for_good_and_ill_and_injuries_are_rare():
    assert {card.slot for card in DECK.news} == {"", *SLOTS}
    assert {card.pick for card in DECK.news} == {"", "highest", "lowest", "choice"}
    for who in ("self", "opponent"):
        cards = [card for card in DECK.news if card.who == who]
        for key in ("dice", "tokens"):
            assert min(getattr(card, key) for card in cards) < 0 < max(getattr(card, key) for card in cards)
        assert all(any(getattr(card, key) for card in cards) for key in ("out", "injury", "no_stacks"))
    used = Counter(key for card in DECK.news for key in ("injury", "slot", "pick") if getattr(card, key))
    assert used["injury"] <= 4
    assert used["slot"] > 5 * used["pick"]
