"""The workspaces. Adding one is a panel and a line here."""

from typing import NamedTuple


class Workspace(NamedTuple):
    title: str
    factory: str
    groups: tuple[str, ...]
    """The parameter groups that come first, and open, while it is shown."""
    player_moves: bool = False


WORKSPACES = (
    Workspace("Play", "ui.play.workspace:PlayWorkspace", ("jump", "actions"), player_moves=True),
    Workspace(
        "Sticks", "ui.sticks.workspace:SticksWorkspace", ("left", "right", "triggers", "directions")
    ),
    Workspace("Combos", "ui.combos.workspace:CombosWorkspace", ("move", "combos")),
    Workspace("Devices", "ui.devices.workspace:DevicesWorkspace", ("triggers", "actions")),
)
