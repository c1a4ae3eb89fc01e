"""Fits the clause model on CUAD v1 (The Atticus Project, CC BY 4.0), leaving out the held-out third.

python benchmarks/fit_clause_types.py CUAD_FOLDER
"""

import argparse
from collections.abc import Iterable
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np
from cuad import CLAUSE_TYPES, Contract, contracts, marked
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from workbench.knowledge.clause_model import FILE, SENTENCE_END, features
from workbench.text.phrases import stems

SHARED_BY = 8  # contracts, so that no party's name becomes a feature
FOLDS = 3


def fit(training: Iterable[Contract]) -> None:
    sentences, labels, sources = [], [], []
    for number, contract in enumerate(training):
        text, spans = contract.artifact.text, marked(contract)
        for start, end in pairwise([0, *(stop.end() for stop in SENTENCE_END.finditer(text)), len(text)]):
            if len(words := stems(text[start:end])) > 5:
                sentences.append([key if isinstance(key, str) else " ".join(key) for key in features(words)])
                labels.append({id for a, b, id in spans if min(b, end) - max(a, start) > min(b - a, end - start) / 2})
                sources.append(number)
    vectorizer = CountVectorizer(analyzer=list, min_df=SHARED_BY)
    x, source = vectorizer.fit_transform(sentences).astype(float), np.array(sources)
    spread = sum(np.asarray(x[source == number].sum(axis=0))[0] > 0 for number in set(sources))
    names = vectorizer.get_feature_names_out()
    kept = (spread >= SHARED_BY) & np.array([name.replace(" ", "").isalpha() for name in names])
    x, names = x[:, kept].tocsr(), names[kept]
    types = list(CLAUSE_TYPES.values())
    fitted = [_fit_type(x, np.array([id in found for found in labels]), source) for id in types]
    weights = np.array([weight for weight, _ in fitted]).T
    used = np.abs(weights).max(axis=1) > 0.02
    np.savez_compressed(
        str(files("workbench.knowledge") / "vocabulary" / FILE),
        types=np.array(types),
        features=names[used].astype(str),
        weights=weights[used].astype(np.float16),
        bias=np.array([bias for _, bias in fitted], np.float32),
    )
    print(f"{len(sentences)} sentences, {used.sum()} features")


def _fit_type(x: np.ndarray, y: np.ndarray, source: np.ndarray) -> tuple[np.ndarray, float]:
    """Weights, and the bias that gives the best F1 on contracts that the fit has not seen."""
    # Most sentences are of no type; a sample of them fits as well, and far sooner.
    sample = y | (np.random.default_rng(0).random(len(y)) < 0.3)

    def fitted(rows: np.ndarray) -> LogisticRegression:
        model = LogisticRegression(C=0.5, l1_ratio=1, solver="liblinear", class_weight={0: 1, 1: 3}, random_state=0)
        return model.fit(x[rows], y[rows])

    scores = np.zeros(len(y))
    for fold in range(FOLDS):
        test = source % FOLDS == fold
        scores[test] = fitted(sample & ~test).decision_function(x[test])
    precision, recall, thresholds = precision_recall_curve(y, scores)
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
    model = fitted(sample)
    return model.coef_[0], float(model.intercept_[0] - np.clip(thresholds[f1[:-1].argmax()], -0.5, 2.5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    fit(contract for contract in contracts(parser.parse_args().folder) if not contract.held_out)
