"""The rules of board and card games, with bots, records, words, and batches to train on.

>>> state = State("ttt")
>>> while not state.over:
...     state.apply(Bot("hard").choose(state))
>>> state.scores
[0.0, 0.0]

Only Batch needs NumPy. The adapters, `libgames.gymnasium` and `libgames.pettingzoo`, need the
packages that they are named for.
"""

import importlib
from typing import TYPE_CHECKING

from ._batch import Batch
from ._error import Error
from ._ids import register_with_gymnasium as _register_with_gymnasium
from ._native import (
    IDLE, RESTART, VERSION as _VERSION, Bot, Dictionary, Record, State, Voice, catalog, languages,
    load
)
from ._results import Evaluation, Judgement, Part, Step, Viewer
from ._serve import serve

__all__ = ["IDLE", "RESTART", "Batch", "Bot", "Dictionary", "Error", "Evaluation", "Judgement",
           "Part", "Record", "State", "Step", "Viewer", "Voice", "catalog", "languages", "load",
           "serve"]
__version__: str = _VERSION

_register_with_gymnasium()

if TYPE_CHECKING:
    from . import gymnasium as gymnasium, pettingzoo as pettingzoo  # noqa: F401
else:
    def __getattr__(name: str) -> object:
        if name in ("gymnasium", "pettingzoo"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
