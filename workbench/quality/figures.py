"""Rates with 95% intervals. The document is the unit of sampling, and its fields tend to fail together."""

from collections.abc import Sequence
from math import comb
from typing import get_args

import ibis
import ibis.expr.types as ir
import numpy as np
from ibis import _
from pydantic import BaseModel

from workbench.schema.quality import Verdict

Z = 1.96
BAND_STARTS = (0.95, 0.85, 0.7, 0.5, 0.0)
RESAMPLES = 4_000


class Rate(BaseModel):
    rate: float
    low: float
    high: float
    hits: int
    values: int
    documents: int

    def __str__(self) -> str:
        return f"{self.rate:.1%} (95% interval {self.low:.1%} to {self.high:.1%}; {self.hits} of {self.values})"


class Comparison(BaseModel):
    """The second run's accuracy less the first's, on the reviewed documents that both have read."""

    first: float
    second: float
    difference: float
    low: float
    high: float
    documents: int
    better: int  # documents on which the second run makes fewer errors
    worse: int
    p_value: float  # two-sided sign test on those documents

    @property
    def clear(self) -> bool:
        return self.p_value < 0.05


def rates(rows: ir.Table, hit: ibis.Deferred, by: Sequence[str] = ()) -> ir.Table:
    """The fields of `Rate` for each group: a Wilson interval on the effective number of values.

    The design effect is the clustered variance over the binomial one. It can be learnt only from documents with the
    rarer outcome, so it is averaged with one imagined document that fails whole. With no error seen, the interval
    is thus that of the documents and not that of their fields.
    """
    keys = ["everything", *by]
    each = rows.mutate(everything=True).group_by(*keys, "content_hash").aggregate(n=_.count(), y=hit.cast("int").sum())
    each = each.mutate(n=_.n.cast("float"), y=_.y.cast("float"))
    sums = each.group_by(keys).aggregate(
        documents=_.count(),
        n=_.n.sum(),
        y=_.y.sum(),
        nn=(_.n * _.n).sum(),
        ny=(_.n * _.y).sum(),
        yy=(_.y * _.y).sum(),
        rarer=ibis.least(_.count(where=_.y > 0), _.count(where=_.y < _.n)),
    )
    sums = sums.mutate(rate=_.y / _.n)
    spread = (_.yy - 2 * _.rate * _.ny + _.rate**2 * _.nn) * _.documents / (_.documents - 1).nullif(0)
    seen = (spread / (_.y * (1 - _.rate)).nullif(0)).fill_null(1)
    effect = ibis.greatest((seen * _.rarer + _.nn / _.n) / (_.rarer + 1), 1)
    sums = sums.mutate(z=Z**2 * effect / _.n)
    middle, half = (_.rate + _.z / 2) / (1 + _.z), (_.z * _.rate * (1 - _.rate) + _.z**2 / 4).sqrt() / (1 + _.z)
    return sums.select(
        *by,
        "rate",
        low=ibis.greatest(middle - half, 0),
        high=ibis.least(middle + half, 1),
        hits=_.y.cast("int"),
        values=_.n.cast("int"),
        documents=_.documents,
    )


def accuracy(judgements: ir.Table, by: Sequence[str]) -> ir.Table:
    """Right values over all that are on the document or were extracted; then the same for promoted values alone."""
    fields = judgements.filter(_.field.notnull()).mutate(scope=ibis.literal("all"))
    both = fields.union(fields.filter(_.promoted).mutate(scope=ibis.literal("promoted")))
    keys = [*by, "scope"]
    counts = both.group_by(keys).aggregate(**{one: _.count(where=_.verdict == one) for one in get_args(Verdict)})
    return rates(both, _.verdict == "correct", keys).drop("hits").join(counts, keys).order_by(keys)


def headlines(judgements: ir.Table) -> ir.Table:
    fields, right = judgements.filter(_.field.notnull()), _.verdict == "correct"
    parts = {
        "classes": judgements.filter(_.field.isnull()).mutate(hit=right),
        "accuracy": fields.mutate(hit=right),
        "promoted": fields.mutate(hit=_.promoted),
        "promoted_wrong": fields.filter(_.promoted).mutate(hit=~right),
    }
    rows = ibis.union(*(part.mutate(figure=ibis.literal(name)) for name, part in parts.items()))
    return rates(rows, _.hit, ["figure"])


def calibration(judgements: ir.Table) -> ir.Table:
    """For each band of stated confidence, its mean and how often the value was right."""
    band = ibis.cases(*((_.confidence >= start, start) for start in BAND_STARTS))
    stated = judgements.filter(_.confidence.notnull()).mutate(band=band)
    means = stated.group_by("band").aggregate(confidence=_.confidence.mean())
    return means.join(rates(stated, _.verdict == "correct", ["band"]), "band").order_by("band")


def paired(judgements: ir.Table, first: str, second: str) -> ir.Table:
    """For each document that both runs have read: the right and the counted values of each."""
    sums = {}
    for side, run in (("first", first), ("second", second)):
        counted = (_.run == run) & _.field.notnull()
        sums[f"{side}_right"] = _.count(where=counted & (_.verdict == "correct"))
        sums[f"{side}_values"] = _.count(where=counted)
    each = judgements.group_by("content_hash").aggregate(**sums, both=(_.run == first).any() & (_.run == second).any())
    return each.filter(_.both).order_by("content_hash").select(*sums)


def compare(documents: Sequence[Sequence[int]]) -> Comparison:
    """From the rows of `paired`. The interval comes from resampling documents, with a fixed seed."""
    counts = np.array(documents)
    weights = np.random.default_rng(0).multinomial(len(counts), np.full(len(counts), 1 / len(counts)), RESAMPLES)
    totals = np.vstack([counts.sum(axis=0), weights @ counts])
    first, second = (totals[:, column] / np.maximum(totals[:, column + 1], 1) for column in (0, 2))
    low, high = np.quantile((second - first)[1:], [0.025, 0.975])
    saved = (counts[:, 1] - counts[:, 0]) - (counts[:, 3] - counts[:, 2])
    better, worse = int((saved > 0).sum()), int((saved < 0).sum())
    tail = sum(comb(better + worse, n) for n in range(min(better, worse) + 1)) / 2 ** (better + worse)
    return Comparison(
        first=first[0],
        second=second[0],
        difference=second[0] - first[0],
        low=low,
        high=high,
        documents=len(counts),
        better=better,
        worse=worse,
        p_value=min(1.0, 2 * tail),
    )


def kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa. None where both always say the same one thing, since chance then explains all agreement."""
    if not pairs:
        return None
    first, second = np.array(pairs).T
    chance = first.mean() * second.mean() + (1 - first.mean()) * (1 - second.mean())
    return None if chance == 1 else float(((first == second).mean() - chance) / (1 - chance))
