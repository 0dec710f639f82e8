"""The level: gaps, a low ceiling, a hazard, a climb, high ledges and a drop back to the start."""

from math import floor

SOLID, HAZARD = "#", "^"
TILES = (
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..####........................#",
    "#.........###....####..........#",
    "#..............................#",
    "#......................####....#",
    "#..............................#",
    "#..............####..........###",
    "#..............####..........###",
    "#......................^...#####",
    "########....####################",
    "########....####################",
)
WIDTH, HEIGHT = len(TILES[0]), len(TILES)
START_X, START_Y = 2.5, 14.0


def touches(tile: str, left: float, top: float, right: float, bottom: float) -> bool:
    """Whether a box overlaps any tile of a kind. The side walls go on above and below."""
    columns = range(floor(left), floor(right) + 1)
    for row in range(floor(top), floor(bottom) + 1):
        tiles = TILES[row if 0 <= row < HEIGHT else 0]
        if any(tiles[min(max(column, 0), WIDTH - 1)] == tile for column in columns):
            return True
    return False
