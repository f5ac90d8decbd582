import threading

from brawler.storage import saver as saver_module


def test_a_failure_is_tried_again_unasked_and_off_the_callers_thread(saver, monkeypatch):
    monkeypatch.setattr(saver_module, "FIRST_DELAY", 0.001)
    threads, done = [], threading.Event()

    def attempt():
        threads.append(threading.current_thread())
        if len(threads) < 4:
            raise OSError(13, "Permission denied")
        done.set()

    saver.ask("settings", attempt)
    assert done.wait(30)
    saver.wait()
    assert (len(threads), threading.current_thread() in threads) == (4, False)
    assert (saver.unsaved, len(saver.notes)) == ({}, 1)


def test_one_file_that_fails_holds_up_no_other_and_quitting_tries_it_again(saver, monkeypatch):
    monkeypatch.setattr(saver_module, "FIRST_DELAY", 999)
    monkeypatch.setattr(saver_module, "LONGEST_DELAY", 999)
    written, room = [], []
    saver.ask("GIF", lambda: written.append(room.pop()))
    saver.ask("replay", lambda: written.append("replay"))
    saver.wait()
    assert (written, list(saver.unsaved)) == (["replay"], ["GIF"])
    room.append("GIF")
    assert (saver.close(), written) == ({}, ["replay", "GIF"])


def test_a_change_during_a_slow_write_is_written_too_and_counts_as_unsaved(saver, monkeypatch):
    monkeypatch.setattr(saver_module, "_SLOW", -1)
    began, may_end, tries = threading.Event(), threading.Event(), []

    def attempt():
        began.set()
        tries.append(may_end.wait(30))

    saver.ask("profiles", attempt)
    assert began.wait(30)
    saver.ask("profiles", attempt)
    assert saver.unsaved == {"profiles": "the disk is slow"}
    may_end.set()
    saver.wait()
    assert (tries, saver.unsaved) == ([True, True], {})
