"""Each fact that the coach states is checked against the position, with no code of the coach's."""

from copy import deepcopy

from engine.elewenjewe import GAME
from tests.engine.elewenjewe.brute_force import RANKS, first_moves, numbers, scoops
from tests.engine.reasons import claims
from tests.harness.effort import effort


def after(claim, move):
    """The hand and the table."""
    hand, table = claim.state.hands[0], claim.state.table
    left = [card for card in table if card not in move.get("cards", ())]
    trailed = [move["card"]] * (move["type"] == "trail")
    return [card for card in hand if card != move["card"]], left + trailed


def unseen(claim):
    return claim.state.stock + claim.state.hands[1]


def most(card, table):
    return max(map(len, scoops(numbers([card])[0], numbers(table))))


def takes(card, cards, table):
    return set(cards) <= set(table) and numbers(cards) in scoops(numbers([card])[0], numbers(table))


def wins_more(claim):
    won = [len(m["cards"]) + 1 if "cards" in m else 0 for m in (claim.better, claim.worse)]
    assert [claim.card("card"), claim.cards("cards")] == [
        claim.better[k] for k in ("card", "cards")
    ]
    assert won == [claim.params["more"], claim.params["fewer"]]


def gives_away(claim):
    rank = claim.params["rank"].replace("10", "T")
    assert rank in RANKS and claim.card("card") == claim.worse["card"]
    assert takes(rank, claim.cards("cards"), after(claim, claim.worse)[1])
    takers = sorted(card for card in unseen(claim) if card[0] == rank)
    assert (len(takers), takers) == (claim.params["count"], sorted(claim.verdict.reason.counted))
    left = most(rank, after(claim, claim.better)[1])
    assert left < len(claim.cards("cards"))


def exposes(claim):
    for move, name in ((claim.worse, "more"), (claim.better, "fewer")):
        table = after(claim, move)[1]
        assert sum(most(card, table) > 0 for card in unseen(claim)) == claim.params[name]


def sets_up(claim):
    hand, table = after(claim, claim.better)
    assert claim.card("card") in hand and takes(claim.card("card"), claim.cards("cards"), table)
    hand, table = after(claim, claim.worse)
    assert max(most(c, table) for c in hand) < len(claim.cards("cards"))


def keeps_reach(claim):
    for move, name in ((claim.better, "more"), (claim.worse, "fewer")):
        hand, table = after(claim, move)
        helps = [any(most(c, [*table, u]) > most(c, table) for c in hand) for u in unseen(claim)]
        assert sum(helps) == claim.params[name]


def counted(claim):
    assert sorted(claim.verdict.shown["other_hand"][0]) == sorted(claim.state.hands[1])
    for move, name in ((claim.better, "more"), (claim.worse, "fewer")):
        state = deepcopy(claim.state)
        GAME.moves["play"][move["type"]](state, 0, move)
        replies = first_moves({"hands": state.hands[::-1], "table": state.table})
        won = len(state.captured[0]) - len(claim.state.captured[0])
        lead = won - max((value for _, value in replies), default=0)
        assert lead == int(claim.params[name].replace("\N{MINUS SIGN}", "-"))


def can_scoop(claim, move, seat):
    """The card is that seat's, and what it takes is on the table or in a hand."""
    card, cards, hands = claim.card("card"), claim.cards("cards"), claim.state.hands
    reachable = [*after(claim, move)[1], *move.get("cards", ()), *hands[0], *hands[1]]
    assert card in hands[seat] and takes(card, cards, list(set(reachable) - {card}))
    counted(claim)


def counted_wins(claim):
    can_scoop(claim, claim.better, 0)


def counted_loses(claim):
    can_scoop(claim, claim.worse, 1)


CHECKS = {
    f"coach_{check.__name__}": check
    for check in (wins_more, gives_away, sets_up, exposes, keeps_reach, counted_wins, counted_loses)
}


def test_every_stated_fact_is_true():
    stated = set()
    for claim in claims("elewenjewe", effort(2, slow=40)):
        CHECKS[claim.code](claim)
        assert claim.verdict.shown["hand"] == [claim.state.hands[0]]
        stated.add(claim.code)
    assert len(stated) >= effort(3, slow=len(CHECKS))
