import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.text import read_text, whole_number

TEXT = "name\nZoë O’Neil\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_end_gives_the_same_text(tmp_path, encoding, ending):
    (path := tmp_path / "a file é.csv").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * (limits.FILE_BYTES + 1), "limit of 5 MiB"),
        (b"%PDF-1.4 then something\0 that is not text at all", "not a text file"),
        (codecs.BOM_UTF16_LE + b"a\0b", "damaged"),
    ],
    ids=["large", "binary", "cut short"],
)
def test_what_is_not_a_text_file_is_refused(tmp_path, data, cause):
    (path := tmp_path / "f").write_bytes(data)
    with pytest.raises(HuddleError, match=cause):
        read_text(path)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(HuddleError, match=r"There is no file .*nope"):
        read_text(tmp_path / "nope")
    with pytest.raises(HuddleError, match="it is a folder"):
        read_text(tmp_path)


@pytest.mark.parametrize(
    "text", ["96", " 96 ", "96.0", "96,0", "96.00", "+96", "096", "'96", "９６", "9.6E+01"]
)
def test_spellings_of_a_whole_number(text):
    assert whole_number(text) == 96


@pytest.mark.parametrize("text", ["-1", "−1", "–1", "- 1"])
def test_spellings_of_a_minus(text):
    assert whole_number(text) == -1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a whole number") for text in ("96.5", "", "9 6", "1_0", "21:14", "nan")),
        *((text, "thousands or a decimal") for text in ("1,234", "1.234", "1.000")),
        ("9" * 30, "too large"),
    ],
)
def test_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        whole_number(text)


@given(st.integers(-(10**9), 10**9))
def test_every_number_reads_back(number):
    assert whole_number(f"{number:+d},0") == whole_number(str(number)) == number
