"""A saved object for Tabletop Simulator, which lays out every pile at once."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from huddle.render.cards.images import ImageFile, back_file

_ACROSS = 4
_TINT = 0.713235  # what the game itself saves for a card
_STEP = 3, 4  # between piles, in the game's units; a card is about 2.2 by 3.1


def saved_object(title: str, files: Sequence[ImageFile], folder: Path) -> bytes:
    """Piles lie face down. Their pictures are named by where they are on this computer."""
    piles: dict[str, list[dict[str, Any]]] = {}
    for number, sheet in enumerate((file for file in files if file.cards), 1):
        pile = sheet.cards[0].pile
        pictures = {
            "FaceURL": _address(folder / sheet.name),
            "BackURL": _address(folder / back_file(pile)),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,  # a rectangle with round corners
        }
        piles.setdefault(pile, []).extend(
            {
                "Name": "Card",
                "Nickname": card.name,
                "Description": card.id,
                "CardID": 100 * number + cell,
                "CustomDeck": {str(number): pictures},
                "HideWhenFaceDown": True,
                "Hands": True,
            }
            for cell, card in enumerate(sheet.cards)
        )
    laid = [_pile(name, cards, place) for place, (name, cards) in enumerate(piles.items())]
    return json.dumps({"SaveName": title, "ObjectStates": laid}, indent=1).encode()


def _pile(name: str, cards: list[dict[str, Any]], place: int) -> dict[str, Any]:
    """The game has no deck of one card, so that is laid as a card."""
    where = {"posX": place % _ACROSS * _STEP[0], "posY": 1, "posZ": -(place // _ACROSS) * _STEP[1]}
    where |= {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    common = {"Transform": where, "ColorDiffuse": dict.fromkeys("rgb", _TINT)}
    cards = [card | common | {"GUID": f"{place:02x}{nth:04x}"} for nth, card in enumerate(cards, 1)]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "GUID": f"{place:02x}0000",
        **common,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _address(path: Path) -> str:
    """Spaces and accents stay as they are, as in the addresses that the game saves for local files."""
    return f"file:///{path.resolve().as_posix().lstrip('/')}"
