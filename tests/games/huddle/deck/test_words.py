import json
import re
from pathlib import Path

import pytest

from huddle.games.huddle.deck.cards import SLOTS, Effect
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.load import load_deck, news_text
from huddle.games.huddle.deck.words import OURS, placeholders
from support.cards import pages, text


@pytest.fixture
def deck(huddle):
    def write(words, more="extends: default"):
        Path("deck.yaml").write_text(f"words: {words}\n{more}", "utf-8")
        return Path("deck.yaml")

    return write


@pytest.mark.parametrize("layout", ["classic", "vintage"])
def test_a_deck_can_replace_every_word_on_its_cards(huddle, deck, layout):
    words = {key: " ".join(["я", *(f"{{{name}}}" for name in placeholders(key))]) for key in OURS}
    does = [{"injury": True}, {"out": True}, {"dice": 1}, {"dice": -2}]
    wheres = [{"slot": "FLEX"}, {"pick": "highest"}, {"pick": "lowest"}, {"pick": "choice"}]
    effects = [one | where for one in does for where in wheres]
    effects += [{"tokens": 1}, {"tokens": -2}, {"no_stacks": True}]
    effects += [effect | {"who": "opponent"} for effect in effects]
    effects += [one | {"team": "Ю"} for one in (*does, {"no_stacks": True})]
    effects += [{"text": "ю"}, {"slot": "K", "dice": 1, "text": "{{ slot }} {{ position }}"}]
    players = [
        {"name": "Ю", "team": "Ю", "position": each, "stars": 1, "stand_in": True} for each in SLOTS[:-1]
    ]
    lists = {"players": players, "news": effects}
    numbered = {
        key: [card | {"id": f"{key[0] == 'p':d}-{n}"} for n, card in enumerate(cards)]
        for key, cards in lists.items()
    }
    file = deck(
        json.dumps(words), "\n".join(f"{key}: {json.dumps(cards)}" for key, cards in numbered.items())
    )
    huddle(f"print cards --backs duplex --layout {layout} --deck", file)
    printed = " ".join(text(page) for page in pages("output/cards.pdf"))
    assert printed.lower().count("я") > 200 and re.findall("[A-Za-z{}]+", printed) == []


def test_forms_follow_the_number(deck):
    forms = '{one: "{target}: кубик", 2-4: "{n} кубика", other: "{n} кубиков"}'
    words = load_deck(deck(f'{{more_dice: {forms}, your_slot: "ваш {{{{ slot }}}}", QB: КБ}}')).deck.words
    lines = [effect_line(Effect(slot="QB", dice=n), words=words) for n in (1, 2, 4, 5)]
    assert lines == ["Ваш КБ: кубик", "2 кубика", "4 кубика", "5 кубиков"]
    assert effect_line(Effect(slot="QB", dice=-1), words=words) == "–1 die for ваш КБ this week."


def test_a_story_takes_the_decks_positions_as_written(deck):
    news = 'news: [{id: N, slot: K, dice: 1, text: "{{ position }} {{ slot }}"}]\nextends: default'
    read = load_deck(deck("{K: TW, K_name: Torwart}", news)).deck
    assert news_text(next(card for card in read.news if card.id == "N"), read) == "Torwart TW"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("{team_new: x}", "'team_new' is not a key of `words`; did you mean team_news?"),
        ('{out: "{player} sits"}', "`out` has no placeholder {player}; it takes {target}."),
        ('{you: "{n}"}', "it takes none."),
        ('{out: "{target.__class__}"}', "has no placeholder"),
        ('{out: "{target sits"}', "a brace without its partner"),
        ("{out: {target}}", "put it in quotes"),
        ("{dice: {one: a}}", "needs the form `other`"),
        ("{dice: {few: a, other: b}}", "has no form 'few'"),
        ("{dice: {4-2: a, other: b}}", "has no form '4-2'"),
        (f"{{you: {'a' * 201}}}", "longer than the limit of 200"),
    ],
    ids=range(10),
)
def test_deck_check_names_a_bad_word(huddle, deck, words, said):
    error = huddle("deck check", deck(words), code=1).err
    assert error.startswith("deck.yaml:1: ") and said in error


def test_words_read_back_from_yaml_and_from_a_ledger(huddle, deck):
    file = deck(
        '{D/ST: Abwehr, dice: {1: Würfel, 2-4 22: "{n}", other: "No"}, team_news: Vereinsnachrichten}'
    )
    Path("again.yaml").write_text(deck_as_yaml(load_deck(file).deck, ""), "utf-8")
    assert load_deck(Path("again.yaml")).deck == load_deck(file).deck
    huddle("ledger new Ana Ben --deck", file)
    file.unlink()
    huddle("print news --only T01 --ledger league.jsonl")
    assert "VEREINSNACHRICHTEN" in text(pages("output/news.pdf")[0])
