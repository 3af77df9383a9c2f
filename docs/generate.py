"""Rewrite the parts of the manual that come from the code: `python docs/generate.py`.

A part lies between `<!--generated:NAME-->` and `<!--end-->` in a page, and NAME is a key of PARTS.
The ready starter kits are large, so they are rewritten only when their text is stale. After a change to the
art alone, delete them first.
"""

import io
import re
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click
from pypdf import PdfReader

from huddle import limits
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import table_job
from huddle.app.printing.kit import as_bound, bind_kit, draw_kit
from huddle.commands.root import huddle
from huddle.games import game_named
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.keys import NEWS, PLAYER, TEAM
from huddle.league.houserules import as_typed
from huddle.render.pdf.document import PAPERS

DOCS = Path(__file__).parent
STARTER_KITS = {paper: DOCS / f"starter-{paper}.pdf" for paper in ("letter", "a4")}
PART = re.compile(r"(?s)(<!--generated:([\w-]+)-->\n).*?(<!--end-->)")

# For shared options whose own help is only a list of choices, or differs from command to command.
SHARED_HELP = {
    "-o": "Where to write.",
    "--game": "huddle, or huck for Huck + Monster.",
    "--paper": f"One of {', '.join(PAPERS)}.",
    "--season": "A short, standard or long season.",
    "--week": "A week's number, or quarterfinal, semifinal or final.",
}

# Every name in huddle.limits must be in one of these.
LIMITS = [
    "A season has at most {WEEKS} weeks, or goes to {FIRST_TO} wins. A score can be {POINTS} points, an "
    "entry can move {TOKENS} tokens, and even a forced roster stops at {ROSTER_CARDS} cards. A name can "
    "have {NAME_LENGTH} characters, and a note {NOTE_LENGTH}.",
    "A ledger can grow to {JOURNAL_BYTES}, and one import can add {SEASON_ENTRIES} entries.",
    "A deck can have {CARDS} cards, {COPIES} copies of one, {TEAMS} teams and {DECK_FILES} files. News "
    "gives or takes up to {NEWS_DICE} dice. A card's name can have {CARD_NAME_LENGTH} characters, its text "
    "{CARD_TEXT_LENGTH}, and each of the deck's `words` {WORD_LENGTH}.",
    "A deck file, season file or table can be {FILE_BYTES}. Its first {FAULTS} faults are listed.",
    "YAML can be nested {YAML_DEPTH} deep, with {YAML_ALIASES} aliases and {YAML_VALUES} values, each of "
    "up to {YAML_TEXT} characters.",
    "A table can fill {TABLE_ROWS} rows, {TABLE_COLUMNS} columns and {TABLE_CELLS} cells, in a sheet of "
    "{SHEET_LINES} rows. A workbook can unpack to {WORKBOOK_BYTES} in {WORKBOOK_PARTS} parts.",
    "Rankings can come in {RANKINGS_FILES} files. Each can be {RANKINGS_BYTES}, or "
    "{RANKINGS_WORKBOOK_BYTES} unpacked, with {RANKINGS_ROWS} rows, {RANKINGS_COLUMNS} columns and "
    "{RANKINGS_CELLS} cells.",
    "A picture can be {PICTURE_BYTES} and {PICTURE_PIXELS} pixels, or {JPEG_PIXELS} as a JPEG. Its zoom "
    "goes from {LEAST_ZOOM} to {MOST_ZOOM}. An SVG can be {SVG_BYTES}, and take {SVG_SECONDS} seconds to "
    "draw. A font can be {FONT_BYTES}.",
    "A template can have {TEMPLATE_LENGTH} characters and write {TEMPLATE_OUTPUT}, in {TEMPLATE_STEPS} "
    "steps and {TEMPLATE_SECONDS} second. An aid can have {AID_BLOCKS} paragraphs, headings and figures, "
    "and tables of {AID_COLUMNS} columns.",
    "A layout can have {LAYOUT_BOXES} boxes on a face, and numbers up to {LAYOUT_POINTS}. A drawing can "
    "have {DRAWING_SHAPES} shapes and be {DRAWING_BYTES}.",
    "A card is {CARD_WIDTH_MM} mm wide, up to {CARD_HEIGHT_MM} mm high and up to {STOCK_MM} mm thick. Its "
    "back can be moved by {BACK_OFFSET_MM} mm.",
    "`deck balance` plays up to {BALANCE_SEASONS} seasons.",
    "In Huck + Monster a game can go to {GAME_POINTS} points, a roll can have {ROLL_DICE} dice, and a "
    "count can be {COUNT}. A die can have {DIE_FACES} faces worth up to {FACE_VALUE}, and a strategy die "
    "{STRATEGY_FACES} faces of {STRATEGY_TEXT_LENGTH} characters. The field can be {FIELD_SPACES} spaces "
    "either way, each of {SPACE_MM} mm. A role's text can have {ROLE_TEXT_LENGTH} characters.",
]

# What each key of a team, a player and a News card holds. Keys that share a line share its text.
KEYS = {
    "team": {
        "name nickname": "The team's names. It needs a `name` or a `code`.",
        "code": "Up to 12 letters and digits, made from the name if left out.",
        "color accent": 'Colours, such as `"#0B7A75"` or `teal`.',
        "logo emblem": "A picture of your own, or else one of [ours](#our-drawings).",
    },
    "player": {
        "name team": "Required. The team is given by its code, name or nickname.",
        "position": "Required: `QB`, `RB`, `WR`, `TE`, `D/ST` or `K`.",
        "stars": "Required: 1 to 5.",
        "id": "What you type for the card. If left out, it is `MIA-QB`, then `MIA-QB2`.",
        "text": "A line about the player.",
        "picture focus zoom": "A photo, its centre in per cent (`[40, 25]`), and how close (`2`).",
        "copies": "How many to print; 0 leaves the card out.",
        "stand_in": "`true` marks a card that an import made up.",
    },
    "news": {
        "title text": "The headline and the story.",
        "id copies picture focus zoom": "As for a player. Ids count up from `T01` and `P01`.",
        "subject": "One of [our drawings](#our-drawings).",
        "who": "`self` (the default) or `opponent`.",
        "team": "Makes it Team News, which strikes every card of that team.",
        "slot": "Or it strikes a position, or `FLEX`.",
        "pick": "Or it strikes the `highest` or `lowest` card by stars, or the holder's `choice`.",
        "dice": "More or fewer dice there this week.",
        "out injury": "Or `true`, for no dice this week or for leaving the game.",
        "tokens": "Tokens gained or lost, on Player News only.",
        "no_stacks": "`true` takes this week's stack dice away.",
    },
}


def bullets(lines):
    wrap = {"subsequent_indent": "  ", "break_on_hyphens": False, "break_long_words": False}
    return "\n".join(textwrap.fill(f"- {line}", 120, **wrap) for line in lines)


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def check_covered(described, known, where):
    if missing := set(described) ^ set(known):
        raise LookupError(f"{where} in docs/generate.py and the code differ on {code(sorted(missing))}.")


def all_commands(group=huddle, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from all_commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def options_of(command):
    return [param for param in command.params if isinstance(param, click.Option) and not param.hidden]


def commands(*groups):
    """Each command with its first sentence, less any example. Shared options are listed once."""
    chosen = {name: command for name, command in all_commands() if name.split()[0] in groups}
    takers = Counter(option.opts[0] for command in chosen.values() for option in options_of(command))
    shared = [flag for flag, count in takers.items() if count > 3]
    lines = []
    for name, command in chosen.items():
        about = re.split(r"\.(?:\s|$)|: (?=\S*=|\w+ [A-Z]|[A-Z])", " ".join(command.help.split()))[0]
        own = [option.opts[0] for option in options_of(command) if option.opts[0] not in shared]
        lines.append(f"`{name}`: {about}{f' ({code(own)})' if own else ''}.")
    helps = {
        option.opts[0]: SHARED_HELP.get(option.opts[0], option.help)
        for command in reversed(chosen.values())
        for option in options_of(command)
        if option.help or option.opts[0] in SHARED_HELP
    }
    options = bullets(f"`{flag}`: {helps[flag]}" for flag in shared)
    return bullets(lines) + (f"\n\nSeveral of these commands take:\n\n{options}" if shared else "")


def house_rules(game, but=()):
    rules = game_named(game).rules
    lines = []
    for name, setting in rules.settings.items():
        choices = setting.choices
        default = as_typed(rules.default_rules[name])
        others = f" (or {code(choice for choice in choices if choice != default)})" if choices else ""
        if name not in but:
            lines.append(f"`{name}={default}`{others}: {setting.about}.")
    return bullets(lines)


def stated_limits():
    def worded(name, value):
        if isinstance(value, range):
            return f"{value[0]} to {value[-1]}"
        if name.endswith("BYTES"):
            return f"{value // limits.MIB} MiB" if value >= limits.MIB else f"{value // 1024} KiB"
        return f"{value:,}"

    known = {name: worded(name, value) for name, value in vars(limits).items() if name.isupper()}
    check_covered(["MIB", *re.findall(r"\{(\w+)\}", "".join(LIMITS))], known, "LIMITS")
    return bullets(text.format(**known) for text in LIMITS)


def keys(kind, known):
    check_covered(" ".join(KEYS[kind]).split(), set(known) - set(looks.KEYS), f"KEYS['{kind}']")
    return bullets(f"{code(names.split())}: {text}" for names, text in KEYS[kind].items())


def look_choices():
    lines = [f"`{key}`: {', '.join(choices)}" for key, choices in looks.CHOICES.items()]
    return bullets([*lines, f"`number`: {looks.NUMBERS[0]} to {looks.NUMBERS[-1]}"])


PARTS = {
    "other-commands": lambda: commands(*set(huddle.list_commands(None)) - {"print", "deck", "ledger"}),
    "print-commands": lambda: commands("print"),
    "deck-commands": lambda: commands("deck"),
    "ledger-commands": lambda: commands("ledger"),
    "huddle-rules": lambda: house_rules("huddle"),
    "huck-rules": lambda: house_rules("huck", but=game_named("huddle").rules.settings),
    "limits": stated_limits,
    "team-keys": lambda: keys("team", TEAM),
    "player-keys": lambda: keys("player", PLAYER),
    "news-keys": lambda: keys("news", NEWS),
    "looks": look_choices,
    "drawings": lambda: bullets(
        [f"`emblem`: {', '.join(looks.EMBLEMS)}", f"`subject`: {', '.join(looks.SUBJECTS)}"]
    ),
}


def current(text):
    """A page's text, with its generated parts as the code has them now."""
    return PART.sub(lambda part: f"{part[1]}{PARTS[part[2]]()}\n{part[3]}", text)


def starter_kit(paper):
    """The ready starter kit for four, as one PDF."""
    job = replace(table_job(managers="4"), paper=paper, starter=True)
    return bind_kit(job, as_bound(job, draw_kit(job, CardOptions()))).data


def pdf_text(data):
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


if __name__ == "__main__":
    for paper, file in STARTER_KITS.items():
        kit = starter_kit(paper)
        if not file.exists() or pdf_text(file.read_bytes()) != pdf_text(kit):
            file.write_bytes(kit)
            print(f"Rewrote {file.name}")
    for page in sorted(DOCS.rglob("*.md")):
        if (text := current(page.read_text("utf-8"))) != page.read_text("utf-8"):
            page.write_text(text, "utf-8", newline="\n")
            print(f"Rewrote {page.name}")
