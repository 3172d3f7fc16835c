"""Rules out, without a search, most hands that are far from going out.

The server asks with every state whether its turn can win, so most answers must end here.
"""

from engine.cards import JOKER, PACK, RANKS, SUITS, Card
from engine.conquer.shapes import is_red
from engine.conquer.turn import Turn

# Each suit is a row of bits from the low ace to the high one, with a gap before the next row.
_ROW = 18
_BITS = {
    card: (1 << RANKS.index(card[0]) | (card[0] == "A") << 13) << _ROW * SUITS.index(card[1])
    for card in PACK
}
_RANK_BITS = {rank: sum(_BITS[rank + suit] for suit in SUITS) for rank in RANKS}
# The two faces that each card pairs with.
_PAIR_BITS = {
    card: sum(_BITS[face] for face in PACK if face[0] == card[0] and is_red(face) == is_red(card))
    for card in PACK
}
# One wild card can join up four cards, as in 4 5 _ 7 8.
_MOST_JOINED = 4


def might_place(turn: Turn) -> bool:
    """False only if the hand has too few wild cards to place all of its cards but one."""
    plain, held, wilds = _sorted_out(turn)
    middles = held & held << 1 & held >> 1
    free = middles | middles << 1 | middles >> 1
    for _, shape, _ in turn.tricks:
        if shape.kind == "set":
            free |= _RANK_BITS[shape.faces[0][0]]
        else:
            ends = _BITS[shape.faces[0]] | _BITS[shape.faces[-1]]
            while (grown := ends | held & (ends << 1 | ends >> 1)) != ends:
                ends = grown
            free |= ends
    near = held << 1 | held >> 1 | held << 2 | held >> 2
    # The cards that lie as 4 5 _ 7 or as 4 _ 6 7 do.
    low, high = held & held >> 1 & held >> 3, held & held >> 2 & held >> 3
    crowded = low | low << 1 | low << 3 | high | high << 2 | high << 3

    # What each card needs of a wild card, at the least.
    shares = [0]
    for card in plain:
        own = _BITS[card]
        if own & free:
            continue
        suits = (held & _RANK_BITS[card[0]]).bit_count() // own.bit_count()
        if suits == 2 or (suits == 1 and own & near):
            shares.append(1 if own & crowded else 2)
        elif suits == 1:
            shares.append(_MOST_JOINED)
    return sum(shares) - max(shares) <= _MOST_JOINED * wilds


def might_pair(turn: Turn) -> bool:
    """False only if too many cards lack a partner for the hand to go out as pairs."""
    plain, held, wilds = _sorted_out(turn)
    single = 0
    for card in plain:
        single ^= _PAIR_BITS[card]
    jokers = turn.hand.count(JOKER)
    kinds = {_PAIR_BITS[face] for face in turn.wild}
    if len(kinds) > 1:
        # A printed joker that has two colours is taken for a wild card.
        wilds += jokers
    elif jokers % 2:
        single ^= kinds.pop()
    count = single.bit_count() // 2 - (single & _RANK_BITS["A"]).bit_count() // 4
    # The throw uses up one, and so does each wild card. So does the trick, unless it is a run of
    # three single cards: any other breaks a pair, holds one or takes a wild card.
    single &= held
    return count <= 1 + wilds + (3 if single & single << 1 & single >> 1 else 1)


def _sorted_out(turn: Turn) -> tuple[list[Card], int, int]:
    """The ordinary cards, the faces that are held without a wild card, and how many are wild."""
    wild, jokers = turn.wild, turn.hand.count(JOKER)
    plain = [card for card in turn.hand if card not in wild and card != JOKER]
    held = 0
    for face in (*plain, *wild) if jokers else plain:
        held |= _BITS[face]
    return plain, held, len(turn.hand) - len(plain) - jokers
