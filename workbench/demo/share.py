"""Turns the fictional firm's description into the files of its share."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from typing import Any

from workbench.demo.paper import passport, pdf, scan
from workbench.demo.word import word_file
from workbench.schema.vocabulary import vocabulary

FIRM = vocabulary("workbench.demo", "firm")
File = tuple[str, bytes]


def share() -> Iterator[File]:
    """Each file's path and bytes."""
    for matter in FIRM["matters"]:
        for name, data in _matter(matter):
            yield (name[1:] if name.startswith("/") else f"{matter['folder']}/{name}"), data
    yield from _papers(FIRM["papers"])
    yield "Office/Salaries.pdf", pdf(["Salaries"], password="not for the workbench")


def specimens() -> Iterator[File]:
    """A client's KYC papers. The bank statement's closing balance has two digits swapped, for the review desk."""
    yield "Passport.png", passport(FIRM["passport"])
    for name, text in FIRM["specimens"].items():
        yield name, pdf(text.splitlines())


def _matter(matter: dict[str, Any]) -> Iterator[File]:
    contract = matter["contract"]
    name, lines = contract["name"], _lines(contract)
    author, when = _name(contract["author"]), _moment(contract["date"])
    versions: dict[object, File] = {1: (f"{name} v1.docx", word_file(lines, author, when))}
    for number, markup in enumerate(contract["rounds"], 2):
        author, when = _name(markup["by"]), _moment(markup["date"])
        versions[number] = f"{name} v{number}.docx", word_file(lines, author, when, markup["changes"])
        for old, new, _ in markup["changes"]:
            lines = [line.replace(old, new) for line in lines]
    yield from ((f"Drafts/{file}", data) for file, data in versions.values())
    last = matter["mails"][-1]
    yield f"{name} final.docx", word_file(lines, _name(last["from"]), _moment(last["date"]))
    versions["final"] = f"{name} final.pdf", pdf(lines)
    yield versions["final"]
    if signers := contract.get("signed_by"):
        signatures = [f"{block}: /s/ {who}" for block, who in zip(lines[-len(signers) :], signers, strict=True)]
        yield "/Scans/Scan0001.pdf", scan(lines[: -len(signers)] + signatures)
    yield from _mails(matter["mails"], versions)
    yield from _papers(matter.get("papers", {}))


def _lines(contract: dict[str, Any]) -> list[str]:
    lines = [contract["title"], *contract["opening"]]
    for number, (heading, paragraphs) in enumerate(contract["clauses"].items(), 1):
        german = contract.get("german")
        lines.append(f"# § {number} {heading}" if german else f"# {number}. {heading}")
        lines += [f"({n}) {text}" if german else f"{number}.{n} {text}" for n, text in enumerate(paragraphs, 1)]
    return [*lines, *contract["closing"]]


def _mails(mails: list[dict[str, Any]], versions: dict[object, File]) -> Iterator[File]:
    previous = EmailMessage()
    for mail in mails:
        message = EmailMessage()
        message["From"], message["To"] = FIRM["people"][mail["from"]], FIRM["people"][mail["to"]]
        message["Date"] = format_datetime(_moment(mail["date"], 16))
        message["Message-ID"] = f"<{mail['date']}.{mail['from']}@mail.example>"
        message["Subject"] = mail.get("subject") or "RE: " + previous["Subject"].removeprefix("RE: ")
        if mail.get("reply"):
            message["In-Reply-To"] = previous["Message-ID"]
        message.set_content(mail["body"])
        name, data = versions[mail["attach"]]
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
        yield f"Mail/{mail['date']} {_name(mail['from'])}.eml", message.as_bytes()
        previous = message


def _papers(papers: dict[str, Any]) -> Iterator[File]:
    for name, paper in papers.items():
        yield name, word_file(paper["text"].splitlines(), _name(paper["author"]), _moment(paper["date"]))


def _name(person: str) -> str:
    return parseaddr(FIRM["people"][person])[0]


def _moment(day: date, hour: int = 11) -> datetime:
    return datetime.combine(day, time(hour), UTC)
