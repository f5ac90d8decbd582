"""Brawler as a PettingZoo environment. It needs the `env` extra."""

try:
    from brawler.env.environment import BrawlerEnv as parallel_env  # noqa: N813
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ImportError('brawler.env needs its extra: pip install ".[env]"') from error

__all__ = ["parallel_env"]
