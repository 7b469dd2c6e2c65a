import re

import pytest

from mcr_uod.errors import InputError
from mcr_uod.ui import access
from mcr_uod.ui.api import ROUTERS


@pytest.fixture(scope="module")
def demo(serve):
    return serve(mode="demo")


@pytest.fixture(scope="module")
def login(serve):
    return serve(mode="login", users=[("north", "one"), ("North", "two")])


def signed_in(login, name, password):
    user = login[0]()
    user.post("/login", data={"username": name, "password": password})
    return user


@pytest.mark.parametrize(
    ("host", "share", "has_users", "is_demo", "mode"),
    [
        ("127.0.0.1", False, False, False, "local"),
        ("::1", False, False, False, "local"),
        ("0.0.0.0", False, True, False, "login"),
        ("localhost", True, False, True, "demo"),
        ("0.0.0.0", False, False, False, None),
        ("", False, False, False, None),
        ("localhost", True, False, False, None),
        ("localhost", False, True, True, None),
    ],
)
def test_only_loopback_goes_without_a_login_or_demo_mode(host, share, has_users, is_demo, mode):
    if mode:
        assert access.choose_mode(host, share, has_users, is_demo) == mode
    else:
        with pytest.raises(InputError, match=r"--users.*--demo"):
            access.choose_mode(host, share, has_users, is_demo)


def test_the_users_file_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "users.txt"
    path.write_bytes(b"\xef\xbb\xbf# crew\r\nnorth: a:b \r\n\r\nsouth:c\r\n")
    assert access.read_users(path) == [("north", "a:b"), ("south", "c")]
    path.write_text("north:a\nsouth\n")
    with pytest.raises(InputError, match="line 2: expected name:password"):
        access.read_users(path)


@pytest.mark.parametrize("mode", ["demo", "login"])
def test_no_route_reaches_another_users_project(mode, demo, login, photo):
    if mode == "demo":
        owner, other = demo[0](), demo[0]()
    else:
        owner, other = signed_in(login, "north", "one"), signed_in(login, "North", "two")
    item = owner.start_project().add("a.jpg", photo)
    token = owner.export("csv").url.path.rpartition("/")[2]
    values = {"project_id": owner.project.rpartition("/")[2], "item_id": item, "token": token}

    routes = [route for router in ROUTERS for route in router.routes if "{project_id}" in route.path]
    assert len(routes) > 20
    for route in routes:
        path = "/api" + re.sub(r"\{(\w+)\}", lambda field: str(values.get(field[1], 0)), route.path)
        for method in route.methods:
            response = other.request(method, path)
            assert (response.status_code, response.json()) == (404, {"error": "There is no such project."}), path
    assert other.get("/api/projects").json() == []
    assert other.get(f"{other.start_project().project}/downloads/{token}").status_code == 404
    assert owner.get(f"{owner.project}/items/{item}/frames/0/picture").content == photo


def test_without_a_login_nothing_is_served(login):
    for user in (login[0](), signed_in(login, "north", "two")):
        assert {user.get("/api/session").status_code, user.post("/api/projects").status_code} == {401}


def test_gradios_shared_file_routes_are_shut(user, local, photo):
    user.add("a.jpg", photo)
    stored = next(local[1].libraries.of("local").folder.glob("*/media/*"))
    for response in (user.get(f"/gradio_api/file={stored}"), user.post("/gradio_api/upload", files={"files": photo})):
        assert (response.status_code, response.json()) == (404, {"error": "Not found."})


@pytest.mark.parametrize(
    "headers", [{"Host": "site.test"}, {"Origin": "http://site.test"}, {"Sec-Fetch-Site": "same-site"}], ids=str
)
def test_another_sites_page_cannot_use_the_local_server(user, headers):
    assert user.delete(user.project, headers=headers).status_code == 403
    assert user.get(user.project).status_code == 200


def test_a_visitor_has_a_quota_and_leaves_nothing_behind(demo, photo, monkeypatch):
    monkeypatch.setattr(access, "DEMO_BYTES_PER_VISITOR", 3 * 2**20)
    visitor, libraries = demo[0]().start_project(), demo[1].libraries
    visitor.add("a.jpg", photo)
    refusal = visitor.post(f"{visitor.project}/files", params={"name": "b.jpg"}, content=bytes(3 * 2**20 - len(photo)))
    assert re.match(r"b\.jpg: .* space that is left", refusal.json()["error"])

    folder = (library := libraries.of(visitor.cookies["mcr-uod-visitor"])).folder
    room = libraries.room(library)
    visitor.call("GET", "/items/1/frames/0/boxes")
    preview = visitor.get(f"{visitor.project}/items/1/frames/0/picture", params={"recode": True}).content
    assert libraries.room(library) <= room - len(preview) < room
    libraries.expire_visitors()
    assert folder.exists()
    libraries.expire_visitors(idle_s=0)
    assert not folder.exists()


def test_only_a_demos_projects_expire(user, local):
    local[1].libraries.expire_visitors(idle_s=0)
    assert user.get(user.project).status_code == 200


def test_a_visitor_neither_spends_the_servers_key_nor_names_an_address(demo, monkeypatch):
    visitor = demo[0]().start_project()
    own_address = str(visitor.base_url.join("/v1"))
    monkeypatch.setenv("OPENAI_API_KEY", "owner-key")
    monkeypatch.setenv("OPENAI_BASE_URL", own_address)
    for fields in ({}, {"key": "mine", "base_url": own_address}):
        response = visitor.post(f"{visitor.project}/prompts/generate", json={"description": "a harbour", **fields})
        assert response.json()["error"].startswith("On this demo server")


def test_an_oversized_request_is_refused(user, monkeypatch):
    monkeypatch.setattr(access, "MAX_UPLOAD_BYTES", 1000)
    assert user.post(f"{user.project}/files?name=a.jpg", content=bytes(1001)).status_code == 413
    assert user.post(f"{user.project}/files?name=a.jpg", content=iter([b"a"])).status_code == 411
