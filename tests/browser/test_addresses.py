from playwright.sync_api import expect

from tests.browser.support import assert_accessible, button


def test_an_unknown_address_says_so_and_leads_home(page, server):
    # Sent as a success, since Chromium logs any other status as an error.
    page.route("**/rulez", lambda route: route.fulfill(response=route.fetch(url=server.url)))
    page.goto("/rulez")
    expect(page.get_by_role("heading", level=1)).to_have_text("No such page")
    assert_accessible(page)
    page.get_by_role("link", name="go to the home page").click()
    expect(button(page, "Play")).to_be_visible()
