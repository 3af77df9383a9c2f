"""Card pictures are asked for by many requests at once."""

from threading import Thread

from huddle.decks.previews import DeckPreviews, cached
from huddle.games.huddle.deck.load import load_deck


def test_a_page_that_is_asked_for_while_a_picture_is_drawn_stops_neither():
    source, done = load_deck(), []
    card = source.deck.players[0]
    page = Thread(target=lambda: done.append(DeckPreviews(source).mark(card)), daemon=True)

    def draw():
        page.start()
        page.join(0.5)  # it now waits for the drawing to end
        done.append(DeckPreviews(source).proof(card))

    picture = Thread(target=lambda: cached("proof", object(), draw), daemon=True)
    picture.start()
    picture.join(20)
    page.join(5)
    assert len(done) == 2
