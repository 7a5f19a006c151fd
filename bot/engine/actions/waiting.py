"""The name by which the buttons import this ruling."""

from bot.engine.actions.rulings import OverruleWaiting

__all__ = ["OverruleWaiting"]
