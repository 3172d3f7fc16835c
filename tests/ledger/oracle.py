"""Winners and standings worked out from the rounds, the slow way, to hold the server's against."""

import csv
import html
import re
from collections import Counter, defaultdict
from itertools import groupby

from app.ledger.picture import Step, result_picture
from tests.ledger.matches import ids, items


def credits(part):
    """Each seat's score in each round, as (whom it counts for, the score, it was a double game)."""
    began = {each["seat"]: each for each in part["players"]}
    began |= {each["seat"]: each["former"] for each in reversed(part["handovers"])}
    rounds = zip(part["counted_for"], part["scores"], part["doubles"], strict=True)
    return [
        (people[seat] or key_of(began[seat]), score, double)
        for people, scores, double in rounds
        for seat, score in enumerate(scores)
    ]


def key_of(participant):
    return participant["id"] or (participant["name"], participant["bot"])


class Whole:
    """A match, from the parts that the API lists of it."""

    def __init__(self, parts):
        self.parts, first, last = parts, parts[-1], parts[0]
        shown = first["evening"] or first
        self.id, self.status, self.lines = shown["id"], shown["status"], shown["lines"]
        self.started_at, self.ended_at = first["started_at"], last["ended_at"]
        self.kind, self.practice = (first["with_bots"], first["game"]), first["practice"]
        self.points, self.doubles = Counter(), Counter()
        for key, score, double in (each for part in parts for each in credits(part)):
            self.points[key] += score
            self.doubles[key] += double and score > 0
        best = max(self.points.values()) if self.status == "finished" else None
        self.winners = {key for key, points in self.points.items() if points == best}
        self.counts = self.status == "finished" and not self.practice
        seated = (
            each
            for part in parts
            for each in (*part["players"], *(change["former"] for change in part["handovers"]))
        )
        self.people = {each["id"] for each in seated} - {None}

    def line_of(self, person):
        """The key of what they played, which a host may have passed on."""
        played = [line["id"] for line in self.lines if person in line["played_by"]]
        return person if person in played else played[0]

    def result_of(self, key):
        return next(line["result"] for line in self.lines if key_of(line) == key)


def wholes(player, **filters):
    """Newest first."""
    listed = items(player, **filters)
    found = groupby(listed, lambda part: (part["evening"] or part)["id"])
    return [Whole(list(parts)) for _, parts in found]


def by_kind(matches):
    kinds = defaultdict(list)
    for match in sorted((each for each in matches if each.counts), key=lambda m: m.ended_at):
        kinds[match.kind].append(match)
    return [({"with_bots": key[0], "game": key[1]}, kinds[key]) for key in sorted(kinds)]


def figures(played):
    """Takes (match, key) pairs."""
    mine = [(match, key) for match, key in played if key in match.points]
    points = sum(match.points[key] for match, key in mine)
    doubles = sum(match.doubles[key] for match, key in mine)
    wins = [key in match.winners for match, key in mine if match.result_of(key) != "replaced"]
    counts = {"matches": len(mine), "wins": sum(wins), "points": points, "doubles": doubles}
    return counts | {"average": round(points / max(1, len(mine)), 2)}, wins


def sheet(player, path):
    text = player.request("GET", path).raise_for_status().content.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def check_player(player):
    """The player's standings, friends, export and `opponent` filter agree with their matches."""
    matches, standings, records = wholes(player), [], defaultdict(list)
    met = defaultdict(list)
    for match in matches:
        for friend in match.people - {player.id}:
            met[friend].append(match)
    for kind, played in by_kind(matches):
        counts, wins = figures((match, match.line_of(player.id)) for match in played)
        runs = [len(list(run)) * won for won, run in groupby(wins)] or [0]
        if counts["matches"]:
            standings.append(kind | counts | {"streak": runs[-1], "best_streak": max(runs)})
        for friend, shared in met.items():
            both = [(m, m.line_of(player.id), m.line_of(friend)) for m in played if m in shared]
            gaps = Counter(
                min(1, max(-1, match.points[mine] - match.points[theirs]))
                for match, mine, theirs in both
                if {mine, theirs} <= match.points.keys()
            )
            if gaps:
                records[friend].append(
                    kind | {"ahead": gaps[1], "behind": gaps[-1], "level": gaps[0]}
                )

    assert player.get("/api/players/me/standings")["items"] == standings
    friends = items(player, "/api/players/me/friends")
    assert {each["id"]: (each["met_at"], each["records"]) for each in friends} == {
        friend: (shared[0].started_at, records[friend]) for friend, shared in met.items()
    }
    for friend, shared in met.items():
        assert ids(player, opponent=friend) == [p["id"] for match in shared for p in match.parts]
    exported = sheet(player, "/api/players/me/matches.csv")
    assert [(r["link"][-16:], int(r["total"]), r["result"] == "won") for r in exported] == [
        (match.id, match.points[key], key in match.winners)
        for match in matches
        for key in [match.line_of(player.id)]
    ]
    return standings


def check_room(visitor, code):
    tables = visitor.get(f"/api/rooms/{code}/standings")["items"]
    expected = [
        (kind, played, people)
        for kind, played in by_kind(wholes(visitor, room=code))
        if (people := {key for match in played for key in match.points if isinstance(key, str)})
    ]
    for table, (kind, played, people) in zip(tables, expected, strict=True):
        assert table.items() >= kind.items()
        assert sorted(each["id"] for each in table["players"]) == sorted(people)
        for place in table["players"]:
            assert place.items() >= figures((match, place["id"]) for match in played)[0].items()
        order = [(place["wins"], place["average"]) for place in table["players"]]
        assert order == sorted(order, reverse=True)
    return tables


def check_winners(visitor, code):
    """Each match names those with the most points: in the list, its export, page and picture."""
    counted = Counter()
    for match in wholes(visitor, room=code):
        counted.update({} if match.practice else match.points)
        scored = [line for line in match.lines if line["rounds"]]
        assert {key_of(line): line["points"] for line in scored} == dict(match.points)
        assert {key_of(line) for line in match.lines if line["result"] == "won"} == match.winners
        assert all(line["result"] is None for line in match.lines if not line["rounds"])
        assert all(part["scores"] for part in match.parts[1:])
        for part in match.parts:
            assert visitor.get(f"/api/matches/{part['id']}/export").items() >= part.items()
            assert all(line["result"] == match.result_of(key_of(line)) for line in part["lines"])
            page = visitor.request("GET", f"/m/{part['id']}").text
            said = html.unescape("".join(re.findall(r'og:description" content="(.*)"', page)))
            names = [line["name"] or "Former player" for line in scored if line["result"] == "won"]
            assert re.sub(r"^Practice · | (wins|share the win)!$", "", said) == ", ".join(names)
            assert said.startswith("Practice") == bool(match.practice and names)
            picture = visitor.request("GET", f"/m/{part['id']}/result.png").content
            assert picture == picture_of(part["game"], (scored or match.lines)[:6])

    tally = [
        line
        for game in visitor.get(f"/api/rooms/{code}/tally")["items"]
        for line in game["players"]
    ]
    exported = Counter()
    for row in sheet(visitor, f"/api/rooms/{code}/tally.csv"):
        if row["kind"] == "round":
            exported[row["player_id"] or (row["name"], row["bot"])] += int(row["points"])
    assert {key_of(line): line["points"] for line in tally} == dict(counted) == dict(exported)


def picture_of(game, lines):
    steps = (
        Step(
            line["points"],
            line["result"] == "won",
            line["colour"],
            line["face"],
            line.get("character"),
        )
        for line in lines
    )
    return result_picture(game, tuple(steps))
