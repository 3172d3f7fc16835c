"""Serves many callers with one trip to the database, which costs far more than a row does."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Q = TypeVar("Q")
A = TypeVar("A")

# Keeps a trip short, and the stall while its callers all go on at once.
_LARGEST_BATCH = 250


class Batches(Generic[Q, A]):
    """Whoever asks during one trip goes on the next, so no answer is older than its question.

    `answer_all` gives an answer or an exception for each question, in their order. After a trip
    comes a rest as long as it took, up to `most_rest` seconds, so that the next one is fuller.
    """

    def __init__(
        self,
        answer_all: Callable[[list[Q]], Awaitable[Sequence[A | Exception]]],
        most_rest: float = 0,
    ) -> None:
        self._answer_all = answer_all
        self._most_rest = most_rest
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._task: asyncio.Task[None] | None = None

    def ask(self, question: Q) -> asyncio.Future[A]:
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        answered: asyncio.Future[A] = self._task.get_loop().create_future()
        self._waiting.append((question, answered))
        return answered

    async def drain(self) -> None:
        if self._task is not None:
            await self._task

    async def _run(self) -> None:
        try:
            while self._waiting:
                began, batch = time.monotonic(), self._waiting[:_LARGEST_BATCH]
                del self._waiting[:_LARGEST_BATCH]
                try:
                    answers = await self._answer_all([question for question, _ in batch])
                except Exception as failure:
                    answers = [failure] * len(batch)
                for (_, answered), answer in zip(batch, answers, strict=True):
                    if answered.cancelled():
                        continue
                    if isinstance(answer, Exception):
                        answered.set_exception(answer)
                    else:
                        answered.set_result(answer)
                # With nobody else waiting there is no company to gain, and with many no room.
                if self._most_rest and 0 < len(self._waiting) < _LARGEST_BATCH:
                    await asyncio.sleep(min(time.monotonic() - began, self._most_rest))
        finally:
            self._task = None
