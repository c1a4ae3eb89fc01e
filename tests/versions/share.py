"""Small invented files, and their arrangement by path."""

import hashlib
import random
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime

from workbench.knowledge.arrangement import arrange
from workbench.knowledge.metadata import blob_profile
from workbench.knowledge.traits import traits
from workbench.knowledge.versions import Copy
from workbench.readers import read_bytes
from workbench.schema.artifact import Artifact, Change, Page
from workbench.schema.ontology import core_ontology

VOCABULARY = """party shall may deliver goods within days after written request costs risk liability damage limited
price payment interest terminate breach remedy insurance premises repair consent assign rights duties keep records"""
WORDS = VOCABULARY.split()
MATTER = "Matters/2024-0042 Alderney Mills supply"


def day(n):
    return datetime(2024, 3, 1, 9, tzinfo=UTC) + timedelta(days=n)


def prose(seed, paragraphs=8):
    rng = random.Random(seed)
    return "\n".join(f"The {' '.join(rng.choices(WORDS, k=24))}." for _ in range(paragraphs))


def contract(title="SUPPLY AGREEMENT", buyer="Birchwood Foods Ltd", cap="100,000", seed=1, extra=""):
    return (
        f'{title}\nThis agreement is made between Alderney Mills Ltd (the "Supplier") and {buyer} (the "Buyer").\n'
        f"{prose(seed)}\nLiability is capped at EUR {cap}.\n{extra}\n{prose(seed + 100, 2)}\n____________________"
    )


def word(text, was=None, on=0, by="Olga Other", header=None, **more):
    changes = [Change(start=0, end=0, kind="insertion", text=text[-300:], author=by, date=day(on))] if was else []
    headers = [header] if header else []
    return Artifact(format="docx", mime_type="", text=text, rejected_text=was, changes=changes, headers=headers, **more)


def pdf(text, ocr=False, **more):
    return Artifact(format="pdf", mime_type="", text=text, pages=[Page(start=0, end=0, number=1, ocr=ocr)], **more)


def eml(subject, body, on, sender="ann@firm.test", to="bob@client.test", id=None, reply_to=None):
    message = EmailMessage()
    message["Subject"], message["From"], message["To"], message["Date"] = subject, sender, to, format_datetime(day(on))
    if id:
        message["Message-ID"] = f"<{id}@test>"
    if reply_to:
        message["In-Reply-To"] = f"<{reply_to}@test>"
    message.set_content(body)
    return message


def mail(*args, **kwargs):
    return read_bytes(eml(*args, **kwargs).as_bytes(), "mail.eml")


def traits_of(artifact):
    return traits(artifact, blob_profile("", artifact, core_ontology()), core_ontology())


def copies_of(files):
    """A path with "!" is attached to the mail before the mark. Plain text stands for a Word file."""
    copies, artifacts = {}, {}
    for path, file in sorted(files.items()):
        artifact = word(file) if isinstance(file, str) else file
        digest = hashlib.sha256(artifact.model_dump_json().encode()).hexdigest()
        carrier, _, name = path.rpartition("!")
        artifacts[digest] = artifact
        copies[path] = Copy(path, path, name.rpartition("/")[2], digest, traits_of(artifact), copies.get(carrier))
    return list(copies.values()), artifacts.__getitem__


class Share:
    def __init__(self, files, matter="m"):
        self.rows = arrange(*copies_of(files), matter)
        self.places = {row.source_object_id: row for row in self.rows.placements}

    def __getitem__(self, path):
        return next(row for row in self.rows.versions if row.id == self.places[path].version_id)

    def groups(self, column="document_id"):
        found = {}
        for path, row in sorted(self.places.items(), key=lambda item: (item[1].ordinal, item[0])):
            if getattr(row, column):
                found.setdefault(getattr(row, column), []).append(path)
        return sorted(found.values())

    def relations(self):
        name = {row.document_id: path for path, row in sorted(self.places.items(), reverse=True)}
        rows = (row for row in self.rows.relations if row.from_id in name and row.to_id in name)
        return {(name[row.from_id], row.kind, name[row.to_id]) for row in rows}
