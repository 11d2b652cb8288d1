"""The table fits every screen, however crowded it gets."""

import pytest

from kings_corner.engine import DECK
from tests.browser.support import DESKTOP, SIZES, SMALL_PHONE, assert_accessible, button
from tests.browser.tables import new_table, show_view

ZOOMED_DESKTOP = (640, 360)
LONG_PILE = ["KH", "QC", "JD", "10S", "9H", "8C", "7D", "6S", "5H", "4C", "3D", "2S", "AH"]
NAMES = [
    "Great-grandmother Wilhelmina Featherston",
    "W" * 40,
    "Maximilian-Alexander",
    "Uncle Bartholomew",
    "Anastasia Konstantinovna",
    "Little Christopher",
]

# Each fault is a sentence. A card's picture takes no taps, so it is made to for the hit tests.
FAULTS = """(fingerWidth) => {
    const faults = [], root = document.documentElement, all = (s) => document.querySelectorAll(s);
    const box = (element) => element.getBoundingClientRect();
    const check = (holds, fault) => holds || faults.push(fault);
    const within = (inner, outer) => inner.left > outer.left - 1 && inner.top > outer.top - 1
        && inner.right < outer.right + 1 && inner.bottom < outer.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const shows = (element, x, y) => element.contains(document.elementFromPoint(x, y));

    check(root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth, "The page scrolls.");
    for (const each of all(".card, .seat, button, h1, .surface-message p"))
        check(within(box(each), screen), `${each.outerHTML.slice(0, 80)} is off the screen.`);
    for (const each of all(".seat, .button"))
        check(each.scrollWidth <= each.clientWidth + 1, `${each.textContent} overflows.`);
    for (const each of all("[data-place] .card"))
        check(within(box(each), box(each.closest("[data-place]"))), "A pile sticks out.");
    for (const each of all("[data-hand] [data-card], [data-place]")) {
        const {x, y, width, height} = box(each);
        check(shows(each, x + width / 2, y + height / 2), `${each.ariaLabel} cannot be tapped.`);
        check(width > fingerWidth - 0.1 && height >= 24, `A target is ${width}x${height}.`);
    }
    for (const card of all(".card")) card.style.pointerEvents = "auto";
    for (const holder of all(".held, .laid:first-of-type, .laid:last-of-type")) {
        const index = holder.querySelector(".card-index"), {left, right, top, bottom} = box(index);
        const size = parseFloat(getComputedStyle(index).fontSize), name = holder.dataset.card;
        check(size >= 16, `The index of ${name} is ${size} px.`);
        // A line of text has a seventh of its height free above the digits, and below.
        for (const x of [left + 1, right - 1])
            for (const y of [top + size / 7, bottom - size / 7])
                check(shows(holder, x, y), `The index of ${name} is covered.`);
    }
    for (const card of all(".card")) card.style.pointerEvents = "";
    return faults;
}"""


def crowded(server, cards):
    """Six long names, a pile of 13 and a hand of `cards`, under the wordiest house rules."""
    rules = {"preset": "chips", "setup_kings": "corner", "limit": 1000}
    view = new_table(server, ["here"] * 6, names=NAMES, rules=rules).view()
    piles = {"NW": LONG_PILE, "N": ["10D", "9S", "8H"], "E": ["10C"], "S": ["6C", "5D"]}
    laid = {card for pile in piles.values() for card in pile}
    hand = [card for card in DECK if card not in laid][-cards:]
    for seat, player in enumerate(view["players"]):
        player.update(cards=[cards, 1, 2, 12, 7, 9][seat], total=888, present=seat != 2)
    return view | {
        "seat": 0,
        "seats": [0],
        "turn": 0,
        "hand": hand,
        "drawn": hand[0],
        "piles": {place: piles.get(place, []) for place in view["piles"]},
        "actions": ["KS-NE", "undo"],
        "end_refusal": "Kings must go to the corners here, so lay K♠ before you end your turn.",
    }


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # One frame to measure the new room, and one to draw in it.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("cards", [1, 8, 9, 17, 24, 30])
def test_a_crowded_table_fits_every_screen(page, server, cards):
    show_view(page, crowded(server, cards))
    assert page.locator("[data-hand] [data-card]").count() == cards
    for size in (*SIZES, ZOOMED_DESKTOP):
        resize(page, size)
        usual = cards <= 24 and size in SIZES
        assert page.evaluate(FAULTS, 44 if usual else 24) == [], size


def test_a_crowded_table_is_accessible_on_the_smallest_screen_and_the_largest(page, server):
    show_view(page, crowded(server, 24))
    for size in (SMALL_PHONE, DESKTOP):
        resize(page, size)
        assert_accessible(page)


def test_a_window_too_small_for_the_table_scrolls_and_hides_nothing(page, server):
    show_view(page, crowded(server, 13))
    resize(page, (320, 256))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.mouse.wheel(0, 1000)
    page.wait_for_function("() => scrollY > 0")
    box = button(page, "End turn").bounding_box()
    assert box["y"] + box["height"] <= 256


def test_zoom_is_allowed(page):
    page.goto("/")
    viewport = page.locator("meta[name=viewport]").get_attribute("content")
    assert "maximum-scale" not in viewport
    assert "user-scalable" not in viewport
