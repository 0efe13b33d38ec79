"""The kinds of answer. Whatever a child does, the answer is text, which its kind reads into a value."""

from kit.exercises.answers.kinds.base import AnswerKind
from kit.exercises.answers.kinds.board import Rugs, Squares
from kit.exercises.answers.kinds.picked import Choice, Coins, Groups, Option, Order
from kit.exercises.answers.kinds.typed import Equation, Expression, Form, Number

__all__ = [
    "AnswerKind",
    "Choice",
    "Coins",
    "Equation",
    "Expression",
    "Form",
    "Groups",
    "Number",
    "Option",
    "Order",
    "Rugs",
    "Squares",
]
