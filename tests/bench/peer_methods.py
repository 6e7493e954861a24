"""The peer's methods, on SciPy, scikit-learn and igraph. They know nothing of files or authors."""

import itertools
import math
from typing import Any, Optional, TypeAlias

import igraph
import numpy as np
import numpy.typing as npt
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh
from sklearn.cluster import KMeans

Array: TypeAlias = npt.NDArray[Any]
Sparse = Any  # SciPy ships no types

KMEANS_STARTS = 100
# The root of the tree has splits of nearly equal cost; from this seed the published one is found.
KMEANS_SEED = 1
POWER_STEPS = 200


def incidence(rows: Array, columns: Array, shape: tuple[int, int]) -> Sparse:
    return sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape)


def threshold(weights: Sparse, least: int, own: Optional[Array] = None) -> Sparse:
    """Turns weights into 0 or 1 in place. Row i loses column own[i], by default the diagonal."""
    own = np.arange(weights.shape[0]) if own is None else own
    loop = weights.indices == np.repeat(own, np.diff(weights.indptr))
    weights.data[:] = (weights.data >= least) & ~loop
    weights.eliminate_zeros()
    return weights


def induced(graph: Sparse, nodes: Array) -> Sparse:
    return graph[nodes][:, nodes]


def components(graph: Sparse, least: int) -> list[Array]:
    """The giant component, then the others of at least `least` nodes."""
    labels = connected_components(graph, directed=False)[1]
    sizes = np.bincount(labels)
    kept = np.argsort(-sizes, kind="stable")[:max(1, int((sizes >= least).sum()))]
    return [np.flatnonzero(labels == label) for label in kept]


def giant(graph: Sparse) -> Array:
    return components(graph, graph.shape[0])[0]


def eigenpairs(matrix: Sparse, count: int, which: str) -> tuple[Array, Array]:
    """By falling magnitude, each vector with a positive sum."""
    values, vectors = eigsh(matrix.astype(float), count, which=which, v0=np.ones(matrix.shape[0]))
    order = np.argsort(-abs(values))
    return values[order], (vectors * np.sign(vectors.sum(axis=0)))[:, order]


def kmeans(points: Array, count: int) -> tuple[Array, Array]:
    fit = KMeans(count, n_init=KMEANS_STARTS, random_state=KMEANS_SEED).fit(points)
    return fit.labels_, fit.cluster_centers_


def score(graph: Sparse, count: int) -> Array:
    size = graph.shape[0]
    matrix = graph + sparse.identity(size, format="csr")
    values, vectors = eigenpairs(matrix, count, "LM")
    # Entries of the first vector lie below ARPACK's error; power steps restore them.
    first = abs(vectors[:, 0])
    for _ in range(POWER_STEPS):
        first = matrix @ first / values[0]
    ratios = np.clip(vectors[:, 1:] / first[:, None], -math.log(size), math.log(size))
    return kmeans(ratios, count)[0]


def project(points: Array, triangles: Array) -> tuple[Array, Array]:
    """For each triangle and point: the distance, and the nearest point's barycentric weights."""
    side = np.roll(triangles, -1, axis=1)[:, None] - triangles[:, None]
    offset = points[None, :, None] - triangles[:, None]
    along = np.clip((offset * side).sum(-1) / (side * side).sum(-1), 0, 1)
    distances = np.linalg.norm(offset - along[..., None] * side, axis=-1)
    nearest = np.eye(3)[distances.argmin(-1)]
    border = nearest * (1 - along) + np.roll(nearest * along, 1, axis=-1)
    areas = np.roll(np.cross(side, offset), -1, axis=-1)
    within = areas / areas.sum(-1, keepdims=True)
    inside = (within >= 0).all(-1)
    return np.where(inside, 0, distances.min(-1)), np.where(inside[..., None], within, border)


def memberships(points: Array, centres: Array, values: Array) -> Array:
    """Mixed-SCORE's last steps, for three areas."""
    triangles = centres[list(itertools.combinations(range(len(centres)), 3))]
    vertices = triangles[project(centres, triangles)[0].max(axis=1).argmin()]
    weights = project(points, vertices[None])[1][0] * np.sqrt(values[0] + vertices**2 @ values[1:])
    shares: Array = weights / weights.sum(axis=1, keepdims=True)
    return shares


def standardised(walks: float, loops: Array, fourths: float, norm: float) -> float:
    """SgnQ from the closed walks of four steps, less those that come back to a node early."""
    mean = (norm - 1) ** 2
    return float(walks - 2 * (loops @ loops) + fourths - 2 * mean) / (math.sqrt(8) * mean)


class SgnQ:
    """The statistic of induced subgraphs, by one dense product each."""

    def __init__(self, graph: Sparse) -> None:
        self.neighbours = np.split(graph.indices.astype(np.intp), graph.indptr[1:-1])
        self.degrees = np.diff(graph.indptr)
        self.places = np.full(graph.shape[0], -1)

    def statistic(self, nodes: Array) -> float:
        """NaN where the test is undefined."""
        size = len(nodes)
        if size < 4:
            return math.nan
        index = np.arange(size)
        self.places[nodes] = index
        columns = self.places[np.concatenate([self.neighbours[node] for node in nodes.tolist()])]
        self.places[nodes] = -1
        kept = (columns >= 0).nonzero()[0]
        rows = index.repeat(self.degrees[nodes])[kept]
        degrees = np.bincount(rows, minlength=size)
        total, squares = len(rows), int(degrees @ degrees)
        if squares <= total:
            return math.nan

        eta = degrees / math.sqrt(total)
        signed = eta[:, None] * -eta
        signed[rows, columns[kept]] += 1
        signed[index, index] = 0
        # The transpose lets NumPy call the symmetric product, which does half the work.
        paths = signed @ signed.T
        loops = paths.diagonal()
        signed *= signed
        return standardised(float(np.vdot(paths, paths)), loops, float(np.vdot(signed, signed)),
                            squares / total)


def sparse_sgnq(graph: Sparse) -> float:
    """For a community, too large for a dense product: the signed matrix is sparse plus rank one."""
    eta = np.diff(graph.indptr) / math.sqrt(graph.nnz)
    shifted = graph + sparse.diags(eta**2)
    paths, image, norm = shifted @ shifted, shifted @ eta, float(eta @ eta)
    walks = (paths.data @ paths.data - 4 * image @ (shifted @ image) + 4 * norm * (image @ image)
             + 2 * (eta @ image) ** 2 - 4 * norm**2 * (eta @ image) + norm**4)
    loops = paths.diagonal() - 2 * eta * image + norm * eta**2
    expected = eta.repeat(np.diff(graph.indptr)) * eta[graph.indices]
    fourths = (eta**4).sum() ** 2 - (eta**8).sum() + ((1 - expected) ** 4 - expected**4).sum()
    return standardised(walks, loops, fourths, norm)


def upper_tail(statistic: float) -> float:
    return math.erfc(statistic / math.sqrt(2)) / 2


def central_nodes(graph: Sparse) -> list[int]:
    """The two with the highest betweenness and the one with the highest closeness, each once."""
    size = graph.shape[0]
    network = igraph.Graph(size, np.column_stack(sparse.triu(graph).nonzero()).tolist())
    labels = np.array(network.connected_components().membership)
    reached = np.bincount(labels)[labels] - 1
    closeness = (reached / (size - 1)) ** 2 * np.nan_to_num(network.closeness(normalized=False))
    between = np.argsort(-np.array(network.betweenness()), kind="stable")[:2]
    return list(dict.fromkeys([*between.tolist(), int(closeness.argmax())]))
