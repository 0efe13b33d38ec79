"""A receipt's calculation in SymPy, as it would be written."""

from collections.abc import Sequence
from typing import Any

import sympy

from kit.core.errors import quoted
from kit.games.amart.till import Receipt
from kit.locales import _

X = sympy.Symbol("x")


class _AsWritten(sympy.Add):  # type: ignore[misc]
    """SymPy's printers would turn 38 − 15 into −15 + 38. Whatever is worked out from this is a plain sum."""

    func = property(lambda _self: sympy.Add)

    def as_ordered_terms(self, *_order: object, **_more: object) -> list[Any]:
        return list(self.args)

    def _eval_expand_basic(self, **_hints: object) -> Any:
        return sympy.Add(*self.args)


def _sum(first: Any, others: Sequence[int]) -> Any:
    terms = [sympy.Integer(term) for term in others if term]
    return _AsWritten(first, *terms, evaluate=False) if terms else first


def expression_of(bill: Receipt, total: object) -> Any:
    if type(total) is not int and not isinstance(total, sympy.Expr):
        text = _("A whole number or a SymPy symbol is needed here, not {value}.")
        raise ValueError(text.format(value=quoted(total)))
    score = _sum(sympy.Integer(total) if isinstance(total, int) else total, [-bill.penalty])
    if bill.doubles:
        score = sympy.Mul(sympy.Integer(bill.multiplier), score, evaluate=False)
    return _sum(score, [bill.exact_bonus, bill.finish_bonus])
