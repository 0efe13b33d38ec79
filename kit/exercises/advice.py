"""What each named mistake is called for a teacher, and what to try next. Many skills share a mistake."""

from typing import NamedTuple

from kit.locales import _


class Advice(NamedTuple):
    title: str
    remedy: str


def advice_on(mistake: str) -> Advice:
    own = _("A mistake that you listed"), _("Show the example, and ask how someone might get that answer.")
    return Advice(*_advice().get(mistake, own if mistake.startswith("mistake-") else (mistake, own[1])))


def _advice() -> dict[str, tuple[str, str]]:
    return {
        "lost-carry": (
            _("Lost the carried ten"),
            _("Jump to the next ten first. Ask whether adding can make a total smaller."),
        ),
        "off-by-one": (
            _("Out by one when counting on"),
            _("Walk it on a floor line. The first step lands on the next number."),
        ),
        "last-card-left-out": (_("Left a card out"), _("Have each card turned over as it is added.")),
        "gave-total": (
            _("Gave the total, not the missing part"),
            _("Put their answer back into the question, and add up together."),
        ),
        "card-used-twice": (_("Used a card twice"), _("Move each card away once it is in a ten.")),
        "added-instead": (
            _("Added instead of taking away"),
            _("Have them point the way of the jump before they count."),
        ),
        "smaller-from-larger": (
            _("Took the smaller digit from the larger"),
            _("Jump back to the ten first. Ask whether taking away can make a total grow."),
        ),
        "one-food-only": (
            _("Took a minus from its own food only"),
            _("Cover the pictures, and work with the numbers alone."),
        ),
        "lost-wrong-card": (_("Lost the wrong card"), _("Build a real stack, a card at a time, and lift off the top.")),
        "subtracted-lost-minus": (
            _("Subtracted a lost minus card"),
            _("Add up the cards that are left, and compare with the total before."),
        ),
        "robbed-the-richest": (_("Robbed whoever has most"), _("Ask which card they would be handed.")),
        "ignored-the-minus": (_("Missed the minus sign"), _("Read each top card aloud, with its sign.")),
        "took-the-biggest-card": (
            _("Took the biggest card without comparing"),
            _("Write down everybody's total after each possible theft."),
        ),
        "plus-two": (_("Added 2 instead of doubling"), _("Lay the total out in counters, then lay the same again.")),
        "doubled-once": (_("Doubled only once"), _("Turn over one Double for each doubling.")),
        "times-six": (_("Took three Doubles for × 6"), _("Fold a sheet three times, and count its parts.")),
        "doubled-midway": (_("Doubled before the end"), _("Put Doubles to one side until the other cards are added.")),
        "brackets-left-out": (
            _("Left the brackets out"),
            _("Ring all that is doubled, then turn the ring into brackets."),
        ),
        "started-from-claim": (_("Started from the claim"), _("Ask what is really in the basket.")),
        "penalty-not-doubled": (
            _("Did not double the penalty"),
            _("Lay out two copies of the receipt, and count the penalties."),
        ),
        "bonus-doubled": (_("Doubled the bonus"), _("Hand over the bonus only after the doubling is done.")),
        "bonus-left-out": (_("Left the bonus out"), _("Tick off each line of the receipt as it is used.")),
        "wrong-inverse": (
            _("Used the sign in view, not its inverse"),
            _("Tell the story backwards: what undoes the last card?"),
        ),
        "forgot-the-double": (_("Did not undo the Double"), _("Undo the last thing first: halve, then go on.")),
        "swapped-letter-and-number": (
            _("Swapped the letter and the number"),
            _("Slide one finger down from the letter, and one along from the number."),
        ),
        "rows-from-the-bottom": (
            _("Counted rows from the bottom"),
            _("Read the numbers on the board's edge aloud, from the top."),
        ),
        "counted-start": (
            _("Counted the starting square"),
            _("Say “zero” on the start, and count moves, not squares."),
        ),
        "own-left": (
            _("Used their own left, not Assam's"),
            _("Stand up and face as he does, or turn the tablet round."),
        ),
        "last-turn-left-out": (_("Left a turn out"), _("Turn a pencil on the desk once for each turn.")),
        "counted-arc": (_("Counted the arc as a step"), _("Slide round the arc in silence, and count only squares.")),
        "counted-rugs": (_("Counted rugs, not squares"), _("Put a counter on each square, then count the counters.")),
        "counted-covered": (
            _("Counted covered squares"),
            _("Lay two paper rugs across each other, and touch only what shows."),
        ),
        "joined-corners": (
            _("Joined squares at a corner"),
            _("Slide a counter. It can cross an edge, but not a point."),
        ),
        "neighbours-only": (_("Stopped at the nearest squares"), _("Ask each counted square: who is next to you?")),
        "whole-colour": (_("Took every square of the colour"), _("Draw a fence round the region before counting.")),
        "counted-squares": (_("Counted squares, not regions"), _("Ring each region, then count the rings.")),
        "added-sides": (_("Added the sides"), _("Colour the rectangle row by row, and count in rows.")),
        "fence-for-area": (
            _("Gave the perimeter for the area"),
            _("Lay string round it and counters inside. Which is asked for?"),
        ),
        "whole-rectangle": (_("Filled in the missing corner"), _("Point to the bare corner, then take it away.")),
        "overlap-twice": (
            _("Counted the overlap twice"),
            _("Use two colours, and look at the squares that have both."),
        ),
        "area-for-fence": (
            _("Gave the area for the perimeter"),
            _("Lay string round it and counters inside. Which is asked for?"),
        ),
        "inner-edges": (_("Counted edges inside the region"), _("Ask whether a sheep would need a fence there.")),
        "border-squares": (
            _("Counted border squares, not edges"),
            _("Put a matchstick on each outside edge. A corner square needs two."),
        ),
        "left-out-bridge": (_("Forgot the new rug's squares"), _("Lay the rug first, then count the region afresh.")),
        "one-side-only": (_("Joined one side only"), _("Look all round the new rug, edge by edge.")),
        "loop-splits": (_("Thought that one cut splits a loop"), _("Cut a loop of string once, and hold it up.")),
        "counted-coins": (_("Counted coins, not their worth"), _("Swap each 5 for five 1s, and count again.")),
        "fine-left-out": (_("Did not take the fine off"), _("Act it out, with one child as the seller.")),
        "left-out-rugs": (
            _("Left the squares out of the score"),
            _("Put a counter on each square, and add them to the coins."),
        ),
        "one-face-each": (
            _("Gave each number one face"),
            _("Unfold a paper die, and find the numbers that come twice."),
        ),
        "equally-likely": (
            _("Took all numbers as equally likely"),
            _("Roll 30 times and tally. Then look at the six faces."),
        ),
        "counted-faces": (_("Gave a count, not a fraction"), _("Ask: so many faces, out of how many?")),
        "worst-case": (_("Went by the worst case"), _("Play the same turn six times, and share out the cost.")),
        "not-shared": (_("Did not divide by six"), _("Ask how many turns that sum pays for.")),
    }
