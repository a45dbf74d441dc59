"""The three games played literally, and searched exhaustively. Only for small puzzles."""


def neighbours(edges, nodes):
    return {b for edge in edges for a, b in (edge, edge[::-1]) if a in nodes}


def best_shots(puzzle):
    hunts = {frozenset(range(puzzle["n"])): []}
    queue = list(hunts)
    for positions in queue:
        for shot in range(puzzle["n"]):
            after = frozenset(neighbours(puzzle["edges"], positions - {shot}))
            if after not in hunts:
                hunts[after] = hunts[positions] + [shot]
                queue.append(after)
    return hunts.get(frozenset())


def play_mafia(puzzle, kills):
    """The replay's reply for legal kills."""
    guilt, left, steps = list(puzzle["guilt"]), list(kills), []
    outcome = None
    while outcome is None:
        alive = [player for player, value in enumerate(guilt) if value is not None]
        if puzzle["mafia"] not in alive:
            outcome = "mafia_lynched"
        elif len(alive) == 1:
            outcome = "mafia_wins"
        elif len(alive) % 2 == 0 and not left:
            outcome = "unfinished"
        else:
            at_night = len(alive) % 2 == 0
            victim = left.pop(0) if at_night else max(alive, key=guilt.__getitem__)
            for player in alive:
                guilt[player] += puzzle["reactions"][victim][player] if at_night else 0
            guilt[victim] = None
            steps.append(
                {"phase": "night" if at_night else "day", "victim": victim, "guilt": guilt[:]}
            )
    assert not left
    return {"nights": len(kills), "outcome": outcome, "steps": steps}


def victims_after(puzzle, kills):
    played = play_mafia(puzzle, kills)
    spared = {step["victim"] for step in played["steps"]} | {puzzle["mafia"]}
    return (
        sorted(set(range(len(puzzle["guilt"]))) - spared)
        if played["outcome"] == "unfinished"
        else []
    )


def most_nights(puzzle, kills=()):
    games = (most_nights(puzzle, (*kills, victim)) for victim in victims_after(puzzle, kills))
    return max(games, default=len(kills))


def sheep_of(puzzle, order):
    """How many a walk collects. It must be legal and safe."""
    edges = {node: set() for node in range(len(puzzle["info"]))}
    for a, b in puzzle["edges"]:
        edges[a].add(b)
        edges[b].add(a)
    visited, sheep = set(), 0
    for node in order:
        assert node not in visited and (edges[node] & visited if visited else node == 0)
        visited.add(node)
        sheep += puzzle["info"][node] == 0
        assert 2 * sheep > len(visited)
    return sheep


def most_sheep(puzzle):
    def sheep_in(nodes):
        return sum(puzzle["info"][node] == 0 for node in nodes)

    best, regions = 0, {frozenset([0])}
    while regions:
        best = max(best, *map(sheep_in, regions))
        grown = {r | {node} for r in regions for node in neighbours(puzzle["edges"], r) - r}
        regions = {region for region in grown if 2 * sheep_in(region) > len(region)}
    return best
