"""Seeded damage to sample files. HUDDLE_FUZZ=3000 runs twenty times the usual rounds."""

import io
import json
import os
import random
import re
import zipfile

ROUNDS = int(os.environ.get("HUDDLE_FUZZ", 150))
PIECES = [
    *(bytes([sign]) for sign in b"{}[]:,;\"'#&*!|>-?%\\\n\t 09\0\xff"),
    *(
        text.encode()
        for text in ("{{", "<<: ", "&a ", "*a", "---\n", "ß", "٣", "²", "\u2028", "\ufeff", "1e9")
    ),
    *(b"null", b'"\\ud800"', b"../", b"team: ", b"id: P01", b"\n- ", b"~"),
]
CELLS = [
    *("", "-", "0", "-1", "1", "1.10", "1,204", "9" * 30, "nan", "1e9", "²", "٣", "é", "null", "[]", "{}"),
    *("7-6", "0-0", "19:30", "29 Feb", "2029-13-01", "final", "semifinal", "Week 2", "bye", "Total", "High"),
    *("postponed", "cancelled", "forfeit", "joins", "leaves", "hands over to Fay", "live", "W", "L", "A v B"),
    *("QB", "DST", "FA", "Rank", "Team", "Score", "Winner", "Opponent", "Date"),
]
VALUES = [
    None,
    True,
    0,
    -1,
    1,
    2,
    3,
    5,
    13,
    997,
    998,
    999,
    10**20,
    1.5,
    "",
    "first",
    "Ana",
    [],
    [[]],
    [0],
    [1, 1],
    {},
]


def _rounds(rounds):
    return range(rounds * ROUNDS // 150)


def mutants(sample, rounds=250):
    """With a few bytes put in, changed or taken out."""
    chance = random.Random(7)
    for _ in _rounds(rounds):
        data = bytearray(sample)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((0, 0, 1, 4))] = chance.choice([*PIECES, b""])
        yield bytes(data)


def table_mutants(text, rounds=40):
    """With other cells, and with rows or columns lost or doubled."""
    chance = random.Random(11)
    for _ in _rounds(rounds):
        rows = [line.split(",") for line in text.splitlines()]
        for _ in range(chance.randint(1, 3)):
            row = chance.choice(rows)
            at, down, times = chance.randrange(len(row) or 1), rows.index(row), chance.choice((0, 2))
            cell = chance.choice(chance.choice((CELLS, re.split("[,\n]", text))))
            match chance.randrange(6):
                case 0 if len(rows) > 1:
                    rows[down : down + 1] = [[*row] for _ in range(times)]
                case 1:
                    rows = [[*row[:at], *row[at : at + 1] * times, *row[at + 1 :]] for row in rows]
                case 2:
                    rows[1:] = [[*row[:at], cell, *row[at + 1 :]] for row in rows[1:]]
                case _:
                    row[at : at + 1] = [cell]
        yield "\n".join(map(",".join, rows)).encode()


def line_mutants(text, rounds=60):
    """Lines of JSON that stay valid, with other values, and with lines lost, doubled or moved."""
    chance = random.Random(13)
    for _ in _rounds(rounds):
        lines = [json.loads(line) for line in text.splitlines()]
        for _ in range(chance.randint(1, 2)):
            holder, key = lines, chance.randrange(len(lines))
            if chance.random() < 0.25:
                moved = lines.pop(key)
                for _ in range(chance.randrange(3)):
                    lines.insert(chance.randint(0, len(lines)), moved)
                continue
            holder, key = chance.choice([*_places(lines[key])])
            holder[key] = json.loads(
                json.dumps(chance.choice(VALUES[2:12] if chance.random() < 0.6 else VALUES))
            )
        yield "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def zip_mutants(data, part, rounds=60):
    """A workbook with one of its parts damaged, or the archive itself."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def packed(content):
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
            for name, each in (parts | {part: content}).items():
                archive.writestr(zipfile.ZipInfo(name), each)
        return saved.getvalue()

    yield from map(packed, mutants(parts[part], rounds))
    yield from mutants(packed(parts[part]), rounds // 2)
