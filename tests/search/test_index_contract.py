"""What every index must do: Qdrant Edge, qdrant-client (in its local mode), and Edge behind the HTTP calls."""

import pytest
from qdrant_client import QdrantClient
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from workbench.search.client import ClientIndex
from workbench.search.edge import EdgeIndex
from workbench.search.index import Point, Request, Scope
from workbench.search.remote import PATH, RemoteIndex, index_app

EVERYTHING = Scope("passage", [], inverted=True)
LARGE = 2**62 - 7
POINTS = [
    Point(11, "passage", 10, 10, "en", "the goods are sold as is", {1: 1.0, 2: 1.0}),
    Point(12, "passage", 10, 10, "en", "as the buyer is told", {1: 2.0}),
    Point(LARGE + 1, "passage", LARGE, LARGE, "de", "§ 9 haftung", {1: 0.5, 2**32 - 1: 1.0}),
    Point(30, "file", 10, 30, "en", "sale", {1: 1.0}),
]


class OverHttp:
    def __init__(self, index):
        app = index_app(lambda method, *arguments: getattr(index, method)(*arguments), "secret")
        self.http = TestClient(Starlette(routes=[Mount(PATH, app)]), headers={"authorization": "Bearer secret"})
        self.close = index.close

    def __getattr__(self, method):
        return lambda *arguments: RemoteIndex(self.http).call(method, *arguments)


@pytest.fixture(params=["edge", "client", "http"])
def index(request, tmp_path):
    if request.param == "client":
        index = ClientIndex(QdrantClient(":memory:"), "test")
    else:
        index = EdgeIndex(tmp_path / "index")
        index = OverHttp(index) if request.param == "http" else index
    index.replace([], POINTS)
    yield index
    index.close()


pytestmark = pytest.mark.filterwarnings("ignore:Payload indexes have no effect", "ignore:Local mode performs exact")


def ids(index, scope=EVERYTHING, **request):
    [matches] = index.search(scope, [Request(10, **request)])
    return [match.id for match in matches]


def test_scope_language_phrase_and_ids_narrow_the_ranking(index):
    assert ids(index, terms={1: 1.0}) == [12, 11, LARGE + 1]
    assert ids(index, terms={2**32 - 1: 1.0}) == [LARGE + 1]
    assert ids(index, Scope("passage", [LARGE]), terms={1: 1.0}) == [LARGE + 1]
    assert ids(index, Scope("passage", [LARGE], inverted=True), terms={1: 1.0}) == [12, 11]
    assert ids(index, Scope("passage", []), terms={1: 1.0}) == []
    assert ids(index, Scope("file", [30]), terms={1: 1.0}) == [30]
    assert ids(index, terms={1: 1.0}, language="de") == [LARGE + 1]
    assert ids(index, terms={1: 1.0}, phrase="as is") == [11]
    assert ids(index, terms={1: 1.0}, ids=[11, 99]) == [11]
    assert ids(index, terms={}) == []


def test_a_phrase_is_found_without_any_term(index):
    assert ids(index, phrase="§ 9") == [LARGE + 1]
    assert ids(index, Scope("passage", [10]), phrase="§ 9") == []


def test_scores_do_not_betray_what_lies_outside_the_scope(index):
    mine, request = Scope("passage", [10]), [Request(10, {2: 1.0})]
    before = index.search(mine, request)
    index.replace([], [Point(50 + n, "passage", 40, 40, "en", "secret", {2: 1.0}) for n in range(5)])
    assert index.search(mine, request) == before


def test_vectors_arrive_later_and_a_new_model_drops_the_old_ones(index):
    assert ids(index, vector=[1.0, 0.0]) == []
    index.set_vectors("small", {11: [1.0, 0.0], 12: [0.0, 1.0], 99: [1.0, 0.0]})
    assert ids(index, vector=[0.1, 0.9]) == [12, 11]
    assert {point.id: point.vector for point in index.fetch([11, 30, 99])} == {11: [1.0, 0.0], 30: None}
    index.set_vectors("large", {11: [0.0, 0.0, 1.0]})
    assert index.about().model == "large"
    assert ids(index, vector=[0.0, 1.0, 1.0]) == [11]


def test_replacing_a_blob_removes_its_passages_and_files(index):
    index.replace([10], POINTS[:1])
    index.optimize()
    assert ids(index, terms={1: 1.0}) == [11, LARGE + 1]
    assert ids(index, Scope("file", [30]), terms={1: 1.0}) == []


def test_a_cleared_index_is_empty_and_has_a_new_identity(index):
    before = index.about()
    index.clear()
    assert (before.empty, index.about().empty) == (False, True)
    assert index.about().identity != before.identity


def test_edge_keeps_its_points_when_reopened_and_starts_afresh_when_damaged(tmp_path):
    index = EdgeIndex(tmp_path / "index")
    index.replace([], POINTS)
    before = index.about()
    index.close()
    index = EdgeIndex(tmp_path / "index")
    assert index.about() == before
    index.close()
    for file in (tmp_path / "index").rglob("*.json"):
        file.write_text("{", "ascii")
    index = EdgeIndex(tmp_path / "index")
    assert index.about().empty and index.about().identity != before.identity
    index.close()


def test_index_calls_need_the_token(tmp_path):
    index = OverHttp(EdgeIndex(tmp_path / "index"))
    assert index.http.post(f"{PATH}/about", content="[]", headers={"authorization": "Bearer guess"}).status_code == 401
    assert index.http.post(f"{PATH}/close", content="[]").status_code == 404
    index.close()
