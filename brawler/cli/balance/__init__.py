"""`brawler balance`"""

from brawler.cli.balance.command import balance

__all__ = ["balance"]
