from html.parser import HTMLParser

import pytest

from tests.harness.client import Player
from tests.harness.party import Party

AS_BROWSER = {"Accept": "text/html"}


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))

    def all(self, tag):
        return [attributes for name, attributes in self.found if name == tag]


def players_on(server):
    return server.query("SELECT count(*) FROM players")


def test_an_invite_previews_the_game_and_the_host_as_text(server):
    name = '"><script>Ọlá {game}</script>'
    code = Player(server, name).make_room("elewenjewe")
    before = players_on(server)
    tags = Tags(server.http.get(f"/r/{code}").text)
    preview = {meta.get("property"): meta.get("content") for meta in tags.all("meta")}
    assert preview["og:title"] == f"{name} invites you to play Elewenjewe"
    assert preview["og:url"] == f"{server.url}/r/{code}"
    assert server.http.get(preview["og:image"]).headers["content-type"] == "image/png"
    inline, main = tags.all("script")
    assert (inline, main["src"].split("/", 3)[3]) == ({}, "room/main.js")
    assert server.http.head(f"/r/{code}").status_code == 200
    assert players_on(server) == before


def test_the_invites_form_signs_a_guest_in_once(server):
    code = Player(server).make_room()
    assert server.http.post(f"/r/{code}", json={"name": " አበበ "}).status_code == 204
    me = server.http.get("/api/players/me").json()
    assert me["name"] == "አበበ"
    server.http.post(f"/r/{code}", json={"name": "Someone else"})
    assert server.http.get("/api/players/me").json() == me


@pytest.mark.parametrize(
    ("name", "reason"), [("  ", "Type something first."), ("x" * 33, "Use at most 32 characters.")]
)
def test_a_refused_name_comes_back_with_the_reason(server, name, reason):
    answer = server.http.post(f"/r/{Player(server).make_room()}", json={"name": name})
    assert (answer.status_code, answer.json()["message"]) == (422, reason)


def test_a_full_room_offers_to_watch_and_a_locked_one_says_so(server):
    party = Party(server, people=1, bots=["easy"] * 4, start=False)
    assert "All seats are taken, but you can watch" in server.http.get(f"/r/{party.code}").text
    party.host.do("lock", locked=True)
    page = server.http.get(f"/r/{party.code}").text
    assert "locked this room" in page and Tags(page).all("form") == []


@pytest.mark.parametrize(
    "typed", ["{lower}", " {code} ", "Join me: https://cards.example/r/{code}/history?x=1#sit"]
)
def test_a_code_or_a_pasted_link_leads_to_its_room(server, typed):
    code = Player(server).make_room()
    answer = server.http.get("/join", params={"code": typed.format(code=code, lower=code.lower())})
    assert answer.headers["location"] == f"/r/{code}"
    assert server.http.get(f"/r/{code.lower()}").headers["location"] == f"/r/{code}"


@pytest.mark.parametrize("path", ["/r/nonsense", "/join", "/join?code=//[", "/nowhere"])
def test_a_wrong_address_offers_a_new_room(server, path):
    answer = server.http.get(path, headers=AS_BROWSER)
    assert answer.status_code == 404 and "Make a new room" in answer.text


def test_the_invite_fetches_ahead_only_what_the_room_loads(server):
    host = Player(server)
    path = f"/r/{host.make_room()}"
    links = Tags(server.http.get(path).text).all("link")
    ahead = {link["href"] for link in links if link["rel"] in ("prefetch", "modulepreload")}
    answer = host.request("GET", path)
    room = Tags(answer.text)
    kinds = ("modulepreload", "preload", "stylesheet")
    loaded = {link["href"] for link in room.all("link") if link["rel"] in kinds}
    loaded |= {script["src"] for script in room.all("script") if script}
    assert ahead and ahead < loaded
    assert all(server.http.get(address).is_success for address in loaded)
    assert answer.headers["content-encoding"] == "br"


def test_the_manifest_has_the_icons_that_installing_needs(server):
    manifest = server.http.get("/manifest.json").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    widths = [server.http.get(icon["src"]).content[16:20] for icon in manifest["icons"]]
    assert [int.from_bytes(width) for width in widths] == [192, 512, 192, 512]
    assert [icon["purpose"] for icon in manifest["icons"]] == ["any"] * 2 + ["maskable"] * 2
