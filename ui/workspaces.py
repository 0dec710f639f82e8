"""The workspaces. Adding one is a panel and a line here."""

from typing import NamedTuple


class Workspace(NamedTuple):
    title: str
    factory: str
    groups: tuple[str, ...]
    """The parameter groups that come first, and open, while it is shown."""
    examples: tuple[str, ...] = ()
    """Opening one of these example takes shows it."""
    player_moves: bool = False


WORKSPACES = (
    Workspace(
        "Play",
        "ui.play.workspace:PlayWorkspace",
        ("jump", "actions"),
        ("late-jump", "before-landing", "under-lock", "order-own", "order-skip", "order-wait"),
        player_moves=True,
    ),
    Workspace(
        "Sticks",
        "ui.sticks.workspace:SticksWorkspace",
        ("left", "right", "triggers", "directions"),
        ("worn-pad",),
    ),
    Workspace(
        "Combos",
        "ui.combos.workspace:CombosWorkspace",
        ("move", "combos"),
        ("fourth-forward", "overlap", "pre-input"),
    ),
    Workspace("Devices", "ui.devices.workspace:DevicesWorkspace", ("triggers", "actions")),
)
