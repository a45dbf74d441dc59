"""Rules of thumb for sensible players, written apart from the generators' own.

A rule gives a move's appeal, and ties fall to chance. `chance` is exact. A game has `start`,
`moves(state)`, each with the next state in `.state`, and `score(state)` for one with no move."""

import functools
from types import SimpleNamespace as Move


def chance(game, rule, best):
    """That the rule reaches the optimum."""

    @functools.cache
    def wins(state):
        moves = game.moves(state)
        if not moves:
            return game.score(state) == best
        most = max(map(rule, moves))
        liked = [move.state for move in moves if rule(move) == most]
        return sum(map(wins, liked)) / len(liked)

    return wins(game.start)


class Sheep:
    """The player takes every unguarded sheep, and then goes for one that can be reached alive."""

    RULES = {
        "any": lambda m: 0,
        "nearest": lambda m: -m.wolves,
        "farthest": lambda m: m.wolves,
        "nearest, then richest": lambda m: (-m.wolves, m.rich),
        "nearest, then lowest number": lambda m: (-m.wolves, -m.node),
        "lowest number": lambda m: -m.node,
        "lowest numbered wolf": lambda m: -m.gate,
        "highest number": lambda m: m.node,
        "most sheep at once": lambda m: m.sheep,
        "best gain": lambda m: m.sheep - m.wolves,
        "most sheep for each wolf": lambda m: m.sheep / m.wolves,
        "richest branch": lambda m: m.rich,
        "richest, then nearest": lambda m: (m.rich, -m.wolves),
        "richest, then lowest number": lambda m: (m.rich, -m.node),
        "richest, then highest number": lambda m: (m.rich, m.node),
        "best gain, then lowest number": lambda m: (m.sheep - m.wolves, -m.node),
        "poorest branch": lambda m: -m.rich,
        "richest for each wolf on the way": lambda m: m.rich / m.wolves,
        "most sheep beyond": lambda m: m.beyond,
        "fewest wolves in the branch": lambda m: m.rich - m.size,
        "best balance in the branch": lambda m: 2 * m.rich - m.size,
        "best share in the branch": lambda m: m.rich / m.size,
        "largest branch": lambda m: m.size,
        "smallest branch": lambda m: -m.size,
        "most sheep after two": lambda m: m.after_two,
        "most to spare after two": lambda m: m.spare_after_two,
        "shallowest": lambda m: -m.depth,
        "deepest": lambda m: m.depth,
    }

    def __init__(self, puzzle):
        self.wolf, self.edges = puzzle["info"], puzzle["edges"]
        self.parent = {child: parent for parent, child in self.edges}
        self.start = self.gathered({0})

    def way(self, node):
        return [node] + (self.way(self.parent[node]) if node else [])

    def gathered(self, seen):
        free = {c for p, c in self.edges if p in seen and c not in seen and not self.wolf[c]}
        return self.gathered(seen | free) if free else frozenset(seen)

    def score(self, nodes):
        return sum(not self.wolf[node] for node in nodes)

    def below(self, top):
        return [node for node in range(len(self.wolf)) if top in self.way(node)]

    def spare(self, nodes):
        return 2 * self.score(nodes) - len(nodes)

    @functools.cache
    def moves(self, seen):
        for move in self.errands(seen):
            ends = [move.state, *(further.state for further in self.errands(move.state))]
            move.after_two = max(map(self.score, ends))
            move.spare_after_two = max(map(self.spare, ends[1:] or ends))
        return self.errands(seen)

    @functools.cache
    def errands(self, seen):
        moves = []
        for node in set(self.parent) - seen:
            way = [step for step in self.way(node) if step not in seen]
            is_first_sheep = not self.wolf[node] and self.score(way) == 1
            if is_first_sheep and len(way) - 1 < self.spare(seen):
                after, branch = self.gathered(seen | set(way)), self.below(way[-1])
                move = Move(state=after, node=node, gate=way[-1], wolves=len(way) - 1)
                move.sheep, move.depth = self.score(after - seen), len(self.way(node))
                move.rich, move.size = self.score(branch), len(branch)
                move.beyond = self.score(self.below(node))
                moves.append(move)
        return moves


class Mafia:
    """The player makes no kill that is fatal the next day, while there is another."""

    RULES = {
        "any": lambda m: 0,
        "lowest number": lambda m: -m.victim,
        "least blame": lambda m: -m.blame,
        "most blame": lambda m: m.blame,
        "least guilty victim": lambda m: -m.guilt,
        "guiltiest victim": lambda m: m.guilt,
        "widest lead": lambda m: max(m.leads, default=0),
        "narrowest lead": lambda m: -max(m.leads, default=0),
        "widest lead after the lynching": lambda m: sorted([-999, -999, *m.leads])[-2],
        "most players guiltier": lambda m: sum(lead > 0 for lead in m.leads),
        "the same, then least blame": lambda m: (sum(lead > 0 for lead in m.leads), -m.blame),
        "widest lead in all": lambda m: sum(m.leads),
        "widest lead of the guiltier": lambda m: sum(max(0, lead) for lead in m.leads),
        "widest lead of the least guilty": lambda m: min(m.leads, default=0),
        "most blame on the others": lambda m: m.spread,
    }

    def __init__(self, puzzle):
        self.me, self.reactions = puzzle["mafia"], puzzle["reactions"]
        self.start = 0, self.after_day(dict(enumerate(puzzle["guilt"])))

    def after_day(self, town):
        lynched = max(town, key=town.get) if len(town) % 2 else None
        return tuple(item for item in town.items() if item[0] != lynched)

    def score(self, state):
        return state[0]

    @functools.cache
    def moves(self, state):
        nights, town = state[0], dict(state[1])
        moves = []
        for victim in set(town) - {self.me} if self.me in town else ():
            row = self.reactions[victim]
            dawn = {p: guilt + row[p] for p, guilt in town.items() if p != victim}
            move = Move(state=(nights + 1, self.after_day(dawn)), victim=victim)
            move.guilt, move.blame = town[victim], row[self.me]
            move.leads = [dawn[p] - dawn[self.me] for p in dawn if p != self.me]
            move.spread = sum(row[p] for p in dawn if p != self.me)
            moves.append(move)
        return [move for move in moves if self.me in dict(move.state[1])] or moves[:1]


class Monkey:
    """The player shoots only where the monkey can be, and has as many shots as the optimum."""

    RULES = {
        "any": lambda m: 0,
        "fewest places left": lambda m: -m.left,
        "the same, then lowest number": lambda m: (-m.left, -m.node),
        "the same, then most edges": lambda m: (-m.left, m.edges),
        "the same, then beside the last shot": lambda m: (-m.left, m.is_beside),
        "most edges": lambda m: m.edges,
    }

    def __init__(self, puzzle, shots):
        self.shots, self.near = shots, [set() for _ in range(puzzle["n"])]
        for a, b in puzzle["edges"]:
            self.near[a].add(b)
            self.near[b].add(a)
        self.start = 0, frozenset(range(puzzle["n"])), None

    def score(self, state):
        return None if state[1] else state[0]

    @functools.cache
    def moves(self, state):
        fired, places, last = state
        moves = []
        for node in places if fired < self.shots else ():
            left = frozenset().union(*(self.near[place] for place in places - {node}))
            move = Move(state=(fired + 1, left, node), node=node, left=len(left))
            move.edges, move.is_beside = len(self.near[node]), last in self.near[node]
            moves.append(move)
        return moves


def chances(name, case):
    """For each rule, on a generated case."""
    best = int(case["output"].split(":")[0])
    puzzle = case["puzzle"]
    game = {"sheep": Sheep, "mafia": Mafia, "monkey": lambda p: Monkey(p, best)}[name](puzzle)
    return {title: chance(game, rule, best) for title, rule in game.RULES.items()}


def survey(name, cases):
    """Each rule's share of wins, and the share of the cases on which a choice can go wrong."""
    table = [chances(name, case) for case in cases]
    wins = {title: sum(row[title] for row in table) / len(table) for title in table[0]}
    return wins, sum(row["any"] < 1 for row in table) / len(table)
