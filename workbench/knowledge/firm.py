"""Who "we" are: the organisation that takes part in most of the mail, or whose letterhead most papers carry."""

from collections.abc import Iterable

import pandas as pd

from workbench.knowledge.corpus import Corpus
from workbench.knowledge.features import domain_label, fits_domain, is_law_firm
from workbench.schema.matters import Firm
from workbench.text.names import normalize, telling_words

_SHARE = 0.4


def infer_firm(corpus: Corpus, confirmed: Firm | None = None) -> Firm:
    """A person's confirmation fixes names and domains. The people are always those who have an address there."""
    mail = corpus.correspondents.dropna(subset="label")
    heads = pd.Series(corpus.column("letterhead")).dropna()
    if confirmed:
        names, domains = confirmed.names, confirmed.domains
        ours = mail[_domains(mail).isin(domains)]
    else:
        label = _our_label(mail, heads)
        ours = mail[mail["label"] == label]
        domains = sorted(set(_domains(ours)))
        papers = _by_frequency(heads.drop(mail["row"], errors="ignore"))
        signatures = _by_frequency(heads[heads.index.isin(ours["row"][ours["sender"]])])
        names = [name for name in [*signatures[:1], *papers[:3]] if label and fits_domain(name, label)]
        if not names and papers and (heads == papers[0]).sum() >= max(2, _SHARE * len(heads) * (not label)):
            names = papers[:1] if is_law_firm(papers[0]) or not label else []
    people = {_given_name_first(name) for name in set(ours["name"])}
    return Firm(
        names=list(dict.fromkeys(names)),
        domains=domains,
        people=sorted(name for name in people if " " in name and "@" not in name and not _named(name, names)),
        confirmed=bool(confirmed),
    )


def is_us(name: str, firm: Firm) -> bool:
    """Whether a name is the firm's own, with or without words such as "Solicitors"."""
    return _named(name, firm.names) or normalize(name).replace(" ", "") in {
        label.replace("-", "") for label in our_labels(firm)
    }


def our_labels(firm: Firm) -> set[str]:
    return {label for domain in firm.domains if (label := domain_label(f"@{domain}"))}


def our_words(firm: Firm) -> set[str]:
    """Words that are in the files of all matters, and so tell none from another."""
    return {word for name in [*firm.names, *firm.people, *our_labels(firm)] for word in telling_words(name)}


def _named(name: str, names: Iterable[str]) -> bool:
    words = telling_words(name)
    plain = set(normalize(name).split())
    return any(
        normalize(name) == normalize(ours)
        or (words and words == telling_words(ours) and (is_law_firm(name) or plain <= set(normalize(ours).split())))
        for ours in names
    )


def _our_label(mail: pd.DataFrame, heads: pd.Series) -> str | None:
    taking_part = mail.drop_duplicates(["row", "label"]).groupby("label").size()
    frequent = taking_part[taking_part >= max(2, _SHARE * mail["row"].nunique())]
    names = heads.value_counts()

    # In one matter's mail the client takes part as often as we do, but does not sign as a law firm.
    def weight(label: str) -> float:
        lawyers = any(is_law_firm(name) and fits_domain(name, label) for name in names.index)
        return float(frequent[label]) * (1.3 if lawyers or is_law_firm(label) else 1)

    return max(sorted(frequent.index), key=weight, default=None)


def _domains(mail: pd.DataFrame) -> pd.Series:
    return mail["email"].str.replace(r".*@", "", regex=True)


def _by_frequency(names: pd.Series) -> list[str]:
    counts = names.value_counts()
    return sorted(counts.index, key=lambda name: (-counts[name], name))


def _given_name_first(name: str) -> str:
    surname, _, given = name.strip("'\" ").partition(", ")
    return f"{given} {surname}".strip()
