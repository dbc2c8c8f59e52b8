"""The processor time of the strongest hints in Chromium, by free play's own archives. The first includes warming up."""

import base64
import json
from collections.abc import Iterator

from playwright.sync_api import Route, sync_playwright

from rulewright.build.archives import engine_archive, game_archive, learned_for_free_play
from rulewright.generators.site import vendor
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.model import Model
from tests.support.browser_harness import launch

TYPES = {"js": "text/javascript", "mjs": "text/javascript", "wasm": "application/wasm"}
LOAD = """async () => {
    globalThis.python = await (await import("/pyodide.mjs")).loadPyodide();
}"""
UNPACK = """([text, folder]) => {
    python.unpackArchive(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)), "zip", { extractDir: folder });
}"""
OPEN = """(folder) => {
    python.runPython("import sys; sys.path.append('/engine')");
    globalThis.session = python.pyimport("rulewright.generators.player.browser_api").Session(`${folder}/game`);
}"""


def hint_times(models: list[Model], hints: int) -> Iterator[str]:
    files = vendor.pyodide()
    assert files

    def give(route: Route) -> None:
        name = route.request.url.rpartition("/")[2]
        route.fulfill(body=files.get(name, b""), content_type=TYPES.get(name.rpartition(".")[2], "text/html"))

    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.route("**/*", give)
        page.goto("http://localhost/")
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})

        def seconds() -> float:
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

        def ask(do: str, **more: object) -> dict:
            reply = json.loads(page.evaluate("(text) => session.handle(text)", json.dumps({"do": do, **more})))
            assert "error" not in reply, reply
            return reply

        page.evaluate(LOAD)
        page.evaluate(UNPACK, [base64.b64encode(engine_archive()).decode(), "/engine"])
        for model in models:
            folder, times = f"/{model.contents.name}", []
            archive = game_archive(read_looks(model), learned_for_free_play(model))
            page.evaluate(UNPACK, [base64.b64encode(archive).decode(), folder])
            page.evaluate(OPEN, folder)
            reply = ask("start", players=model.game.players, options={}, readings={}, computers=[], seed=0)
            while len(times) < hints and (asked := reply["frame"]["ask"]):
                began, answer = seconds(), None
                if len(options := asked["options"]) > 1 and asked["kind"] == "choose":
                    answer = ask("hint")["hint"]
                    times.append(seconds() - began)
                elif asked["kind"] == "choose":
                    answer = options[0]["answer"]
                reply = ask("answer", answer=answer)
            yield f"{model.contents.name}: {', '.join(f'{each:.2f}' for each in times)} s"
