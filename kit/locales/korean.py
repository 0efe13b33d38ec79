"""Chooses the form of a Korean particle by the sound that comes before it."""

import re
import unicodedata

_FORMS = {
    "이에요(예요)": ("이에요", "예요"),
    "이(가)": ("이", "가"),
    "을(를)": ("을", "를"),
    "은(는)": ("은", "는"),
    "과(와)": ("과", "와"),
    "아(야)": ("아", "야"),
    "(으)로": ("으로", "로"),
    "(이)": ("이", ""),
}
"""As a catalogue writes it, then after a consonant and after a vowel."""
PARTICLE = "|".join(map(re.escape, _FORMS))
_VOWEL, _RIEUL, _CONSONANT = "", "ㄹ", "ㅇ"
# A last 0 is read 영, 십, 백, 천 or 만, which all end in a consonant.
_DIGITS = dict.fromkeys("2459", _VOWEL) | dict.fromkeys("178", _RIEUL) | dict.fromkeys("036", _CONSONANT)


def particle_after(value: str, written: str) -> str:
    """`written` stays as it is where the sound can't be told, as after a name in Chinese characters."""
    sound = _last_sound(value)
    if sound is None:
        return written
    return _FORMS[written][sound == _VOWEL or (sound == _RIEUL and written == "(으)로")]


def _last_sound(value: str) -> str | None:
    text = unicodedata.normalize("NFKC", value).lower()
    if re.search(r"(^|[ (])\?$", text):  # The hidden card is read 물음표.
        return _VOWEL
    text = re.sub(r"[\W_]+$", "", text)
    # A fraction is read from the bottom up.
    text = re.sub(r"(?<=\d)/\d+$", "", text)
    last = text[-1:]
    if "가" <= last <= "힣":
        return {0: _VOWEL, 8: _RIEUL}.get((ord(last) - ord("가")) % 28, _CONSONANT)
    if last in _DIGITS:
        return _DIGITS[last]
    if not "a" <= last <= "z":
        return None
    # Letters are heard as Korean spells them: Paul is 폴, Jane 제인, Jack 잭 and Max 맥스.
    if re.search(r"(le?|\br)$", text):
        return _RIEUL
    return _CONSONANT if re.search(r"([mn]e?|ng|ck|(?<![aeiou])[aeiou](b|k|p|tt?))$", text) else _VOWEL
