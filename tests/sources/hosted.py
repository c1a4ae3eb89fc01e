"""A loopback server that holds folders of files, for each hosted system to serve in its own way."""

import json
import re
import threading
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.sources.servers import PASSWORD

PAGE = 2
USERS = ("anna", "ben")


@dataclass
class Item:
    id: int
    name: str
    parent: "Item | None" = None
    versions: list[bytes] = field(default_factory=list)  # a folder has none
    readers: list[str] | None = None  # None: inherited
    denied: list[str] = field(default_factory=list)
    deleted: bool = False
    blind: bool = False  # its permissions cannot be read
    changed: int = 0

    @property
    def gone(self):
        return self.deleted or bool(self.parent and self.parent.gone)

    @property
    def admitted(self):
        return self.parent.admitted if self.readers is None else self.readers


class Hosted:
    """`ROUTES` maps "METHOD pattern" to a method's name. A method returns JSON, bytes, or (status, headers)."""

    ROUTES: dict
    SIGN_IN: str
    SECRET_FIELDS = ("client_secret",)

    def __init__(self):
        self.clock, self.items = count(1), []
        self.root = self.new("root", None, readers=list(USERS))
        self.tokens, self.requests = set(), []
        self.faults = {}  # by a pattern of the path, the replies to give before the true one
        self.is_down = self.is_empty = False
        rig = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

            def answer(self):
                url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
                query = dict(parse_qsl(url.query))
                reply = rig.reply(
                    SimpleNamespace(
                        method=self.command, path=unquote(url.path), query=query, headers=self.headers, body=body
                    )
                )
                status, headers, *content = reply if isinstance(reply, tuple) else (200, {}, reply)
                data = b"".join(c if isinstance(c, bytes) else json.dumps(c).encode() for c in content)
                self.send_response(status)
                for name, value in ({"Content-Length": len(data)} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST = do_PATCH = answer

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def reply(self, request):
        self.requests.append(request)
        if self.is_down:
            return 503, {"Retry-After": "0"}
        for pattern, replies in self.faults.items():
            if replies and re.search(pattern, request.path) and (fault := replies.pop(0)) is not None:
                return fault
        if request.path == self.SIGN_IN:
            return self.sign_in(request)
        for route, name in self.ROUTES.items():
            if found := re.fullmatch(route, f"{request.method} {request.path}"):
                allowed = name == "signed_download" or self.token(request) in self.tokens
                return getattr(self, name)(request, *found.groups()) if allowed else (401, {})
        return 404, {}

    def sign_in(self, request):
        form = dict(parse_qsl(request.body.decode()))
        if basic := request.headers.get("authorization"):
            form["basic"] = b64decode(basic.split()[1]).decode().partition(":")[2]
        if any(form.get(name) != PASSWORD for name in self.SECRET_FIELDS):
            return 401, {}, {"error": "invalid_client", "error_description": f"Not valid: {form}"}
        self.tokens.add(token := f"token-{next(self.clock)}")
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def token(self, request):
        return request.headers.get("authorization", "").removeprefix("Bearer ")

    def new(self, name, parent, **fields):
        self.items.append(Item(len(self.items), name, parent, changed=next(self.clock), **fields))
        return self.items[-1]

    def children(self, parent):
        return [item for item in self.items if item.parent is parent and not item.gone and not self.is_empty]

    def at(self, path):
        """The item, made if need be, and marked as changed."""
        item = self.root
        for name in path.split("/"):
            item = next((one for one in self.items if one.parent is item and one.name == name), None) or self.new(
                name, item
            )
        item.changed = next(self.clock)
        return item

    def put(self, path, text):
        self.at(path).versions = [text.encode()]

    def move(self, old, new):
        item, (folder, _slash, name) = self.at(old), new.rpartition("/")
        item.name, item.parent = name, self.at(folder) if folder else self.root

    rename = rename_folder = move

    def delete(self, path):
        self.at(path).deleted = True

    def restore(self, path):
        self.at(path).deleted = False

    @contextmanager
    def down(self):
        self.is_down = True
        yield
        self.is_down = False

    @contextmanager
    def empty(self):
        self.is_empty = True
        yield
        self.is_empty = False


class WithAcls(Hosted):
    def admit(self, path, users):
        self.at(path).readers = list(users)

    @contextmanager
    def blind(self, path):
        item = self.at(path)
        item.blind = True
        yield
        item.blind = False
