"""Working a page by keyboard, as a person would."""


def press(control, key="Enter"):
    """Playwright finds a control while its page is still blank, so wait for the page's scripts."""
    control.wait_for()
    control.page.wait_for_load_state()
    control.press(key)
