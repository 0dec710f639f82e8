"""`feelbench simulate`: try a preset's moves with a simulated player."""

from argparse import ArgumentParser, Namespace
from typing import Any

from core.combos.drill import drill
from core.combos.simulation import PLAYER_RANGES, WINDOWS, Player, Simulation, window_path
from core.errors import InputError, did_you_mean, printable, quoted
from core.preset.model import Preset
from core.preset.paths import path_text, value_at
from core.review.reviewer import review_take
from ui.cli.arguments import PRESET_HELP, add_set_option, take_path, with_set_option
from ui.cli.tables import print_json, print_table
from workbench.preset_files import find_preset
from workbench.take_files import read_take

EXAMPLES = """
  feelbench simulate fighter
  feelbench simulate fighter --move uppercut --window total_ms --gap-ms 120 --spread-ms 50
  feelbench simulate fighter --move fireball --fit drill.jsonl --json
"""

_PLAYER_HELP = {
    "gap_ms": "the mean time between steps",
    "spread_ms": "its standard deviation",
    "tries": "tries at each move",
    "seed": "the same seed gives the same results",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("preset", metavar="PRESET", help=PRESET_HELP)
    parser.add_argument("--move", help="only this move, and its success against a window's size")
    parser.add_argument(
        "--window", choices=WINDOWS, default=WINDOWS[0], help="the window to vary for --move"
    )
    for name, text in _PLAYER_HELP.items():
        default = Player._field_defaults[name]
        option = f"--{name.replace('_', '-')}"
        help_text = f"{text} (default {default:g})"
        parser.add_argument(option, type=int, default=default, metavar="N", help=help_text)
    parser.add_argument(
        "--fit", metavar="TAKE", help="take gap and spread from the tries at --move in a take"
    )
    add_set_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    preset = with_set_option(find_preset(args.preset), args)
    if not preset.moves:
        raise InputError(f"{args.preset}: has no moves to simulate")
    move = None if args.move is None else _known_move(preset, args.move)
    player = _player(args, preset, move)
    simulation = Simulation(preset, player)
    mashing = simulation.mashing()
    outcomes = [simulation.outcomes(name) for name in ([move] if move else mashing)]
    curve = simulation.success_curve(move, args.window) if move else []
    if args.json:
        report: dict[str, Any] = {"simulated": True, "player": player._asdict()}
        report["moves"] = [
            {
                "move": each.move,
                "success_percent": each.percent,
                "fired": [{"move": name, "tries": n} for name, n in each.counts.most_common()],
                "mashed_per_minute": mashing[each.move],
            }
            for each in outcomes
        ]
        report["window"] = move and path_text(window_path(move, args.window))
        report["curve"] = [{"window_ms": ms, "success_percent": share} for ms, share in curve]
        print_json(report)
        return 0
    print(player.label, end="\n\n")
    print_table(
        ("intended", "success %", "mashed a minute", "came out instead"),
        [(each.move, each.percent, mashing[each.move], each.instead) for each in outcomes],
    )
    if move:
        path = window_path(move, args.window)
        print(f"\nSimulated success against {printable(path_text(path))}:")
        now = value_at(preset, path)
        print_table(("ms", "success %", ""), [(*p, "now" * (p[0] == now)) for p in curve])
    return 0


def _known_move(preset: Preset, name: str) -> str:
    names = {move.name.casefold(): move.name for move in preset.moves}
    if name.casefold() not in names:
        raise InputError(f"--move: unknown move {quoted(name)}{did_you_mean(name, names.values())}")
    return names[name.casefold()]


def _player(args: Namespace, preset: Preset, move: str | None) -> Player:
    for name, (least, most) in PLAYER_RANGES.items():
        if not least <= getattr(args, name) <= most:
            raise InputError(f"--{name.replace('_', '-')}: must be from {least} to {most}")
    player = Player(args.gap_ms, args.spread_ms, args.seed, args.tries)
    if args.fit is None:
        return player
    if move is None:
        raise InputError("--fit: add --move, to say which move the take practises")
    review = review_take(read_take(take_path(args.fit)), preset)
    if fitted := drill(review, move, tries=None).fitted(player):
        return fitted
    raise InputError(f"{args.fit}: has too few tries at {quoted(move)} to fit a player to")
