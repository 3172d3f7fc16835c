"""The person with the most points wins, whichever seats they held and whoever came and went."""

from app.ledger.standings import bot_records, room_tables, standings_of
from app.ledger.tally import read_tally
from tests.harness.ledger import stored
from tests.harness.memory import MemoryServer
from tests.rooms.evening import Evening


def results(evening):
    """By name, as (points, result), once the room's sheet is known to say the same."""
    match = stored(evening.server, evening.room["match_id"])
    found = {line.name: (line.points, line.result) for line in (match.evening or match).lines}
    sheet = evening.anyone.of_type("sheet")[-1]
    assert {line["name"]: (line["points"], line["result"]) for line in sheet["lines"]} == found
    return found


def places(server):
    """By name, as (matches, wins)."""
    tables = server.run(room_tables(server.database, 1))
    return {each.name: (each.matches, each.wins) for table in tables for each in table.players}


def tally(server):
    games = server.run(read_tally(server.database, 1, "all")).items
    return {line.name: line.points for game in games for line in game.players}


def hand_over(evening, name, newcomer):
    seat = evening[name].seat
    evening[name].do("leave")
    evening.arrive(newcomer)
    evening[evening.host].do("hand_over", seat=seat, player_id=evening.id(newcomer))
    evening[newcomer].catch_up()


def with_bots(server, names, *levels, **options):
    evening = Evening(server, names, start=False, **options)
    for level in levels:
        evening["Ada"].do("add_bot", level=level)
    evening["Ada"].do("start")
    return evening


def take_a_move_back(evening):
    while evening["Ada"].send("take_back", seq=evening["Ada"].state["seq"])["type"] != "ack":
        evening.step()


def test_someone_who_takes_the_winning_seat_and_plays_no_round_has_no_result(server):
    evening = Evening(server, "Ada Bola")
    points = dict(zip(("Ada", "Bola"), evening.play_round()["totals"], strict=True))
    loser, winner = sorted(points, key=points.get)
    hand_over(evening, winner, "Chidi")
    evening[loser].do("end_match")

    assert results(evening) == {
        winner: (points[winner], "won"),
        loser: (points[loser], "lost"),
        "Chidi": (0, None),
    }
    assert places(server) == {winner: (1, 1), loser: (1, 0)}
    assert server.run(standings_of(server.database, evening.id("Chidi"))) == []


def test_two_people_who_share_a_seat_do_not_share_its_points():
    outscored_by_the_seat = 0
    for seed in range(4):
        with MemoryServer(seed=seed) as server:
            evening = Evening(server, "Ada Bola", rounds=2)
            evening.play_round()
            hand_over(evening, "Bola", "Chidi")
            view = evening.play_round()
            (_, bola), (_, chidi), ada = *view["scores"], view["totals"][0]
            best, found = max(ada, bola, chidi), results(evening)
            assert all((points == best) == (result == "won") for points, result in found.values())
            assert [found[name][0] for name in ("Ada", "Bola", "Chidi")] == [ada, bola, chidi]
            outscored_by_the_seat += bola + chidi > ada == best
    assert outscored_by_the_seat


def test_an_evening_at_an_open_table_is_one_match_with_one_result(server):
    evening = Evening(server, "Ada Bisi", rounds=4, open_table=True)
    for newcomer, leaver in (("Chala", None), ("Dayo", "Bisi"), (None, "Chala")):
        evening.step()
        if newcomer:
            evening.arrive(newcomer).do("queue")
        if leaver:
            evening[leaver].do("leave", after_round=True)
        evening.play_round()
        assert {result for _, result in results(evening).values()} == {None}
        assert places(server) == {}
        evening.restart()
        evening.read()
    evening.play_round()

    points = tally(server)
    won = {name: total == max(points.values()) for name, total in points.items()}
    assert results(evening) == {n: (points[n], "won" if won[n] else "lost") for n in points}
    assert places(server) == {name: (1, won[name]) for name in ("Ada", "Bisi", "Chala", "Dayo")}


def test_leaving_sitting_and_starting_in_a_loop_adds_no_match(server):
    evening = Evening(server, "Ada Bisi", open_table=True)
    evening.play_round()
    for _ in range(10):
        evening["Bisi"].do("leave")
        evening["Bisi"].do("sit")
        evening["Ada"].do("start")
    assert [part.rounds for part in stored(server, evening.room["match_id"]).evening.matches] == [
        1,
        0,
    ]
    evening["Ada"].do("end_match")
    assert "won" in [result for _, result in results(evening).values()]
    assert {matches for matches, _ in places(server).values()} == {1}


def test_a_place_that_is_passed_on_within_a_match_is_one_line_of_one_match(server):
    evening = Evening(server, "Ada Bisi", rounds=2)
    evening.play_round()
    hand_over(evening, "Bisi", "Phone")
    ada, bisi = evening.play_round()["totals"]
    evening.go_offline("Bisi")
    server.wait(121)
    evening["Ada"].do("pass_on", former_id=evening.id("Bisi"), player_id=evening.id("Phone"))

    assert results(evening)["Phone"] == (bisi, "won" if bisi >= ada else "lost")
    assert places(server) == {"Ada": (1, ada >= bisi), "Phone": (1, bisi >= ada)}


def test_bots_keep_their_names_faces_and_points_when_a_person_leaves(server):
    evening = with_bots(server, "Ada Bisi", "easy", "easy", open_table=True)

    def bots():
        return [(s["name"], s["character"]) for s in evening.room["seats"] if s and s["bot"]]

    before = bots()
    first = evening.play_round()["scores"][0]
    evening["Bisi"].do("leave")
    evening.restart()
    server.wait(31)
    seats = {seat["name"]: number for number, seat in enumerate(evening.room["seats"])}
    second = evening.play_round()["scores"][0]

    assert sorted(bots()) == sorted(before) == [("Ehoro", 2), ("Tota", 3)]
    assert [tally(server)[name] for name, _ in before] == [
        first[2] + second[seats["Ehoro"]],
        first[3] + second[seats["Tota"]],
    ]


def test_a_practice_match_leaves_the_tally_with_all_its_rounds(server):
    evening = with_bots(server, "Ada", "easy", rounds=2)
    for _ in range(2):
        evening.play_round()
    counted = tally(server)
    evening["Ada"].do("start")
    evening.play_round()
    assert tally(server) != counted
    server.wait(7 * 3600)
    take_a_move_back(evening)
    assert tally(server) == counted
    evening.play_round()

    assert evening.anyone.of_type("sheet")[-1]["practice"]
    assert (tally(server), places(server)["Ada"][0]) == (counted, 1)
    [record] = server.run(bot_records(server.database, evening.id("Ada")))
    assert record.ahead + record.behind + record.level == 1


def test_no_friends_round_is_ever_part_of_a_practice_match(server):
    evening = with_bots(server, "Ada", "easy", open_table=True)
    take_a_move_back(evening)
    evening.arrive("Bisi").do("queue")
    refusal = evening["Ada"].refusal("hand_over", seat=1, player_id=evening.id("Bisi"))
    assert refusal == "practice_match"
    evening.play_round()
    assert (evening.room["next_match"], evening.seated) == (None, ["Ada", "bot", "Bisi"])

    evening["Ada"].do("start")
    evening.play_round()
    evening["Bisi"].do("leave")
    evening.read()
    while evening["Ada"].view["phase"] != "play":
        evening.step()
    assert evening["Ada"].refusal("take_back", seq=evening["Ada"].state["seq"]) == "not_alone"
    assert "Bisi" in tally(server)


def test_leaving_after_the_round_between_two_rounds_is_leaving_now(server):
    evening = Evening(server, "Ada Bisi Chala", open_table=True)
    evening.play_round()
    evening["Bisi"].do("leave", after_round=True)
    evening.read()
    evening.play_round()
    [line] = [n for n in evening.anyone.of_type("sheet")[-1]["lines"] if n["name"] == "Bisi"]
    assert (evening.seated.count("Bisi"), line["scores"][1]) == (0, None)


def test_the_tally_is_the_same_without_its_sums(server):
    evening = Evening(server, "Ada Bisi", rounds=1)
    for _ in range(3):
        evening.play_round()
        server.wait(7 * 3600)
        evening["Bisi"].do("ready")
        evening["Ada"].do("start")
    summed = server.run(read_tally(server.database, 1, "all"))
    assert server.query("DELETE FROM sitting_sums RETURNING sitting") == [(1,), (1,), (2,), (2,)]
    assert server.run(read_tally(server.database, 1, "all")) == summed


def test_a_match_that_everyone_leaves_before_a_round_gives_way_to_the_next(server):
    evening = with_bots(server, "Ada", "easy", open_table=True)
    for _ in range(5):
        for _ in range(3):
            evening.step()
        for kind in ("leave", "sit", "start"):
            evening["Ada"].do(kind)
    evening.restart()
    evening.play_round()
    assert server.query("SELECT id FROM matches") == [(evening.room["match_id"],)]
    assert server.query("SELECT DISTINCT match_id FROM results") == [(evening.room["match_id"],)]


def test_a_bot_of_another_level_is_another_bot_within_a_match(server):
    evening = with_bots(server, "Ada Bisi", "easy", open_table=True)
    evening.play_round()
    evening["Bisi"].do("leave")
    [seat] = [n for n, each in enumerate(evening.room["seats"]) if each and each["bot"]]
    evening["Ada"].do("add_bot", level="hard", seat=seat)
    evening.read()
    evening.play_round()
    assert len(results(evening)) == 4
