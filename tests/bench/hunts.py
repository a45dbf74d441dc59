"""The benchmark's rows for hunters and for reviews."""

import json
import statistics

from measure import duration, reach, row, timed
from puzzles import cube, path, tree_with

ANY_PLAN = {"shortest": False}


def grid(side):
    nodes = range(side * side)
    across = [[node, node + 1] for node in nodes if (node + 1) % side]
    return {"n": len(nodes), "edges": across + [[node, node + side] for node in nodes[:-side]]}


def twigs(count):
    edges = [[end, 2 * twig + 1] for twig in range(count) for end in (0, 2 * twig + 2)]
    return {"n": 2 * count + 1, "edges": edges}


def hunters(service):
    extras = (0, 2, 5, 10, 20, 40, 80, 160, 400)
    for what, bodies in {
        "21 nodes, sparse to dense": [tree_with(e, 21, s) for e in extras for s in range(8)],
        "the 5-cube": [cube(5)],
        "the 6-cube, any plan": [cube(6) | ANY_PLAN],
        "the 7×7 grid": [grid(7)],
        "the 8×8 grid": [grid(8)],
        "the 8×8 grid, any plan": [grid(8) | ANY_PLAN],
        "random trees of 64 nodes, any plan": [tree_with(0, 64, s) | ANY_PLAN for s in range(30)],
        "the path of 40, 2 hunters": [path(40) | {"hunters": 2}],
        "a tree of 25 equal twigs": [twigs(25)],
        "trees of 40 nodes with 4 more edges": [tree_with(4, 40, s) for s in range(3)],
        "trees of 64 nodes with 4 more edges": [tree_with(4, 64, s) for s in range(3)],
    }.items():
        reach(service, "/hunters", f"Hunters, {what}", bodies)


def reviews(service):
    for name, size, plan in (
        ("monkey", 21, "shots"),
        ("mafia", 16, "kills"),
        ("sheep", 17, "order"),
    ):
        cases = json.loads(service.get(f"/{name}/generate?count=50&size={size}").body)["cases"]
        times = []
        for case in cases:
            opening = {plan: (case["answer"].get(plan) or [])[:1]}
            seconds, reply = timed(service, f"/{name}/review?moves=true", case["puzzle"] | opening)
            assert reply.status == 200
            times.append(seconds)
        row(
            f"Review with `moves`, 50 generated {name} puzzles of size {size}",
            f"median {duration(statistics.median(times))}, the slowest {duration(max(times))}",
        )
