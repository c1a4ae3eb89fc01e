"""Two matters and a person, each with words that occur nowhere else."""

from ibis import _

import workbench
from tests import make
from tests.conftest import write_files
from workbench.schema.evals import BenchmarkTask
from workbench.schema.matters import ListedMatter, ListedParty
from workbench.schema.pipeline import ModelCall
from workbench.schema.rows import new_id, now

SALE, LEASE = "2024-101 Zorblatt sale", "2024-202 Marlowby lease"
SALE_WORDS = ("zorblatt", "vexmoor", "grimwattle", "snarfle", "plovdish", "thrumbold", "wexlify", "ockenfuss")
PERSON, PERSON_WORDS = "Ysolde Quillfeather", ("ysolde", "quillfeather", "pk7741993", "brambleworth")
TERMS = make.docx("General terms", "Invoices are payable within thirty days.")


def agreement(title, party, *cap):
    return make.docx(
        make.heading(title),
        f'This agreement is made between {party} Ltd (the "Seller") and Common Bank plc (the "Buyer").',
        make.heading("Limitation of liability", number=0),
        make.para("The liability of the Seller for all claims shall not exceed ", *cap, " in total.", number=1),
        make.heading("Governing law", number=0),
        make.para("This agreement is governed by the law of England and Wales.", number=1),
    )


def redline(title, party, why):
    return agreement(title, party, make.deleted("£100,000"), make.commented([make.inserted("£250,000")], why))


FILES = {
    f"{SALE}/Share purchase v1.docx": agreement("Share purchase agreement", "Zorblatt", "£100,000"),
    f"{SALE}/Share purchase v2.docx": redline("Share purchase agreement", "Zorblatt", "Raised because of vexmoor."),
    f"{SALE}/Cover.eml": make.eml("Zorblatt", "See the note.", attachments={"Note.txt": b"The grimwattle is late."}),
    f"{SALE}/Snarfle locked.pdf": make.pdf("Secret", encrypt="password"),
    f"{SALE}/Withdrawn.txt": "An early offer for the plovdish.",
    f"{SALE}/Changed.txt": "The first state speaks of thrumbold.",
    f"{SALE}/Terms.docx": TERMS,
    f"{LEASE}/Terms.docx": TERMS,
    f"{LEASE}/Lease v1.docx": agreement("Lease agreement", "Marlowby", "£100,000"),
    f"{LEASE}/Lease v2.docx": redline("Lease agreement", "Marlowby", "Raised because the insurer asks for it."),
    f"{LEASE}/Witness.eml": make.eml(
        "Statement", "Attached.", attachments={"S.txt": b"I,\nYSOLDE M. QUILLFEATHER, say"}
    ),
    f"{LEASE}/Bundle.zip": make.archive({"Plan.txt": "The plan of the warehouse.", "Rent.txt": "The rent is due."}),
}


def matter_id(ws, folder):
    return ws.store.filed.filter(_.path.startswith(folder)).matter_id.mode().execute()


def build(folder):
    share = write_files(folder / "share", FILES)
    with workbench.open(folder / "workspace") as ws:
        ws.ingest(share)
        (share / SALE / "Withdrawn.txt").unlink()
        ws.sources.sync(ws.sources.add_folder(write_files(share, {f"{SALE}/Changed.txt": "The second state."})).id)
        listed = {"2024-101": "Ockenfuss Ltd", "2024-202": PERSON}
        ws.run("fetch"), ws.run("convert")
        ws.matters.register(
            ListedMatter(reference=key, parties=[ListedParty(name=name)]) for key, name in listed.items()
        )
        ws.matters.correct(matter_id(ws, SALE), title="Project Wexlify")
        ws.matters.correct(matter_id(ws, LEASE), title="The warehouse", reason=f"{PERSON} asked")
        for record in ws.tables.decisions.id.to_list():
            ws.decisions.approve(record, accept_findings=True)

        (blob,) = ws.store.objects.filter(_.name == "Share purchase v2.docx").content_hash.to_list()
        call = {"model": "m", "prompt": "p", "input_tokens": 1, "output_tokens": 1, "cost": None, "created_at": now()}
        ws.store.append(ModelCall, [ModelCall(id="a" * 64, reply="Vexmoor", source_blobs=[blob], **call)])
        task = {
            "id": new_id(),
            "cluster": "c",
            "task_type": "contract_drafting",
            "practice_area": "other",
            "rubric": [],
        }
        task |= {"title": "Sale", "language": "en", "cutoff": None, "instruction": "Draft it.", "inputs": []}
        frozen = BenchmarkTask(benchmark="b", reference="Vexmoor", reference_blob=blob, source_blobs=[blob], **task)
        ws.store.replace(BenchmarkTask, {"b": [frozen]})
        ws.store.files.blobs.joinpath(blob[:2], f"{blob}.ocr.1").write_text("vexmoor", "utf-8")

        people = ws.registers.create("People").id
        for column in ("Passport", "Partner"):
            ws.registers.add_column(people, column)
        her = ws.registers.add_row(people, {"Name": PERSON, "Passport": "PK7741993", "Partner": "Tom Reed"})
        ws.registers.lock(her.id, "Passport")
        ws.registers.add_row(people, {"Name": "Tom Reed", "Passport": "AB123", "Partner": PERSON})
        ws.uploads.add(("bill.txt", b"Electricity bill\nService address: 1 Brambleworth Lane"), row=her.id)
        ws.uploads.add(("vexmoor.docx", agreement("Agreement", "Vexmoor", "£1")), matter=matter_id(ws, SALE))
        ws.uploads.process()
        ws.quality.audit.freeze(unextracted=True, seed=1)
    return folder
