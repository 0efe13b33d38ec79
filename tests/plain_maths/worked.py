import re


class Worked:
    """A right `answer`, and the answers of each mistake. An open task also `accepts` or refuses any answer."""

    def __init__(self, answer, accepts=None, **slips):
        self.answer = str(answer)
        self.accepts = accepts
        self.slips = {
            name.replace("_", "-"): [str(it) for it in (slip if isinstance(slip, list) else [slip])]
            for name, slip in slips.items()
        }


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("−", "-"))]
