"""Periodic tasks outlive their failures, and the log tells of them without a flood."""

import asyncio
import logging

from app.platform.database import StatementFailed, Unavailable, is_outage
from app.platform.log_throttle import LogThrottle
from app.platform.periodic import PeriodicTasks
from tests.harness.sql import run


def after_each_run(name, *failures):
    """Runs an hourly task once for each failure, or None. Gives (healthy, pause) after each."""

    async def scenario():
        waiting, seen, finished = list(failures), [], asyncio.Event()

        async def task():
            if failure := waiting.pop(0):
                raise failure

        async def sleep(seconds):
            seen.append((tasks.are_healthy, seconds))
            if not waiting:
                finished.set()
                await asyncio.Future()

        tasks = PeriodicTasks(Unavailable, is_outage, sleep)
        tasks.start(name, task, 3600)
        await finished.wait()
        tasks.stop()
        return seen

    return run(scenario())


def test_a_task_that_keeps_failing_is_retried_and_unhealthy_until_it_works(caplog):
    seen = after_each_run("buggy", *[KeyError()] * 4, None, KeyError())

    assert [healthy for healthy, _ in seen] == [True, True, False, False, True, True]
    assert [pause for _, pause in seen] == [2, 2, 2, 2, 3600, 2]
    [failure] = [record for record in caplog.records if record.levelname == "ERROR"]
    assert (failure.args, failure.exc_info[0]) == (("buggy",), KeyError)


def test_a_refused_statement_is_unhealthy_and_an_outage_is_left_to_the_databases_check(caplog):
    assert after_each_run("refused", *[StatementFailed("no such table")] * 3)[-1] == (False, 2)
    assert after_each_run("cut off", *[Unavailable("no answer")] * 3)[-1] == (True, 2)
    assert caplog.messages == [
        "The periodic task refused failed: no such table",
        "The periodic task cut off failed: no answer",
    ]


def test_a_repeated_line_is_left_out_and_counted():
    throttle = LogThrottle(iter([0, 1, 2, 29, 30]).__next__)
    records = [logging.makeLogRecord({"msg": text}) for text in ("a", "a", "b", "a", "a")]

    assert [throttle.filter(record) for record in records] == [True, False, True, False, True]
    assert records[-1].repeats == 2
