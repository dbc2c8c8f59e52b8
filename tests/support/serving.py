"""MkDocs' own server on a free loopback port, with the page for dropping a draft."""

import threading
from contextlib import contextmanager

from mkdocs.livereload import LiveReloadServer

from rulewright.build.lint_server import attach


@contextmanager
def dropping_server(folder):
    (folder / "index.html").write_text("The site")
    with LiveReloadServer(lambda: None, "127.0.0.1", 0, str(folder)) as server:
        attach(server)
        server.server_bind()
        server.server_activate()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            # MkDocs' own shutdown also waits for threads that were never started here.
            super(LiveReloadServer, server).shutdown()
