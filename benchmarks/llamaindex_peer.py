"""The usual stack: SimpleDirectoryReader, 256-token chunks, an ONNX model, Qdrant in local mode.

`ingest.py` runs this with the peer's own interpreter: llamaindex_peer.py FOLDER WEIGHTS TOKENIZER INDEX_FOLDER
"""

import sys

import numpy as np
import onnxruntime
from llama_index.core import SimpleDirectoryReader, StorageContext, VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.node_parser import SentenceSplitter
from llama_index.vector_stores.qdrant import QdrantVectorStore
from qdrant_client import QdrantClient
from tokenizers import Tokenizer

folder, weights, tokenizer_file, index_folder = sys.argv[1:]
session = onnxruntime.InferenceSession(weights)
tokenizer = Tokenizer.from_file(tokenizer_file)
tokenizer.enable_truncation(256)
tokenizer.enable_padding()


class Onnx(BaseEmbedding):
    def _get_text_embeddings(self, texts):
        encoded = tokenizer.encode_batch(texts)
        ids, mask = np.array([e.ids for e in encoded]), np.array([e.attention_mask for e in encoded])
        hidden = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        return ((hidden * mask[..., None]).sum(1) / mask.sum(1, keepdims=True)).tolist()

    def _get_text_embedding(self, text):
        return self._get_text_embeddings([text])[0]

    _get_query_embedding = _get_text_embedding

    async def _aget_query_embedding(self, query):
        return self._get_text_embedding(query)


index = VectorStoreIndex.from_documents(
    SimpleDirectoryReader(folder, recursive=True).load_data(),
    storage_context=StorageContext.from_defaults(
        vector_store=QdrantVectorStore("all", QdrantClient(path=index_folder))
    ),
    transformations=[SentenceSplitter(chunk_size=256, chunk_overlap=20)],
    embed_model=Onnx(),
)
assert index.as_retriever().retrieve("limitation of liability")
