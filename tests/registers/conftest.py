from itertools import count

import pytest

import workbench
from tests import make
from workbench.extraction.mrz import check_digit

_numbers = count(1)


@pytest.fixture(scope="package")
def ws(tmp_path_factory):
    with workbench.open(tmp_path_factory.mktemp("registers") / "workspace") as workspace:
        for name, role in {"ana": "analyst", "ben": "analyst", "olga": "overseer", "rita": "reader"}.items():
            workspace.admin.set_user(name, roles=[role])
        yield workspace


@pytest.fixture
def people(ws):
    return ws.registers.create(f"People {next(_numbers)}", kind="individuals", grant=["ana", "rita"]).id


def passport(surname="OKAFOR", given="MIRA", number="K12345678", born="1980-05-21", expires="2031-03-14"):
    parts = [number, born[2:].replace("-", ""), expires[2:].replace("-", ""), "<" * 14]
    a, b, c, d = (f"{part}{check_digit(part)}" for part in parts)
    zone = f"P<UTO{surname}<<{given}".ljust(44, "<") + f"\n{a}UTO{b}F{c}{d}{check_digit(a + b + c + d)}"
    printed = (
        f"PASSPORT\nSurname\t{surname}\nGiven names\t{given}\nNationality\tUTO\nSex\tF\nPassport No.\t{number}\n"
        f"Date of birth\t{born}\nDate of expiry\t{expires}"
    )
    return f"{number}.txt", f"{printed}\n{zone}".encode()


def bill(holder="Mira Okafor", amount="84.20"):
    return "bill.pdf", make.pdf(
        f"Brightwater Energy Limited\nElectricity bill\nAccount holder:\t{holder}\n"
        f"Supply address:\t4 Mill Road, Leeds LS1 4AB\nBill date:\t12 March 2025\nAmount due:\tGBP {amount}"
    )


def uploaded(ws, *files, **place):
    ids = [ws.uploads.add(file, **place).id for file in files]
    ws.uploads.process()
    return ids


def states(ws, id):
    return {field.name: field.state for field in ws.uploads.get(id).fields}
