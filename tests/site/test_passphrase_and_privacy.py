import unicodedata

from tests.harness.client import Player

PASSPHRASE = "ẹ káàbọ̀ sí ilé"


def test_a_passphrase_guards_making_rooms_and_guesses_are_limited(start_server):
    server = start_server(env={"KAADI_PASSPHRASE": PASSPHRASE, "KAADI_RATE_LIMITS": "on"})
    host, guest = Player(server), Player(server, "Bisi")

    def attempt(**fields):
        answer = guest.request("POST", "/api/rooms", json={"game": "conquer", **fields})
        return answer.status_code, answer.json()["code"]

    assert attempt() == attempt(passphrase="") == (403, "passphrase_needed")
    code = host.make_room(passphrase=unicodedata.normalize("NFD", f" {PASSPHRASE} "))
    guest.join(code).do("sit")
    assert "passphrase" not in str(server.query("SELECT lobby FROM rooms"))
    assert {attempt(passphrase=f"guess {n}") for n in range(60)} == {(403, "wrong_passphrase")}
    assert attempt(passphrase=PASSPHRASE) == (429, "too_many_guesses")


def test_a_passphrase_in_quotes_is_typed_with_them_or_without(start_server):
    host = Player(start_server(env={"KAADI_PASSPHRASE": '"red goat"'}))
    for typed in ("red goat", '"red goat"', "“red goat”"):
        assert host.make_room(passphrase=typed)


def test_the_privacy_page_states_this_sites_settings(start_server):
    env = {"KAADI_CONTACT": "Ada <b>", "KAADI_BACKUPS_KEPT": "12", "KAADI_SWEEP_DAYS": "45"}
    page = start_server(env=env).http.get("/privacy").text

    for words in ("Ada &lt;b&gt;", "last 12 daily backups", "after 45 days", "the ban lasts"):
        assert words in page


def test_the_privacy_page_is_linked_and_promises_no_backups_of_postgres(each_server):
    code = Player(each_server).make_room()
    for path in ("/", f"/r/{code}"):
        assert 'href="/privacy"' in each_server.http.get(path).text
    page = each_server.http.get("/privacy").text
    assert ("daily backups" in page) == each_server.database_url.startswith("sqlite")
    assert "has given no contact" in page
