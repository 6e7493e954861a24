"""The benchmark's peer: eight of coterie's commands on MADStat, in scientific Python.

Usage: peer.py FOLDER COMMAND...

The table goes to standard output as CSV. The seconds taken, imports aside, go to standard error.
The peer reads no titles, so its tree has no keywords, and it numbers clusters as they come.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import peer_methods as methods
from peer_methods import Array, Sparse

Table = dict[str, Any]

# The parameters of the madstat study.
MAX_AGE = 9
MIN_STRENGTH, MIN_WEIGHT, OUTLIERS, CLUSTERS = 60, 2, 0.03, 15
WINDOWS = list(zip(
    [1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001,
     2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011],
    [2000, 2001, 2001, 2002, 2003, 2004, 2004, 2005, 2006, 2007, 2007,
     2008, 2009, 2010, 2010, 2011, 2012, 2013, 2013, 2014, 2015]))
MIN_PAPERS, MIN_SIZE, ALPHA, MIN_COMPONENT = 3, 250, 0.001, 50
# The K of a community, by its depth and an author in it. One without a K is left whole.
TREE_K = {(0, 15409): 6, (1, 15409): 3, (1, 2040): 3, (1, 17976): 4, (1, 5525): 7,
          (2, 15409): 6, (2, 5525): 2}
JOURNALS = ["AoS", "Bka", "JASA", "JRSSB"]
PERIODS = [(1975, 1997, 3), (1995, 2007, 4), (2005, 2015, 3)]


class Corpus:
    """Reads each file on first demand. Authors and papers are indexed by their ids."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.authorships = pd.read_csv(folder / "AuPapMat.csv", na_filter=False, dtype={
            "idxAu": np.int32, "idxPap": np.int32, "year": np.int32, "journal": "category"})
        self.shape = (self.authorships.idxPap.max() + 1, self.authorships.idxAu.max() + 1)

    @cached_property
    def citations(self) -> Any:
        return pd.read_csv(self.folder / "PapPapMat.csv", na_filter=False, dtype=np.int32)

    @cached_property
    def names(self) -> Array:
        lines = (self.folder / "author_name.txt").read_text(encoding="utf-8").split("\n")
        return np.array(["", *lines], dtype=object)

    def identify(self, authors: Array) -> Table:
        return {"author_id": authors, "name": self.names[authors]}

    def bylines(self, kept: Any = slice(None)) -> Sparse:
        """Papers by authors."""
        rows = self.authorships[kept]
        return methods.incidence(rows.idxPap.values, rows.idxAu.values, self.shape)

    def coauthors(self, least: int, kept: Any = slice(None)) -> Sparse:
        bylines = self.bylines(kept)
        return methods.threshold(bylines.T.tocsr() @ bylines, least)

    @cached_property
    def cited(self) -> Sparse:
        """Papers by authors: how many of the author's papers the paper cites freshly."""
        rows = self.citations
        age = rows.FromYear.values - rows.ToYear.values
        fresh = (age >= 0) & (age <= MAX_AGE) & (rows.SelfCite.values == 0)
        shape = (self.shape[0], self.shape[0])
        return methods.incidence(
            rows.FromPap.values[fresh], rows.ToPap.values[fresh], shape) @ self.bylines()

    def cited_in(self, first: int, last: int) -> Sparse:
        years = np.zeros(self.shape[0], np.int32)
        years[self.authorships.idxPap.values] = self.authorships.year.values
        return self.cited[np.flatnonzero((years >= first) & (years <= last))]


@dataclass
class Reference:
    authors: Array
    degrees: Array
    values: Array
    vectors: Array


def reference_network(corpus: Corpus) -> Reference:
    cited = corpus.cited_in(*WINDOWS[0])
    strength = cited.T @ (cited @ np.ones(cited.shape[1]))
    strong = np.flatnonzero(strength > MIN_STRENGTH)
    cited = cited[:, strong]
    graph = methods.threshold(cited.T.tocsr() @ cited, MIN_WEIGHT)
    giant = methods.giant(graph)
    graph = methods.induced(graph, giant)
    return Reference(strong[giant], np.diff(graph.indptr), *methods.eigenpairs(graph, 3, "LA"))


def info(corpus: Corpus) -> Table:
    def distinct(left: Any, right: Any) -> int:
        return len(pd.unique(left.values.astype(np.int64) << 32 | right.values))

    rows = corpus.authorships
    return {"key": ["authors", "papers", "authorships", "citations"],
            "value": [rows.idxAu.nunique(), rows.idxPap.nunique(),
                      distinct(rows.idxAu, rows.idxPap),
                      distinct(corpus.citations.FromPap, corpus.citations.ToPap)]}


def research_map(corpus: Corpus) -> Table:
    reference = reference_network(corpus)
    points = reference.vectors[:, 1:] / reference.vectors[:, :1]
    distances = abs(points - np.median(points, axis=0)).sum(axis=1)
    inner = distances <= np.quantile(distances, 1 - OUTLIERS)
    labels, centres = methods.kmeans(points[inner], CLUSTERS)
    columns = np.full((4, len(points)), np.nan)
    columns[0, inner] = labels + 1
    columns[1:, inner] = methods.memberships(points[inner], centres, reference.values).T
    return {**corpus.identify(reference.authors), "degree": reference.degrees,
            "x": points[:, 0], "y": points[:, 1],
            **dict(zip(["cluster", "w1", "w2", "w3"], columns)),
            "projected": np.zeros(len(points), int)}


def trajectories(corpus: Corpus) -> Table:
    reference = reference_network(corpus)
    basis = reference.vectors / reference.values
    own = np.full(corpus.shape[1], -1)
    own[reference.authors] = np.arange(len(reference.authors))
    pieces = []
    for window, years in enumerate(WINDOWS):
        cited = corpus.cited_in(*years)
        edges = methods.threshold(cited.T.tocsr() @ cited[:, reference.authors], MIN_WEIGHT, own)
        support = np.diff(edges.indptr)
        placed = np.flatnonzero(support)
        pieces.append((placed, np.full(len(placed), window), support[placed],
                       (edges @ basis)[placed]))
    authors, windows, support, sums = (np.concatenate(part) for part in zip(*pieces))
    order = np.argsort(authors, kind="stable")
    first, last = np.array(WINDOWS)[windows[order]].T
    x, y = (sums[:, 1:] / sums[:, :1])[order].T
    return {**corpus.identify(authors[order]), "window": windows[order] + 1, "first_year": first,
            "last_year": last, "x": x, "y": y, "support": support[order]}


@dataclass
class Community:
    node: str
    parent: str
    authors: Array
    p_value: float
    label: str = ""


def communities(corpus: Corpus) -> Iterator[Community]:
    """Each before its children."""
    everyone = corpus.coauthors(MIN_PAPERS)
    authors = methods.giant(everyone)
    whole = methods.induced(everyone, authors)

    def descend(node: str, parent: str, nodes: Array, depth: int) -> Iterator[Community]:
        graph, ids = methods.induced(whole, nodes), authors[nodes]
        community = Community(node, parent, ids, methods.upper_tail(methods.sparse_sgnq(graph)))
        giant, *others = methods.components(graph, MIN_COMPONENT)
        counts = [k for (at, anchor), k in TREE_K.items() if at == depth and anchor in ids]
        if len(giant) <= MIN_SIZE or community.p_value > ALPHA or not counts:
            names = corpus.names[ids[methods.central_nodes(graph)]]
            community.label = "-".join(name.split()[-1] for name in names)
            yield community
            return
        yield community
        labels = methods.score(methods.induced(graph, giant), counts[0])
        for i, part in enumerate([giant[labels == k] for k in range(counts[0])] + others):
            yield from descend(f"{node}{'-' if depth else ''}{i + 1}", node, nodes[part], depth + 1)

    return descend("C", "", np.arange(len(authors)), 0)


def tree(corpus: Corpus) -> Table:
    rows = [(c.node, c.parent, len(c.authors), c.p_value, c.label) for c in communities(corpus)]
    return dict(zip(["node", "parent", "size", "p_value", "label"], zip(*rows)))


def migrations(corpus: Corpus) -> tuple[Array, Array]:
    """The authors followed, and by period their communities, with 0 for outside."""
    rows = corpus.authorships
    chosen = rows.journal.isin(JOURNALS)
    labels = np.zeros((len(PERIODS), corpus.shape[1]), int)
    for period, (first, last, count) in enumerate(PERIODS):
        graph = corpus.coauthors(1, chosen & rows.year.between(first, last))
        giant = methods.giant(graph)
        labels[period, giant] = methods.score(methods.induced(graph, giant), count) + 1
    followed = np.flatnonzero((labels[:-1] * labels[1:]).any(axis=0))
    return followed, labels[:, followed]


def sankey(corpus: Corpus) -> Table:
    labels = migrations(corpus)[1]
    periods = np.arange(1, len(labels)).repeat(labels.shape[1])
    flows, counts = np.unique([periods, labels[:-1].ravel(), labels[1:].ravel()], axis=1,
                              return_counts=True)
    return {"period": flows[0], "from": flows[1], "to": flows[2], "authors": counts}


def diversity(kind: str, corpus: Corpus) -> Table:
    if kind == "coauthor":
        egos = graph = corpus.coauthors(1)
    else:
        arcs = methods.threshold(corpus.bylines().T.tocsr() @ corpus.cited, 1)
        reverse = arcs.T.tocsr()
        egos, graph = reverse if kind == "citer" else arcs, arcs + reverse
    test = methods.SgnQ(graph)
    sizes = np.diff(egos.indptr)
    starts, members = egos.indptr.tolist(), egos.indices.astype(np.intp)
    statistics = np.full(len(sizes), np.nan)
    for author in np.flatnonzero(sizes >= 3).tolist():
        nodes = members[starts[author]:starts[author + 1]]
        statistics[author] = test.statistic(
            np.concatenate((nodes, (author,))) if kind == "coauthor" else nodes)
    ranked = np.argsort(-statistics, kind="stable")[:int(np.isfinite(statistics).sum())]
    return {**corpus.identify(ranked), "size": sizes[ranked], "statistic": statistics[ranked],
            "p_value": [methods.upper_tail(value) for value in statistics[ranked].tolist()]}


COMMANDS: dict[str, Callable[[Corpus], Table]] = {
    "info": info, "map": research_map, "trajectory --all": trajectories, "tree": tree,
    "sankey": sankey,
    **{f"diversity --by {kind}": partial(diversity, kind)
       for kind in ("coauthor", "citer", "citee")}}


def write(table: Table) -> None:
    """One format for a whole row is several times faster than DataFrame.to_csv."""
    columns = [np.asarray(column) for column in table.values()]
    row = ",".join({"f": "%.10g", "i": "%d"}.get(column.dtype.kind, '"%s"') for column in columns)
    body = "\n".join([row % cells for cells in zip(*(column.tolist() for column in columns))])
    print(",".join(table), body.replace(",nan", ","), sep="\n", flush=True)


def main() -> None:
    command = COMMANDS.get(" ".join(sys.argv[2:]))
    if not command:
        sys.exit(f"usage: peer.py FOLDER {' | '.join(COMMANDS)}")
    # K-means on so few points is slower with threads.
    threadpool_limits(1, "openmp")
    start = time.perf_counter()
    write(command(Corpus(Path(sys.argv[1]))))
    print(time.perf_counter() - start, file=sys.stderr)


if __name__ == "__main__":
    main()
