"""A static host on this machine, which serves the app under a path of its own."""

import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/our%20family/games/"


class Host:
    def __init__(self, root, app):
        self.folder = shutil.copytree(app, root / "our family" / "games")
        self.is_reachable = True
        self.asked = []
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                del self.headers["If-Modified-Since"]  # It counts only whole seconds.
                if host.is_reachable:
                    super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")  # Only the worker keeps anything.
                super().end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(
            ("127.0.0.1", 0), lambda *request: Handler(*request, directory=root)
        )
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def publish(self, title):
        """Makes the app a new version, which has this title."""
        for name, pattern, new in (
            ("index.html", "<title>.*?</title>", f"<title>{title}</title>"),
            ("clown-worker.js", 'VERSION = ".*?"', f'VERSION = "{title}"'),
        ):
            text = (self.folder / name).read_text(encoding="utf-8")
            (self.folder / name).write_text(re.sub(pattern, new, text, count=1), encoding="utf-8")
