"""A consumer's worker processes: what their deaths cost, and that none outlives it."""

import os
import signal
import subprocess
import sys
from unittest.mock import patch

import psutil
import pytest

from spinscope.consumer.pipeline import MAX_CRASHES, Totals
from spinscope.detect import Detector
from spinscope.detect.neural.network import TOKEN_MASK
from spinscope.store import failures
from tests.support.commands import COMMAND
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.waiting import wait_for

MARKER = " ~"


def workers_of(pid=None):
    commands = {each: each.as_dict(["cmdline"])["cmdline"] for each in psutil.Process(pid).children()}
    return [each for each, command in commands.items() if "spinscope.detect.workers" in (command or ())]


def is_running(process):
    try:
        # A process shows as a zombie before its last thread has ended.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False


def kill_the_workers():
    for worker in (workers := workers_of()):
        worker.kill()
    wait_for(lambda: not any(map(is_running, workers)), "the workers to end")


def detector_that(acts, model, times=None):
    """Its engine acts whenever it meets the marker, while the worker that sent it waits for the logits."""
    detector, met = Detector.load(model, "cpu", 2), []
    trunk, [marker] = detector.engine.trunk, detector.tokenizer.encode(MARKER)

    def watchful(rows):
        if any(marker in row & TOKEN_MASK for row in rows) and len(met) != times:
            met.append(acts)
            acts()
        return trunk(rows)

    detector.engine.trunk = watchful
    return detector, met


def failed(queue):
    with queue.engine.connect() as connection:
        return [(each.article_id, each.stage, each.attempts) for each in failures.find(connection)]


def test_an_article_that_kills_workers_is_blamed_and_the_rest_are_stored(postgres_queue, tiny_model):
    postgres_queue.publish(story(0), story(1, MARKER), story(2))
    detector, met = detector_that(kill_the_workers, tiny_model)
    assert postgres_queue.drain(detector) == Totals(new=2, failed=1)
    assert failed(postgres_queue) == [("story-1", "crash", MAX_CRASHES)]
    assert len(met) > MAX_CRASHES
    assert workers_of() == []


def test_a_worker_that_dies_by_chance_costs_no_article(postgres_queue, tiny_model):
    postgres_queue.publish(story(1, MARKER))
    detector, met = detector_that(kill_the_workers, tiny_model, times=MAX_CRASHES)
    assert postgres_queue.drain(detector) == Totals(new=1)
    assert len(met) == MAX_CRASHES
    assert query(postgres_queue.engine, "TABLE queue_attempts") == []


def test_an_error_in_the_engine_is_no_crash(postgres_queue, tiny_model):
    postgres_queue.publish(story(0), story(1, MARKER), story(2))
    assert postgres_queue.drain(detector_that(lambda: 1 / 0, tiny_model)[0]) == Totals(new=2, failed=1)
    assert failed(postgres_queue) == [("story-1", "analyze", 1)]


def test_an_error_in_a_worker_is_raised_and_an_idle_one_is_replaced_unnoticed(tiny_model):
    detector, texts = Detector.load(tiny_model, "cpu", 2), [story(number).text for number in range(4)]
    wanted = detector.analyze(texts)
    with detector.workers():
        before = workers_of()
        with pytest.raises(TypeError, match="In a worker process"):
            detector.analyze(texts[:1], [[None]])
        assert workers_of() == before
        kill_the_workers()
        assert detector.analyze(texts) == wanted


def test_an_interrupted_call_leaves_no_answer_for_the_next(tiny_model):
    detector, texts = Detector.load(tiny_model, "cpu", 2), [story(0).text]
    wanted = detector.analyze(texts)
    with detector.workers():
        with patch("pickle.load", side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
            detector.analyze([story(1).text])
        assert [detector.analyze(texts) for _ in range(3)] == [wanted] * 3


@pytest.mark.parametrize(
    ("how", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_no_worker_outlives_the_consumer(postgres_queue, environment, tiny_model, how, status):
    postgres_queue.publish(*map(story, range(3)))
    command = [*COMMAND, "consume", "--model", tiny_model, "--threads", "2"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as consumer:
        try:
            wait_for(lambda: len(query(postgres_queue.engine, "SELECT id FROM articles")) == 3, "articles")
            workers = workers_of(consumer.pid)
            assert len(workers) == 2
            # A service manager signals every process of the unit.
            for process in workers if how == signal.SIGTERM else []:
                process.send_signal(how)
            consumer.send_signal(how)
            log = consumer.communicate(timeout=120)[1]
        finally:
            consumer.kill()
    assert (consumer.returncode, "Traceback" in log) == (status, False), log
    wait_for(lambda: not any(map(is_running, workers)), "the workers to end")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker first finishes its step")
def test_a_worker_stuck_in_one_call_ends_with_its_parent(tiny_model):
    script = (
        "from spinscope.detect import Detector\n"
        "class Endless:\n"
        "    def __reduce__(self): return sum, (range(10**15),)\n"
        f"with (detector := Detector.load({tiny_model!r}, 'cpu', 2)).workers():\n"
        "    print(flush=True)\n"
        "    detector.analyze(['It rained.'], [[Endless()]])\n"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        began = {each: each.cpu_times().user for each in workers_of(parent.pid)}
        try:
            wait_for(lambda: any(each.cpu_times().user > began[each] + 0.2 for each in began), "the call")
            parent.kill()
            wait_for(lambda: not any(map(is_running, began)), "the workers to end", 20)
        finally:
            for process in (parent, *filter(is_running, began)):
                process.kill()


def test_a_script_needs_no_main_guard_and_its_folder_shadows_nothing(tiny_model, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "pickle.py").write_text("raise SystemExit(9)")
    (tmp_path / "study.py").write_text(
        "from spinscope.detect import Detector\n"
        "print('started')\n"
        f"with (detector := Detector.load({tiny_model!r}, 'cpu', 2)).workers():\n"
        "    print(len(detector.analyze(['The board met.', 'It rained.'])))\n"
    )
    command = [sys.executable, os.fspath(tmp_path / "study.py")]
    assert subprocess.check_output(command, cwd=tmp_path / "elsewhere", text=True) == "started\n2\n"
