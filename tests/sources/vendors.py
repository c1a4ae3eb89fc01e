"""The hosted systems, as the descriptions that docs/sources.md names have them."""

import json
import zlib
from typing import ClassVar

from tests.sources.hosted import PAGE, USERS, Hosted, WithAcls
from tests.sources.rigs import SECRET


class Graph(WithAcls):
    kind, SIGN_IN = "sharepoint", "/firm/oauth2/v2.0/token"
    ROUTES: ClassVar = {
        r"GET /v1.0/sites/firm.example:/sites/Legal": "site",
        r"GET /v1.0/sites/site-1/drive": "drive",
        r"GET /v1.0/drives/b!1/root/delta": "delta",
        r"GET /v1.0/drives/b!1/(?:root|items/(\d+))/permissions": "permissions",
        r"GET /v1.0/drives/b!1/items/(\d+)": "item",
        r"GET /v1.0/drives/b!1/items/(\d+)/content": "content",
        r"GET /download/(\d+)": "signed_download",
        r"GET /v1.0/users": "users",
        r"GET /v1.0/groups/delta": "group_delta",
        r"(GET|POST|PATCH) /v1.0/subscriptions.*": "subscription",
    }

    def __init__(self):
        super().__init__()
        self.groups, self.extra, self.subscriptions, self.oldest_token = {}, {}, [], 0
        self.config = {
            "site": "https://firm.example/sites/Legal",
            "tenant": "firm",
            "client_id": "app",
            "client_secret": SECRET,
            "graph_url": self.url,
            "login_url": self.url,
        }

    def site(self, request):
        return {"id": "site-1"}

    def drive(self, request):
        return {"id": "b!1"}

    def described(self, item):
        if item.deleted:
            return {"id": str(item.id), "deleted": {}}
        place = {"parentReference": {"id": str(item.parent.id)}} if item.parent else {"root": {}}
        facet = {"folder": {"childCount": len(self.children(item))}}
        if item.versions:
            facet = {"file": {"hashes": {"quickXorHash": str(zlib.crc32(item.versions[-1]))}}}
        return {"id": str(item.id), "name": item.name, "lastModifiedDateTime": "2024-05-01T10:00:00Z"} | place | facet

    def delta(self, request):
        """Only the item itself is reported, never what a folder holds."""
        assert "deltashowsharingchanges" in request.headers["prefer"]
        since, skip = int(request.query.get("token", 0)), int(request.query.get("skip", 0))
        if 0 < since < self.oldest_token:
            return 410, {}, {"error": {"code": "resyncChangesApplyDifferences"}}
        items = [i for i in self.items if (i.changed > since and (i.deleted or not i.gone) if since else not i.gone)]
        values = [self.described(item) for item in items if not (self.is_empty and item.parent)]
        values = [*({**value, "name": "An earlier name"} for value in values[-1:]), *values]
        link = f"{self.url}{request.path}?token="
        if skip + PAGE < len(values):
            return {"value": values[skip : skip + PAGE], "@odata.nextLink": f"{link}{since}&skip={skip + PAGE}"}
        return {"value": values[skip:], "@odata.deltaLink": f"{link}{next(self.clock)}"}

    def item(self, request, id):
        return (404, {}) if self.items[int(id)].gone else self.described(self.items[int(id)])

    def permissions(self, request, id):
        item = self.items[int(id or 0)]
        holders = [{"user" if name in USERS else "group": {"id": name}} for name in item.admitted]
        own = [{"roles": ["read"], "grantedToV2": holder} for holder in holders]
        return (403, {}) if item.blind else {"value": own + self.extra.get(item.name, [])}

    def content(self, request, id):
        return 302, {"Location": f"{self.url}/download/{id}?tempauth=as-good-as-a-token"}

    def signed_download(self, request, id):
        return (400, {}) if "authorization" in request.headers else self.items[int(id)].versions[-1]

    def users(self, request):
        return {"value": [{"id": name, "mail": f"{name.title()}@Firm.example", "userType": "Member"} for name in USERS]}

    def group_delta(self, request):
        return {"value": [{"id": id, "members@delta": [{"id": m}]} for id, ms in self.groups.items() for m in ms]}

    def subscription(self, request, method):
        if method == "POST":
            self.subscriptions.append(json.loads(request.body) | {"id": "s1"})
        return {"value": self.subscriptions}


class Actaport(Hosted):
    kind, SIGN_IN = "actaport", "/auth/realms/firm/protocol/openid-connect/token"
    SECRET_FIELDS = ("refresh_token",)
    ROUTES: ClassVar = {
        r"GET /v1/info/me": "me",
        r"GET /v1/akten": "matters",
        r"GET /v1/kontakte": "contacts",
        r"GET /v1/akten/(\d+)/(\d+)": "matter",
        r"GET /v1/akten/(\d+)/(\d+)/dokumente/uebersicht": "documents",
        r"GET /v1/documents/(\d+)": "content",
    }

    def __init__(self):
        super().__init__()
        self.config = {"realm": "firm", "refresh_token": SECRET, "url": self.url}

    def paged(self, request, records):
        start = int(request.query["page"]) * PAGE
        return {"content": records[start : start + PAGE], "totalElements": len(records)}

    def me(self, request):
        return {}

    def matters(self, request):
        return self.paged(request, [{"aktennummer": m.name.replace("-", "/")} for m in self.children(self.root)])

    def contacts(self, request):
        return self.paged(
            request, [{"id": n, "anzeigename": name} for n, name in enumerate(("X", "Weiß AG", "Grün GmbH"))]
        )

    def matter(self, request, number, year):
        parties = [{"kontakt": {"id": n}, "rolle": {"hauptrolle": role}} for n, role in ((2, "Mandant"), (1, "Gegner"))]
        return {"aktenbezeichnung": "Grün ./. Weiß", "beteiligte": parties}

    def documents(self, request, number, year):
        files = self.children(self.at(f"{number}-{year}"))
        return self.paged(request, [{"id": str(f.id), "name": f.name, "size": len(f.versions[-1])} for f in files])

    def content(self, request, id):
        return self.items[int(id)].versions[-1]


class IManage(WithAcls):
    kind, SIGN_IN = "imanage", "/auth/oauth2/token"
    SECRET_FIELDS = ("password", "client_secret")
    ROUTES: ClassVar = {
        f"GET /work/api/v2/customers/1/libraries/LIB/{path}": name
        for path, name in {
            r"(groups|groups/WALL/members|workspaces)": "directory",
            r"folders/LIB!(\d+)/(subfolders|documents)": "contents",
            r"\w+/LIB!(\d+)[.\d]*/security": "security",
            r"documents/LIB!(\d+)\.(\d+)(/download)?": "document",
        }.items()
    } | {"GET /api/v2/customers/1/libraries/LIB/sync/users": "users"}

    def __init__(self):
        super().__init__()
        account = {"username": "workbench", "password": SECRET, "client_id": "app", "client_secret": SECRET}
        self.config = {"url": self.url, "customer_id": 1, "library": "LIB"} | account

    def token(self, request):
        return request.headers.get("x-auth-token")

    def paged(self, request, records):
        start = int(request.query.get("offset", 0))
        return {"data": {"results": records[start : start + PAGE]}}

    def profile(self, item, version=None):
        default = "inherit" if item.readers is None else "public" if item.readers == list(USERS) else "private"
        profile = {"id": f"LIB!{item.id}", "name": item.name, "default_security": default}
        if not item.versions:
            return profile
        version, (name, extension) = version or len(item.versions), item.name.split(".")
        edited = {"edit_date": "2024-05-01T10:00:00Z", "size": len(item.versions[version - 1])}
        return profile | edited | {"id": f"LIB!{item.id}.{version}", "name": name, "extension": extension}

    def users(self, request):
        at = int(request.query.get("cursor", 0))
        users = [{"id": name.upper(), "email": f"{name}@firm.example", "is_external": False} for name in USERS]
        return {"data": users[at : at + 1], "cursor": str(at + 1)}

    def directory(self, request, what):
        lists = {"groups": [{"id": "WALL"}], "workspaces": [self.profile(self.root)]}
        return self.paged(request, lists.get(what, [{"id": "BEN"}]))

    def contents(self, request, id, what):
        items = [i for i in self.children(self.items[int(id)]) if bool(i.versions) == (what == "documents")]
        return self.paged(request, list(map(self.profile, items)))

    def security(self, request, id):
        item = self.items[int(id)]
        named = [] if item.readers == list(USERS) else item.readers
        entries = [{"id": name.upper(), "type": "user", "access_level": "read_write"} for name in named]
        entries += [{"id": name, "type": "group", "access_level": "no_access"} for name in item.denied]
        return (403, {}) if item.blind else {"data": entries}

    def document(self, request, id, version, download):
        item = self.items[int(id)]
        return item.versions[int(version) - 1] if download else {"data": self.profile(item, int(version))}


class NetDocuments(Hosted):
    kind, SIGN_IN = "netdocuments", "/v1/OAuth"
    SECRET_FIELDS = ("basic", "refresh_token")
    ROUTES: ClassVar = {
        r"GET /v1/User/cabinets": "cabinets",
        r"GET /v1/Repository/CA-1/users": "users",
        r"GET /v1/cabinet/NG-1/membership": "membership",
        r"GET /v1/Group/(UG-\w+)/members": "members",
        r"GET /v1/(?:Cabinet/NG-1/folders|Folder/(\d+))": "contents",
        r"GET /v1/Document/(\d+)/(\d+)": "content",
    }

    def __init__(self):
        super().__init__()
        self.groups = {"UG-ALL": USERS, "UG-WALL": ["ben"]}
        account = {"client_id": "app", "client_secret": SECRET, "refresh_token": SECRET}
        self.config = {"url": self.url, "repository": "CA-1", "cabinet": "NG-1"} | account

    def cabinets(self, request):
        return [] if self.is_empty else [{"id": "NG-1"}]

    def users(self, request):
        return [{"id": name, "email": f"{name}@firm.example"} for name in USERS if not self.is_empty]

    def membership(self, request):
        walls = [{"principal": name, "view": False, "noAccess": True} for name in self.root.denied]
        return [{"principal": "UG-ALL", "view": True, "noAccess": False}, *walls]

    def members(self, request, group):
        return [{"id": name} for name in self.groups[group]]

    def contents(self, request, id):
        items, skip = self.children(self.items[int(id or 0)]), int(request.query.get("$skiptoken", 0))
        records = [
            {"id": str(i.id), "name": i.name.split(".")[0], "extension": i.name.partition(".")[2] or "ndfld"}
            | {"versions": len(i.versions), "officialVer": len(i.versions), "modified": f"/Date({i.changed}000)/"}
            for i in items[skip : skip + PAGE]
        ]
        more = {"next": f"{self.url}{request.path}?$skiptoken={skip + PAGE}"} if skip + PAGE < len(items) else {}
        return {"standardList": records} | more

    def content(self, request, id, version):
        return self.items[int(id)].versions[int(version) - 1]
