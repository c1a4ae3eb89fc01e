"""Properties of Word's automatic numbering and of quoted mail."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests import make
from workbench.readers import read_bytes
from workbench.readers.docx_numbering import numeral

WORDS = st.sampled_from(["the", "cap", "rent", "is", "agreed", "Miete", "twenty", "per", "cent", "too", "low"])
SENTENCES = st.lists(WORDS, min_size=1, max_size=8).map(lambda words: " ".join(words) + ".")
INTRODUCTIONS = [
    "On 4 March 2024, Ben Brook wrote:\n> {}",
    "Am 04.03.2024 um 09:30 schrieb Ben Brook <ben@client.example>:\n\n{}",
    "-----Original Message-----\nFrom: Ben\n\n{}",
    "Von: Ben Brook\nGesendet: Montag, 4. März 2024\nAn: Anna\n\n{}",
]


def part(mail, role):
    return "\n".join(mail.text[span.start : span.end] for span in getattr(mail.mail, role))


@settings(max_examples=40)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=20))
def test_any_outline_is_numbered_as_word_counts_it(wishes):
    counts, levels, expected = [], [], []
    for wish in wishes:
        level = min(wish, len(counts))
        counts = [*counts[:level], (counts[level] if level < len(counts) else 0) + 1]
        levels.append(level)
        expected.append(f"({chr(96 + counts[2])})" if level == 2 else ".".join(map(str, counts)))
    draft = read_bytes(make.docx(*(make.para("Words.", number=level) for level in levels)), "draft.docx")
    assert draft.text.splitlines() == [f"{number} Words." for number in expected]
    assert [block.number for block in draft.blocks] == expected


@given(st.integers(1, 3999))
def test_a_roman_numeral_reads_back_as_its_count(count):
    worth = [dict(zip("IVXLCDM", (1, 5, 10, 50, 100, 500, 1000), strict=True))[c] for c in numeral(count, "upperRoman")]
    assert sum(-one if one < after else one for one, after in zip(worth, [*worth[1:], 0], strict=True)) == count


@settings(max_examples=40)
@given(SENTENCES, st.lists(st.tuples(st.sampled_from(INTRODUCTIONS), SENTENCES), min_size=1, max_size=4))
def test_however_deep_the_history_only_the_last_reply_is_the_senders(body, replies):
    for introduction, reply in replies:
        history = introduction.format(body.replace("\n", "\n> ") if "> {}" in introduction else body)
        body = f"{reply}\n\n{history}"
    mail = read_bytes(make.eml("Cap", body), "a.eml")
    assert (part(mail, "own"), part(mail, "quoted").split()) == (reply, history.split())


@settings(max_examples=40)
@given(st.lists(st.tuples(SENTENCES, SENTENCES), min_size=1, max_size=5))
def test_answers_between_quoted_lines_are_all_the_senders(exchange):
    mail = read_bytes(make.eml("Cap", "\n".join(f"> {asked}\n{said}" for asked, said in exchange)), "a.eml")
    assert part(mail, "own").splitlines() == [said for _asked, said in exchange]
    assert part(mail, "quoted").splitlines() == [f"> {asked}" for asked, _said in exchange]
