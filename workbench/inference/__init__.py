"""Language models, embeddings and grounding."""
