"""The ids of gymnasium.make, which are registered once Gymnasium is imported, and no sooner."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The options stand apart from the spec, so that a caller's can replace them.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "TicTacToe": {"spec": "ttt"},
    "Mnk": {"spec": "mnk"},
    "FourInARow": {"spec": "mnk", "width": 7, "height": 6, "line": 4, "gravity": True},
    "FiveInARow": {"spec": "mnk"},
    "Hangman": {"spec": "hangman"},
    "Battleship": {"spec": "battleship"},
    "Bang": {"spec": "bang"},
}


def register(id: str, spec: str, **defaults: Any) -> None:
    """Gives a spec an id, such as "Nim-v0", for gymnasium.make and gymnasium.make_vec."""
    import gymnasium
    gymnasium.register(id, "libgames.gymnasium:Env", kwargs={"spec": spec, **defaults},
                       vector_entry_point="libgames.gymnasium:VectorEnv")


def _register_built_in() -> None:
    for name, arguments in _BUILT_IN.items():
        register(f"libgames/{name}-v0", **arguments)


class _Loader:
    """Gymnasium's own loader, followed by the registration."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register_built_in()


class _Finder:
    """Waits for the import of Gymnasium, which has had no plug-ins since 1.0."""

    def find_spec(self, name: str, path: Any = None,
                  target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
            spec: Any = hasattr(finder, "find_spec") and finder.find_spec(name, path, target)
            if spec:
                spec.loader = spec.loader and _Loader(spec.loader)
                return spec  # type: ignore[no-any-return]
        return None


def register_with_gymnasium() -> None:
    if hasattr(sys.modules.get("gymnasium"), "register"):
        _register_built_in()
    else:
        sys.meta_path.insert(0, _Finder())
