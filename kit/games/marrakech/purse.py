"""Dirhams as coins of 5 and 1."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Purse:
    fives: int = 0
    ones: int = 0

    @classmethod
    def fewest(cls, dirhams: int) -> "Purse":
        return cls(*divmod(dirhams, 5))

    @property
    def coins(self) -> list[int]:
        return [5] * self.fives + [1] * self.ones

    @property
    def worth(self) -> int:
        return sum(self.coins)

    def less(self, paid: "Purse") -> "Purse":
        return Purse(self.fives - paid.fives, self.ones - paid.ones)

    def handfuls(self) -> list["Purse"]:
        """Every choice of one or more of these coins."""
        return [Purse(fives, ones) for fives in range(self.fives + 1) for ones in range(self.ones + 1)][1:]
