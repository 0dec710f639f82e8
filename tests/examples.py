"""Scripts the playground's example takes. `python -m tests.examples` writes them again."""

from core.engine import Engine
from core.events import Event, Kind
from core.playground.body import Body, Physics
from core.playground.game import BODY, Game
from core.preset.paths import Change, with_changes
from core.take.model import Header, Take
from core.ticks import tick_time
from workbench.preset_files import built_in_preset
from workbench.take_files import EXAMPLES_FOLDER, write_take

RIGHT, LEFT, JUMP, DASH, SHOOT = "ArrowRight", "ArrowLeft", "Space", "KeyK", "KeyJ"


class Player:
    """Plays the real playground by script."""

    def __init__(self, preset, **start):
        self.game = Game(Engine(preset), Body(**start), Physics())
        self.tick = 0
        self.lines = []
        self.due = []
        self.lines.append(Event(0, Kind.FACT, BODY, 0.0, self.body.x, self.body.y))

    @property
    def body(self):
        return self.game.body

    def set(self, control, value, ticks_from_now=0):
        """Input comes a little before the tick that sees it, as a person's does."""
        t_us = tick_time(self.tick + ticks_from_now + 1, self.game.engine.preset.tick_hz) - 4000
        self.due.append(Event(t_us, Kind.CONTROL, control, float(value)))
        return self

    def press(self, control, hold_ticks=5):
        return self.set(control, 1).set(control, 0, hold_ticks)

    def wait(self, ticks):
        for _ in range(ticks):
            self.tick += 1
            now_us = tick_time(self.tick, self.game.engine.preset.tick_hz)
            events = sorted((e for e in self.due if e.t_us <= now_us), key=lambda e: e.t_us)
            self.due = [event for event in self.due if event.t_us > now_us]
            self.lines += self.game.step(self.tick, events).lines
        return self

    def until(self, condition):
        for _ in range(1000):
            if condition(self.body):
                return self
            self.wait(1)
        raise AssertionError(f"the script is stuck at {self.body}")

    def until_airborne(self):
        return self.until(lambda body: not body.grounded)

    def until_grounded(self):
        return self.until(lambda body: body.grounded)

    def leap(self, key, from_x, to_x, land=True):
        """Runs to one place, jumps, and steers as far as another."""
        sign = 1 if key == RIGHT else -1
        self.set(key, 1).until(lambda body: body.x * sign > from_x * sign).press(JUMP, 18)
        self.wait(2).until(lambda body: body.x * sign > to_x * sign).set(key, 0)
        return self.until_grounded().wait(12) if land else self

    def take(self, title, about):
        preset = self.game.engine.preset
        return Take(Header(1, preset.tick_hz, title, about, "scripted", True, preset), self.lines)


def first_run():
    player = Player(built_in_preset("balanced")).wait(15).set(RIGHT, 1).until_airborne()
    player.wait(7).press(JUMP, 22).until(lambda body: body.y > 22).set(RIGHT, 0).until_grounded()
    player.wait(10).set(RIGHT, 1).until_airborne().wait(2).press(JUMP, 22).wait(5).until_grounded()
    player.until(lambda body: body.x > 15).press(DASH).wait(10).leap(RIGHT, 21.2, 25)
    player.leap(RIGHT, 26, 27.3, land=False).until(lambda body: body.vy > 0)
    player.wait(6).press(JUMP).until_grounded().wait(15).leap(RIGHT, 28, 29.5)
    player.leap(LEFT, 29, 26).leap(LEFT, 23.5, 20).press(SHOOT).wait(8).press(JUMP, 8).wait(45)
    return player.take(
        "A first run",
        "The game ate two of these jumps. Press ] to go to one and read why, then drag Coyote "
        "time or Buffer and watch it change. Or just play.",
    )


def late_jump():
    preset = built_in_preset("strict")
    player = Player(preset).wait(20).set(RIGHT, 1).until_airborne().wait(8)
    t_us = tick_time(player.tick - 8, 60) + 140_000
    player.due += [
        Event(t_us, Kind.CONTROL, JUMP, 1.0),
        Event(t_us + 350_000, Kind.CONTROL, JUMP, 0.0),
    ]
    player.until(lambda body: body.y > 20)
    return player.take(
        "Jump: 140 ms after a ledge",
        "Jump is pressed 140 ms after the last grounded tick. It is late under strict, and still "
        "late under forgiving's 120 ms. Try each from the Preset button: deepnight's 150 ms "
        "catches it. Select the press to see its ghost.",
    )


def before_landing():
    player = (
        Player(built_in_preset("strict")).wait(20).press(JUMP, 20).wait(34).press(JUMP, 2).wait(50)
    )
    return player.take(
        "Jump: a press before landing",
        "The second jump is tapped just before landing, and strict keeps nothing. Raise jump's "
        "Buffer until it fires. The ghost makes a short hop, as the tap is over by then.",
    )


def under_lock():
    player = Player(built_in_preset("forgiving"), x=21.0).wait(20).set(RIGHT, 1)
    player.until(lambda body: body.pose).set(RIGHT, 0).wait(15).press(JUMP, 25).wait(70)
    return player.take(
        "Jump: a press under a lock",
        "The spikes lock control for 450 ms, and jump is pressed in the middle. It queues, but "
        "expires before the lock ends. Select it and apply the buffer that it needed.",
    )


def blocking(order, about):
    changes = [Change(("actions", name, "order"), "wait") for name in ("jump", "shoot")]
    changes += [Change(("actions", "dash", "order"), order), Change(("name",), f"order-{order}")]
    changes.append(Change(("actions", "jump", "buffer_ms"), 600))
    player = Player(with_changes(built_in_preset("forgiving"), changes)).wait(20).press(JUMP, 20)
    player.wait(22).press(JUMP, 30).wait(3).press(DASH).wait(85)
    lead = "A jump waits in the shared queue for the landing, and dash is pressed behind it. "
    return player.take(f"Queue order: {order}", lead + about)


EXAMPLES = {
    "first-run": first_run,
    "late-jump": late_jump,
    "before-landing": before_landing,
    "under-lock": under_lock,
    "order-wait": lambda: blocking(
        "wait", "Under wait, dash expires unfired. Open Queue at the dash to see the line."
    ),
    "order-skip": lambda: blocking(
        "skip", "Under skip, dash fires and drops the jump. Try dash's Queue order at own."
    ),
    "order-own": lambda: blocking(
        "own", "With a queue of its own, dash fires and so does the jump. Try it at wait."
    ),
}

if __name__ == "__main__":
    for name, script in EXAMPLES.items():
        write_take(EXAMPLES_FOLDER / f"{name}.jsonl", script())
