"""Calls to a language model for each document, on a first and a second run.

    python -m benchmarks.model_calls FOLDER [--model NAME [--api-base URL]]

With no model, a loopback server answers every question with an empty object.
"""

import argparse
import tempfile
from pathlib import Path

import workbench
from tests.scripted_model import scripted_model
from workbench.inference.model import ModelSettings


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--api-base")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, workbench.open(scratch) as ws, scripted_model(lambda _: {}) as stub:
        named = {"name": options.model, "api_base": options.api_base} if options.model else stub.settings
        ws.store.settings.update(ModelSettings, **named)
        first, second = ws.ingest(options.folder).model_calls, ws.ingest(options.folder).model_calls
        documents = ws.pipeline.counts()["documents"]
        print(f"{first} calls for {documents} documents ({first / documents:.2f} each); {second} on the second run")
        print(ws.tables.history("model_calls").prompt.value_counts().to_pandas().to_string(index=False))


if __name__ == "__main__":
    main()
