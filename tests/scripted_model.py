"""An OpenAI-style server on loopback that answers from a script."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def scripted_model(answer):
    """`answer(request)` gives a text, a dict to send as JSON, an HTTP status, or a float: seconds to hang.

    Yields `.settings` for `store.settings.update(ModelSettings, **settings)`, and `.requests` as they came.
    """
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            requests.append(request)
            reply = answer(request)
            if isinstance(reply, float):
                return time.sleep(reply)
            message = {"role": "assistant", "content": reply if isinstance(reply, str) else json.dumps(reply)}
            body = {
                "id": "scripted",
                "object": "chat.completion",
                "model": request["model"],
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100},
            }
            status = reply if isinstance(reply, int) else 200
            data = json.dumps(body if status == 200 else {"error": {"message": "scripted"}}).encode()
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("content-type", "application/json")
                self.send_header("content-length", str(len(data)))
                self.send_header("retry-after", "0")
                self.end_headers()
                self.wfile.write(data)
            return None

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/v1"
        yield SimpleNamespace(settings={"name": "hosted_vllm/scripted", "api_base": address}, requests=requests)
        server.shutdown()
