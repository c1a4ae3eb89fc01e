"""Resolves nested groups and source accounts into who holds whose rights."""

import numpy as np
import pyarrow as pa
from ibis import _

from workbench.schema.access import Membership, Principal, PrincipalMapping, Reach
from workbench.store.database import Store


def refresh_reach(store: Store) -> None:
    """Call this in the transaction that changes principals, memberships or mappings."""
    from scipy.sparse import csgraph, csr_array

    mappings, principals = store[PrincipalMapping], store[Principal]
    edges = store[Membership].union(
        mappings.select(member=_.principal, group=_.source_principal),
        principals.filter(_.email.notnull()).select(member=_.id, group=_.email.lower()),
    )
    with store.transaction():
        pairs = edges.to_pandas()
        names, ends = np.unique(pairs[["member", "group"]].to_numpy(str), return_inverse=True)
        graph = csr_array((np.ones(len(pairs)), tuple(ends.reshape(-1, 2).T)), shape=(len(names), len(names)))
        rows = [
            {"member": names[start], "principal": names[end]}
            for start in np.flatnonzero(np.diff(graph.indptr))
            for end in csgraph.breadth_first_order(graph, start, return_predecessors=False)[1:]
        ]
        store.delete(Reach, store[Reach].select("member").distinct())
        store.append(Reach, pa.Table.from_pylist(rows))
