"""The index stage with the real embedding model, and the index among several processes."""

import json
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

import workbench
from tests.conftest import write_files
from workbench.errors import InvalidInput, Unavailable
from workbench.inference import embeddings
from workbench.inference.embeddings import DEFAULT_MODEL, EmbeddingSettings
from workbench.schema.passages import Embedding, Passage
from workbench.search.index import Point, Request, Scope
from workbench.search.remote import PATH
from workbench.search.shared import SharedIndex

CLAUSES = [
    "1. Visitors\n\nDogs and cats must stay outside the server room at all times of the day and the night.",
    "2. Payment\n\nThe customer shall pay each invoice within thirty days of the date that it bears.",
    "3. Notices\n\nA notice must be in writing, and must be signed by a director of the party that gives it.",
]


def index(ws):
    ws.sources.sync()
    return [ws.run(stage) for stage in ("fetch", "convert", "index")][-1]


def test_life_of_an_index(tmp_path, monkeypatch):
    try:
        embeddings.fetch(EmbeddingSettings())
    except Unavailable as error:
        pytest.skip(str(error))
    texts = {"one.txt": "\n\n".join(CLAUSES[:2]), "two.txt": "\n\n".join(CLAUSES)}
    share = write_files(tmp_path / "share", texts)
    embedded = []

    with workbench.open(tmp_path / "workspace") as ws:
        ws.sources.add_folder(share, None)
        upsert = ws.store.upsert
        monkeypatch.setattr(
            ws.store,
            "upsert",
            lambda entity, rows: (entity is Embedding and embedded.append(len(rows)), upsert(entity, rows)),
        )

        def refuse(repository):
            raise Unavailable("No connection.")

        with monkeypatch.context() as offline:
            offline.setenv("WORKBENCH_EMBEDDING_MODEL", "nobody/not-here")
            offline.setattr(embeddings, "_download", refuse)
            index(ws)
            hits = ws.search("invoice")
            assert len(hits) == 2 and "could not be downloaded" in hits.attrs["notice"]

        monkeypatch.setenv("WORKBENCH_EMBEDDING_MODEL", DEFAULT_MODEL)
        index(ws)
        hits = ws.search("are pets allowed")
        assert "Dogs" in hits["text"][0] and hits.attrs["notice"] is None
        assert (ws.store[Passage].count().execute(), sum(embedded)) == (5, 3)
        assert not +index(ws).units["index"]

        ws.close()
        shutil.rmtree(ws.store.folder / "index")
        assert "index is missing" in ws.search("invoice").attrs["notice"]
        (share / "two.txt").unlink()
        index(ws)
        assert list(ws.search("are pets allowed", versions="all")["path"]) == ["one.txt"]
        assert sum(embedded) == 3

        ws.search.reindex()
        assert "Dogs" in ws.search("are pets allowed")["text"][0]
        assert (ws.store[Embedding].count().execute(), sum(embedded)) == (2, 3)


def test_another_process_sends_its_calls_to_the_server_and_takes_over_when_that_stops(tmp_path):
    host = SharedIndex(tmp_path, None, "")
    host.replace([], [Point(2, "passage", 1, 1, "en", "word", {7: 1.0})])
    calls = []

    async def counted(scope, receive, send):
        calls.append(scope["path"])
        await host.app()(scope, receive, send)

    guest = SharedIndex(tmp_path, None, "")  # its file locks are its own, as another process's would be
    ask = Scope("passage", [1]), [Request(5, {7: 1.0})]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=[Mount(PATH, counted)]), log_level="error"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with host.hosted_at(f"http://127.0.0.1:{listener.getsockname()[1]}"):
                announcement = (tmp_path / "index.host").read_bytes()
                assert guest.search(*ask)[0][0].id == 2
            (tmp_path / "index.host").write_bytes(announcement)  # as a killed server leaves it
            assert guest.search(*ask)[0][0].id == 2
        finally:
            server.should_exit = True
            thread.join()
    assert calls == [f"{PATH}/search"]
    guest.close()


def test_a_litellm_model_embeds_through_its_server():
    class Embeddings(BaseHTTPRequestHandler):
        def do_POST(self):
            texts = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
            data = [{"object": "embedding", "index": n, "embedding": [len(text), 4]} for n, text in enumerate(texts)]
            self.send_response(200)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"data": data[::-1], "model": "small", "usage": {"total_tokens": 1}}).encode())

    with HTTPServer(("127.0.0.1", 0), Embeddings) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        settings = EmbeddingSettings(
            model="litellm:hosted_vllm/small", api_base=f"http://127.0.0.1:{server.server_port}"
        )
        assert embeddings.embedder(settings).embed(["abc", ""]).ravel().tolist() == pytest.approx([0.6, 0.8, 0, 1])


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(InvalidInput, match=r"tokenizer\.json"):
        embeddings.embedder(EmbeddingSettings(model=str(tmp_path)))
