"""The queue of slow work."""

import os
import time

import psutil
import pytest

from games.infrastructure.jobs import Busy
from games.infrastructure.jobs.queue import JobQueue
from tests.support.programs import eventually


def kill_workers(queue):
    for worker in queue._pool._processes.values():
        worker.kill()


def test_a_queue_refuses_work_past_its_backlog():
    queue = JobQueue(niceness=0, backlog=1)
    queue.submit(time.sleep, 60)
    try:
        with pytest.raises(Busy):
            queue.submit(abs, -1)
    finally:
        kill_workers(queue)


def test_a_queue_outlives_its_worker():
    queue = JobQueue(niceness=0, backlog=1)
    slow = queue.submit(time.sleep, 60)
    kill_workers(queue)
    assert slow.exception(30)
    eventually(lambda: not queue.waiting)
    assert queue.run(abs, -1) == 1


def test_an_idle_worker_is_let_go_and_the_next_job_gets_another():
    queue = JobQueue(niceness=0, backlog=1)
    first = queue.run(os.getpid)
    queue.stop_if_idle()
    assert queue.run(os.getpid) == first
    eventually(lambda: queue.stop_if_idle(for_seconds=0) or not psutil.pid_exists(first))
    assert queue.run(os.getpid) != first
