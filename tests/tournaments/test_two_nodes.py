"""Whole tournaments on two nodes that are killed along the way."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.tournaments.night import Night, play_out

TIMINGS = {"table_wait": 1.5, "poll_interval": 0.2, "reading": 0.5}


def seat_on_both(night, nodes, stage, *, kills=False):
    """The button is pressed on each node at once."""
    with ThreadPoolExecutor() as pool:
        sent = [pool.submit(night.do, "PUT", f"/stages/{stage}", via=node) for node in nodes]
        if kills:
            nodes[1].kill()
            with suppress(httpx.TransportError):
                sent.pop().result()
            nodes[1].start()
        for each in sent:
            each.result()
    night.do("PUT", f"/stages/{stage}", via=nodes[1])
    assert len(night.board["stages"]) == stage
    return night.tables


def play_stage(night, nodes, tables, *, kills=False, without=()):
    def sit():
        return [night.sit(each, nodes[each["number"] % 2], without) for each in tables]

    parties = sit()
    if kills:
        for party in parties:
            party.step()
        nodes.reverse()
        for node in nodes:
            node.kill()
            node.start()
        parties = sit()
    with ThreadPoolExecutor() as pool:
        list(pool.map(play_out, parties))


def test_a_league_of_24_and_a_knockout_of_13(start_server, postgres_url):
    nodes = [start_server(postgres_url, timings=TIMINGS) for _ in range(2)]
    night = Night(nodes[0], 24, {"format": "league", "stages": 3})
    no_show, leaver = list(night.people.values())[:2]
    late = night.arrive()
    watcher = leaver.join(night.code, nodes[1])

    tables = seat_on_both(night, nodes, 1)
    [theirs] = [each["code"] for each in tables if leaver.id in each["players"]]
    watcher.until(lambda: any(each["table"] == theirs for each in watcher.of_type("bulletin")))
    assert night.refusal("PUT", "/stages/2") == "stage_not_over"
    night.do("PUT", "/entry", by=late)
    play_stage(night, nodes, tables, without={no_show.id})
    watcher.until(lambda: watcher.of_type("bulletin")[-1]["table"] is None)

    tables = seat_on_both(night, nodes, 2, kills=True)
    assert sorted(len(each["players"]) for each in tables) == [3, 3, 3, 4, 4, 4, 4]
    play_stage(night, nodes, tables, kills=True)
    night.do("DELETE", "/entry", by=leaver)
    play_stage(night, nodes, seat_on_both(night, nodes, 3))

    board, earned = night.board, night.shares()
    seated = Counter(p for s in board["stages"] for t in s["tables"] for p in t["players"])
    assert seated == dict.fromkeys(night.people, 3) | {late.id: 2, leaver.id: 2}
    assert board["status"] == "finished"
    assert {each["id"]: each["place"] for each in board["ranking"]} == {
        player: 1 + sum(other > mine for other in earned.values())
        for player, mine in earned.items()
    }
    assert night.tally() == {player: points for player, (_, points) in earned.items()}
    league_champions = board["champions"]

    night.begin(format="knockout")
    for player in list(night.people.values())[:13]:
        night.do("PUT", "/entry", by=player)
    tables = seat_on_both(night, nodes, 1, kills=True)
    assert night.refusal("PUT", "/entry", by=late) == "knockout_begun"
    play_stage(night, nodes, tables, kills=True)
    scores = night.scores()
    quitter, *others = (scores[each["code"]].most_common(1)[0][0] for each in tables)
    night.do("DELETE", "/entry", by=night.people[quitter])
    del scores[tables[0]["code"]][quitter]
    next_best = max(scores[tables[0]["code"]].values())
    others += [who for who, points in scores[tables[0]["code"]].items() if points == next_best]
    stage = 1
    while night.board["status"] == "playing":
        tables = seat_on_both(night, nodes, stage := stage + 1)
        assert {player for each in tables for player in each["players"]} == {*others}
        play_stage(night, nodes, tables, without={others[0]})
        others = [night.scores()[each["code"]].most_common(1)[0][0] for each in tables]

    scores = night.scores()
    [final] = tables
    top = [each["id"] for each in night.board["ranking"]][: len(final["players"])]
    assert [scores[final["code"]][each] for each in top] == sorted(
        scores[final["code"]].values(), reverse=True
    )
    totals = Counter()
    for each in scores.values():
        totals.update(each)
    assert night.tally() == night.tally("sitting") == totals
    honours = night.organiser.get(f"/api/rooms/{night.code}/tournaments")["items"]
    assert [[one["id"] for one in each["champions"]] for each in honours] == [
        others,
        league_champions,
    ]
    [(opened, listed)] = nodes[0].query("""SELECT count(parent_id),
        (SELECT count(*) FROM tournament_tables) FROM rooms""")
    assert opened == listed
