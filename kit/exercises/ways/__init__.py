"""The ways to answer. Whatever a child does, the answer is text, which its way reads into a value."""

from kit.exercises.ways.board import Rugs, Squares
from kit.exercises.ways.picked import Choice, Coins, Groups, Option, Order
from kit.exercises.ways.typed import Equation, Expression, Form, Number
from kit.exercises.ways.way import Way

__all__ = [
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
    "Way",
]
