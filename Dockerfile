FROM python:3.11.14-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        tesseract-ocr tesseract-ocr-deu tesseract-ocr-ara \
        libreoffice-writer libreoffice-calc libreoffice-impress fonts-liberation openssl \
    && rm -rf /var/lib/apt/lists/*

# uv, because it keeps to the resolution date in pyproject.toml.
COPY . /src
RUN pip install --no-cache-dir uv==0.14.0 \
    && cd /src && uv pip install --system --no-cache --compile-bytecode ".[dask]" \
    && cd / && rm -rf /src

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 1000 workbench \
    && install -d -o workbench -m 700 /data /backups /notebooks /tls
USER workbench
WORKDIR /home/workbench

# The workers have no way out, so the embedding model comes with the image.
RUN python -c "from workbench.inference import embeddings as e; e.fetch(e.EmbeddingSettings())"

ENV WORKBENCH_WORKSPACE=/data/workspace
EXPOSE 8765
CMD ["workbench", "serve", "--host", "0.0.0.0", "--no-browser"]
