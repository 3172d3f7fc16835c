"""The points that each sign is worth. Written by benchmarks/fitting/elewenjewe.py."""

TABLE_WORTH = {
    "last": {
        "first_pick": 1.27,
        "any_pick": -1.31,
        "number_takers": 0.39,
        "face_takers": 0.61,
        "low_cards": -0.12,
        "high_cards": -0.33,
        "faces": -0.41,
    },
    "earlier": {
        "first_pick": 0.76,
        "any_pick": -1.28,
        "number_takers": 0.59,
        "face_takers": 0.47,
        "low_cards": -0.02,
        "high_cards": 0.00,
        "faces": 0.01,
    },
}
