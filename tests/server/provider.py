"""An OpenID Connect provider on loopback: authorization code flow with PKCE, signing in whoever the test names."""

import base64
import hashlib
import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey


@contextmanager
def provider():
    key = RSAKey.generate_key(2048, auto_kid=True)
    state = SimpleNamespace(claims={}, issuer=None, signer=key, asked=None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = urlsplit(self.path)
            if address.path == "/authorize":
                state.asked = dict(parse_qsl(address.query))
                back = f"{state.asked['redirect_uri']}?{urlencode({'code': 'code', 'state': state.asked['state']})}"
                self.reply({}, 302, location=back)
            elif address.path == "/keys":
                self.reply({"keys": [key.as_dict(private=False)]})
            else:
                paths = {"authorization_endpoint": "/authorize", "token_endpoint": "/token", "jwks_uri": "/keys"}
                self.reply({name: state.issuer + path for name, path in (paths | {"issuer": ""}).items()})

        def do_POST(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode()))
            challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
            assert challenge.decode().rstrip("=") == state.asked["code_challenge"]
            now = int(time.time())
            claims = {"iss": state.issuer, "aud": "workbench", "sub": "1", "iat": now, "exp": now + 300}
            claims |= {"nonce": state.asked["nonce"]} | state.claims
            token = jwt.encode({"alg": "RS256", "kid": key.kid}, claims, state.signer)
            self.reply({"access_token": "unused", "token_type": "Bearer", "id_token": token})

        def reply(self, body, status=200, **headers):
            self.send_response(status)
            for name, value in (headers | {"content-type": "application/json"}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        state.issuer = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()
