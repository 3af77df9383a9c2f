"""The stated limits, all well above real use. docs/formats.md lists them."""

MIB = 1024 * 1024

NAME_LENGTH = 40
WEEKS = 52
FIRST_TO = 25
POINTS = 9999
TOKENS = 999
JOURNAL_BYTES = 50 * MIB
FONT_BYTES = 40 * MIB
