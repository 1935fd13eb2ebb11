"""Where the rules of `line_art` are not enough: mostly faces that need a smile."""


class Touch:
    """``lines`` and ``spots`` are path data, stroked and filled over the picture.

    The others number its pieces in painting order, and say how they are painted.
    """

    def __init__(
        self,
        lines: str = "",
        spots: str = "",
        *,
        outlined: tuple[int, ...] = (),
        solid: tuple[int, ...] = (),
        left_out: tuple[int, ...] = (),
    ) -> None:
        self.added = {way: data for way, data in (("line", lines), ("solid", spots)) if data}
        self.ways = {"outlined": outlined, "solid": solid, "left out": left_out}


TOUCHES = {
    "penguin": Touch(
        "M880 730C940 660 1108 660 1168 730C1120 790 1070 850 1024 870C978 850 928 790 880 730Z",
        left_out=(3,),
    ),
}
