"""The next night: its hour, who is coming, its calendar file and its reminder."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest

from app.tournaments.nights import NightReminders, Schedule, set_schedule
from tests.harness.client import Player
from tests.harness.memory import MemoryPlayer, MemoryServer
from tests.harness.push_service import PushService


def from_now(zone="Africa/Lagos", **ahead):
    at = datetime.now(ZoneInfo(zone)) + timedelta(**ahead)
    return {"local_time": f"{at:%Y-%m-%dT%H:%M}", "time_zone": zone}


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2027-01-01T00:00", "2027-03-23T19:30"),
        ("2027-03-23T22:29", "2027-03-23T19:30"),
        ("2027-03-23T22:31", "2027-03-30T18:30"),
        ("2027-10-27T00:00", "2027-11-02T19:30"),
    ],
)
def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(now, expected):
    tuesdays = Schedule("2027-03-23T19:30", "Europe/London", weekly=True)
    at = tuesdays.next_night(datetime.fromisoformat(now).replace(tzinfo=UTC))
    assert at == datetime.fromisoformat(expected).replace(tzinfo=UTC)


def test_a_night_that_is_not_weekly_passes():
    once = Schedule("2027-03-23T19:30", "Europe/London", weekly=False)
    assert once.next_night(datetime(2027, 3, 24, tzinfo=UTC)) is None


def test_a_night_is_set_answered_shown_and_called_off(each_server):
    host, guest = Player(each_server), Player(each_server, "Bisi")
    code = host.make_room(name="Cards; and, more")
    path, page = f"/api/rooms/{code}/night", guest.join(code)
    wanted = from_now("Europe/London", days=2) | {"weekly": True}
    for wrong, refusal in (
        ({"time_zone": "../Europe"}, "bad_request"),
        ({"time_zone": "Europe"}, "bad_request"),
        ({"local_time": wanted["local_time"] + "Z"}, "bad_request"),
        ({"local_time": "9999-12-31T23:59"}, "night_out_of_range"),
        (from_now(minutes=-2) | {"weekly": False}, "night_out_of_range"),
    ):
        assert host.request("PUT", path, json=wanted | wrong).json()["code"] == refusal
    assert guest.request("PUT", path, json=wanted).json()["code"] == "not_host"
    host.request("PUT", path, json=wanted).raise_for_status()
    page.until(lambda: page.of_type("bulletin"))
    guest.request("PUT", f"{path}/coming").raise_for_status()
    night = host.get(path)
    at = datetime.fromisoformat(night["at"])
    assert [each["name"] for each in night["coming"]] == ["Bisi"]
    [home] = guest.get("/api/players/me/memberships")["items"]
    assert datetime.fromisoformat(home["next_night"]) == at
    each_server.http.cookies.clear()
    preview = each_server.http.get(f"/r/{code}").text.partition("og:description")[2]
    assert wanted["local_time"][-5:] in preview.partition(">")[0]

    calendar = icalendar.Calendar.from_ical(guest.request("GET", f"{path}.ics").content)
    [event], [zone] = calendar.events, calendar.timezones
    assert (event.start, zone.tz_name) == (at, "Europe/London")
    assert (event["summary"], event["rrule"]["freq"]) == ("Cards; and, more", ["WEEKLY"])

    host.request("PUT", path, json=from_now(days=3)).raise_for_status()
    assert host.get(path)["coming"] == []
    [moved] = icalendar.Calendar.from_ical(guest.request("GET", f"{path}.ics").content).events
    assert moved["uid"] == event["uid"] and moved["sequence"] > event["sequence"]
    host.request("DELETE", path).raise_for_status()
    assert host.get(path) is None
    assert guest.request("PUT", f"{path}/coming").json()["code"] == "no_night"


def test_a_weekly_reminder_comes_half_an_hour_before_on_both_sides_of_a_change_of_clock():
    with MemoryServer() as server:
        host, london, database = MemoryPlayer(server), ZoneInfo("Europe/London"), server.database
        host.make_room()
        phone, [(room_id,)] = server.push.subscribe(host), server.query("SELECT id FROM rooms")
        first = datetime(database.now().year + 1, 3, 21, 19, 30, tzinfo=london)
        schedule = Schedule(f"{first:%Y-%m-%dT%H:%M}", london.key, weekly=True)
        server.run(set_schedule(database, room_id, schedule))
        reminders = NightReminders(database, server.services.reminders, longest_sleep=3600)
        for week in range(3):
            due = first.replace(minute=0) + timedelta(weeks=week)
            for seconds, count in ((-1, week), (1, week + 1)):
                server.wait((due - database.now()).total_seconds() + seconds)
                server.run(reminders.send_due())
                assert phone.kinds == ["night"] * count
        assert due.utcoffset() != first.utcoffset()


def test_members_are_reminded_by_one_node(start_server, postgres_url):
    with PushService() as push:
        timings = {"poll_interval": 0.05, "sweep_interval": 0.05}
        nodes = [start_server(postgres_url, env=push.env, timings=timings) for _ in range(2)]
        host = Player(nodes[0])
        phone, path = push.subscribe(host), f"/api/rooms/{host.make_room()}/night"
        wanted = from_now(minutes=20) | {"weekly": True}
        host.request("PUT", path, json=wanted).raise_for_status()
        phone.wait_for(1)
        for node in nodes:
            node.stop()
        assert [each.body for each in phone.received] == ["The games night starts soon."]
        [(again,)] = nodes[0].query("SELECT remind_at FROM nights")
        assert timedelta(days=6) < again - datetime.now(UTC) < timedelta(days=7)
