"""Checks that the peer computes the published results, so that its times are for the same work.

Usage: peer_check.py MADSTAT PUBLISHED
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

import peer

# What is compared, its error, and the greatest error allowed.
Finding = tuple[str, float, float]
Reader = Callable[[str], Any]


def joined(published: Any, table: peer.Table, *keys: str) -> Any:
    """A published row that the peer lacks gets NaN, which fails any comparison."""
    return published.merge(pd.DataFrame(table), "left", list(keys), suffixes=("_published", ""))


def position_error(rows: Any) -> float:
    """Up to the direction of each axis, which is arbitrary."""
    ours, theirs = rows[["x", "y"]].values, rows[["x_published", "y_published"]].values
    return float(abs(ours * np.sign((ours * theirs).sum(axis=0)) - theirs).max())


def disagreement(ours: Any, theirs: Any) -> float:
    """One less the adjusted Rand index, since clusters are numbered arbitrarily."""
    return 1 - float(adjusted_rand_score(pd.factorize(ours)[0], pd.factorize(theirs)[0]))


def findings(corpus: peer.Corpus, read: Reader) -> Iterator[Finding]:
    rows = joined(read("map"), peer.research_map(corpus), "author_id")
    yield "map positions", position_error(rows), 1e-6
    yield "map outliers", (rows.cluster.isna() != rows.cluster_published.isna()).sum(), 0
    # A hundred plain starts stop a little short of the best clustering.
    yield "map sub-areas", disagreement(rows.cluster, rows.cluster_published), 0.25

    rows = joined(read("trajectories"), peer.trajectories(corpus), "author_id", "window")
    yield "trajectory knots", position_error(rows), 1e-6

    deepest = {author: c.node for c in peer.communities(corpus) for author in c.authors}
    rows = read("tree")
    yield "tree nodes", disagreement(rows.author_id.map(deepest), rows.node), 0.01

    followed, labels = peer.migrations(corpus)
    rows = read("sankey").pivot(index="author_id", columns="period", values="community")
    yield "sankey authors", len(set(followed) ^ set(rows.index)), 0
    for period, ours in zip(rows, labels):
        yield f"sankey period {period}", disagreement(ours, rows[period].reindex(followed)), 0.01

    rows = joined(read("ego_coauthor"), peer.diversity("coauthor", corpus), "author_id")
    yield "coauthor p-values", abs(rows.p_value - rows.p_value_published).values.max(), 1e-9
    for kind in ("citer", "citee"):
        rows = joined(read("ego_citation"), peer.diversity(kind, corpus), "author_id")
        theirs = rows[f"{kind}_statistic"]
        # Where the test is undefined, the published value is -1/sqrt(2) or infinite.
        undefined = rows.statistic.isna() & (np.isinf(theirs) | np.isclose(theirs, -0.5**0.5))
        yield f"{kind} statistics", abs(rows.statistic / theirs - 1)[~undefined].values.max(), 1e-6


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage: peer_check.py MADSTAT PUBLISHED")
    corpus, published = peer.Corpus(Path(sys.argv[1])), Path(sys.argv[2])
    failed = False
    for name, error, limit in findings(corpus, lambda name: pd.read_csv(published / f"{name}.csv")):
        failed |= not error <= limit
        print(f"{name:18} error {error:<9.2g} limit {limit:<6g} "
              f"{'ok' if error <= limit else 'FAILED'}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
