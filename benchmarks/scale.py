"""Time, memory and disk as the number of small documents grows, and the cost of one more file.

    python benchmarks/scale.py 1000 10000 [--keep FOLDER]

The files are made up: notes and mails of about 700 characters, 50 to a matter.
"""

import argparse
import random
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

import workbench

SYLLABLES = ["bar", "cal", "dor", "fen", "gal", "hol", "kes", "lin", "mar", "nor", "pel", "quin", "ros", "tam", "vel"]
WORDS = [
    "liability",
    "warranty",
    "indemnity",
    "notice",
    "termination",
    "payment",
    "delivery",
    "price",
    "audit",
    "licence",
    "consent",
    "escrow",
    "deposit",
    "breach",
    "remedy",
    "insurance",
    "premises",
    "goods",
    "services",
    "invoice",
    "dispute",
    "claim",
    "schedule",
    "deadline",
    "guarantee",
]
JOINTS = ["the", "of", "the", "and", "for", "is", "not", "with", "under", "before", "shall", "any", "to", "a"]


def company(chance):
    return "".join(chance.choices(SYLLABLES, k=4)).title() + " Limited"


def write(folder, number):
    matter = number // 50
    client, opponent = (company(random.Random(f"{matter}{side}")) for side in "ab")
    reference = f"{2015 + matter % 10}-{1000 + matter}"
    chance = random.Random(number - (number % 50 == 2))  # two files of each matter are drafts of one text
    sentences = [" ".join(chance.choices(WORDS + JOINTS, k=12)).capitalize() + "." for _ in range(8)]
    sentences.append(f"Payment is due within {number % 50 + 10} days.")
    text = f"Our ref: {reference}\n\nWe act for {client} against {opponent}.\n\n{' '.join(sentences)}\n"
    path = folder / f"{reference} {client}" / f"{number}.{'txt' if number % 5 else 'eml'}"
    head = f"From: a@firm.example\nTo: b@client{matter}.example\nSubject: {' '.join(chance.sample(WORDS, 3))}\n\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(("File note\n\n" if number % 5 else head) + text, "utf-8")


def watch_memory(peak, stop):
    while not stop.wait(0.5):
        with suppress(psutil.NoSuchProcess):
            processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
            peak[0] = max(peak[0], sum(process.memory_info().rss for process in processes))


def cpu_seconds():
    return sum(sum(process.cpu_times()[:4]) for process in [psutil.Process(), *psutil.Process().children()])


def measure(folder, count):
    for number in range(count):
        write(folder / "files", number)
    peak, stop = [0], threading.Event()
    threading.Thread(target=watch_memory, args=(peak, stop), daemon=True).start()
    with workbench.open(folder / "workspace") as ws:

        def ingest():
            started, used = time.perf_counter(), cpu_seconds()
            report = ws.ingest(folder / "files")
            return report, f"{time.perf_counter() - started:.1f} s ({cpu_seconds() - used:.1f} CPU s)"

        report, first = ingest()
        stop.set()
        _, unchanged = ingest()
        known = next((folder / "files").rglob("1.txt"))
        known.with_name("new.txt").write_text(known.read_text("utf-8") + "A further point on escrow.", "utf-8")
        time.sleep(1)
        _, one_more = ingest()
        counts = ws.pipeline.counts()
    disk = sum(path.stat().st_size for path in (folder / "workspace").rglob("*") if path.is_file())
    print(
        f"{count:,} files in {counts['matters']} matters: {first}, {peak[0] / 2**30:.2f} GB in all processes, "
        f"{disk / 2**20:.0f} MB on disk; unchanged {unchanged}; one more file {one_more}\n  "
        + ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in report.seconds.items()),
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", type=int, nargs="+")
    parser.add_argument("--keep", type=Path, help="leave the workspaces here, for interfaces.py")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for count in options.sizes:
            measure((options.keep or Path(scratch)) / str(count), count)


if __name__ == "__main__":
    main()
