from playwright.sync_api import expect


def test_two_signed_in_users_work_at_once_and_see_nothing_of_each_other(own_server, visit, street, tmp_path):
    (tmp_path / "users.txt").write_text("north:one\nsouth:two\n")
    server = own_server("--users", tmp_path / "users.txt")
    north, south = visit(server.url), visit(server.url)
    for tab, name, password in ((north, "north", "one"), (south, "south", "two")):
        tab.page.locator("input[type=text]").fill(name)
        tab.page.locator("input[type=password]").fill(password)
        tab.page.get_by_role("button", name="Login").click()
    for tab, name in ((north, "north"), (south, "south")):
        expect(tab.ready().page.locator("#account")).to_contain_text(name)
        tab.page.set_input_files(
            "#pick-files", {"name": f"{name}.jpg", "mimeType": "image/jpeg", "buffer": street.read_bytes()}
        )
    for tab, classes in ((north, "car"), (south, "pedestrian")):
        tab.page.get_by_label("Look for").fill(classes)
        tab.page.keyboard.press("Enter")
    north.page.locator("#tau").fill("0.4")
    north.until("state.settings.tau === 0.4")
    for tab in (north, south):
        tab.until("state.settings.classes.length === 1")
        tab.settled()
    north.draw(100, 100, 400, 300)
    north.settled()
    south.reload()

    assert {box["label"] for box in north.boxes()} == {"car"}
    assert {box["label"] for box in south.boxes()} == {"pedestrian"}
    assert (south.state("settings.tau"), south.boxes("user")) == (0.55, [])
    assert south.state("items.map((item) => item.name)") == ["south.jpg"]

    south.page.goto(north.page.url)
    assert south.ready().state("items") == []
    expect(south.page.locator("#recent button .clip")).to_have_text(["south"])
