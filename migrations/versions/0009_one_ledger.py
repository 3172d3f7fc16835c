"""One ledger of people and rounds, and one record of absence

An open table's chain of matches becomes one match in parts. Every match is marked stale, so the
server works its result out again, by participant, as it starts.
"""

import json
from collections import defaultdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from engine import IllegalMove, Match

revision = "0009"
down_revision = "0008"

ROOM_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)
TEXT, INTEGER, SMALL, BIG, FLAG = sa.Text, sa.Integer, sa.SmallInteger, sa.BigInteger, sa.Boolean
ROOMS = sa.table("rooms", sa.column("id"), sa.column("lobby", sa.JSON), sa.column("match_id"))
BOTS = range(6)
SECTIONS = {
    "settings": "game rules rules_revision turn_seconds challenge_seconds hints bot_speed name "
    "open_table lowest_gives_way previous",
    "seating": "seats queue leaving arrivals",
    "roles": "host owner owner_stood_down",
    "door": "admitted removed newcomers_knock",
    "clock": "paused_by wake_at",
}


def upgrade() -> None:
    for table in ("standings", "room_standings", "records", "tally_lines", "meetings"):
        op.drop_table(table)
    op.execute("DELETE FROM friends")
    create_tables()
    join_chains()
    fill_ledger()
    characters = name_bots()
    note_who_is_waited_for()
    split_lobbies(characters)
    move_reviews()
    finish_matches()
    op.drop_column("chat_lines", "key")


def run(sql: str, rows: Any = None) -> Any:
    return op.get_bind().execute(sa.text(sql), rows) if rows != [] else None


def create(name: str, key: str, *more: Any, null: str = "", **columns: Any) -> None:
    """`key` and `null` name the columns of the primary key, and those that may be null."""
    op.create_table(
        name,
        *(
            sa.Column(column, kind, nullable=column in null.split(), autoincrement=False)
            for column, kind in columns.items()
        ),
        sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{name}"),
        *more,
        sqlite_with_rowid=name != "meetings",
    )


def refers(table: str, column: str, target: str, **options: Any) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], f"fk_{table}_{column}", **options)


def index(table: str, columns: str, name: str = "") -> None:
    op.create_index(f"ix_{name or '_'.join([table, *columns.split()])}", table, columns.split())


def create_tables() -> None:
    times = {"started_at": MOMENT, "ended_at": MOMENT}
    create(
        "parts",
        "id",
        refers("parts", "match_id", "matches"),
        null="first_dealer last_seq ended_at",
        id=TEXT,
        match_id=TEXT,
        rules=sa.JSON,
        rules_version=INTEGER,
        seed=sa.LargeBinary,
        first_dealer=SMALL,
        room_id=ROOM_ID,
        first_seq=BIG,
        last_seq=BIG,
        waiting=SMALL,
        **times,
    )
    create(
        "seatings",
        "part_id number",
        refers("seatings", "part_id", "parts"),
        null="move",
        part_id=TEXT,
        number=INTEGER,
        seat=SMALL,
        holder=TEXT,
        counts_for=TEXT,
        round=SMALL,
        move=INTEGER,
    )
    create(
        "rounds",
        "match_id round",
        refers("rounds", "match_id", "matches"),
        match_id=TEXT,
        round=SMALL,
        part_id=TEXT,
        last_seq=BIG,
        is_double=FLAG,
        room_id=ROOM_ID,
        season=INTEGER,
        sitting=INTEGER,
        ended_at=MOMENT,
    )
    create(
        "scores",
        "match_id round seat",
        refers("scores", "match_id", "matches"),
        match_id=TEXT,
        round=SMALL,
        seat=SMALL,
        participant=TEXT,
        points=INTEGER,
        penalty=INTEGER,
    )
    create(
        "results",
        "match_id number",
        null="player_id line bot ended_at result points doubles",
        match_id=TEXT,
        number=SMALL,
        player_id=TEXT,
        line=TEXT,
        bot=TEXT,
        room_id=ROOM_ID,
        game=TEXT,
        with_bots=FLAG,
        **times,
        result=TEXT,
        points=INTEGER,
        doubles=SMALL,
    )
    create(
        "meetings",
        "player_id friend_id started_at match_id game",
        null="lead",
        player_id=TEXT,
        friend_id=TEXT,
        started_at=MOMENT,
        match_id=TEXT,
        game=TEXT,
        room_id=ROOM_ID,
        with_bots=FLAG,
        lead=INTEGER,
    )
    create(
        "sitting_sums",
        "room_id sitting season game participant",
        room_id=ROOM_ID,
        sitting=INTEGER,
        season=INTEGER,
        game=TEXT,
        participant=TEXT,
        points=INTEGER,
        rounds=INTEGER,
    )
    create("receipts", "room_id slot", room_id=ROOM_ID, slot=SMALL, digest=TEXT, at=MOMENT)
    index("parts", "match_id")
    index("rounds", "room_id sitting ended_at")
    index("results", "player_id started_at match_id")
    index("results", "player_id game started_at match_id")
    index("results", "player_id room_id started_at match_id game")
    index("results", "player_id game with_bots ended_at result points doubles", "results_of_player")
    index("results", "line room_id game with_bots result points doubles", "results_in_room")
    index("meetings", "player_id started_at match_id friend_id game room_id", "meetings")
    index("meetings", "player_id friend_id game with_bots lead", "meetings_leads")


def join_chains() -> None:
    """Leaves in `chain_id` the match that each row is a part of, and drops the empty parts.

    A part in which a move was taken back is a match by itself, so that the others still count.
    """
    rows = run("""
        SELECT id, coalesce(chain_id, id) AS chain, practice,
            EXISTS (SELECT 1 FROM round_scores WHERE match_id = matches.id) AS is_scored
        FROM matches WHERE chain_id IS NOT NULL OR id IN (SELECT chain_id FROM matches)
        ORDER BY room_id, first_seq""").all()
    last = {row.chain: row.id for row in rows}
    empty = [{"id": row.id} for row in rows if not row.is_scored and row.id != last[row.chain]]
    for table in ("handovers", "match_seats", "match_players"):
        run(f"DELETE FROM {table} WHERE match_id = :id", empty)
    run("DELETE FROM matches WHERE id = :id", empty)
    heads: dict[str, str] = {}
    joined = [
        {"id": row.id, "head": row.id if row.practice else heads.setdefault(row.chain, row.id)}
        for row in rows
        if row.is_scored or row.id == last[row.chain]
    ]
    run("UPDATE matches SET chain_id = :head WHERE id = :id", joined)


def fill_ledger() -> None:
    op.execute("""
        INSERT INTO parts SELECT id, coalesce(chain_id, id), rules, rules_version, seed,
            first_dealer, room_id, first_seq, last_seq, 0, started_at, ended_at FROM matches""")
    op.execute("""
        INSERT INTO seatings
        SELECT taken.match_id, number, taken.seat, holder, coalesce(passed_to, holder), round, move
        FROM (
            SELECT held.match_id, held.seat AS number, held.seat, 0 AS round,
                CAST(NULL AS BIGINT) AS move, coalesce((
                    SELECT coalesce(from_player_id, from_bot || '/' || seat) FROM handovers
                    WHERE match_id = held.match_id AND seat = held.seat ORDER BY number LIMIT 1
                ), player_id, bot || '/' || seat) AS holder
            FROM match_seats AS held
            UNION ALL
            SELECT match_id,
                number + (SELECT count(*) FROM match_seats WHERE match_id = matches.id),
                seat, round,
                CASE WHEN practice THEN NULL WHEN after_seq < began THEN 1
                    ELSE after_seq - began + 1 END,
                coalesce(to_player_id, to_bot || '/' || seat)
            FROM (
                SELECT handovers.*, coalesce((
                    SELECT max(last_seq) FROM round_scores
                    WHERE match_id = handovers.match_id AND round < handovers.round
                ), (SELECT first_seq FROM matches WHERE id = match_id)) AS began
                FROM handovers) AS handed JOIN matches ON matches.id = match_id
        ) AS taken
        LEFT JOIN match_players ON match_players.match_id = taken.match_id
            AND player_id = holder""")
    op.execute("""
        INSERT INTO rounds SELECT parts.match_id,
            row_number() OVER (PARTITION BY parts.match_id ORDER BY first_seq, round),
            parts.id, scored.last_seq, is_double, scored.room_id, season, sitting, scored.ended_at
        FROM round_scores AS scored JOIN parts ON parts.id = scored.match_id WHERE seat = 0""")
    op.execute("""
        INSERT INTO scores SELECT parts.match_id,
            dense_rank() OVER (PARTITION BY parts.match_id ORDER BY first_seq, round),
            seat, coalesce(player_id, bot || '/' || seat), score, penalty
        FROM round_scores AS scored JOIN parts ON parts.id = scored.match_id""")


def name_bots() -> dict[str, list[int]]:
    """Bots were named by their seats. Gives each later part's characters, by seat.

    A bot is taken to be the first of its level that was at the table as the part before ended.
    """
    tables: defaultdict[str, defaultdict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for row in run("""
        SELECT match_id, part_id, seat, holder, round FROM parts JOIN seatings ON part_id = id
        WHERE match_id IN (SELECT match_id FROM parts WHERE id <> match_id)
        ORDER BY first_seq, number"""):
        tables[row.match_id][row.part_id].append(row)
    characters, renamed = {}, []
    for match_id, parts in tables.items():
        before: list[tuple[str, int]] = []
        for part_id, seatings in parts.items():
            kept: dict[int, int] = {}
            for row in seatings:
                level = row.holder.partition("/")[0]
                same = [bot for bot in before if bot[0] == level and bot[1] not in kept.values()]
                if same and not row.round:
                    kept[row.seat] = same[0][1]
            kept |= {seat: seat for seat in BOTS if seat not in (*kept, *kept.values())}
            spare = iter(each for each in BOTS if each not in kept.values())
            cast = characters[part_id] = [kept[n] if n in kept else next(spare) for n in BOTS]
            for row in seatings:
                level, is_bot, _ = row.holder.partition("/")
                if is_bot and cast[row.seat] != row.seat:
                    where = {"match": match_id, "part": part_id, "seat": row.seat}
                    renamed.append(where | {"old": row.holder, "new": f"{level}/{cast[row.seat]}"})
            final = sorted({row.seat: row for row in seatings}.values(), key=lambda row: row.round)
            before = [(r.holder.partition("/")[0], cast[r.seat]) for r in final if "/" in r.holder]
    run(
        """UPDATE seatings SET holder = :new, counts_for = :new
        WHERE part_id = :part AND seat = :seat AND holder = :old""",
        renamed,
    )
    run(
        """UPDATE scores SET participant = :new
        WHERE match_id = :match AND seat = :seat AND participant = :old
            AND round IN (SELECT round FROM rounds WHERE match_id = :match AND part_id = :part)""",
        renamed,
    )
    return characters


def note_who_is_waited_for() -> None:
    """For each match in play whose journal does not say: it has no move, or only the oldest."""
    unsaid = sa.text("""
        SELECT * FROM matches WHERE status = 'playing' AND NOT EXISTS (SELECT 1 FROM journal
            WHERE room_id = matches.room_id AND seq > first_seq AND waiting IS NOT NULL)""")
    moves = "SELECT seat, move FROM journal WHERE room_id = :room AND seq > :seq ORDER BY seq"
    for row in op.get_bind().execute(unsaid.columns(rules=sa.JSON)).all():
        players = run("SELECT count(*) FROM match_seats WHERE match_id = :id", {"id": row.id})
        options = {"version": row.rules_version, "dealer": row.first_dealer}
        try:
            match = Match.start(row.game, players.scalar(), row.rules, bytes(row.seed), **options)
            for seat, move in run(moves, {"room": row.room_id, "seq": row.first_seq}).all():
                match.play(seat, json.loads(move))
        except (ValueError, IllegalMove):
            # This release can't play it either, so it waits for nobody.
            continue
        waiting = sum(1 << seat for seat in match.waiting_on)
        run(
            "UPDATE parts SET waiting = :waiting WHERE id = :id", {"waiting": waiting, "id": row.id}
        )


def split_lobbies(characters: dict[str, list[int]]) -> None:
    """Into sections, with what they knew of absence moved to the members' rows."""
    op.add_column("room_members", sa.Column("seen_at", MOMENT))
    for name, kind, default in (("connected", FLAG, sa.false()), ("missed_turns", SMALL, "0")):
        op.add_column("room_members", sa.Column(name, kind, nullable=False, server_default=default))
    op.execute("""UPDATE room_members SET seen_at = coalesce(
        (SELECT seen_at FROM room_presence WHERE room_id = room_members.room_id),
        (SELECT active_at FROM rooms WHERE id = room_id))""")
    op.drop_table("room_presence")
    practice = set(run("SELECT id FROM matches WHERE practice").scalars())
    lobbies, seen, missed = [], [], []
    for room_id, old, part_id in op.get_bind().execute(sa.select(ROOMS)).all():
        old = {"owner": old["host"], "name": None, "wake_at": None} | old
        for seat, character in zip(old["seats"], characters.get(part_id, BOTS), strict=False):
            if seat and seat["bot"]:
                seat["character"] = character
        lobby: dict[str, Any] = {
            section: {name: old[name] for name in names.split() if name in old}
            for section, names in SECTIONS.items()
        }
        lobby["clock"]["turn"] = old.get("slow_turn")
        lobby["interval"] = None if part_id in practice else old.get("next_match")
        lobbies.append({"room": room_id, "new": lobby, "part": part_id})
        # Anyone who was not known to have gone counts as connected when the server stopped.
        for player_id in [*(s["player_id"] for s in old["seats"] if s), *old.get("queue", ())]:
            left = old.get("gone_since", {}).get(player_id)
            at = left and datetime.fromisoformat(left)
            seen.append({"room": room_id, "player": player_id, "at": at, "here": not left})
        for player_id, turns in old.get("missed_turns", {}).items():
            missed.append({"room": room_id, "player": player_id, "turns": turns})
    member = "WHERE room_id = :room AND player_id = :player"
    if lobbies:
        new = sa.bindparam("new", type_=sa.JSON)
        rewrite = sa.update(ROOMS).where(ROOMS.c.id == sa.bindparam("room")).values(lobby=new)
        op.get_bind().execute(rewrite, [{"room": e["room"], "new": e["new"]} for e in lobbies])
    if seen:
        note = f"""UPDATE room_members
            SET seen_at = coalesce(:at, seen_at), connected = :here {member}"""
        op.get_bind().execute(sa.text(note).bindparams(sa.bindparam("at", type_=MOMENT)), seen)
    run(f"UPDATE room_members SET missed_turns = :turns {member}", missed)
    with op.batch_alter_table("room_members") as table:
        table.alter_column("seen_at", nullable=False)
    # The match of an open table that is changing its line-up goes on.
    going_on = [{"id": each["part"]} for each in lobbies if each["new"]["interval"]]
    run("UPDATE matches SET status = 'playing', ended_at = NULL WHERE id = :id", going_on)


def move_reviews() -> None:
    op.execute("CREATE TABLE old_reviews AS SELECT * FROM reviews")
    op.drop_table("reviews")
    create(
        "reviews",
        "part_id round seat",
        refers("reviews", "part_id", "parts", ondelete="CASCADE"),
        part_id=TEXT,
        round=SMALL,
        seat=SMALL,
        review=sa.JSON,
    )
    op.execute("INSERT INTO reviews SELECT match_id, round, seat, review FROM old_reviews")
    op.drop_table("old_reviews")


def finish_matches() -> None:
    """A match ends as its last part did, unless that part was only given up before any round."""
    op.execute("""
        UPDATE matches SET (status, ended_at) = (
            SELECT CASE WHEN status = 'abandoned' AND NOT EXISTS (
                    SELECT 1 FROM round_scores WHERE match_id = last.id)
                THEN 'finished' ELSE status END, ended_at
            FROM matches AS last WHERE chain_id = matches.id ORDER BY first_seq DESC LIMIT 1)
        WHERE id IN (SELECT match_id FROM parts WHERE id <> match_id)""")
    op.execute("""UPDATE rooms SET match_id = (SELECT match_id FROM parts WHERE id = rooms.match_id)
        WHERE match_id IN (SELECT id FROM parts WHERE id <> match_id)""")
    for table in ("round_scores", "handovers", "match_seats", "match_players"):
        op.drop_table(table)
    op.execute("DELETE FROM matches WHERE chain_id <> id")
    op.drop_index("ix_matches_chain_id", "matches")
    for column in (
        *("rules", "rules_version", "seed", "first_seq", "last_seq", "winners", "with_bots"),
        *("chain_id", "first_dealer"),
    ):
        op.drop_column("matches", column)
    op.add_column("matches", sa.Column("stale", FLAG, nullable=False, server_default=sa.false()))
    op.execute("UPDATE matches SET stale = true")
    stale = sa.text("stale")
    op.create_index(
        "ix_matches_stale", "matches", ["started_at"], sqlite_where=stale, postgresql_where=stale
    )
