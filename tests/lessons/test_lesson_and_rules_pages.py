"""The rules pages, the lessons' pages and the lessons' API, over HTTP."""

import html
import json
import re

import pytest

from app.platform.assets import assets, inline_script
from engine.games import GAMES
from engine.house_rules import declared
from tests.harness.client import Player

HTML = {"Accept": "text/html"}
SUM = "/api/lessons/elewenjewe/sum"
LESSONS = [(game.id, preset) for game in GAMES.values() for preset in (None, *game.preset_lessons)]


def query(preset):
    return {"preset": preset} if preset else {}


def marks(page):
    """Each optional rule of a rules page that is marked, as on or off."""
    return dict(re.findall(r'id="([\w-]+)" class="point stack (on|off)"', page.text))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["rules", "learn"])
def test_the_pages_need_no_account_and_may_be_indexed(server, kind, game):
    page = server.http.get(f"/{kind}/{game}")
    assert page.status_code == server.http.head(f"/{kind}/{game}").status_code == 200
    assert "noindex" not in page.text + str(page.headers)
    assert "set-cookie" not in page.headers
    assert not re.search(r"\{\w+\}", page.text.replace(inline_script(), ""))
    assert not marks(page)


@pytest.mark.parametrize(
    "path", ["/rules/chess", "/learn/chess", "/rules/..%2Fkit", "/learn/conquer?preset=casual"]
)
def test_an_unknown_game_is_a_dead_link(server, path):
    page = server.http.get(path, headers=HTML)
    assert page.status_code == 404
    assert "This link leads nowhere" in page.text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rules_page_has_the_words_of_every_house_rule(server, game):
    page, english = (
        html.unescape(server.http.get(f"/rules/{game.id}").text),
        assets().catalogue.english,
    )
    for rule in declared(game.rules):
        for kind in ("rule", "about", "example"):
            assert english[f"{game.id}.{kind}.{rule.option}"] in page


def test_a_rooms_options_are_marked_on_or_off(server):
    code = Player(server).make_room(rules={"esun": True, "esun_deadline": "deal", "jokers": False})
    page = server.http.get("/rules/elewenjewe", params={"room": code.lower()})
    expected = {"esun-build": "on", "esun-deal": "on", "esun-round": "off", "jokers-all": "off"}
    assert expected.items() <= marks(page).items()
    assert f"/learn/elewenjewe?room={code}" in page.text
    assert "noindex" in page.text


def test_a_room_of_another_game_is_pointed_to_its_own_rules(server):
    code = Player(server).make_room("conquer")
    page = server.http.get("/rules/elewenjewe", params={"room": code})
    assert f"/rules/conquer?room={code}" in page.text
    assert not marks(page)


@pytest.mark.parametrize("code", ["0" * 12, '"><b>', "\0"])
def test_a_wrong_room_still_gets_the_rules_and_the_lesson(server, code):
    rules = server.http.get("/rules/conquer", params={"room": code})
    lesson = server.http.get("/learn/conquer", params={"room": code})
    assert rules.status_code == lesson.status_code == 200
    assert "There is no such room." in rules.text
    assert '"><b>' not in rules.text + lesson.text


@pytest.mark.parametrize(("game", "preset"), LESSONS)
def test_a_program_can_take_the_lesson_by_its_hints(server, game, preset):
    exercises = server.http.get(f"/api/lessons/{game}", params=query(preset)).json()
    assert len(exercises) == len(GAMES[game].lessons.get(preset, GAMES[game].lesson))
    for exercise in exercises:
        route, moves = f"/api/lessons/{game}/{exercise['id']}", []
        while not (progress := server.http.post(route, json={"moves": moves}).json())["done"]:
            asked = {"moves": moves, "question": {"what": "hint"}}
            moves.append(server.http.post(f"{route}/ask", json=asked).json()["answer"]["move"])
        assert progress["said"]["code"].endswith("_praise")
        assert progress["scenes"][0]["events"]


def test_a_wrong_move_gets_the_engines_reason(server):
    move = {"type": "capture", "card": "8H", "cards": ["5C", "2D"]}
    answer = server.http.post(SUM, json={"moves": [move]})
    assert answer.status_code == 422
    assert answer.json() == {
        "code": "wrong_sum",
        "message": "5 + 2 is 7, not 8.",
        "params": {"sum": "5 + 2", "total": 7, "value": 8},
    }


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("/api/lessons/chess/sum", "{}", 404, "not_found"),
        ("/api/lessons/conquer/sum", "{}", 404, "not_found"),
        (SUM, "{", 400, "bad_json"),
        (SUM, "[" * 8000 + "]" * 8000, 400, "bad_json"),
        (SUM, '{"moves": [1]}', 422, "bad_request"),
        (SUM, json.dumps({"moves": [{}] * 33}), 422, "bad_request"),
        (SUM, json.dumps({"moves": [{"type": "x" * 20_000}]}), 413, "too_large"),
        (SUM, '{"moves": [{"type": "trail", "card": "\\ud800"}]}', 422, "bad_move"),
        (SUM, '{"moves": [{"\\ud800": NaN}]}', 422, "bad_move"),
        (f"{SUM}/ask", "{}", 422, "bad_request"),
        (f"{SUM}/ask", '{"question": {"what": []}}', 422, "unknown_question"),
    ],
    ids=range(11),
)
def test_bad_input_gets_a_clear_error(server, route, body, status, code):
    answer = server.http.post(route, content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, answer.json()["code"]) == (status, code)


@pytest.mark.parametrize(("game", "preset"), LESSONS)
def test_a_lesson_leads_into_the_preset_that_it_taught(server, game, preset):
    page = server.http.get(f"/learn/{game}", params=query(preset))
    answer = server.http.post(re.search(r'id="bots".* action="(.*?)"', page.text)[1])
    code = re.search(r"/r/(\w+)", answer.headers["location"])[1]
    presets = GAMES[game].presets
    taught = GAMES[game].full_rules(presets[preset or next(iter(presets))])
    assert server.http.get(f"/api/rooms/{code}").json()["rules"] == taught


def test_the_last_tap_makes_a_room_and_a_guest_only_once(server):
    hosts = set()
    for _ in range(2):
        answer = server.http.post("/learn/conquer")
        code = re.fullmatch(r"/r/(\w+)#bots=easy,1", answer.headers["location"])[1]
        room = server.http.get(f"/api/rooms/{code}").json()
        assert (room["game"], room["host_name"]) == ("conquer", "Guest")
        hosts.add(server.http.get("/api/players/me").json()["id"])
    assert len(hosts) == 1


@pytest.mark.parametrize(
    ("game", "preset", "exercises"),
    [
        ("elewenjewe", "casual", "match sum groups ipalemo"),
        ("elewenjewe", "professional", "match sum groups esun referee"),
        ("elewenjewe", "yoruba", "match sum esun dodo"),
        ("conquer", "traditional", "turn open wild add out pairs call"),
        ("conquer", "duel", "turn open wild out pairs blind counts gebi swap base"),
    ],
)
def test_a_rooms_lesson_teaches_what_holds_in_that_room(server, game, preset, exercises):
    code = Player(server).make_room(game, rules=GAMES[game].presets[preset])
    page = server.http.get(f"/learn/{game}", params={"room": code})
    assert re.findall(r'<li data-id="(\w+)"', page.text) == exercises.split()
    # Following a stranger's link to the lesson must not bring anyone into their room.
    assert 'id="my-room"' not in page.text
