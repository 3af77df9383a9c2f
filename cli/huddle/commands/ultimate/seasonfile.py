"""What season files and results tables need from Huck + Monster."""

import msgspec

from huddle.commands.ultimate import ledger
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.ultimate import dumping, reading
from huddle.files.seasons.ultimate.likeness import LIKENESS
from huddle.files.ultimate import gear_from
from huddle.ultimate.gear import Gear
from huddle.ultimate.replay import HUCK

PART = SeasonFormat(
    game=HUCK,
    named_deck=ledger.PART.deck,
    inline_deck=lambda node: msgspec.to_builtins(gear_from(node)),
    dump_deck=lambda data: msgspec.to_builtins(msgspec.convert(data, Gear)),
    week_keys=reading.WEEK_KEYS,
    reader=reading.HuckKeys,
    likeness=LIKENESS,
    dump_week=dumping.week,
)
