"""Standings worked out from the list of matches, the slow way, to hold the server's against."""

from collections import Counter, defaultdict
from itertools import groupby

from tests.ledger.matches import ids, items


def seats_counted(match):
    """The seat of each person for whom a finished match counts."""
    held = [(each["seat"], each["former"]["id"]) for each in match["handovers"]]
    held += [(each["seat"], each["id"]) for each in match["players"]]
    last = {seat: person for seat, person in held if person}
    return {person: seat for seat, person in sorted(last.items(), reverse=True)}


def credits(match):
    """Each seat's score in each round, as (whom it counts for, the score, it was a double game)."""
    rounds = zip(match["counted_for"], match["scores"], match["doubles"], strict=True)
    return [
        (person, score, double)
        for people, scores, double in rounds
        for person, score in zip(people, scores, strict=True)
    ]


def took_part(match, seats):
    return {*seats, *(person for person, _, _ in credits(match))} - {None}


def by_kind(matches):
    kinds = defaultdict(list)
    for match in sorted(matches, key=lambda match: match["ended_at"] or ""):
        if match["status"] == "finished":
            kinds[match["with_bots"], match["game"]].append((match, seats_counted(match)))
    return [({"with_bots": key[0], "game": key[1]}, kinds[key]) for key in sorted(kinds)]


def figures(played, person):
    mine = [match for match, seats in played if person in took_part(match, seats)]
    rounds = [each[1:] for match in mine for each in credits(match) if each[0] == person]
    points = sum(score for score, _ in rounds)
    doubles = sum(double and score > 0 for score, double in rounds)
    wins = [seats[person] in match["winners"] for match, seats in played if person in seats]
    counts = {"matches": len(mine), "wins": sum(wins), "points": points, "doubles": doubles}
    return counts | {"average": round(points / max(1, len(mine)), 2)}, wins


def check_player(player):
    """The player's standings, friends and `opponent` filter all agree with their matches."""
    matches, standings, records = items(player), [], defaultdict(list)
    met = defaultdict(list)
    for match in matches:
        people = match["players"] + [each["former"] for each in match["handovers"]]
        for friend in {person["id"] for person in people} - {None, player.id}:
            met[friend].append(match)
    for kind, played in by_kind(matches):
        counts, wins = figures(played, player.id)
        runs = [len(list(run)) * won for won, run in groupby(wins)] or [0]
        if counts["matches"]:
            standings.append(kind | counts | {"streak": runs[-1], "best_streak": max(runs)})
        for friend in met:
            gaps = Counter(
                min(1, max(-1, match["totals"][seats[player.id]] - match["totals"][seats[friend]]))
                for match, seats in played
                if {player.id, friend} <= seats.keys()
            )
            if gaps:
                records[friend].append(
                    kind | {"ahead": gaps[1], "behind": gaps[-1], "level": gaps[0]}
                )

    assert player.get("/api/players/me/standings")["items"] == standings
    friends = items(player, "/api/players/me/friends")
    assert {each["id"]: (each["met_at"], each["records"]) for each in friends} == {
        friend: (shared[0]["started_at"], records[friend]) for friend, shared in met.items()
    }
    for friend, shared in met.items():
        assert ids(player, opponent=friend) == [match["id"] for match in shared]
    return standings


def check_room(visitor, code):
    tables = visitor.get(f"/api/rooms/{code}/standings")["items"]
    expected = by_kind(items(visitor, room=code))
    for table, (kind, played) in zip(tables, expected, strict=True):
        people = {person for match, seats in played for person in took_part(match, seats)}
        assert table.items() >= kind.items()
        assert sorted(each["id"] for each in table["players"]) == sorted(people)
        for place in table["players"]:
            assert place.items() >= figures(played, place["id"])[0].items()
        order = [(place["wins"], place["average"]) for place in table["players"]]
        assert order == sorted(order, reverse=True)
    return tables
