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

from ._arguments import Viewer
from ._batch import Batch, Step
from ._bot import Bot, serve
from ._error import Error
from ._evaluation import Evaluation, Judgement
from ._games import load
from ._native import lib as _lib
from ._record import Record
from ._state import Part, State
from ._voice import Voice, catalog, languages

__all__ = ["Batch", "Bot", "Error", "Evaluation", "Judgement", "Part", "Record", "State", "Step",
           "Viewer", "Voice", "catalog", "languages", "load", "serve"]
__version__: str = _lib.games_version().decode()

if TYPE_CHECKING:
    from . import gymnasium as gymnasium, pettingzoo as pettingzoo  # noqa: F401
else:
    def __getattr__(name: str) -> object:
        if name in ("gymnasium", "pettingzoo"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
