from golfcards.core.messages import Text
from golfcards.core.teaching import Lesson, step

_STEPS = (
    step(Text("Twins"), Text("Click both 7s."), "pair 7H 7C"),
    step(Text("Strokes"), Text("Each card left at the end is a stroke.")),
)
LESSONS = (Lesson("7H 7C 2S 2D", _STEPS),)
