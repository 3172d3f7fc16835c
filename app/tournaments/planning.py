"""Plans who sits with whom. It is pure: the same people in the same order get the same plan.

A construction gives a plan with no repeats wherever it finds one. A bounded search then mends
what is left, which is also how a plan is fitted round stages that have been played.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count, permutations
from operator import xor
from random import Random
from typing import NamedTuple, TypeAlias

# Steps, and not seconds, so that a plan does not depend on the machine.
_CONSTRUCTION_STEPS, _SEARCH_STEPS = 30_000, 150_000
_DEALERS_TRIED = 40

_Tables: TypeAlias = list[list[int]]


class Seating(NamedTuple):
    # At each table the first player deals first.
    tables: list[list[str]]
    sitting_out: list[str]


def table_sizes(people: int, sizes: range) -> list[int]:
    """As few tables as will seat the most people.

    >>> table_sizes(13, range(2, 5)), table_sizes(5, range(2, 3))
    ([4, 3, 3, 3], [2, 2])
    """
    tables = min(-(-people // sizes[-1]), people // sizes[0])
    seated = min(people, tables * sizes[-1])
    return [len(range(table, seated, tables)) for table in range(tables)]


def plan(
    people: Sequence[str], sizes: range, stages: int, past: Sequence[Seating] = ()
) -> list[Seating]:
    """The next `stages` seatings of people who are enough for a table."""
    number = {person: n for n, person in enumerate(people)}
    earlier = [[number.get(each) for each in table] for stage in past for table in stage.tables]
    rested = Counter(number[each] for stage in past for each in stage.sitting_out if each in number)
    shape, random = table_sizes(len(people), sizes), Random(0)
    planned = [] if rested else _construct(len(people), shape, stages)
    for tables in planned:
        rested.update(_absent(len(people), tables))
    while len(planned) < stages:
        order = sorted(random.sample(range(len(people)), len(people)), key=lambda n: -rested[n])
        rested.update(order[sum(shape) :])
        planned.append([order[n : sum(shape) : len(shape)] for n in range(len(shape))])
    known = [[each for each in table if each is not None] for table in earlier]
    _spread_meetings(len(people), planned, known, random)
    dealt = Counter(first for first, *_ in earlier if first is not None)
    _share_deals(len(people), [table for tables in planned for table in tables], dealt)
    return [
        Seating(
            [[people[n] for n in table] for table in tables],
            [people[n] for n in _absent(len(people), tables)],
        )
        for tables in planned
    ]


def _absent(people: int, tables: _Tables) -> list[int]:
    return sorted(set(range(people)).difference(*tables))


def _construct(people: int, shape: list[int], stages: int) -> list[_Tables]:
    """Up to that many stages, in which meetings are as even as can be."""
    if shape[0] == 2:
        return [_round_robin(people, stage) for stage in range(stages)]
    if sum(shape) < people:
        return []
    # People stand in rows as long as there are tables, and each stage shifts each row along.
    width, depth = len(shape), shape[0]
    minus = xor if width.bit_count() == 1 else lambda a, b: (a - b) % width
    rows = [list(range(first, min(first + width, people))) for first in range(0, people, width)]
    planned = [
        [
            [
                row[at]
                for row, by in zip(rows, shift, strict=True)
                if (at := minus(n, by)) < len(row)
            ]
            for n in range(width)
        ]
        for shift in _shifts(width, depth, min(stages, width), minus)
    ]
    if len(planned) == width == depth and people == width * depth:
        # Those of one row have not met yet, and after that everyone has met once.
        planned.append(rows)
        return [[[*table] for table in planned[n % len(planned)]] for n in range(stages)]
    return planned


def _round_robin(people: int, stage: int) -> _Tables:
    """The circle method. If the number is odd, whoever would meet the centre sits out."""
    circle = people - 1 + people % 2
    tables = [[(stage + n) % circle, (stage - n) % circle] for n in range(1, circle // 2 + 1)]
    return tables if people % 2 else [[stage % circle, circle], *tables]


def _shifts(width: int, depth: int, wanted: int, minus: Callable[[int, int], int]) -> _Tables:
    """A shift of each row for each stage, such that no two rows are ever the same way apart."""
    best: _Tables = []
    steps = 0

    def extend(shift: list[int], used: set[tuple[int, int, int]]) -> Iterator[list[int]]:
        nonlocal steps
        if (row := len(shift)) == depth:
            yield shift
            return
        for by in range(width):
            if (steps := steps + 1) > _CONSTRUCTION_STEPS:
                return
            _give_way(steps, every=500)
            if used.isdisjoint((n, row, minus(by, other)) for n, other in enumerate(shift)):
                yield from extend([*shift, by], used)

    def search(found: _Tables, used: set[tuple[int, int, int]]) -> bool:
        nonlocal best
        best = max(best, found, key=len)
        return len(found) == wanted or any(
            search([*found, shift], used | gaps(shift)) for shift in extend([0], used)
        )

    def gaps(shift: list[int]) -> set[tuple[int, int, int]]:
        return {(a, b, minus(shift[b], shift[a])) for a, b in combinations(range(depth), 2)}

    search([], set())
    return best


def _spread_meetings(people: int, planned: list[_Tables], past: _Tables, random: Random) -> None:
    """Swaps people within a stage, to lower the sum of the squares of how often each pair meets."""
    met = [[0] * people for _ in range(people)]
    for table in (*past, *(table for tables in planned for table in tables)):
        for a, b in permutations(table, 2):
            met[a][b] += 1

    def reseat(table: list[int], leaver: int, comer: int) -> None:
        table.remove(leaver)
        for other in table:
            met[leaver][other] = met[other][leaver] = met[leaver][other] - 1
            met[comer][other] = met[other][comer] = met[comer][other] + 1
        table.append(comer)

    def cost(table: list[int], leaver: int, comer: int) -> int:
        return sum(met[comer][n] - met[leaver][n] + 1 for n in table if n != leaver)

    places = [(tables, table) for tables in planned for table in tables if len(tables) > 1]
    steps = excess = least = 0
    visits = count()
    best = [[*table] for _, table in places]
    while steps < _SEARCH_STEPS:
        before = steps
        for tables, table in random.sample(places, len(places)):
            _give_way(next(visits), every=20)
            repeaters = [a for a in table if any(met[a][b] > 1 for b in table)]
            if not repeaters or steps >= _SEARCH_STEPS:
                continue
            a = random.choice(repeaters)
            swaps = [
                (cost(table, a, b) + cost(other, b, a), random.random(), b, other)
                for other in tables
                if other is not table
                for b in other
            ]
            steps += (len(swaps) + 2) * len(table)
            change, _, b, other = min(swaps)
            # Now and then a step back, to get out of a dead end.
            if change <= 0 or (change == 1 and random.random() < 0.03):
                reseat(table, a, b)
                reseat(other, b, a)
                excess += change
        if excess < least:
            least, best = excess, [[*table] for _, table in places]
        if steps == before:
            break
    for (_, table), kept in zip(places, best, strict=True):
        table[:] = kept


def _share_deals(people: int, tables: _Tables, dealt: Counter[int]) -> None:
    """Puts each table's dealer first. One who has dealt much passes an earlier deal along."""
    deals: list[_Tables] = [[] for _ in range(people)]
    load = [dealt[n] for n in range(people)]
    for number, table in enumerate(tables):
        _give_way(number, every=50)
        # Each candidate, and the table whose deal they would take.
        reached, queue, fewest = dict.fromkeys(table, table), [*table], min(load)
        for person in queue:
            if load[person] == fewest or len(queue) > _DEALERS_TRIED:
                break
            for theirs in deals[person]:
                for other in theirs:
                    if reached.setdefault(other, theirs) is theirs and other not in queue:
                        queue.append(other)
        dealer = min(queue, key=load.__getitem__)
        load[dealer] += 1
        while True:
            taken = reached[dealer]
            former, at = taken[0], taken.index(dealer)
            taken[:] = taken[at:] + taken[:at]
            deals[dealer].append(taken)
            if taken is table:
                break
            deals[former] = [each for each in deals[former] if each is not taken]
            dealer = former


def _give_way(step: int, every: int) -> None:
    """Planning runs in a thread, and the event loop must not have to wait for the GIL."""
    if step % every == 0:
        time.sleep(0)
