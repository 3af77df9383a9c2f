"""The stated limits, all well above real use. docs/formats.md lists them."""

MIB = 1024 * 1024

NAME_LENGTH = 40
NOTE_LENGTH = 200
WEEKS = 52
FIRST_TO = 25
POINTS = 9999
TOKENS = 999
ROSTER_CARDS = 14  # even by force
JOURNAL_BYTES = 50 * MIB
FONT_BYTES = 40 * MIB

FILE_BYTES = 5 * MIB  # a deck, season file or table
SEASON_ENTRIES = 5000  # in a season file or results table
FAULTS = 200  # reported for one file
YAML_DEPTH = 20
YAML_ALIASES = 1000
YAML_TEXT = 50_000  # characters in one value
YAML_VALUES = 200_000  # with aliases written out
WORKBOOK_BYTES = 20 * MIB  # unpacked
WORKBOOK_CELLS = 50_000  # a sheet with formulas is read twice, and counts twice
WORKBOOK_PARTS = 500
SHEET_LINES = 2**20  # blank ones included: as many as a spreadsheet has
TABLE_ROWS = 20_000
TABLE_COLUMNS = 256
TABLE_CELLS = 200_000
TEMPLATE_LENGTH = 50_000
TEMPLATE_OUTPUT = 200_000  # characters, also of any value on the way
TEMPLATE_STEPS = 20_000  # turns of loops, and calls
AID_BLOCKS = 400  # paragraphs, headings, tables and figures in the aids, or in a rulebook
AID_COLUMNS = 12  # of a table there
TEMPLATE_SECONDS = 1
DECK_FILES = 200
CARDS = 10_000  # copies included
TEAMS = 2000
COPIES = 99
CARD_NAME_LENGTH = 100
CARD_TEXT_LENGTH = 2000
NEWS_DICE = 20
BALANCE_SEASONS = 2000

LAYOUT_POINTS = 5000  # any number in a card layout or drawing
LAYOUT_BOXES = 200  # on one face
DRAWING_SHAPES = 2000  # with the parts that it uses written out
DRAWING_BYTES = 2 * MIB  # likewise
PICTURE_BYTES = 30 * MIB
PICTURE_PIXELS = 50_000_000
BACK_OFFSET_MM = 10
CARD_WIDTH_MM = range(40, 91)
CARD_HEIGHT_MM = 130
STOCK_MM = 2  # the thickness of one sheet

ROLL_DICE = 6  # in one roll of Huck + Monster
DIE_FACES = 20
FACE_VALUE = 20
COUNT = 999  # in an Up Call
GAME_POINTS = 15
FIELD_SPACES = 60  # either way
SPACE_MM = range(15, 51)
STRATEGY_FACES = 8
STRATEGY_TEXT_LENGTH = 30
ROLE_TEXT_LENGTH = 100
