import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.errors import InputError
from mcr_uod.language.gpt import generate
from mcr_uod.language.prompt_files import read_prompts

ROW = {"weather": "Snowy", "occlusion": "no", "viewpoint": "top", "scale": "small", "weight": 2}
ANSWER = json.dumps(
    {"templates": [{**ROW, "text": text} for text in ("a [cls] on snow.", "a sled.", "a [CLS] on snow.")]}
)


def completion(content=ANSWER, refusal=None, finish="stop"):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "finish_reason": finish, "message": message}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers, body))
        if self.server.reply is None:
            self.server.finished.wait()
            return
        self.send_response(self.server.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(self.server.reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.reply, server.finished = [], 200, completion(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "owner-key")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.finished.set()
        server.shutdown()


def test_templates_are_checked_before_they_are_proposed(server):
    proposal = generate("a ski slope", model="local", count=3)
    (template,) = proposal.prompts.templates
    assert (template.text, template.weight, template.conditions["weather"]) == ("a [CLS] on snow.", 2, "snowy")
    assert proposal.prompts.factors["weather"] == ("snowy",)
    assert [text for text, _ in proposal.rejected] == ["a sled.", "a [CLS] on snow."]
    ((headers, body),) = server.requests
    assert headers["Authorization"] == "Bearer owner-key"
    assert (body["model"], body["messages"][1]["content"]) == ("local", "a ski slope")
    assert body["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize(("typed", "sent"), [(None, "none"), ("", "none"), (" ", "none"), ("visitor\n", "visitor")])
def test_nothing_from_the_environment_goes_to_a_typed_address(server, monkeypatch, typed, sent):
    for name in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "owner-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: owner-secret\nauthorization: Bearer owner-secret")
    generate("a harbour", base_url=server.url, api_key=typed)
    ((headers, body),) = server.requests
    assert headers.get_all("Authorization") == [f"Bearer {sent}"]
    assert "owner" not in f"{headers}{body}"


@pytest.mark.parametrize(
    ("status", "reply", "cause"),
    [
        (200, completion(None, refusal="No."), "refused"),
        (200, completion(ANSWER[:40], finish="length"), "cut off"),
        (200, completion(None, finish="content_filter"), "content filter"),
        (200, completion("Sure! Here they are."), "not the list"),
        (200, completion('{"templates": []}'), "no usable template"),
        (200, {"status": "up"}, "not the list"),
        (401, {"error": {"message": "Incorrect API key: owner-key"}}, "key was not accepted"),
        (429, {"error": {"message": "Slow down"}}, "rate limit"),
        (500, {}, "HTTP 500"),
        (200, None, "timed out"),
    ],
)
def test_failures_are_one_line_without_the_key(server, status, reply, cause):
    server.status, server.reply = status, reply
    with pytest.raises(InputError, match=cause) as caught:
        generate("a harbour", timeout=0.2 if reply is None else 30)
    assert "owner-key" not in str(caught.value) and "\n" not in str(caught.value)


def test_without_a_key_the_remedy_is_named(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        generate("a harbour")


def test_an_address_needs_its_scheme(server):
    with pytest.raises(InputError, match="must look like"):
        generate("a harbour", base_url=server.url.removeprefix("http://"))


def test_the_command_writes_a_set_and_spares_an_existing_file(server, tmp_path):
    out = tmp_path / "ski.yaml"
    command = ["prompts", "generate", "a ski slope", "--base-url", server.url, "--out", str(out)]
    assert CliRunner().invoke(app, command).exit_code == 0
    assert [template.text for template in read_prompts(out).templates] == ["a [CLS] on snow."]
    assert "owner-key" not in out.read_text()
    assert "--force" in str(CliRunner().invoke(app, command).exception)
