"""Rules out, without a search, most hands that are far from going out."""

from engine.cards import JOKER, PACK, RANKS, SUITS
from engine.conquer.turn import Turn

# Each suit is a row of bits from the low ace to the high one, with a gap before the next row.
_ROW = 16
_BITS = {
    card: (1 << RANKS.index(card[0]) | (card[0] == "A") << 13) << _ROW * SUITS.index(card[1])
    for card in PACK
}
_RANK_BITS = {rank: sum(_BITS[rank + suit] for suit in SUITS) for rank in RANKS}
# One wild card can join up four cards, as in 4 5 _ 7 8.
_MOST_JOINED = 4


def might_place(turn: Turn) -> bool:
    """False only if the hand has too few wild cards to place all of its cards but one."""
    wild = turn.wild
    plain = [card for card in turn.hand if card not in wild and card != JOKER]
    held = 0
    for face in (*plain, *wild) if JOKER in turn.hand else plain:
        held |= _BITS[face]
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

    # What each card needs of a wild card, at the least.
    shares = [0]
    for card in plain:
        own = _BITS[card]
        suits = (held & _RANK_BITS[card[0]]).bit_count() // own.bit_count()
        if not own & free and suits < 3:
            shares.append(1 if own & near or suits == 2 else _MOST_JOINED)
    return sum(shares) - max(shares) <= _MOST_JOINED * sum(card in wild for card in turn.hand)
