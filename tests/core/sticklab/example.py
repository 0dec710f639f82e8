"""Makes the example take. To write it again: `python -m tests.core.sticklab.example`."""

from core.sticklab.routine import circle, flick, leave, perform, pull, tap
from core.sticklab.wear import WORN_PAD
from core.take.model import Header, Take
from workbench.take_files import EXAMPLES_FOLDER, write_take

PATH = EXAMPLES_FOLDER / "worn-pad.jsonl"
ABOUT = (
    "This pad is left alone, circled, flicked, pulled and tapped. Its left stick rests off centre, "
    "falls short of the rim, and springs past the centre when let go. Measure gives the numbers, "
    "and Recommend the deadzone that suits them."
)


def example_take():
    header = Header(1, 60, title="A worn pad", about=ABOUT, source="simulated")
    phases = (leave(2.2), circle(1.6), leave(0.3), flick(), pull(), tap(5))
    return Take(header, perform(WORN_PAD, phases))


if __name__ == "__main__":
    write_take(PATH, example_take())
