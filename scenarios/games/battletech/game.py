"""BattleTech's row in the registry."""

from ...game import Game
from .analysis.survey import BattleTechSurvey
from .answers import QUESTIONS
from .playtest.referee import BattleTechReferee
from .problems import battletech_problems
from .scenario import BattleTechScenario

BATTLETECH = Game(
    "BattleTech", BattleTechScenario, QUESTIONS, battletech_problems, BattleTechSurvey, BattleTechReferee
)
