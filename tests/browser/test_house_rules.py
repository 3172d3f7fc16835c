"""A new house rule needs its field and its words, and nothing else."""

import json

from playwright.sync_api import expect

from tests.browser.layout import SMALL_PHONE
from tests.browser.rooms import seated, unfold_rules
from tests.browser.toy_rule import WORDS
from tests.harness.other_client import copy_of_client

LABEL, ABOUT, EXAMPLE = WORDS.values()


def test_a_rule_that_is_only_declared_and_worded_shows_everywhere(start_server, visit, tmp_path):
    static, command = copy_of_client(
        tmp_path, "from tests.browser import toy_rule as t; t.install()"
    )
    phrases = static / "games/conquer/phrases.json"
    phrases.write_text(json.dumps(json.loads(phrases.read_bytes()) | WORDS))
    server = start_server(command=command)
    browser = {"viewport": SMALL_PHONE}
    party, host, guest = seated(visit, server, "conquer", tabs=2, start=False, browser=browser)

    unfold_rules(host)
    host.press("Duel")
    field = host.dialog.get_by_role("group", name="The match").locator(".option", has_text=LABEL)
    expect(field).to_be_hidden()
    host.press("Traditional")
    expect(field).to_contain_text(ABOUT)
    expect(field).to_contain_text(EXAMPLE)
    field.get_by_label(LABEL).check()
    host.fits("toy-rule-form")
    host.press("Save")
    expect(guest.page.locator(".rule-summary")).to_have_text(f"{LABEL}: yes")
    guest.page.locator(".rule-line").click()
    expect(guest.dialog).to_contain_text(ABOUT)

    reader = visit(f"{server.url}/rules/conquer?room={party.code}", **browser)
    expect(reader.page.locator("#house-rules")).to_contain_text(ABOUT)
    for words in WORDS.values():
        expect(reader.page.locator(".options").first).to_contain_text(words)

    party.catch_up()
    party.start()
    reader.page.goto(f"{server.url}/m/{party.match_id}")
    reader.page.get_by_text("House rules", exact=True).click()
    reader.sees(ABOUT)
