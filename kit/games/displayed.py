"""Lets a part of a game show itself in a notebook. The picture is fetched only then, so the rules need no art."""


class Displayed:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        from kit.pictures.things import picture_of

        return picture_of(self).to_svg()
