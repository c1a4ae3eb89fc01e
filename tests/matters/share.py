"""A small law firm's files, made up, and a way to file them without a workspace."""

import hashlib
from functools import cache

import pyarrow as pa

from tests import make
from workbench.knowledge.assignments import assign
from workbench.knowledge.features import matter_features
from workbench.readers import read_bytes
from workbench.schema.matters import MatterFeatures
from workbench.store import columns

US = "Ida Wren <ida@wren-oakes.example>"
SIGNED = "\n\nIda Wren\nWren Oakes LLP"
BOILERPLATE = (
    "Each party shall keep the other party's information secret and use it only for the purpose. The duty lasts for "
    "three years from the date of this agreement. Nothing in it grants a licence. English law governs it, and the "
    "English courts have exclusive jurisdiction over any dispute which arises from it.\n"
)


def contract(first, second, body=BOILERPLATE, title="Confidentiality Agreement"):
    sides = f'{first} (the "Buyer") and {second} (the "Seller")'
    return f"{title}\n\nThis agreement is made on 3 May 2024 between {sides}.\n\n{body}"


def letter(reference, body):
    return f"Wren Oakes LLP\n6 May 2024\nOur ref: {reference}\n\n{body}\n"


def mail(subject, body, other, id, answers=None, incoming=False, **more):
    people = {"sender": other, "to": US} if incoming else {"sender": US, "to": other}
    text = body if incoming else body + SIGNED
    return make.eml(
        subject,
        text,
        message_id=f"<{id}@x.example>",
        in_reply_to=answers and f"<{answers}@x.example>",
        **people,
        **more,
    )


BRAM, TESS = "Bram Ketter <bram@zelkova.example>", "Tess Ulver <tess@marrowby.example>"
QUARRY = {
    "Drafts/sale.txt": contract(
        "Zelkova Mining Limited (company number 07700111)",
        "Marrowby Stone Limited",
        "The Seller sells the granite quarry at Fellgate with its crusher, weighbridge and permit. The price "
        "is paid on completion. The Buyer takes over the blasting contractors and restores the northern quarry face "
        "within ten years, and the Seller keeps the haul road.",
        "Asset Purchase Agreement",
    ),
    "Drafts/nda.txt": contract("Zelkova Mining Limited", "Marrowby Stone Limited"),
    "letter.txt": letter(
        "2024-0310", "Our client Zelkova Mining Limited will buy the Fellgate quarry from Marrowby Stone Limited."
    ),
    "Emails/out.eml": mail("Fellgate quarry", "Marrowby wants to keep the crusher.", BRAM, "q1"),
}
BAKERY = {
    "Drafts/supply.txt": contract(
        "Pindlewick Bakeries Limited",
        "Ostrava Flour GmbH",
        "The Seller delivers rye and spelt flour weekly to the ovens at Harbour Row. Sacks are weighed on arrival.",
        "Supply Agreement",
    ),
    "Drafts/nda.txt": contract("Pindlewick Bakeries Limited", "Ostrava Flour GmbH"),
    "letter.txt": letter(
        "2024-0422", "Our client Pindlewick Bakeries Limited needs flour from Ostrava Flour GmbH by June."
    ),
    "Emails/out.eml": mail(
        "Flour", "Ostrava accepts weekly deliveries.", "Noor Haddad <noor@pindlewick.example>", "b1"
    ),
}
HAULAGE = {
    "Drafts/lorries.txt": contract(
        "Marrowby Stone Ltd",
        "Gorsedale Haulage Limited",
        "The Seller sells six tipper lorries with their tachographs.",
        "Sale Agreement",
    ),
    "letter.txt": letter(
        "2023-0905", "Our client Marrowby Stone Ltd disputes the mileage given by Gorsedale Haulage Limited."
    ),
    "Emails/out.eml": mail("Lorries", "Gorsedale has sent the tachograph records.", TESS, "h1"),
}
MENU = "Canteen\n\nMonday: lentil soup. Tuesday: fish pie. Orders to Ida Wren by ten.\n"


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


SHARE = (
    under("Clients/2024-0310 Zelkova quarry", QUARRY)
    | under("Clients/2024-0422 Pindlewick flour", BAKERY)
    | under("Clients/2023-0905 Marrowby lorries", HAULAGE)
)
STRAYS = {
    "Inbox/answer.eml": mail("Re: news", "Fine by me.", BRAM, "q2", "q1", incoming=True),
    "Scans/0001.txt": "Invoice\nMatter: 2024/0422\nFor services in May.\n",
    "Scans/0002.txt": "Call note. Gorsedale admits that two tipper lorries had their tachographs changed.\n",
    "Scans/0003.txt": MENU,
}


@cache
def _features(name, data):
    artifact, digest = read_bytes(data, name), hashlib.sha256(data).hexdigest()
    inner = [row for one in artifact.attachments for row in _features(one.name, one.data)]
    return [(name, matter_features(artifact, digest).model_dump()), *((f"{name}!{path}", row) for path, row in inner)]


def table(files, before=None):
    """The files as the corpus step reads them. A file's id is its path."""
    rows = []
    for root, content in files.items():
        folder, _, name = root.rpartition("/")
        for inner, features in _features(name, content.encode() if isinstance(content, str) else content):
            path = f"{folder}/{inner}".lstrip("/")
            place = {"id": path, "path": path, "root_id": root, "root_path": root, "source_id": "share"}
            rows.append(features | place | {"matter_id": (before or {}).get(path)})
    texts = [(name, pa.string()) for name in ("id", "path", "root_id", "root_path", "source_id", "matter_id")]
    return pa.Table.from_pylist(rows, pa.schema([*columns.declared(MatterFeatures).to_pyarrow(), *texts]))


def filed(files, before=None, **more):
    """A row for each path, with None for what is missing."""
    rows = assign(table(files, before), **more).files.set_index("id").astype(object)
    return rows.where(rows.notna(), None)


def partition(rows):
    return {frozenset(group.index) for _, group in rows.groupby("matter_id")}
