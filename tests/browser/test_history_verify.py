"""Verify, over plain HTTP, against honest deals and tampered ones."""

import hashlib
import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from engine.cards import PACK
from engine.shuffle import seed_hash, shuffled
from tests.browser.chromium import PLAIN_HOST
from tests.ledger.matches import gather, people

RULES = {"elewenjewe": {"jokers": True, "short_last_deal": True}, "conquer": {}}


def witnessed(visit, server, game):
    """A tab on the page of a match that it sat through, and the server's replay of its round."""
    party = gather(people(server, "Ada", "Bisi", "Chala"), game, **RULES[game])
    site = server.url.replace("127.0.0.1", PLAIN_HOST)
    tab = visit(f"{site}/r/{party.code}", player=party.players[1])
    tab.page.locator(".pack").wait_for()
    party.finish("normal")
    tab.page.locator("dialog.result").wait_for()
    tab.page.goto(f"{site}/m/{party.match_id}#verify=1")
    return tab, party.players[1].get(f"/api/matches/{party.match_id}/rounds/1", seat=1)


def failures(tab, replay):
    """The checks that fail when the server answers with this."""
    tab.page.route("**/rounds/1?*", lambda route: route.fulfill(json=replay), times=1)
    tab.page.reload()
    expect(tab.page.locator("[data-verdict=failed]")).to_be_visible()
    marks = tab.page.locator(".checks li").evaluate_all("(all) => all.map((li) => li.className)")
    checks = zip(("seal", "cut", "hand", "record"), marks, strict=True)
    return {check for check, mark in checks if mark == "failed"}


@pytest.mark.parametrize("game", ["elewenjewe", pytest.param("conquer", marks=pytest.mark.slow)])
def test_an_honest_deal_passes_and_a_tampered_one_fails(visit, server, game):
    tab, replay = witnessed(visit, server, game)
    assert tab.page.evaluate("crypto.subtle") is None
    expect(tab.page.locator("[data-verdict=passed]")).to_be_visible()
    tab.sees("What it doesn't")
    tab.check(f"verify-{game}")

    def with_deal(**changes):
        return replay | {"deals": [*replay["deals"][:-1], replay["deals"][-1] | changes]}

    # Another seed, though it comes with its own true hash.
    forged = with_deal(seed="ab" * 32, seed_hash=seed_hash(b"\xab" * 32))
    assert failures(tab, forged) == {"seal", "hand", "record"}
    moved = with_deal(cut_at=replay["deals"][-1]["cut_at"] % 40 + 5)
    assert failures(tab, moved) == {"cut", "hand", "record"}
    swapped = json.loads(json.dumps(replay))
    for step in swapped["steps"]:
        step["hands"] = step["hands"] and step["hands"][::-1]
    assert failures(tab, swapped) == {"record"}

    # The record is in order, but the player was slipped another card.
    [(key, seen)] = tab.page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('kaadi.seen.'))"
    )
    slipped = re.sub(r"(hand 1 )(..)", lambda m: m[1] + ("AS", "AC")[m[2] == "AS"], seen, count=1)
    tab.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, slipped])
    assert failures(tab, replay) == {"hand"}

    tab.page.evaluate("localStorage.clear()")
    tab.press("Close", "Verify round 1")
    assert tab.page.locator("[data-verdict=missed]").bounding_box()["width"] > 200


def test_the_browser_hashes_and_shuffles_as_the_engine_does(visit, server):
    rng = Random(0)
    seeds = [rng.randbytes(length) for length in range(130)]
    answers = visit(f"{server.url}/me").page.evaluate(
        """async (seeds) => {
            const entry = document.querySelector("script[type=module]").src;
            const address = new URL("../history/verify/shuffle.js", entry);
            const { STANDARD, seedHash, shuffled } = await import(address);
            return seeds.map((seed) => [seedHash(seed), shuffled(STANDARD, seed)]);
        }""",
        [seed.hex() for seed in seeds],
    )
    assert answers == [[hashlib.sha256(s).hexdigest(), shuffled(PACK, s)] for s in seeds]
