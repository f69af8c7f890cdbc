"""What an open table gives the shared code. With no dice, it has no playtest and no orders."""

from ...game import Game
from .missions import OpenGround
from .problems import open_problems
from .questions import COMMANDS, QUESTIONS
from .scenario import OpenScenario
from .survey import OpenSurvey

GAME = Game(
    "Open table", OpenScenario, QUESTIONS, open_problems, OpenSurvey, commands=COMMANDS, ground=OpenGround()
)
