"""Fits weights to named signs, and writes them out as a module."""

import json
from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from pathlib import Path
from typing import TypeAlias

Signs: TypeAlias = Mapping[str, float]
Weights: TypeAlias = dict[str, float]

# Pulls each weight toward 0, so that a sign which never varies does no harm.
_RIDGE = 0.5
_NEWTON_STEPS = 9


def weigh(weights: Weights, signs: Signs) -> float:
    return sum(weight * signs[name] for name, weight in weights.items())


def least_squares(rows: Sequence[Signs], outcomes: Sequence[float]) -> Weights:
    return _solve(rows, [1.0] * len(rows), outcomes)


def logistic(rows: Sequence[Signs], outcomes: Sequence[bool], counts: Sequence[float]) -> Weights:
    """Weights whose sum is the log of the odds. Each row stands for `counts` cases."""
    weights = dict.fromkeys(rows[0], 0.0)
    for _ in range(_NEWTON_STEPS):
        trust, pulls = [], []
        for row, outcome, cases in zip(rows, outcomes, counts, strict=True):
            log_odds = weigh(weights, row)
            chance = 1 / (1 + exp(-log_odds))
            trust.append(cases * chance * (1 - chance))
            pulls.append(trust[-1] * log_odds + cases * (outcome - chance))
        weights = _solve(rows, trust, pulls)
    return weights


def write_table(path: Path, name: str, about: str, table: Mapping[str, Weights]) -> None:
    lines = [f'"""{about}"""', "", f"{name} = {{"]
    for stage, weights in table.items():
        lines.append(f"    {json.dumps(stage)}: {{")
        lines += [f"        {json.dumps(sign)}: {value:.2f}," for sign, value in weights.items()]
        lines.append("    },")
    path.write_text("\n".join([*lines, "}", ""]))


def _solve(rows: Sequence[Signs], trust: Sequence[float], pulls: Sequence[float]) -> Weights:
    """The normal equations of weighted least squares, by Gauss-Jordan elimination."""
    columns = [[float(row[name]) for row in rows] for name in rows[0]]
    system = []
    for at, column in enumerate(columns):
        trusted = list(map(mul, column, trust))
        equation = [sum(map(mul, trusted, other)) for other in columns]
        equation[at] += _RIDGE
        system.append([*equation, sum(map(mul, column, pulls))])
    for at, pivot in enumerate(system):
        pivot[:] = [term / pivot[at] for term in pivot]
        for other in system:
            if other is not pivot:
                other[:] = [a - other[at] * b for a, b in zip(other, pivot, strict=True)]
    return {name: equation[-1] for name, equation in zip(rows[0], system, strict=True)}
