"""Every other test here trusts the guard, so it is shown to catch what it should."""

import pytest
from browser_harness import serve

FETCH = "url => fetch(url, { mode: 'no-cors' }).then(() => 'reached', () => 'stopped')"
FETCH_IN_WORKER = f"""url => new Promise(resolve => {{
    const source = `({FETCH})("${{url}}").then(result => postMessage(result))`;
    const script = URL.createObjectURL(new Blob([source], {{ type: "text/javascript" }}));
    const worker = new Worker(script, {{ type: "module" }});
    worker.onmessage = event => resolve(event.data);
}})"""


@pytest.mark.parametrize(
    ("script", "event", "problem"),
    [
        ("console.error('planted')", "console", "console error: planted"),
        ("void Promise.reject(new Error('planted'))", "pageerror", "page error: planted"),
    ],
    ids=["console", "page"],
)
def test_an_error_fails_the_test(page, guard, script, event, problem):
    page.goto("index.html")
    with page.expect_event(event):
        page.evaluate(script)
    with pytest.raises(AssertionError, match=problem):
        guard.check()


@pytest.mark.parametrize("script", [FETCH, FETCH_IN_WORKER], ids=["page", "worker"])
def test_a_request_to_another_server_is_stopped_and_fails_the_test(page, guard, tmp_path, script):
    page.goto("index.html")
    with serve(tmp_path) as other:
        assert page.evaluate(script, other.url) == "stopped"
        assert other.requested == []
    # Leaving the page delivers Chromium's own complaint, which would otherwise arrive after the check.
    page.goto("about:blank")
    with pytest.raises(AssertionError, match=f"request: {other.url}"):
        guard.check()
