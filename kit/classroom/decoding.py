"""Finds the encoding of a short list of names, where general detectors have too little to go on."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from kit.games.errors import MalformedInput
from kit.locales import _

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SAMPLE = 4000
_WORDS = re.compile(r"[^\W\d_]*[^\x00-\x7f](?:[^\W\d_]|[^\x00-\x7f])*")
# How a word in a class list is likely to begin: with a common family name, or a heading.
_KOREAN = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민번학반"
_CHINESE = (
    "陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊呂江何蕭羅高陈黄张吴刘杨赵孙马朱胡罗郑谢许姓名座學学班性男女"
)
_JAPANESE = "佐鈴高田伊渡山中小加吉松井木林斎清森池橋阿石前藤氏名番出"


def _common(encoding: str, leads: range, openings: str, word: str) -> float:
    """For scripts of two bytes a letter. An encoding keeps its everyday letters behind one run of first bytes."""
    codes = [letter.encode(encoding, "replace") for letter in word]
    everyday = sum(len(code) == 2 and code[0] in leads for code in codes)
    if encoding in ("cp949", "gb18030"):  # Their extensions hold only rare letters.
        everyday -= sum(len(code) > 1 and code[1] < 0xA1 for code in codes)
    return everyday / len(word) + 0.5 * (word[0] in openings)


def _western(word: str) -> float:
    """Accents are few, and a capital doesn't follow a small letter."""
    word = word.replace("\xa0", " ")
    if not re.fullmatch(r"[A-Za-zÀ-ÖØ-öø-žŒœ’‘“”–—°º ]+", word):
        return 0
    accents = sum(not letter.isascii() for letter in word)
    if accents > max(2, len(word) / 2):
        return 0
    is_well_cased = all(part.islower() or part.isupper() or part.istitle() for part in re.findall(r"\w+", word))
    return (0.9 if is_well_cased else 0.3) - 0.3 * bool(re.search(r"^’|[‘“”–—°º]|[a-z]’$", word))


def _cyrillic(word: str) -> float:
    return 1.1 * bool(re.fullmatch(r"[А-ЯЁІЇЄ][а-яёіїє]{2,}", word))


_LEGACY: dict[str, Callable[[str], float]] = {
    "cp1252": _western,
    "mac_roman": _western,
    "cp949": partial(_common, "cp949", range(0xB0, 0xC9), _KOREAN),
    "cp950": partial(_common, "cp950", range(0xA4, 0xC7), _CHINESE),
    "big5hkscs": partial(_common, "big5hkscs", range(0xA4, 0xC7), _CHINESE),
    "gb18030": partial(_common, "gb18030", range(0xB0, 0xD8), _CHINESE),
    "cp932": partial(_common, "cp932", range(0x82, 0x99), _JAPANESE),
    "cp1251": _cyrillic,
}
"""In the order in which a tie is settled."""


def decoded(content: bytes) -> str:
    for encoding in _unicode_encodings(content):
        with suppress(UnicodeError):
            if "\0" not in (text := content.decode(encoding).rstrip("\0\x1a")):
                return text
    readings: dict[str, float] = {}
    for encoding, merit in _LEGACY.items() if b"\0" not in content else ():
        with suppress(UnicodeError):
            words = _WORDS.findall((text := content.decode(encoding))[:_SAMPLE])
            readings.setdefault(text, sum(map(merit, words)) / len(words) if words else 1)
    if max(readings.values(), default=0) < 0.5:
        raise MalformedInput(_("The letters in this file can't be read. Save it as xlsx or as CSV UTF-8."))
    return max(readings, key=readings.__getitem__)


def _unicode_encodings(content: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS.items() if content.startswith(mark)]:
        return marked[:1]
    # Without a mark, UTF-16 shows in its line ends.
    unmarked = [order for order in ("utf-16-le", "utf-16-be") if "\n" in content.decode(order, "replace")]
    return ["utf-8", *unmarked]
