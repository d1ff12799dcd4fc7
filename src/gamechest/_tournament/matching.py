"""Choosing pairs by a maximum-weight matching."""

from collections.abc import Mapping, Sequence

Pair = tuple[int, int]


def cheapest(costs: Mapping[Pair, Sequence[int]]) -> list[Pair]:
    """As many of the pairs as can be had together, each with its lower number first.

    Of those ways, the one with the least sum of first costs; then of second costs, and so on.
    """
    import networkx  # slow to load

    weights, players = dict.fromkeys(costs, 0), len({each for pair in costs for each in pair})
    for column in zip(*costs.values(), strict=True):
        # Whole numbers stay exact, so no sum of later costs can outweigh an earlier one.
        most = max(column)
        for pair, cost in zip(costs, column, strict=True):
            weights[pair] = weights[pair] * (most * players + 1) + most - cost
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, weight + 1) for pair, weight in weights.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matched)
