"""What a chat app shows of a match's link."""

import html
import re
import struct
from xml.etree import ElementTree

import pytest

from app.ledger.picture import Step, drawing, result_picture
from engine.games import GAMES
from tests.harness.client import Player
from tests.harness.party import Party
from tests.ledger.oracle import picture_of


def columns(steps):
    """From left to right: the top of each, its colour, and the markup of its face."""
    drawn = ElementTree.fromstring(drawing("conquer", steps))[-len(steps) :]
    return [
        (
            float(column.get("transform").split()[1][:-1]),
            step.get("fill"),
            ElementTree.tostring(face),
        )
        for column in drawn
        for step, _, face in [column]
    ]


def test_the_winners_stand_highest_in_the_middle_and_in_gold():
    steps = tuple(Step(total, total == 57, 0, None) for total in (57, 57, 3, 0, -4, -120))
    tops, colours, _ = zip(*columns(steps), strict=True)
    assert [colour == "#f4bb3c" for colour in colours] == [False, False, True, True, False, False]
    assert tops[2] == tops[3] < tops[4] < tops[1] < tops[5] < tops[0]


def test_every_emblem_colour_and_bot_has_a_face_of_its_own():
    steps = [Step(0, False, colour, face) for colour in range(12) for face in range(12)]
    steps += [Step(0, False, 0, None, character) for character in range(6)]
    assert len({face for _, _, face in columns(tuple(steps))}) == len(steps)
    assert columns((Step(0, False, 5, None),)) == columns((Step(0, False, 5, 5 + 12),))


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_picture_of_the_size_that_chat_apps_show_large(game):
    picture = result_picture(game, (Step(1234567890, True, 0, None), Step(-1, False, 1, None)))
    assert struct.unpack(">II", picture[16:24]) == (600, 315)


def test_a_finished_match_previews_its_winner_its_totals_and_a_picture(server):
    party = Party(server, people=1, bots=["easy"], rules={"rounds": 1})
    view = party.finish()
    stranger = Player(server)
    page = stranger.request("GET", f"/m/{party.match_id}").text
    tags = {
        name: html.unescape(text) for name, text in re.findall(r'og:(\w+)" content="(.*)"', page)
    }

    names = [player["name"] for player in party.host.room["match"]["players"]]
    ranked = sorted(zip(names, view["totals"], strict=True), key=lambda pair: -pair[1])
    assert tags["title"] == "Elewenjewe: " + " · ".join(f"{name} {total}" for name, total in ranked)
    assert tags["description"].startswith(names[view["winners"][0]])
    picture = stranger.request("GET", tags["image"].removeprefix(server.url))
    lines = stranger.get(f"/api/matches/{party.match_id}")["lines"]
    assert picture.content == picture_of("elewenjewe", lines)
    assert picture.headers["cache-control"] == "max-age=3600"
