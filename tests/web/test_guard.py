import io
import re
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from quizgen.actions.workspace import ChangedOnDisk, Workspace, safe_name


def test_the_command_prints_an_address_that_answers_only_with_its_secret():
    command = [sys.executable, "-m", "quizgen", "serve", "--port", "0", "--no-browser"]
    opener = build_opener(ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = re.search(r"(http://127\.0\.0\.1:\d+/)\S{22}/", server.stdout.readline())
            assert b"Set an exam" in opener.open(found[0]).read()
            with pytest.raises(HTTPError, match="403"):
                opener.open(found[1])
        finally:
            server.terminate()


@pytest.mark.parametrize("path", ["/", "/secre/", "/secret2/", "/é/", "/static/app.js", "/files/a"])
def test_nothing_answers_without_the_secret(client, path):
    assert client.get(path).status_code == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 204),
        ({"Host": "quiz.example"}, 403),
        ({"Origin": "http://quiz.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_another_sites_request_is_refused(client, headers, status):
    assert client.post("/secret/draft?key=k", headers=headers).status_code == status


@pytest.mark.parametrize("name", ["../out", "%2e%2e/out", "a/../../out", "link", ".hidden", "%00"])
def test_no_file_outside_the_folder_is_served(client, write, monkeypatch, name):
    outside, hidden = write("out", "private"), write("in/.hidden", "private")
    (hidden.parent / "link").symlink_to(outside)
    monkeypatch.chdir(hidden.parent)
    response = client.get(f"/secret/files/{name}")
    assert response.status_code == 422 and "private" not in response.text


def test_a_page_in_the_folder_runs_no_script(served, page, write):
    write("a.html", "<title>as saved</title><script>document.title = 'ran'</script>")
    page.goto(f"{served.address}files/a.html")
    assert page.title() == "as saved"


def test_too_large_an_upload_is_refused(client):
    response = client.post("/secret/draft?key=k", data=b"x" * (17 << 20))
    assert response.status_code == 413 and not Path(".quizgen").exists()


def test_an_upload_stays_in_the_folder_and_replaces_nothing(write):
    write("class.csv", "old")
    kept = Workspace(Path()).keep("..\\..\\class.csv", io.BytesIO(b"new"))
    assert (kept, kept.read_text(), Path("class.csv").read_text()) == (
        Path("class-2.csv"),
        "new",
        "old",
    )


def test_a_new_name_suits_every_system():
    names = map(safe_name, ("Aux.yaml", "auxin.yaml", "a/b: c?.csv", ".hidden"))
    assert list(names) == ["_Aux.yaml", "auxin.yaml", "a-b- c-.csv", "hidden"]


def test_a_file_that_changed_on_disk_is_never_overwritten(write):
    workspace, path = Workspace(Path()), write("q.yaml", "first")
    stamp = workspace.read("q.yaml").stamp
    path.write_text("theirs")
    for stale in (stamp, ""):
        with pytest.raises(ChangedOnDisk):
            workspace.save("q.yaml", "mine", stale)
    workspace.save("q.yaml", "mine", None)
    assert (path.read_text(), Path("q.yaml.old").read_text()) == ("mine", "theirs")
