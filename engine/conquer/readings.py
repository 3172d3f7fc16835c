"""How a group of cards is read as a trick."""

from collections.abc import Iterator, Sequence

from engine.cards import JOKER, RANKS, Card, show
from engine.conquer.labels import Label, Wild, card_of, face_of, faces_for, pinned, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.rules import Rules
from engine.conquer.shapes import SHORTEST, Shape, shapes, shapes_with
from engine.conquer.tricks import Trick, stand_ins
from engine.refusals import Refused

# A card, and the faces that it can have, or None for any.
_Choice = tuple[Card, tuple[Card, ...] | None]


def readings(labels: Sequence[Label], wild: Wild, owner: int, rules: Rules) -> Iterator[Trick]:
    """Every trick that the cards can be, the highest first."""
    if not rules.one_wild_per_trick:
        return _readings(labels, wild, owner, selves=())
    selves = [label for label in labels if label in wild]
    found = [
        trick
        for trick in _readings(labels, wild, owner, selves)
        if stand_ins(trick.cards, wild) <= rules.most_stand_ins
    ]

    def rank(trick: Trick) -> tuple[int, int]:
        # Among sets of one rank, the best has its wild cards in their own suits.
        is_set = trick.shape.kind == "set"
        return -trick.shape.value, 1 + stand_ins(trick.cards, wild) if is_set else 0

    return iter(sorted(found, key=rank))


def read_trick(labels: Sequence[Label], wild: Wild, owner: int, rules: Rules) -> Trick:
    """The trick that these cards are laid as."""
    if not SHORTEST <= len(labels) <= rules.longest_laid:
        refusal = Refusal.LONG_TRICK_SIZE if rules.long_runs else Refusal.TRICK_SIZE
        raise refusal(count=len(labels))
    trick = next(readings(labels, wild, owner, rules), None)
    if trick is None:
        raise _why_no_trick(labels, wild)
    return trick


def _readings(
    labels: Sequence[Label], wild: Wild, owner: int, selves: Sequence[Card]
) -> Iterator[Trick]:
    """`selves` are the wild cards that lie as their own faces wherever they can."""
    # Cards with the fewest faces choose first. Sorting also makes the order sent irrelevant.
    choices = [(card_of(label), faces_for(label, wild)) for label in sorted(labels)]
    choices.sort(key=lambda choice: len(choice[1] or RANKS))
    known, size = choices[0][1], len(labels)
    for shape in shapes_with(known[0], size) if known and len(known) == 1 else shapes(size):
        if cards := _placed(choices, shape, wild, selves):
            yield Trick(owner, shape, cards)


def _placed(
    choices: Sequence[_Choice], shape: Shape, wild: Wild, selves: Sequence[Card]
) -> tuple[Label, ...] | None:
    placed: dict[Card, Label] = {}
    for card, faces in choices:
        free = [f for f in shape.faces if f not in placed and (faces is None or f in faces)]
        if not free:
            return None
        if faces is None and card in selves and card in free:
            face = card
        else:
            face = next((each for each in free if each not in selves), free[0])
        placed[face] = pinned(card, face, wild)
    return tuple(placed[face] for face in shape.faces)


def _why_no_trick(labels: Sequence[Label], wild: Wild) -> Refused:
    if any(_readings(labels, wild, 0, selves=())):
        return Refusal.ONE_WILD_ONLY()
    as_wild = [wild[0] if label == JOKER else label for label in labels]
    if JOKER in labels and any(_readings(as_wild, wild, 0, selves=())):
        return Refusal.JOKER_NOT_WILD(faces=" / ".join(map(show, wild)))
    faces = [face_of(label) for label in labels if label != JOKER and label not in wild]
    ranks, suits = {face[0] for face in faces}, {face[1] for face in faces}
    twins = [face for face in faces if faces.count(face) > 1]
    if len(ranks) == 1 and twins:
        return Refusal.TWINS_IN_SET(card=show(twins[0]))
    if len(suits) == 1 and {"K", "2"} <= ranks <= set("QKA23"):
        return Refusal.ACE_IN_THE_MIDDLE()
    return Refusal.NOT_A_TRICK(cards=show_all(labels))
