"""Everyone at a table can tell who is who."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import SIZES, assert_accessible, button
from tests.browser.tables import new_table, seat_of

NAMES = ["Grandma", "Charlotte", "Charles", "Charlie", "Margaret", "Marianne"]


@pytest.mark.parametrize("players", [5, 6])
def test_a_full_table_shows_its_names_whole(page, server, players):
    new_table(server, ["here"] * players, names=NAMES[:players]).open_in(page)
    names = page.locator(".seat-name bdi")
    expect(names).to_have_text(NAMES[:players])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert names.evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")


def test_a_host_is_asked_for_a_name_once_a_friend_is_seated(page, server):
    page.goto("/")
    button(page, "Set up a game").click()
    name = page.get_by_label("Your name")
    expect(name).to_have_accessible_description("")
    page.get_by_label("Seat 2", exact=True).select_option("friend")
    expect(name).to_have_accessible_description(
        "Type your name, or your friends will see “Player 1”."
    )
    assert_accessible(page)
    name.fill("Ann")
    expect(name).to_have_accessible_description("")
    button(page, "Invite friends").click()
    assert seat_of(page, server).view()["players"][0]["name"] == "Ann"
