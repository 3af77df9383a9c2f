"""Telling the code pages apart in which older programs save text.

Every byte means something in each of them, and a table of names has too little prose for letter statistics.
So each is judged by how oddly the words come out: `Jos\xe9` is José in one, and JosÈ in another.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# With the oddness that each starts from: the rarer among our users, the more.
_PAGES = {
    "windows-1252": 0,
    "mac-roman": 1,
    "windows-1250": 1,
    "windows-1251": 1,
    "windows-1254": 2,
    "windows-1257": 2,
    "windows-1253": 2,
    "cp850": 2,
    "windows-1255": 3,
    "windows-1256": 3,
    "shift-jis": 3,
    "gbk": 3,
    "euc-kr": 3,
    "big5": 3,
}
USUAL = next(iter(_PAGES))

# What each language adds to a to z. A word keeps to one of them.
_ALPHABETS = [
    set(letters)
    for letters in (
        *("àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åæøé", "åäöé", "áæðéíóöúýþ"),
        *("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
        *("âçğıİöşü", "ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
    )
]
_WORD = re.compile(rb"[A-Za-z]{0,40}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
_PUNCTUATED = re.compile(r"^[“‘„«¿¡]+|[”“»…™®]+$|(?<=s)’$|’(?=(?:s|t|d|m|ll|re|ve)$)|(?<=^\w)’")
_SIGNS = set("–—‘’“”„«»…•·°½×€£§©®™")
_UNLIKELY = re.compile(r"[ýÝþÞðâî].|[^\W\daeiouy][řšž][^\W\daeiouyáéěíýůkt]")
_CLEAR = 2  # how much odder the next reading must be
_MOST_WORDS = 300


class Guess(NamedTuple):
    pages: list[str]  # the likeliest, then any that are nearly as likely and read differently
    word: bytes  # one that shows the difference


def guess_page(lines: Sequence[bytes]) -> Guess:
    """The code page of `lines`, none of which is UTF-8."""
    words = list(dict.fromkeys(word for line in lines for word in _WORD.findall(line[:5000])))[:_MOST_WORDS]
    old_mac = any(line.endswith(b"\r") for line in lines)
    readings: dict[tuple[str, ...], tuple[int, str]] = {}
    for page, start in _PAGES.items():
        texts = tuple(word.decode(page, "replace") for word in words)
        oddness = sum(map(_oddness, texts)) + (-1 if old_mac and page == "mac-roman" else start)
        readings.setdefault(texts, (oddness, page))
    ranked = sorted(readings.values(), key=lambda reading: reading[0])
    pages = [page for oddness, page in ranked if oddness < ranked[0][0] + _CLEAR]
    telling = (word for word in words if len({word.decode(page, "replace") for page in pages[:2]}) > 1)
    return Guess(pages, next(telling, words[0] if words else b""))


def _oddness(text: str) -> int:
    english = text.endswith(("’s", "’t"))
    return sum(_word_oddness(_PUNCTUATED.sub("", word)) for word in text.split()) - english


def _word_oddness(word: str) -> int:
    letters = "".join(filter(str.isalpha, word))
    signs = [sign for sign in word if not sign.isalpha()]
    odd = sum((2 if letters else 0) if sign in _SIGNS else 4 for sign in signs)
    if not (foreign := {letter for letter in letters if not letter.isascii()}):
        return odd
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in letters}
    if len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}:
        return odd + 4
    if not letters.isupper():
        odd += 3 * any(b.isupper() and not (a + b).isascii() for a, b in pairwise(letters))
    if scripts == {"LATIN"}:
        small = {letter if letter == "İ" else letter.lower() for letter in foreign}
        odd += 3 * (not any(small <= alphabet for alphabet in _ALPHABETS))
        odd += 3 * (not any(map(str.isascii, letters)) and word != "à") + 2 * bool(_UNLIKELY.search(word))
    return odd + 3 * ("HALFWIDTH" in scripts)
