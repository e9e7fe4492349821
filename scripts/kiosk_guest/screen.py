"""The displays that a guest can have."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    turned: bool = False
    """The panel stands on its left edge, and the picture is turned clockwise to make up for it."""

    @property
    def size(self) -> tuple[int, int]:
        """As a visitor sees it."""
        return (self.height, self.width) if self.turned else (self.width, self.height)

    def on_panel(self, point: Point) -> Point:
        """Turns a visitor's pixel into fractions of the panel's own width and height."""
        across, down = point[0] / self.size[0], point[1] / self.size[1]
        if not (0 <= across <= 1 and 0 <= down <= 1):
            raise ValueError(f"{point} is off a screen of {self.size}")
        return (1 - down, across) if self.turned else (across, down)


SCREENS = {
    "landscape": Screen(1280, 720),
    "portrait": Screen(720, 1280),
    "rotated": Screen(1280, 720, turned=True),
}
