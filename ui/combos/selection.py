"""The move that the workspace's panels are about."""

from core.preset.model import Move
from core.ticks import tick_at
from ui.bench import Bench

NO_MOVES = "This preset has no moves yet. Add one on the left, or open the built-in fighter preset."


def selected_move(bench: Bench) -> Move | None:
    """The first move, until another is selected."""
    moves, name = bench.preset.moves, bench.session.selected_move
    return next((move for move in moves if move.name == name), moves[0] if moves else None)


def select_move(bench: Bench, name: str) -> None:
    bench.session.selected_move = name
    bench.publish()


def cursor_tick(bench: Bench, tick_hz: int) -> int:
    return tick_at(bench.session.playhead.t_us, tick_hz)
