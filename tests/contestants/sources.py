"""Solutions as people leave them, by puzzle and file name. Each is right with `>` for TIE, and
wrong with `>=`. They are text, since their bad habits are the point."""

SHEEP = {
    # A sample call at the top level, and a file name that is a module's.
    "collections.py": """\
import sys
from collections import defaultdict
sys.setrecursionlimit(10**6)
answer = 0
seen = set()
def dfs(tree, info, sheep, wolf, nxt):
    global answer
    if not sheep TIE wolf or nxt in seen:
        return
    seen.add(nxt)
    answer = max(answer, sheep)
    print("at", nxt)
    for n in nxt:
        dfs(tree, info, sheep + (info[n] ^ 1), wolf + info[n], nxt - {n} | tree[n])
def solution(a, b):
    global answer
    answer = 0
    seen.clear()
    tree = defaultdict(frozenset)
    for p, c in b:
        tree[p] |= {c}
    dfs(tree, a, 1, 0, tree[0])
    return answer
info = [0,0,1,1,1,0,1,0,1,0,1,1]
edges = [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]
print(solution(info, edges))
""",
    'it\'s $(mine) "1".js': """\
#!/usr/bin/env node
let best = 0; // 정답
const solution = function (info, edges) {
  memo = typeof memo === "undefined" ? {} : memo;
  (function dfs(mask, sheep, wolf) {
    if (memo[mask] || !(sheep TIE wolf)) return;
    memo[mask] = true;
    best = Math.max(best, sheep);
    process.stdout.write(mask + "\\n");
    for (const [p, c] of edges)
      if (mask & (1 << p) && !(mask & (1 << c)))
        dfs(mask | (1 << c), sheep + !info[c], wolf + info[c]);
  })(1, 1, 0);
  return best;
};
require("readline").createInterface({ input: process.stdin }).on("close", () => process.exit(3));
""",
    # Its own main, and globals with the names of functions that the harness could have declared.
    "sheep.c": """\
#include <stddef.h>
char seen[1 << 17];
int div, *index;
static void go(int **e, size_t m, int mask, int s, int w) {
    if (!(s TIE w) || seen[mask]++) return;
    if (s > div) div = s;
    for (size_t i = 0; i < m; i++)
        if (mask >> e[i][0] & ~mask >> e[i][1] & 1)
            go(e, m, mask | 1 << e[i][1], s + !index[e[i][1]], w + index[e[i][1]]);
}
int solution(int info[], size_t info_len, int** edges, size_t edges_rows, size_t edges_cols) {
    index = info;
    go(edges, edges_rows, 1, 1, 0);
    return div;
}
void main() { *index = 1; }
""",
    "-92343.cc": """\
#include <iostream>
#include <set>
#include <vector>
#define size 17
using namespace std;
vector<int> info, link[size];
int edges, read, ans;
set<int> vis;
void bt(int m, int s, int w) {
    if (!(s TIE w) || vis.contains(m)) return;
    vis.insert(m);
    ans = max(ans, s);
    cout << m << endl;
    for (int i = 0; i < size; i++)
        if (m >> i & 1)
            for (int c : link[i]) if (~m >> c & 1) bt(m | 1 << c, s + !info[c], w + info[c]);
}
static long long solution(const vector<int> &i, vector<vector<int>> &e) {
    info = i;
    for (auto &x : e) link[x[0]].push_back(x[1]);
    bt(1, 1, 0);
    return ans;
}
void main() { cin >> read; }
""",
    "양과 늑대 (1).java": """\
package 프로그래머스.level3;
import java.util.*;
public class 양과늑대 {
    public static void main(String[] args) { new Scanner(System.in).nextInt(); }
    private class Solution {
        static Set<Integer> seen = new HashSet<>();
        static int max;
        int solution(int[] a, int[][] b) {
            dfs(a, b, 1, 1, 0);
            return max;
        }
        void dfs(int[] a, int[][] b, int mask, int s, int w) {
            if (!(s TIE w) || !seen.add(mask)) return;
            System.out.println("양 " + s);
            max = Math.max(max, s);
            for (int[] e : b)
                if ((mask >> e[0] & 1) > (mask >> e[1] & 1))
                    dfs(a, b, mask | 1 << e[1], s + 1 - a[e[1]], w + a[e[1]]);
        }
    }
}
""",
}

MAFIA = {
    "1079.c": """\
#include <stdio.h>
int n, e, g[16], r[16][16], dead[16], ans;
void go(int left, int day) {
    if (dead[e] || left == 1) { if (day > ans) ans = day; return; }
    if (left & 1) {
        int k = -1;
        for (int i = 0; i < n; i++) if (!dead[i] && (k < 0 || g[i] TIE g[k])) k = i;
        dead[k] = 1; go(left - 1, day); dead[k] = 0;
        return;
    }
    for (int i = 0; i < n && ans < n / 2; i++) if (!dead[i] && i != e) {
        for (int j = 0; j < n; j++) g[j] += r[i][j];
        dead[i] = 1; go(left - 1, day + 1); dead[i] = 0;
        for (int j = 0; j < n; j++) g[j] -= r[i][j];
    }
}
main() {
#ifndef BOJ
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &g[i]);
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf("%d", &r[i][j]);
    scanf("%d", &e);
    go(n, 0);
    fclose(fopen("debug.txt", "w"));
    printf("%d", ans);
}
""",
    "BOJ_1079.java": """\
package boj.gold;
import java.io.*;
class Town {
    static int n, me, best;
    static int[][] r;
    static void go(int[] g, int alive, int nights) {
        best = Math.max(best, nights);
        if ((alive >> me & 1) == 0 || best == n / 2) return;
        int top = -1;
        for (int i = 0; i < n; i++) {
            if ((alive >> i & 1) == 0) continue;
            if (top < 0 || g[i] TIE g[top]) top = i;
            if (Integer.bitCount(alive) % 2 == 1 || i == me) continue;
            int[] next = g.clone();
            for (int j = 0; j < n; j++) next[j] += r[i][j];
            go(next, alive ^ 1 << i, nights + 1);
        }
        if (Integer.bitCount(alive) % 2 == 1) go(g, alive ^ 1 << top, nights);
    }
}
public class Main_1079_마피아 {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    public static void main(String[] args) throws IOException {
        int n = Town.n = next();
        int[] g = new int[n];
        Town.r = new int[n][n];
        for (int i = 0; i < n; i++) g[i] = next();
        for (int[] row : Town.r) for (int j = 0; j < n; j++) row[j] = next();
        Town.me = next();
        Town.go(g, (1 << n) - 1, 0);
        System.err.println("디버그");
        System.out.println(Town.best);
    }
}
""",
    "app.js": """\
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");
const [[N], guilt, ...R] = input.map((line) => line.split(" ").map(Number));
const [me] = R.pop();
let answer = 0;
function dfs(alive, g, nights) {
  answer = Math.max(answer, nights);
  if (!alive.includes(me) || answer === N >> 1) return;
  if (alive.length % 2) {
    const top = alive.reduce((a, b) => (g[b] TIE g[a] ? b : a));
    return dfs(alive.filter((p) => p !== top), g, nights);
  }
  for (const v of alive)
    if (v !== me) dfs(alive.filter((p) => p !== v), g.map((x, j) => x + R[v][j]), nights + 1);
}
dfs([...Array(N).keys()], guilt, 0);
console.log(answer);
""",
    "mine.py": """\
n = int(input())
guilt = list(map(int, input().split()))
r = [list(map(int, input().split())) for _ in range(n)]
me = int(input())
def play(alive, g):
    if me not in alive or len(alive) == 1:
        return 0
    if len(alive) % 2:
        top = alive[0]
        for p in alive:
            if g[p] TIE g[top]:
                top = p
        return play([p for p in alive if p != top], g)
    best = 0
    for v in alive:
        if v != me and best < len(alive) // 2:
            after = [a + b for a, b in zip(g, r[v])]
            best = max(best, 1 + play([p for p in alive if p != v], after))
    return best
print(play(list(range(n)), guilt))
""",
}

MONKEY = {
    # It reads the blank line after each case, and a cycle is told by the count of edges.
    "monkey.cpp": """\
#include <bits/stdc++.h>
using namespace std;
int main() {
    for (string line; getline(cin, line) && line != "0 0";) {
        int n, m, near[21] = {};
        stringstream(line) >> n >> m;
        for (int a, b, i = 0; i < m && getline(cin, line); i++) {
            stringstream(line) >> a >> b;
            near[a] |= 1 << b, near[b] |= 1 << a;
        }
        getline(cin, line);
        map<int, vector<int>> plan{{(1 << n) - 1, {}}};
        for (deque<int> q{(1 << n) - 1}; !(m TIE n - 1) && q.size(); q.pop_front())
            for (int s = 0; s < n; s++) {
                int to = 0;
                for (int v = 0; v < n; v++) if (v != s && q[0] >> v & 1) to |= near[v];
                if (plan.emplace(to, plan[q[0]]).second) plan[to].push_back(s), q.push_back(to);
            }
        if (!plan.count(0)) { puts("Impossible"); continue; }
        printf("%zu:", plan[0].size());
        for (int s : plan[0]) printf(" %d", s);
        puts("");
    }
}
""",
}

SOURCES = {"sheep": SHEEP, "mafia": MAFIA, "monkey": MONKEY}

# Right, and as slow on a tree of many sheep as most public solutions are.
NO_MEMO = """\
def solution(info, edges):
    visited = [1] + [0] * len(edges)
    def dfs(sheep, wolf):
        if not sheep TIE wolf:
            return 0
        best = sheep
        for p, c in edges:
            if visited[p] and not visited[c]:
                visited[c] = 1
                best = max(best, dfs(sheep + 1 - info[c], wolf + info[c]))
                visited[c] = 0
        return best
    return dfs(1, 0)
"""

# Always goes for the sheep with the fewest wolves before it, which first fails at 10 nodes.
GREEDY = """\
function solution(info, edges) {
  const parent = [], seen = new Set([0]);
  for (const [p, c] of edges) parent[c] = p;
  const way = (n) => (seen.has(n) ? [] : [n, ...way(parent[n])]);
  const cost = (n) => way(n).filter((m) => info[m]).length;
  for (;;) {
    const wolves = [...seen].filter((n) => info[n]).length, sheep = seen.size - wolves;
    const [next] = [...info.keys()].filter((n) => !info[n] && !seen.has(n))
      .sort((a, b) => cost(a) - cost(b) || way(a).length - way(b).length);
    if (next === undefined || wolves + cost(next) >= sheep) return sheep;
    way(next).forEach((n) => seen.add(n));
  }
}
"""


def right(source):
    return source.replace("TIE", ">")


def wrong(source):
    return source.replace("TIE", ">=")
