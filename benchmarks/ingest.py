"""All eight stages beside LlamaIndex, each in a fresh process, on the same files and the same ONNX model.

    python benchmarks/ingest.py DATA_FOLDER --peer PYTHON

DATA_FOLDER holds cuad/files and agreements. PYTHON has llama-index-core, llama-index-readers-file,
llama-index-vector-stores-qdrant, docx2txt, onnxruntime and tokenizers<1.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import docx

from workbench.inference import embeddings
from workbench.readers import page_count

PAGES = 652
DRAFTS = 5
OURS = """
import sys, time, workbench
answered = []
def watch(at):
    if at.stage not in ("fetch", "convert", "index") and not answered:
        assert len(ws.search("liability"))
        answered.append(time.time())
with workbench.open(sys.argv[2]) as ws:
    ws.ingest(sys.argv[1], progress=watch)
    assert len(ws.search("limitation of liability"))
print(answered[0])
"""


def contracts(data, folder):
    """The first PDFs, by name, that come to at most 652 pages, and all the standard agreements."""
    shutil.copytree(data / "agreements", folder, ignore=lambda _, names: [n for n in names if not n.endswith(".docx")])
    folder.chmod(0o700)
    pages = 0
    for path in sorted((data / "cuad/files").glob("*.pdf")):
        if pages + (count := page_count(path.read_bytes())) <= PAGES:
            shutil.copyfile(path, folder / path.name)
            pages += count


def drafts(data, folder):
    """Five drafts of each agreement; each round rewrites three paragraphs."""
    chance = random.Random(0)
    for path in sorted((data / "agreements").glob("*.docx")):
        document = docx.Document(str(path))
        texts = [t for t in document.element.iter("{*}t") if len(t.text or "") > 60]
        (folder / path.stem).mkdir(parents=True)
        for number in range(1, DRAFTS + 1):
            document.save(str(folder / path.stem / f"draft {number}.docx"))
            for text in chance.sample(texts, min(3, len(texts))):
                text.text += f" This applies for {chance.randrange(10, 90)} days after written notice."


def timed(*command):
    started = time.time()
    output = subprocess.run(command, check=True, capture_output=True, text=True, env=os.environ).stdout
    return started, time.time() - started, output


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", required=True)
    options = parser.parse_args()
    settings = embeddings.EmbeddingSettings()
    embeddings.fetch(settings)
    model = embeddings._on_disk(settings.model)
    weights, tokenizer = embeddings._weights(model), model / "tokenizer.json"
    for make in (contracts, drafts):
        with tempfile.TemporaryDirectory() as scratch:
            files = Path(scratch, "files")
            make(options.data, files)
            peer_script = Path(__file__).with_name("llamaindex_peer.py")
            _, peer, _ = timed(options.peer, peer_script, files, weights, tokenizer, Path(scratch, "peer"))
            started, ours, output = timed(sys.executable, "-c", OURS, files, Path(scratch, "ours"))
            keywords = float(output) - started
            print(
                f"{make.__name__}: {sum(p.is_file() for p in files.rglob('*'))} files, LlamaIndex {peer:.1f} s, "
                f"workbench {ours:.1f} s ({peer / ours:.2f}x), keyword search after {keywords:.1f} s "
                f"({keywords / peer:.2f} of the peer's time)",
                flush=True,
            )


if __name__ == "__main__":
    main()
