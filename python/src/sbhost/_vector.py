"""Many games, stepped in one call."""

from __future__ import annotations

import base64
import operator
import os
import warnings
import weakref
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import NAMES, Arrays, inline
from ._batch import Batch
from ._delivery import Delivery
from ._errors import Error

Deck = str | os.PathLike[str]
Decks = Deck | tuple[Deck, Deck] | Iterable[Deck | tuple[Deck, Deck]]


@dataclass(frozen=True, eq=False)
class Step(Arrays):
    """Each env's next decision, and how its last action went. Where a game has ended, the decision is the next game's first."""

    seat: NDArray[np.int8]
    """Who decides: 0 went first."""
    player: NDArray[np.int8]
    """Who decides: 0 has the first deck of the pairing. A built-in opponent is player 1."""
    reward: NDArray[np.float32]
    """For the seat that took the last action: 1 if the game has ended in its win, -1 in its loss, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """The game has ended by the rules."""
    truncated: NDArray[np.bool_]
    """The game was stopped at a cap, and nobody lost."""
    game: NDArray[np.int64]
    """The number of the game that the decision is in."""
    pairing: NDArray[np.int64]
    """Its decks, as an index of `VectorEnv.pairings`."""
    final: Arrays | None = None
    """Only the games that have just ended, in the order of their envs, as the seat that took the last action sees them."""
    advice: NDArray[np.int64] | None = None
    """On request, the action that `bot`'s rules of thumb would take."""
    hidden: NDArray[np.int16] | None = None
    """On request, [decision, card, column]: the cards that the seat cannot see. They are for a critic, never for a policy."""
    final_hidden: NDArray[np.int16] | None = None
    """The same for `final`."""


class VectorEnv:
    """Many games of Pauper that each wait for an action. Picks that are forced are taken, and a game that ends starts again.

    `decks` is an id, a file or "metagame" for mirrors, a tuple with one for each player, or a list of those, from which each
    game draws. `opponent` is "self" or a built-in bot. `threads=0` uses all cores. `max_objects` and `max_actions` fix the
    arrays' shapes, which otherwise fit each step.
    """

    pairings: list[tuple[str, str]]
    """The decks of players 0 and 1 that the games draw from."""

    def __init__(
        self,
        num_envs: int,
        *,
        decks: Decks | None = None,
        opponent: str = "self",
        seed: int | str | None = None,
        threads: int = 1,
        max_decisions: int | None = None,
        max_objects: int | None = None,
        max_actions: int | None = None,
        advice: bool = False,
        hidden: bool = False,
    ) -> None:
        if not isinstance(opponent, str):
            raise TypeError(f'opponent is "self" or the name of a built-in bot, not {opponent!r}')
        self.num_envs = _whole("num_envs", num_envs)
        caps = {"max_decisions": max_decisions, "max_objects": max_objects, "max_actions": max_actions}
        self._options = {
            "num_envs": self.num_envs, "decks": _entries(decks), "opponent": opponent, "threads": _whole("threads", threads),
            "advice": bool(advice), "hidden": bool(hidden), **{name: _whole(name, cap) for name, cap in caps.items() if cap is not None},
        }
        self._seed, self._closed = _seed(seed), False
        self._open()

    def _open(self) -> None:
        self._batch, self._started = Batch(), False
        self._delivery = Delivery(self._batch)
        self._close_batch = weakref.finalize(self, self._batch.close)
        try:
            self.pairings = [(first, second) for first, second in self._batch.call(op="open", options=self._options)["pairings"]]
        except BaseException:
            self._close_batch()
            raise

    def reset(self, *, seed: int | str | None = None) -> Step:
        """Start a new game in each env: the first ones of a seed, or without one the next ones."""
        if self._closed:
            raise Error("the environment is closed")
        if seed is not None:
            self._seed, self._started = _seed(seed), False
        if self._batch.child.failure:
            self._close_batch()
            self._open()
        step = self._ask(op="skip") if self._started else self._ask(op="reset", seed=self._seed)
        self._started = True
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. If one is not offered, ValueError names the game and none moves."""
        picks = np.asarray(actions)
        if picks.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), one for each env, not {picks.shape}")
        if picks.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {picks.dtype}")
        return self._ask(op="step", actions=base64.b64encode(picks.astype("<i8", copy=False).tobytes()).decode())

    def _ask(self, **request: object) -> Step:
        answer, fetched = self._delivery.fetch(**request)
        arrays: dict[str, Any] = fetched
        if "final_state" in arrays:
            arrays["final"] = Arrays(*(arrays.pop(f"final_{name}") for name in NAMES))
        if "outgrown" in answer:
            warnings.warn(f"{answer['outgrown']}, and was truncated", stacklevel=3)
        return Step(**arrays)

    def look(self, game: int, player: int) -> Arrays:
        """Return an env's running game, or the one before it, as either player sees it. It has actions if that player is asked."""
        return inline(self._batch.call(op="look", game=_whole("game", game), player=_whole("player", player)))

    def save(self, game: int, path: str | os.PathLike[str]) -> None:
        """Write an env's running game, or the one before it, as a record for `sbhost view`. The path ends in .sbrec."""
        self._batch.call(op="save", game=_whole("game", game), path=os.path.abspath(path))

    def close(self) -> None:
        self._closed = True
        self._close_batch()
        self._delivery.release()

    def __enter__(self) -> VectorEnv:  # noqa: PYI034  # Python 3.10 has no Self
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> Any:
        raise TypeError("a VectorEnv cannot be copied or pickled, since its games live in a child process; make a new one")


def _whole(name: str, number: Any) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an integer, not {number!r}")
    if abs(whole := operator.index(number)) >= 1 << 63:
        raise ValueError(f"{name} is out of range: {whole}")
    return whole


def _seed(seed: Any) -> str:
    if seed is not None and not isinstance(seed, str) and not hasattr(seed, "__index__"):
        raise TypeError(f"seed must be an integer or text, not {seed!r}")
    return "" if seed is None else seed if isinstance(seed, str) else str(operator.index(seed))


def _entries(decks: Any) -> list[list[str]] | None:
    if decks is None:
        return None
    try:
        listed = [decks] if isinstance(decks, (str, os.PathLike, tuple)) else decks
        return [[os.fsdecode(deck) for deck in (entry if isinstance(entry, (tuple, list)) else [entry])] for entry in listed]
    except TypeError:
        raise TypeError(f"decks is an id or a file, a tuple of two, or a list of those, not {decks!r}") from None
