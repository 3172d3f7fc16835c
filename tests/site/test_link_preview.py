"""What a chat app shows of a match's link."""

import html
import re
import zlib

from app.ledger.picture import HEIGHT, WIDTH, result_picture
from tests.harness.client import Player
from tests.harness.party import Party


def columns(picture):
    """The height and colour of each column, from left to right."""
    pixels = zlib.decompress(picture[picture.index(b"IDAT") + 4 :])
    rows = [pixels[y * (WIDTH + 1) + 1 :][:WIDTH] for y in range(HEIGHT)]
    found = []
    for run in re.finditer(rb"\x02{40,}|\x03{40,}", rows[-25]):
        height = sum(row[run.start() : run.end()] == run[0] for row in rows)
        found.append((height, "gold" if run[0][0] == 2 else "pale"))
    return found


def test_the_picture_shows_the_totals_and_gilds_the_winners():
    lines = ((57, True), (57, True), *((total, False) for total in (3, 0, -4, -120)))
    heights, colours = zip(*columns(result_picture(lines)), strict=True)
    assert colours == ("gold", "gold", "pale", "pale", "pale", "pale")
    assert heights[0] == heights[1] > heights[2] > heights[3] > heights[4] > heights[5]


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
    assert picture.content == result_picture(tuple((n, n == ranked[0][1]) for _, n in ranked))
    assert picture.headers["cache-control"] == "max-age=3600"
