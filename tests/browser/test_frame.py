"""What the frame does for every game, tried on a table with no game behind it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SIDEWAYS, SMALL_PHONE, WIDE
from tests.harness.client import Player
from tests.harness.party import Party

TOY = Path(__file__).with_name("toy_table.js").read_text()
# How light a picture's paper and its ink are, from 0 to 255.
_PAPER_AND_INK = """async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const reds = pen.getImageData(4, 4, image.width - 8, image.height - 8).data
        .filter((_, index) => index % 4 === 0).sort();
    return [reds[reds.length >> 1], reds[reds.length >> 4]];
}"""
_SHORT_FORMS = "(all) => all.map((a) => toy.shortForms(a, all.filter((b) => b !== a)))"


@pytest.fixture
def toy(patient_server, visit):
    def open_table(**options):
        tab = visit(patient_server.url, **{"viewport": SMALL_PHONE} | options)
        tab.page.evaluate(TOY)
        return tab

    return open_table


def show(tab, **state):
    tab.page.evaluate("(state) => toy.show(state)", state)


def logged(tab):
    return tab.page.locator(".lines li").all_text_contents()


def test_lines_that_come_together_show_in_turn_and_a_refusal_loses_none(toy):
    tab = toy(prepare=lambda page: page.clock.install())
    tab.page.clock.pause_at(4e9)
    penalties = ["Chala's Esun fell.", "Dayo's Esun fell."]
    show(tab, events=[{"text": text, "tone": "bad"} for text in penalties])
    tab.page.evaluate("toy.toast('Not that card.')")
    shown = []
    for _ in range(10):
        shown.append(tab.page.locator(".words").text_content())
        tab.page.clock.run_for(1000)
    assert list(dict.fromkeys(shown)) == ["Not that card.", *penalties]
    assert logged(tab) == [*penalties, "Not that card."]
    expect(tab.page.locator(".toast")).to_have_count(0)


def test_only_a_clock_on_the_page_ticks_however_often_the_table_is_drawn(toy):
    tab = toy(prepare=lambda page: page.clock.install())
    page = tab.page
    page.clock.pause_at(4e9)
    page.evaluate("""() => {
        window.rings = Array.from({length: 10}, () => {
            toy.show({seconds: 60});
            return document.querySelector("[role=timer]");
        });
    }""")
    page.clock.run_for(5000)
    assert page.evaluate("rings.map((ring) => ring.textContent)") == ["60"] * 9 + ["55"]

    page.evaluate("void toy.dialog('Scores')")
    expect(tab.dialog.get_by_role("timer")).to_have_text("55")
    page.clock.run_for(5000)
    expect(tab.dialog.get_by_role("timer")).to_have_text("50")


def test_bubbles_stay_on_the_table(toy):
    tab = toy(prepare=lambda page: page.clock.install())
    tab.page.clock.pause_at(4e9)
    for size in (SMALL_PHONE, SIDEWAYS):
        tab.page.set_viewport_size(size)
        for seat in (0, 1, 2):
            tab.page.evaluate(f"toy.frame.speak({seat}, 'Someone is at the door. '.repeat(3))")
        boxes = [bubble.bounding_box() for bubble in tab.page.locator(".speech").all()]
        assert len(boxes) == 3
        assert all(0 <= box["y"] <= size["height"] - box["height"] for box in boxes)


def test_the_log_forgets_what_the_rules_do_and_a_recap_replaces_only_the_games_lines(toy):
    tab = toy()
    scoop = {"text": "Ada scooped the 9♠.", "until": "Ada trailed.", "to": "Ada scooped."}
    show(tab, events=[scoop, {"text": "Dayo trailed."}])
    tab.page.evaluate("toy.toast('Eden came.')")
    assert logged(tab)[0] == "Ada scooped the 9♠."
    show(tab, missed=[{"text": "Ada trailed."}])
    assert logged(tab) == ["Ada scooped.", "Dayo trailed.", "Eden came.", "Ada trailed."]
    show(tab, recap=[scoop])
    assert logged(tab) == ["Eden came.", "Ada scooped the 9♠."]
    show(tab, gap=True)
    assert logged(tab) == ["Eden came.", "Ada scooped."]

    expect(tab.page.locator(".lines")).to_be_hidden()
    tab.page.locator(".latest").click()
    expect(tab.page.locator(".drawer")).to_contain_text("Eden came.")
    tab.press("Close")
    tab.page.set_viewport_size(WIDE)
    expect(tab.page.locator(".story .lines")).to_be_visible()


@pytest.mark.parametrize(
    "opening",
    [
        "toy.dialog('Scores', field)",
        "toy.frame.panel.open('Chat', field)",
    ],
    ids=["dialog", "panel"],
)
def test_a_decision_shows_above_what_is_open_and_leaves_the_keyboard_there(toy, opening):
    tab = toy()
    tab.page.evaluate(f"() => {{ const field = document.createElement('input'); {opening}; }}")
    tab.page.locator("input").click()
    show(tab, seconds=60, urgent=["9S", "4D", "5C"])
    decision = tab.page.locator(".decision")
    expect(decision.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    expect(tab.page.locator("input")).to_be_focused()
    tab.fits("decision")
    decision.get_by_role("button", name="Challenge").click()
    assert tab.page.evaluate("toy.pressed") == ["Challenge"]

    show(tab, seconds=60)
    decision.get_by_role("button", name="Back to the table").click()
    expect(tab.page.locator("input")).to_have_count(0)
    expect(decision).to_have_count(0)


def test_six_seats_tell_like_names_apart_and_go_round_either_way(toy):
    tab = toy()
    names = tab.page.locator(".others .name")
    first, second, third, *rest = names.all_text_contents()
    assert (first[-6:], second[-6:], third[-4:]) == ("milola", "milare", "seun")
    tab.fits("six-seats")
    show(tab, rules={"anticlockwise": True})
    assert names.all_text_contents() == [first, second, third, *rest][::-1]
    assert tab.page.locator(".name:not([translate=no]), .card:not([translate=no])").count() == 0


@pytest.mark.parametrize(
    "names",
    [
        ["Oluwadamilola", "Oluwadamilare", "Oluwaseun"],
        ["Oluwaseun", "Oluwatobi", "Adeseun", "Adetobi"],
        ["Oluwayemi", "Oluwaseun", "Opeyemi", "Olayemi"],
        ["Mama Tunde", "Baba Tunde", "Tunde"],
        ["Tigist Wolde", "Tigist Worku", "Tigist", "Tigist Wolde 2"],
    ],
)
def test_no_short_form_of_a_name_is_also_one_of_another(toy, names):
    by_name = toy().page.evaluate(_SHORT_FORMS, names)
    forms = [form for own in by_name for form in own]
    assert len(forms) == len(set(forms)) > len(names)
    for name, own in zip(names, by_name, strict=True):
        for form in own:
            assert [n for n in names if re.fullmatch(form.replace("…", ".*"), n)] == [name]


def test_a_short_name_is_never_a_title(toy):
    names = ["Mama Yetunde", "Chief Adeyemi", "Dr. Ìyá Bọ́lá", "አቶ አበበ", "Tigist Wolde"]
    by_name = toy().page.evaluate(_SHORT_FORMS, names)
    assert [own[1] for own in by_name] == ["Yetunde", "Adeyemi", "Bọ́lá", "አበበ", "Tigist"]


def test_the_line_by_the_hand_keeps_up_and_is_there_after_a_reload(toy):
    tab = toy(prepare=lambda page: page.clock.install())
    tab.page.clock.pause_at(4e9)
    show(tab, recap=[{"text": "Ada drew."}, {"text": "Ada threw."}])
    expect(tab.page.locator(".words")).to_have_text("Ada threw.")
    for text in ("Dayo drew.", "Dayo threw."):
        show(tab, events=[{"text": text}])
        expect(tab.page.locator(".words")).to_have_text(text)


def test_a_long_score_sheet_gives_its_rounds_the_width_and_shows_that_it_scrolls(toy):
    tab = toy()
    tab.page.evaluate("""async () => {
        const {scoreSheet} = await import(new URL("scores.js", document.styleSheets[0].href));
        const scores = Array(10).fill(26);
        const line = (name) => ({name, colour: 1, face: 1, scores, points: 260});
        toy.dialog("Scores", scoreSheet("toy", ["Woldegebrielmariam", "Ada"].map(line)));
    }""")
    expect(sheet := tab.dialog.get_by_role("group")).to_have_attribute("data-more", "right")
    readable = """(cells) => cells.filter((cell) => {
        const {x, width, bottom} = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, bottom - 10) === cell;
    }).length"""
    rounds = sheet.locator("tbody tr").first.locator("td:not(.sum)")
    for size, least in [("100%", 7), ("200%", 4)]:
        tab.page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
        tab.until(lambda least=least: rounds.evaluate_all(readable) >= least, "rounds in sight")
    sheet.evaluate("(box) => box.scrollTo(60, 0)")
    expect(sheet).to_have_attribute("data-more", "left right")
    tab.check("long-sheet")


@pytest.mark.parametrize("lost", ["**/home.js", "**/home/phrases.en.json"])
def test_a_page_that_lost_a_file_recovers_by_itself(patient_server, visit, lost):
    def lose(page):
        page.route(lost, lambda route: route.abort(), times=2)

    tab = visit(patient_server.url, prepare=lose)
    tab.allow("(?i)failed")
    tab.page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    )


def test_names_and_cards_are_set_apart_beside_an_affix_but_not_inside_a_word(toy):
    apart = toy().page.evaluate(
        """([lines, names]) => lines.map((line) => toy.marked(line, names.map((name) => ({name})))
            .flatMap((part) => part.textContent ?? []))""",
        [
            ["Bo took the Bold 9♠.", "የአበበ ተራ፦ 9♠ን ጣል", "አሸነፈ አበበን", "Bọ̀ Bọ"],
            ["Bo", "አበበ", "Bọ", "አ"],
        ],
    )
    assert apart == [["Bo", "9♠"], ["አበበ", "9♠"], ["አበበ"], ["Bọ"]]


def test_speech_and_moments_take_no_tap_and_the_deal_goes_round(toy):
    tab = toy(reduced_motion="no-preference")
    flights = tab.page.evaluate(
        """() => {
            toy.frame.deal(toy.frame.middle, 2);
            return [...document.querySelectorAll('.ghost')].map(
                (card) => card.getAnimations()[0].effect.getTiming().delay);
        }"""
    )
    assert len(set(flights)) == 12 and flights == sorted(flights)
    seen = tab.page.evaluate(
        """() => {
            toy.frame.speak(5, 'Well played!');
            toy.show({events: [{text: 'Ada swept.', moment: {title: 'Ipalemo!', seat: 0}}]});
            const [bubble, seat] = [document.querySelector('.speech'), toy.frame.seat(5)].map(
                (one) => one.getBoundingClientRect());
            return [
                bubble.right > seat.left && bubble.right <= innerWidth && bubble.top >= seat.bottom,
                document.querySelector('.moment').textContent,
                document.elementFromPoint(180, 250).className,
            ];
        }"""
    )
    assert seen == [True, "Ipalemo!Ada", "middle"]
    expect(tab.page.locator(".moment, .ghost")).to_have_count(0)


@pytest.mark.parametrize("forced", ["dark", "colours"])
def test_black_suits_stay_black_on_white_whatever_the_browser_forces(toy, forced):
    if forced == "dark":
        tab = toy()
        session = tab.context.new_cdp_session(tab.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        tab = toy(forced_colors="active", color_scheme="dark")
    card = tab.page.locator(".hand .card").first
    for width in (26, 90):
        card.evaluate(f"(card) => card.style.setProperty('--card', '{width}px')")
        paper, ink = tab.page.evaluate(_PAPER_AND_INK, list(card.screenshot()))
        assert paper > 230 and ink < 60
    emblem = tab.page.locator(".avatar[data-dye='0']").first
    emblem.evaluate("(one) => document.querySelector('.middle').append(one)")
    paper, ink = tab.page.evaluate(_PAPER_AND_INK, list(emblem.screenshot()))
    assert paper > 200 and ink < 60
    expect(card).not_to_have_css("box-shadow", "none")


def test_with_cookies_blocked_the_ways_in_say_so(patient_server, visit):
    def refuse_cookies(route):
        answer = route.fetch(max_redirects=0)
        route.request.frame.page.context.clear_cookies()
        headers = {name: value for name, value in answer.headers.items() if name != "set-cookie"}
        route.fulfill(status=answer.status, headers=headers, body=answer.body())

    code = Player(patient_server).make_room()
    tab = visit(f"{patient_server.url}/r/{code}")
    warning = tab.page.get_by_text("blocking cookies").last
    expect(warning).to_be_hidden()
    tab.page.route(f"**/r/{code}", refuse_cookies)
    tab.page.get_by_label("Your name").fill("Bisi")
    tab.press("Take a seat")
    expect(warning).to_be_visible()

    playing = Party(patient_server).code
    tab.page.goto(f"{patient_server.url}/r/{playing}")
    expect(warning).to_be_hidden()
    tab.page.route(f"**/r/{playing}", refuse_cookies)
    tab.page.get_by_label("Your name").fill("Bisi")
    tab.press("Watch")
    expect(warning).to_be_visible()

    tab.allow("401")
    tab.page.goto(patient_server.url)
    tab.page.route("**/api/players", refuse_cookies)
    tab.page.get_by_label("Your name").fill("Bisi")
    tab.page.get_by_text("Play with friends").first.click()
    tab.sees("blocking cookies")


def test_a_browser_that_is_too_old_is_told_so_before_it_signs_up(patient_server, visit):
    def know_no_containers(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("container-type", "unheard-of"))

    tab = visit(patient_server.url, java_script_enabled=False)
    warning = tab.page.get_by_text("This browser is too old")
    expect(warning).to_be_hidden()
    tab.page.route("**/*.css*", know_no_containers)
    for path in ("/", f"/r/{Player(patient_server).make_room()}"):
        tab.page.goto(patient_server.url + path)
        expect(warning).to_be_in_viewport()
        assert warning.bounding_box()["y"] < tab.page.get_by_label("Your name").bounding_box()["y"]


def test_back_closes_what_is_open_one_at_a_time_and_then_leaves(toy):
    tab = toy()
    page, field = tab.page, tab.page.locator("input")
    page.evaluate("toy.frame.panel.open('Chat', document.createElement('input'))")
    field.fill("Ẹ kú")
    page.context.new_cdp_session(page).send(
        "Input.imeSetComposition", {"text": "o", "selectionStart": 1, "selectionEnd": 1}
    )
    page.keyboard.press("Escape")
    page.evaluate("void toy.dialog('People')")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(0)
    expect(field).to_be_visible()
    page.evaluate("history.back()")
    expect(field).to_have_count(0)

    page.evaluate("void toy.dialog('People')")
    tab.press("Close")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_a_right_to_left_name_leaves_its_sentence_in_order(toy):
    lefts = toy().page.evaluate(
        """async () => {
            const {list} = await import(new URL("i18n.js", document.styleSheets[0].href));
            const line = document.body.appendChild(new Text(`${list(["مريم", "علي", "نور"])} −40`));
            return [..."مع−4"].map((letter) => {
                const range = new Range();
                range.setStart(line, line.data.indexOf(letter));
                range.setEnd(line, range.startOffset + 1);
                return range.getBoundingClientRect().left;
            });
        }"""
    )
    assert lefts == sorted(lefts)
