"""A small firm: one negotiated supply agreement, another client's from the same form, the form, and outside paper."""

from datetime import UTC, datetime

from tests import make

ANNA, OLAF = "Anna Adler <anna@adler-law.example>", "Olaf Oster <olaf@oster-legal.example>"
SECRET = "The Supplier shall hold a reserve of spare gearboxes at the harbour depot throughout the winter season."
CLIENT, OTHER = ("Boreal Mills Limited", "Quarry Gears Limited"), ("Fennel Bakeries Limited", "Tundra Flour Limited")


def on(day, month=3):
    return datetime(2024, month, day, 9, tzinfo=UTC)


def clauses(price="£48,000", months="twelve", extra=""):
    return {
        "Price": f"The Customer shall pay an annual fee of {price} for the goods, within thirty days of each invoice.",
        "Delivery": f"The Supplier shall deliver the goods to the works of the Customer at its own risk. {extra}",
        "Warranties": f"The Supplier warrants that the goods will be free from defects for {months} months "
        "from delivery.",
        "Confidentiality": "Each party shall keep the business secrets of the other confidential and use them "
        "for no other end.",
        "Termination": "Either party may terminate this agreement by written notice if the other becomes insolvent.",
        "Governing law": "This agreement is governed by the law of England, and its courts have exclusive "
        "jurisdiction.",
    }


def contract(parties, when, stamp, author="Anna Adler", **terms):
    body = [part for title, text in clauses(**terms).items() for part in (make.heading(title, number=0), text)]
    between = f'This agreement is made between {parties[0]} (the "Customer") and {parties[1]} (the "Supplier").'
    return make.docx("SUPPLY AGREEMENT", between, *body, header=stamp, author=author, modified=when)


def mail(subject, body, sender, to, when, **more):
    firm = "Adler Law LLP" if sender == ANNA else "Oster Legal LLP"
    return make.eml(
        subject, f"{body}\n\nKind regards\n{sender.split(' <')[0]}\n{firm}", sender=sender, to=to, date=when, **more
    )


def files():
    first = contract(CLIENT, on(4), "Draft")
    markup = contract(CLIENT, on(8), "Draft", "Olaf Oster", price="£61,000", months="six")
    final = contract(CLIENT, on(20), "Execution version", price="£52,500", months="eighteen", extra=SECRET)
    here, there = "Matters/2024-001 Boreal Mills/", "Matters/2024-002 Fennel Bakeries/"
    return {
        here + "instructions.eml": mail(
            "Gears",
            "We will prepare a supply agreement for the windmill.",
            ANNA,
            "Bo Berg <bo@borealmills.example>",
            on(1),
        ),
        here + "sent.eml": mail(
            "Supply", "Our first draft is attached.", ANNA, OLAF, on(4), attachments={"Supply.docx": first}
        ),
        here + "back.eml": mail(
            "RE: Supply", "Our draft is attached.", OLAF, ANNA, on(8), attachments={"Supply v2.docx": markup}
        ),
        here + "Supply final.docx": final,
        here + "quote.eml": mail(
            "Signed", f'Note this wording: "{SECRET}"', ANNA, "Bo Berg <bo@borealmills.example>", on(22)
        ),
        here + "their opinion.docx": make.docx(
            "Legal opinion",
            *["We advise that the carrier is liable for the lost cargo under the charter."] * 6,
            header="Oster Legal LLP",
            author="Olaf Oster",
        ),
        "Desktop/copy.docx": final,
        there + "Supply final.docx": contract(OTHER, on(2, 5), "Execution version", price="£9,900"),
        there + "hello.eml": mail(
            "Flour", "The flour contract is ready.", ANNA, "Fay Fenn <fay@fennelbakeries.example>", on(3, 5)
        ),
        "Templates/Supply template.docx": contract(
            ("[Customer name]", "[Supplier name]"), on(1, 1), "Template", price="[amount]"
        ),
    }
