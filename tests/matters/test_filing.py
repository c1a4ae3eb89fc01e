import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.matters.share import (
    BAKERY,
    BOILERPLATE,
    BRAM,
    HAULAGE,
    MENU,
    QUARRY,
    SHARE,
    STRAYS,
    contract,
    filed,
    letter,
    mail,
    partition,
    table,
    under,
)
from workbench.inference.model import Model, ModelSettings
from workbench.knowledge.assignments import assign
from workbench.knowledge.folders import reference_in
from workbench.schema.matters import ListedMatter

QUARRY_LETTER = "Clients/2024-0310 Zelkova quarry/letter.txt"
BAKERY_LETTER = "Clients/2024-0422 Pindlewick flour/letter.txt"
HAULAGE_LETTER = "Clients/2023-0905 Marrowby lorries/letter.txt"


@pytest.mark.parametrize(
    "folders",
    [
        ("2024-0310", "2024-0422", "2023-0905"),
        ("Akten/2024/310_24 Zelkova", "Akten/2024/422_24 Pindlewick", "Archiv/2023/905_23 Marrowby"),
        ("10023 Zelkova/001 Quarry", "10023 Zelkova/002 Flour", "10088 Marrowby/001 Lorries"),
        ("Clients/Z/Zelkova/Quarry", "Clients/Z/Zelkova/Flour", "Clients/M/Marrowby"),
        ("Team North/Zelkova - quarry", "Team North/Pindlewick - flour", "Team South/Marrowby v Gorsedale"),
        ("Users/ida/M-10310", "Inbox/M-10422 flour", "Closed/Property/M-10905"),
    ],
)
def test_matter_folders_are_found_in_any_scheme(folders):
    matters = [under(folder, files) for folder, files in zip(folders, (QUARRY, BAKERY, HAULAGE), strict=True)]
    rows = filed(matters[0] | matters[1] | matters[2])
    assert partition(rows) == set(map(frozenset, matters))
    assert set(rows["note"]) == {"matter_folder"}


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("2022-0615 Acme", "2022-0615"),
        ("Acme lease (M.2024.17)", "M.2024.17"),
        ("57-24 Roth gegen Blau", "57-24"),
        ("Post 2024-05", None),
        ("2024-03-12 Meeting", None),
        ("20240312", None),
        ("01 Correspondence", None),
        ("3.1.2 Leases", None),
        ("LG 12 O 345_24", None),
    ],
)
def test_dates_and_numbering_are_no_references(name, reference):
    assert reference_in(name) == reference


def test_strays_find_their_matter_and_a_menu_finds_none():
    desktop = "Users/ida/Desktop/Document1.txt"
    rows = filed(SHARE | STRAYS | {desktop: QUARRY["Drafts/sale.txt"] + " Not yet agreed."})
    expected = {
        "Inbox/answer.eml": (QUARRY_LETTER, "matter_thread"),
        "Scans/0001.txt": (BAKERY_LETTER, "matter_reference"),
        "Scans/0002.txt": (HAULAGE_LETTER, "matter_likeness"),
        desktop: (QUARRY_LETTER, "matter_copy"),
    }
    for path, (companion, note) in expected.items():
        assert (rows["matter_id"][path], rows["note"][path]) == (rows["matter_id"][companion], note)
    assert rows["matter_id"]["Scans/0003.txt"] is None


def test_templates_strangers_and_lists_of_many_matters_join_none():
    loose = {
        "Templates/nda.txt": contract("[Buyer]", "[Seller]"),
        "Scans/nda.txt": contract("Ambervale Glass Limited", "Torrin Kilns Limited"),
        "Scans/deadlines.txt": "Deadlines\n2024-0310 Zelkova\n2024-0422 Pindlewick\n2023-0905 Marrowby\n",
    }
    assert set(filed(SHARE | loose)["matter_id"][list(loose)]) == {None}


def test_a_flat_heap_falls_into_its_matters():
    names = {path: f"{n:04}{path[-4:]}" for n, path in enumerate(sorted(SHARE, key=lambda path: path[::-1]))}
    rows = filed({names[path]: content for path, content in SHARE.items()} | {"menu.txt": MENU})
    assert partition(rows) == {frozenset(names[path] for path in group) for group in partition(filed(SHARE))}


def test_one_clients_matters_stay_apart_by_their_references():
    text = "Our client Zelkova Mining Limited writes again to Marrowby Stone Limited, letter {}."
    files = {f"{n}-{k}.txt": letter(f"77{n}/24", text.format(k)) for n in range(3) for k in "ab"}
    assert partition(filed(files)) == {frozenset({f"{n}-a.txt", f"{n}-b.txt"}) for n in range(3)}


def test_versions_of_published_terms_form_no_matter():
    terms = "Terms of Service\n\nThese terms bind you and {}, also in the store of Appleton Devices Inc. {} Edition {}."
    files = {
        f"{name[0]}{n}.txt": terms.format(name, BOILERPLATE, n)
        for name in ("Nimbus Inc.", "Quill LLC")
        for n in range(5)
    }
    assert set(filed(files)["matter_id"]) == {None}


def test_a_file_under_another_matters_reference_is_doubted():
    path = "Clients/2024-0310 Zelkova quarry/flour.txt"
    rows = filed(SHARE | {path: letter("2024-0422", "The sacks were short.")})
    assert list(rows.index[rows["doubtful"].astype(bool)]) == [path]
    assert rows["candidate_id"][path] == rows["matter_id"][BAKERY_LETTER]


def test_a_misfiled_letter_that_names_only_the_other_matters_parties_moves():
    path = "Clients/2024-0310 Zelkova quarry/flour.txt"
    rows = filed(SHARE | {path: letter("2024-0422", "The sacks from Ostrava Flour GmbH were short.")})
    assert rows.loc[path, ["matter_id", "candidate_id", "doubtful"]].tolist() == [
        *rows["matter_id"][[BAKERY_LETTER, QUARRY_LETTER]],
        True,
    ]


def test_somebodys_heap_among_the_matter_folders_is_no_matter():
    heap = under(
        "Clients/Ida", {path.rpartition("/")[2]: STRAYS[path] for path in ("Inbox/answer.eml", "Scans/0001.txt")}
    )
    assert set(filed(SHARE | heap)["note"][list(heap)]) == {"matter_thread", "matter_reference"}


def test_an_attachment_follows_its_mail_though_its_twin_lies_elsewhere():
    sent = mail("Re: news", "A form.", BRAM, "q3", "q1", attachments={"nda.txt": BAKERY["Drafts/nda.txt"].encode()})
    matters = filed(SHARE | {"Inbox/form.eml": sent})["matter_id"]
    assert matters["Inbox/form.eml!nda.txt"] == matters[QUARRY_LETTER]


def test_the_list_joins_folders_and_old_references():
    listed = [ListedMatter(reference="2024-0310", other_references=["2023-0905"])]
    matters = filed(SHARE, listed=listed)["matter_id"]
    assert matters[HAULAGE_LETTER] == matters[QUARRY_LETTER] != matters[BAKERY_LETTER]


@pytest.mark.parametrize("files", [{}, {"a.txt": "-"}, {"a.txt": MENU, "b/c.txt": MENU}])
def test_listed_matters_exist_with_few_files_or_none(files):
    found = assign(table(files), [ListedMatter(reference="1/24")])
    assert [basis.listed for basis in found.bases] == [["1/24"]]
    assert found.files["matter_id"].isna().all()


def test_we_are_who_takes_part_in_all_the_mail():
    firm = assign(table(SHARE)).firm
    assert (firm.names, firm.domains, firm.people) == (["Wren Oakes LLP"], ["wren-oakes.example"], ["Ida Wren"])


def test_a_matter_keeps_its_id_when_its_folder_gets_another_number():
    before = dict(filed(SHARE)["matter_id"])
    renamed = {path: path.replace("2024-0310", "2024-0999") for path in SHARE}
    after = filed({renamed[p]: content for p, content in SHARE.items()}, {renamed[p]: id for p, id in before.items()})
    assert after["matter_id"][renamed[QUARRY_LETTER]] == before[QUARRY_LETTER]


@pytest.mark.parametrize(("quote", "settled"), [("rang about the invoice", True), ("words that it made up", False)])
def test_a_model_settles_only_doubts_and_only_with_a_true_quote(quote, settled):
    note, asked = "Marrowby rang about the invoice.\n", []

    def reply(request):
        asked.append(request.document)
        return f'{{"matter": 1, "quote": "{quote}"}}'

    rows = filed(
        SHARE | {"Scans/note.txt": note}, model=Model(ModelSettings(name="any"), reply), text_of=lambda _: note
    )
    assert len(asked) == 1
    assert (rows["note"]["Scans/note.txt"] == "matter_model", rows["doubtful"]["Scans/note.txt"]) == (
        settled,
        not settled,
    )


EVERYTHING = (
    under("Clients/2024-0310 Zelkova quarry", QUARRY) | under("Scans/2024", BAKERY) | under("Inbox", HAULAGE) | STRAYS
)


@settings(max_examples=8)
@given(st.permutations(sorted(EVERYTHING)), st.sets(st.integers(1, len(EVERYTHING)), max_size=2))
def test_any_order_or_batching_of_arrival_gives_the_same_matters(order, cuts):
    before, bases = {}, []
    for cut in sorted(cuts):
        found = assign(table({path: EVERYTHING[path] for path in order[:cut]}, before), before=bases)
        before, bases = dict(found.files.dropna(subset="matter_id")[["id", "matter_id"]].to_numpy()), found.bases
    rows, at_once = filed({path: EVERYTHING[path] for path in order}, before), filed(EVERYTHING)
    assert partition(rows) == partition(at_once)
    assert len(partition(rows)) == 3
    assert rows[["confidence", "note", "quote"]].equals(at_once[["confidence", "note", "quote"]])
