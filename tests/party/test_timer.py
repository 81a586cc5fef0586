from dataclasses import replace

from party_games import led, then

from tabletop.party.lead import Lead
from tabletop.party.timer import Timer


def test_a_timer_counts_only_while_it_runs():
    paused = Timer(120).started(1000).paused(1030)
    assert (paused.left(5000), paused.started(5000).left(5010)) == (90, 80)


def test_a_minute_added_after_the_time_is_up_is_a_whole_minute():
    assert Timer(60).started(0).longer(1, now=500).left(500) == 60


def test_a_timer_is_from_a_minute_to_an_hour():
    assert [Timer().longer(minutes, 0).length for minutes in (-9, 99)] == [60, 3600]


def test_a_timer_is_saved_survives_an_undo_and_is_rewound_each_day():
    timer = Timer(300).started(1000.5)
    lead = Lead.from_json(replace(led(), timer=timer).to_json(), "game")
    assert then(lead, "next").undo().timer == timer
    tomorrow = then(lead, "next, next, next, next, next")
    assert (tomorrow.now.step, tomorrow.timer) == ("day", Timer(300))
