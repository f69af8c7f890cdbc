"""Warpath's row in the registry."""

from ...game import Game
from .analysis.survey import WarpathSurvey
from .answers import QUESTIONS
from .playtest.referee import WarpathReferee
from .problems import warpath_problems
from .scenario import WarpathScenario

WARPATH = Game("Warpath", WarpathScenario, QUESTIONS, warpath_problems, WarpathSurvey, WarpathReferee)
