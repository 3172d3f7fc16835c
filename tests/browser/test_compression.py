"""A device whose compressed sockets keep breaking."""

from tests.browser.line import Line
from tests.harness.party import Party


def test_after_two_early_breaks_the_page_does_without_compression(patient_server, visit):
    party = Party(patient_server)
    with Line(patient_server) as line:
        line.breaks_compressed = True
        tab = visit(f"{line.url}/r/{party.code}", player=party.players[1])
        tab.allow("WebSocket")
        tab.sees("Round 1/")
        assert line.broken == 2

        tab.page.reload()
        tab.sees("Round 1/")
        assert line.broken == 2
