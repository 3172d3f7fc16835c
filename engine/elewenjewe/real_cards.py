"""What the pack allows a round with real cards to end in."""

from engine.elewenjewe.deal import OPENING_TABLE, PACKET, pack_to_shuffle, packet_size
from engine.elewenjewe.rules import Rules
from engine.real_cards import Count


def count(rules: Rules, players: int) -> Count:
    stock = left = len(pack_to_shuffle(rules))
    turns = 0
    while each := packet_size(rules, players, left):
        turns, left = turns + each, left - each * players
        if each < PACKET:
            break
    # Round a real table the players always referee, whatever the room does on screen.
    fines = rules.penalties
    own_turn = fines.wrong_capture + fines.peek * (not rules.isiwo) + fines.esun * rules.esun
    return Count(
        cards=len(OPENING_TABLE) + stock - left * (rules.leftovers == "aside"),
        all_are_won=rules.last_card_sweeps,
        # A scoop takes the played card and at least one more.
        fewest=1 if rules.last_card_sweeps or rules.penalty_cards else 2,
        most_penalty=turns * (own_turn + fines.false_challenge * (players - 1)),
    )
