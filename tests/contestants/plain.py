"""Each puzzle page's plain method in Python, with the page's advice for a time-out."""

MONKEY = """\
import sys
from collections import deque

def solve(n, edges):
    if len(edges) >= n:
        return "Impossible"
    near = [0] * n
    for a, b in edges:
        near[a] |= 1 << b
        near[b] |= 1 << a
    shots = {(1 << n) - 1: []}
    queue = deque(shots)
    while queue:
        places = queue.popleft()
        for shot in range(n):
            after = 0
            for node in range(n):
                if node != shot and places >> node & 1:
                    after |= near[node]
            if after not in shots:
                shots[after] = shots[places] + [shot]
                queue.append(after)
            if after == 0:
                return f"{len(shots[0])}: " + " ".join(map(str, shots[0]))
    return "Impossible"

words = map(int, sys.stdin.read().split())
while (n := next(words)) > 0:
    print(solve(n, [(next(words), next(words)) for _ in range(next(words))]))
"""

MAFIA = """\
n = int(input())
guilt = list(map(int, input().split()))
reactions = [list(map(int, input().split())) for _ in range(n)]
me = int(input())
seen = set()
best = 0

def play(alive, killed, nights):
    global best
    best = max(best, nights)
    players = [p for p in range(n) if alive >> p & 1]
    if len(players) == 1 or best == n // 2 or (alive, killed) in seen:
        return
    seen.add((alive, killed))
    if len(players) % 2:
        top = max(players, key=guilt.__getitem__)
        if top != me:
            play(alive ^ 1 << top, killed, nights)
        return
    for victim in players:
        if victim != me:
            for p in range(n):
                guilt[p] += reactions[victim][p]
            play(alive ^ 1 << victim, killed | 1 << victim, nights + 1)
            for p in range(n):
                guilt[p] -= reactions[victim][p]

play((1 << n) - 1, 0, 0)
print(best)
"""

SHEEP = """\
def solution(info, edges):
    seen = set()

    def search(visited, sheep, wolves):
        if wolves >= sheep or visited in seen:
            return 0
        seen.add(visited)
        best = sheep
        for parent, child in edges:
            if visited >> parent & 1 and not visited >> child & 1:
                wolf = info[child]
                best = max(best, search(visited | 1 << child, sheep + 1 - wolf, wolves + wolf))
        return best

    return search(1, 1, 0)
"""

PLAIN = {"monkey": MONKEY, "mafia": MAFIA, "sheep": SHEEP}
