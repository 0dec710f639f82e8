"""What Help shows."""

HELP = """\
Fix an eaten jump
  1. Play: the arrows run, Space jumps, K dashes and J shoots. It is all recorded.
  2. Press ] to go to a lost press. The line above the timeline says why it was lost.
  3. Click the button beside it, or drag Coyote time or Buffer. The take is judged again.
  4. Sweep shows the smallest windows that rescue most near misses, and what they cost.

Separate two moves
  Take > Examples has a fireball that overlaps an uppercut. In Combos, select an attempt to see
  why each near move did not fire, and apply the value that it needed.

Choose a deadzone
  In Sticks > Measure, start the test, then press Apply all under Recommend. With no pad, press
  Play the worn pad, or use View > On-screen pad.

Get it into a game
  File > Export JSON writes the preset, and Export to writes C#, Unity or Godot files.
  File > Import reads Unity, Godot and M.U.G.E.N files. Take > Follow a game judges your game's log.

Timeline
  Wheel: zoom. Drag: pan. Shift-drag: measure, then Trim. Click: select. Drag the ruler: scrub.
  Solid marks fired: ● direct  ◐ buffered  ◆ coyote  ▲ air
  Hollow marks were lost: ▷ late  ◁ early  □ blocked  ▽ discarded  × missed

Keyboard
  Bound keys always reach the game, except in a text field. After Tab they also work the control
  that has the focus; Escape or a click ends that. F5 resets the playground, and F7 switches sides
  in Combos. The menus list the other shortcuts.
"""
