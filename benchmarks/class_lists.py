"""How often chardet finds the encoding of a short class list, for each set of candidates.

python benchmarks/class_lists.py [LISTS]
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

import chardet

from kit.classroom.rosters.encodings import CANDIDATES, UNICODE, decoded, detected
from kit.classroom.rosters.roster import likeliest, readings_of
from kit.classroom.rosters.sheets import sheets_in

SETS = {
    "three": (*UNICODE, "cp1252", "cp949", "cp950"),
    "ours": CANDIDATES,
    "with Cyrillic": (*CANDIDATES, "cp1251"),
    "with Mac Roman too": (*CANDIDATES, "cp1251", "mac_roman"),
}
Namer = Callable[[Random], str]


def spaced(given: str, family: str) -> Namer:
    return lambda chance: f"{chance.choice(given.split())} {chance.choice(family.split())}"


def joined(family: str, given: str) -> Namer:
    """A family name, and two letters of a given name."""
    return lambda chance: chance.choice(family.split()) + "".join(chance.sample(given, 2))


WESTERN = spaced(
    "Ada Tom Mia Jude Omar Lena Hugo Nadia Finn Ruth Zoë José Noé Åsa Inès Jörg Chloé Seán João Iñigo Søren Maëlle",
    "Bell Lind Khan Rao Lake Orrin Fox Weber Rossi Dubois Peña Müller O’Hara García Núñez Lefèvre Weiß Sjöberg",
)
KOREAN = joined(
    "김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 홍 남궁",
    "민서준지우현도윤하은예수아연시원유진채린건호태영다솔빈율재승",
)
TAIWANESE = joined(
    "陳 林 黃 張 李 王 吳 劉 蔡 楊 許 鄭 謝 洪 郭 邱 曾 廖 賴 徐 歐陽",
    "承恩宥廷品睿宸宇柏翰詠晴子涵妍彤羽芯語萱家豪怡君冠霖欣妤",
)
MAINLAND = joined(
    "王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 罗 郑 欧阳",
    "浩宇轩梓涵欣怡子墨诗雨泽晨阳思远佳琪俊杰婷博文静伟丽乐",
)
JAPANESE = joined(
    "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 松本 井上 木村 清水",
    "陽翔蓮大和悠真結愛美咲花菜子太郎優奈海斗健人さくらゆいあお",
)
RUSSIAN = spaced(
    "Анна Иван Мария Олег Софья Пётр Дарья Максим Алиса Артём Вера Егор Полина Юрий",
    "Белых Коваль Шевченко Ким Бондарь Ткач Черных Мороз Лысенко Гусь Седых Руденко",
)
SAVED: dict[str, tuple[Namer, str]] = {
    "cp1252": (WESTERN, "No.,Name"),
    "cp949": (KOREAN, "번호,성명"),
    "cp950": (TAIWANESE, "座號,姓名"),
    "gbk": (MAINLAND, "学号,姓名"),
    "cp932": (JAPANESE, "番号,氏名"),
    "cp1251": (RUSSIAN, "№,Имя"),
    "mac_roman": (WESTERN, "No.,Name"),
    "utf-8": (KOREAN, "번호,성명"),
    "utf-16-le": (KOREAN, "번호,성명"),
    "utf-16-be": (TAIWANESE, "座號,姓名"),
}


def lists(encoding: str, size: int, count: int) -> Iterator[str]:
    """Every other list has a heading and numbers. None is plain ASCII, which any candidate would read."""
    namer, heading = SAVED[encoding]
    chance = Random(f"{encoding} {size}")
    while count:
        names = [namer(chance) for _name in range(size)]
        lines = [heading, *(f"{number},{name}" for number, name in enumerate(names, 1))] if count % 2 else names
        if not (text := "".join(f"{line}\r\n" for line in lines)).isascii():
            count -= 1
            yield text


def outcome(text: str, encoding: str, candidates: Sequence[str]) -> str:
    content = text.encode(encoding)
    try:
        found = detected(content, candidates)
        if decoded(content, found) == text:
            return "right"
        return "asks" if likeliest(readings_of(sheets_in(content, found))).doubt else "wrong"
    except ValueError:
        return "asks"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    print(f"chardet {chardet.__version__}. Of {count} lists: read rightly / the desk asks / wrong letters unasked")
    for size in (3, 10, 25):
        print(f"\n{f'{size} names':18}", *(f"{encoding:>11}" for encoding in SAVED))
        for title, candidates in SETS.items():
            tallies = (Counter(outcome(text, it, candidates) for text in lists(it, size, count)) for it in SAVED)
            print(f"{title:18}", *(f"{it['right']}/{it['asks']}/{it['wrong']}".rjust(11) for it in tallies))
