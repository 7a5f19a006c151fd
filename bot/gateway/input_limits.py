"""What a command's option and a form's box both accept."""

from bot.rules.injury.damage import MAX_POINTS
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.sheet import MAX_DR, MAX_LEVEL, MAX_RANGE, MAX_SCORE
from bot.rules.timeline.clock import MAX_DAYS

MAX_LIST = 500
MAX_LONG_LIST = 4000

# The least and the most.
DAYS = 1, MAX_DAYS
DR = 0, MAX_DR
FATIGUE = -2 * MAX_SCORE, 2 * MAX_SCORE
LEVEL = 0, MAX_LEVEL
MODIFIER = -20, 20
POOL = 1, MAX_SCORE  # of HP, FP or energy
RANGE = 0, MAX_RANGE
WOUND_NUMBER = 1, 999_999
WOUND_POINTS = 0, MAX_POINTS
YARDS_FALLEN = 1, MAX_DICE
