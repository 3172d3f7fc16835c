"""Finding matches, on both databases."""

from types import SimpleNamespace

import pytest

from app.platform import limits
from tests.ledger.matches import abandon, gather, ids, people, refusal


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def past(request):
    """Ada's three matches, and between the last two, one in her first room without her."""
    server = request.getfixturevalue(f"{request.param}_server")
    ada, ola, abebe, stranger = people(server, "Ada", "Ọláolúwa", "Abebe Getahen", "Olaoluwa 100%")
    home = gather([ada, ola, abebe])
    view, first = home.finish(), home.match_id
    away = gather([ada, abebe], "conquer")
    second = abandon(away)
    home.sockets.pop(0).do("leave")
    home.catch_up()
    home.start()
    others = abandon(home)
    third = gather([ada, ola], "conquer").match_id
    abandon(gather([stranger], bots=["easy"]))
    return SimpleNamespace(**locals())


def test_a_match_is_shown_to_anyone_with_its_id(past):
    answer = past.server.http.get(f"/api/matches/{past.first.lower()}")
    match = answer.json()

    assert match["id"] == past.first
    assert (match["game"], match["status"]) == ("elewenjewe", "finished")
    assert match["rules"]["rounds"] == 1
    assert match["players"] == [
        {
            "seat": seat,
            "id": player.id,
            "name": player.name,
            "bot": None,
            "colour": seat,
            "face": None,
        }
        for seat, player in enumerate([past.ada, past.ola, past.abebe])
    ]
    for field in ("scores", "totals", "winners"):
        assert match[field] == past.view[field]
    assert past.home.code not in answer.text
    assert past.ada.get("/api/matches")["items"][-1] == match


def test_matches_with_no_finished_round_have_no_scores(past):
    playing, abandoned, _ = past.ada.get("/api/matches")["items"]
    assert (playing["status"], abandoned["status"]) == ("playing", "abandoned")
    for match in (playing, abandoned):
        assert (match["scores"], match["totals"], match["winners"]) == ([], [0, 0], [])


def test_my_matches_are_newest_first_and_filtered(past):
    ada, first, second, third = past.ada, past.first, past.second, past.third
    began = ada.get(f"/api/matches/{second}")["started_at"]

    assert ids(ada) == ids(ada, game="", room="", opponent="", since="") == [third, second, first]
    assert ids(ada, game="conquer") == [third, second]
    assert ids(ada, opponent=past.ola.id) == [third, first]
    assert ids(ada, opponent=past.ola.id, game="elewenjewe") == [first]
    assert ids(ada, opponent=past.stranger.id) == []
    assert ids(ada, since=began) == [third, second]
    assert ids(ada, before=began) == [first]
    assert ids(ada, since="0001-01-01T00:00+14:00", before="9999-12-31T23:59-12:00") == ids(ada)
    assert ids(ada, since="2020-01-01", before="2020-01-02") == []


def test_a_rooms_code_shows_all_its_matches_to_anyone(past):
    code = past.home.code
    page = past.server.http.get("/api/matches", params={"room": code.lower()}).json()

    assert [match["id"] for match in page["items"]] == [past.others, past.first]
    assert ids(past.stranger, room=code, opponent=past.ada.id) == [past.first]
    assert ids(past.ada, room=code, game="conquer") == []
    assert refusal(past.server.http.get("/api/matches")) == (401, "not_signed_in")


def test_one_box_takes_names_codes_and_links(past):
    code, match_id, url = past.home.code, past.others, past.server.url
    with_ola, in_room = [past.third, past.first], [past.others, past.first]
    spaced = f" {code[:4]} {code[4:8]}-{code[8:].lower()} "
    expected = {
        "olaoluwa": with_ola,
        "  OLÁ oluwa ": with_ola,
        "oluw": with_ola,
        # It reads as a room's code too.
        "abebe getahen": [past.second, past.first],
        "a": [past.third, past.second, past.first],
        "   ": [past.third, past.second, past.first],
        spaced: in_room,
        f"Join me! {url}/R/{code.lower()}/history?from=chat now": in_room,
        match_id.lower(): [match_id],
        f" {url}/m/{match_id}#round=1&move=4 ": [match_id],
        "Conquer": [past.third, past.second],
        "ኮንከር": [past.third, past.second],
        "Eléwén jewé": [past.first],
        "elew": [past.first],
        "conq OLA conquer": [past.third],
        f"conquer {code}": [],
        "conquer nobody": [],
        "conquer elewenjewe": [],
        "100%": [],
        "%": [],
        "_": [],
        "Z" * 12: [],
        "Z" * 16: [],
    }
    assert {typed: ids(past.ada, q=typed) for typed in expected} == expected
    assert ids(past.ada, q="ola", game="conquer") == [past.third]
    assert ids(past.ada, q="elewenjewe", game="conquer") == []
    assert ids(past.ada, q="ola", opponent=past.abebe.id) == [past.first]
    assert ids(past.ada, q="ola", room=code) == [past.first]
    assert ids(past.ada, q=code, room=past.away.code) == []
    assert ids(past.stranger, q="ada") == []


@pytest.mark.parametrize(
    ("query", "status", "code"),
    [
        ("game=whist", 422, "unknown_game"),
        ("game=%00", 422, "unknown_game"),
        ("room=%00", 404, "no_such_room"),
        ("q=a%00", 422, "bad_text"),
        ("q=" + "a" * 501, 422, "bad_request"),
        ("cursor=7", 422, "bad_request"),
        ("cursor=1-%00", 422, "bad_request"),
        ("cursor=" + "9" * 30 + "-A", 422, "bad_request"),
        ("since=yesterday", 422, "bad_request"),
        ("before=0000-01-01", 422, "bad_request"),
        ("before=1e999", 422, "bad_request"),
        ("cursor=" + "9" * 17 + "-A", 200, None),
        ("opponent=%00", 200, None),
        ("q=%ED%A0%80%5C", 200, None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_odd_input_gets_a_clear_answer(past, query, status, code):
    answer = past.ada.request("GET", f"/api/matches?{query}")
    assert (answer.status_code, answer.json().get("code")) == (status, code)


def test_an_unknown_match_is_not_found(past):
    for match_id in ("Z" * 16, "%00", past.home.code):
        assert refusal(past.server.http.get(f"/api/matches/{match_id}")) == (404, "no_such_match")


def test_pages_neither_skip_nor_repeat_while_matches_are_added(each_server):
    ada, bisi, bisola = people(each_server, "Ada", "Bisi", "Bisola")
    party, played = gather([ada, bisi, bisola]), []
    for _ in range(limits.MATCHES_PER_PAGE + 2):
        played.append(abandon(party))
        party.start()
    # Matches that began at the same instant still have an order.
    listed = ", ".join(f"'{each}'" for each in played)
    for table, key in (
        ("matches", "id"),
        ("parts", "id"),
        ("results", "match_id"),
        ("meetings", "match_id"),
    ):
        each_server.query(
            f"UPDATE {table} SET started_at = '2020-01-01 00:00:00.000000' "
            f"WHERE {key} IN ({listed})"
        )

    newer = [party.match_id]
    for filters in ({}, {"opponent": bisi.id}, {"room": party.code}, {"q": "bis"}):
        expected = newer + sorted(played, reverse=True)
        first = ada.get("/api/matches", **filters)
        abandon(party)
        party.start()
        newer.insert(0, party.match_id)
        second = ada.get("/api/matches", cursor=first["next"], **filters)

        assert [match["id"] for match in first["items"] + second["items"]] == expected
        assert second["next"] is None
