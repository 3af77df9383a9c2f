"""What season files and results tables need from Huck + Monster."""

import msgspec

from huddle.files.seasons.format import SeasonFormat
from huddle.games.huck.data import gear_from
from huddle.games.huck.game import GAME
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.seasonfile import dumping, reading
from huddle.games.huck.seasonfile.matching import MATCHING

FORMAT = SeasonFormat(
    game=HUCK,
    named_deck=GAME.deck,
    inline_deck=lambda node: msgspec.to_builtins(gear_from(node)),
    dump_deck=lambda data: msgspec.to_builtins(msgspec.convert(data, Gear)),
    week_keys=reading.WEEK_KEYS,
    reader=reading.HuckKeys,
    matching=MATCHING,
    dump_week=dumping.week,
)
