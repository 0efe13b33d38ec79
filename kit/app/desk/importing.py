"""Taking in a class list: pasted or opened, then checked by the teacher before it is saved."""

from collections.abc import Callable, Sequence
from functools import partial

from kit.app.desk.parts import bar, dialogue, menu, submit, text_field
from kit.classroom import roster, sheets
from kit.classroom.names import name_from
from kit.classroom.roster import Layout, UnclearColumn
from kit.classroom.sheets import Rows
from kit.games import MalformedInput
from kit.games.inputs import MAX_TEXT
from kit.locales import _, ngettext
from kit.widgets.activity import Page
from kit.widgets.layout import choice, feedback, stepper
from kit.widgets.view import Node, Scene, button, el

_ROWS_SHOWN = 5
_COLUMNS_SHOWN = 20


class Importing:
    def __init__(
        self, page: Page, save: Callable[[str, Sequence[str]], None], close: Callable[[], None], *, is_new: bool = True
    ) -> None:
        """A class that `is_new` needs a name too."""
        self._page, self._save, self._close, self._is_new = page, save, close, is_new
        self._name, self._pasted = _("My class"), ""
        self._sheets: dict[str, Rows] = {}
        self._sheet = ""
        self._rows: Rows = []
        self._layout: Layout | None = None
        self._columns: list[int] = []
        self._skipped = 0
        self._left_out: set[int] = set()

    def scene(self) -> Scene:
        return self._taking() if not self._rows else self._previewing(self._layout) if self._layout else self._asking()

    def _taking(self) -> Scene:
        pasted = el("textarea", name="names", value=self._pasted, rows=8, spellcheck="false")
        label = _("Open a class list")
        file = el("input", type="file", action=self._open, data_limit=sheets.MAX_BYTES, aria_label=label)
        return dialogue(
            _("New class") if self._is_new else _("Add children"),
            text_field(_("Name of the class"), "name", self._name) if self._is_new else None,
            el("label.field.wide", el("span", _("Paste the names, one on each line")), pasted),
            bar(button(_("Cancel"), self._close), submit(_("Check these names"))),
            el("p.note", _("Or open an xlsx, CSV or text file. Only the names in it are kept.")),
            bar(
                el("label.button.file", label, file),
                button(_("Let children type their names"), self._save_empty) if self._is_new else None,
            ),
            action=self._paste,
        )

    def _keep_fields(self) -> None:
        self._pasted = self._page.typed.get("names", "")
        if self._is_new:
            self._name = name_from(self._page.typed.get("name", ""))

    def _save_empty(self) -> None:
        self._keep_fields()
        self._save(self._name, [])

    def _paste(self) -> None:
        self._keep_fields()
        if len(self._pasted) > MAX_TEXT:
            raise MalformedInput(_("The text is longer than {limit} characters.").format(limit=MAX_TEXT))
        self._take({"": sheets.rows_in(self._pasted)})

    def _open(self) -> None:
        self._keep_fields()
        self._take(sheets.sheets_in(self._page.upload))

    def _take(self, found: dict[str, Rows], title: str | None = None) -> None:
        title = title if title is not None and title in found else roster.likeliest(found)
        rows = roster.as_meant(found[title])
        try:
            roster.names_in(rows, layout := roster.layout_of(rows))
        except MalformedInput as error:
            # With several sheets, the teacher must get as far as the list of them.
            if not isinstance(error, UnclearColumn) and len(found) == 1:
                raise
            self._page.notice = "" if isinstance(error, UnclearColumn) else str(error)
            self._layout, self._columns, self._skipped = None, [], 0
        else:
            self._layout, self._left_out = layout, set()
        self._sheets, self._sheet, self._rows = found, title, list(rows)

    def _sheet_menu(self) -> Node | None:
        def choose() -> None:
            self._take(self._sheets, self._page.typed.get("sheet"))

        titles = {title: title for title in self._sheets}
        return menu(_("Sheet"), "sheet", titles, self._sheet, choose) if len(titles) > 1 else None

    def _asking(self) -> Scene:
        shown = self._rows[self._skipped :][:_ROWS_SHOWN]
        columns = (
            el(
                "button.button.option.column",
                (el("span", row[place][:30] or "\u00a0") for row in shown),
                action=partial(self._pick, place),
                type="button",
                key=str(place),
                aria_pressed=str(place in self._columns).lower(),
            )
            for place in range(len(self._rows[0]))[:_COLUMNS_SHOWN]
            if any(row[place] for row in self._rows)
        )
        return dialogue(
            _("Which column has the names?"),
            self._sheet_menu(),
            el("p", _("If names are in two columns, tap the first name's, then the family name's.")),
            el(".columns", columns),
            stepper(
                _("Heading rows to skip"), self._skipped, range(len(self._rows)), partial(setattr, self, "_skipped")
            ),
            bar(
                button(_("Back"), self._rows.clear),
                button(_("Check these names"), self._use if self._columns else None, "main"),
            ),
        )

    def _pick(self, place: int) -> None:
        self._columns = (
            [it for it in self._columns if it != place] if place in self._columns else [*self._columns, place]
        )

    def _use(self) -> None:
        roster.names_in(self._rows, layout := Layout((tuple(self._columns),), self._skipped))
        self._layout, self._left_out = layout, set()

    def _previewing(self, layout: Layout) -> Scene:
        listed = roster.names_in(self._rows, layout)
        names = [name for place, name in enumerate(listed) if place not in self._left_out]

        def chip(place: int) -> Node:
            flip = partial(self._left_out.symmetric_difference_update, [place])
            return el("li", choice(listed[place], place not in self._left_out, flip), key=str(place))

        twice = _("Some children share a name. Each gets a number, and you can rename them later.")
        other = button(_("Use another column"), partial(self._ask, layout)) if self._rows[0][1:] else None
        count = ngettext("Save {count} name", "Save {count} names", len(names)).format(count=len(names))
        return dialogue(
            _("Are these the children?"),
            self._sheet_menu(),
            el("p", _("Tap a name to leave it out. If letters look wrong, go back and paste the names.")),
            el("ul.chips.listed", map(chip, range(len(listed)))),
            feedback(twice if len(set(names)) < len(names) else ""),
            bar(
                button(_("Back"), self._rows.clear),
                other,
                button(count, partial(self._save, self._name, names) if names else None, "main"),
            ),
        )

    def _ask(self, layout: Layout) -> None:
        self._layout, self._columns, self._skipped = None, [], layout.start
