#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_TREE = 14,
    MOST_TREES = 3159
};

typedef struct {
    int32_t parent[LARGEST_TREE];
    uint32_t code;
} Tree;

/* Returns whether the monkey can be caught. */
static bool agrees_with_search(EdgeList given, Arena *arena) {
    Graph graph = family_graph(given, arena);
    MonkeyAnswer answer;
    assert_int_equal(monkey_solve(&graph, arena, &answer), SOLVE_DONE);
    int32_t shots[TEXTBOOK_MAX_SHOTS];
    int32_t shot_count = textbook_monkey(given, shots);
    assert_int_equal(answer.verdict == MONKEY_CAUGHT, shot_count > 0);
    assert_int_equal(answer.shot_count, shot_count);
    assert_memory_equal(answer.shots, shots, (size_t)shot_count * sizeof *shots);
    assert_true(verify_monkey(&graph, &answer));
    arena_release(arena);
    return shot_count > 0;
}

static int compare_codes(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Brackets as bits, with the children sorted: equal exactly for rooted trees of the same shape. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint32_t rooted_code(const Tree *tree, int32_t size, int32_t node, int32_t from) {
    uint32_t children[LARGEST_TREE];
    size_t count = 0;
    for (int32_t next = 0; next < size; next++) {
        if (next != from && (tree->parent[next] == node || tree->parent[node] == next)) {
            children[count++] = rooted_code(tree, size, next, node);
        }
    }
    qsort(children, count, sizeof *children, compare_codes);
    uint32_t code = 1;
    for (size_t i = 0; i < count; i++) {
        code = code << (32 - __builtin_clz(children[i])) | children[i];
    }
    return code << 1;
}

static int32_t add_if_new(Tree tree, int32_t size, Tree *trees, int32_t count) {
    tree.code = 0;
    for (int32_t root = 0; root < size; root++) {
        uint32_t code = rooted_code(&tree, size, root, NONE);
        tree.code = code > tree.code ? code : tree.code;
    }
    for (int32_t i = 0; i < count; i++) {
        if (trees[i].code == tree.code) {
            return count;
        }
    }
    trees[count] = tree;
    return count + 1;
}

TEST(every_tree_agrees_with_search_and_with_oeis) {
    static const int32_t TREES[] = {0, 1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159};
    static const int32_t CATCHABLE_FROM_10[] = {105, 231, 532}; /* OEIS A130131 */
    static Tree trees[2][MOST_TREES] = {[1] = {{.parent = {NONE}}}};
    Arena arena = test_arena();
    Dice dice = {1};
    for (int32_t size = 1, count = 1; size <= LARGEST_TREE; size++) {
        assert_int_equal(count, TREES[size]);
        int32_t caught = 0;
        int32_t next_count = 0;
        for (Tree *tree = trees[size % 2]; tree < trees[size % 2] + count; tree++) {
            caught += agrees_with_search(family_relabel(tree->parent, size, 0, &dice, &arena, NULL),
                                         &arena);
            for (int32_t node = 0; node < size && size < LARGEST_TREE; node++) {
                tree->parent[size] = node;
                next_count = add_if_new(*tree, size + 1, trees[(size + 1) % 2], next_count);
            }
        }
        if (size <= 12) {
            assert_int_equal(caught, size < 10 ? count : CATCHABLE_FROM_10[size - 10]);
        }
        count = next_count;
    }
}

/* A tree and a few more edges, which may repeat others. */
static EdgeList random_graph(uint64_t seed, Arena *arena) {
    Dice dice = {seed};
    EdgeList graph = family_tree((Shape)(seed % 6), dice_roll(&dice, 2, 21), seed, arena);
    int32_t total = graph.edge_count + dice_roll(&dice, 0, 2);
    Edge *edges = ARENA_NEW(arena, Edge, total);
    memcpy(edges, graph.edges, (size_t)graph.edge_count * sizeof *edges);
    for (int32_t i = graph.edge_count; i < total; i++) {
        Edge twin = edges[dice_roll(&dice, 0, i - 1)];
        int32_t other =
            (twin.ends[1] + dice_roll(&dice, 1, graph.node_count - 1)) % graph.node_count;
        edges[i] = edges[0];
        edges[0] = (Edge){{twin.ends[1], dice_roll(&dice, 0, 1) == 0 ? twin.ends[0] : other}};
    }
    return (EdgeList){graph.node_count, total, edges};
}

TEST(random_graphs_agree_with_search) {
    Arena arena = test_arena();
    int32_t caught = 0;
    for (uint64_t seed = 0; seed < SEEDS(5000); seed++) {
        caught += agrees_with_search(random_graph(seed, &arena), &arena);
    }
    assert_exercised(caught, 1000);
    assert_exercised(5000 - caught, 1000);
}

TEST(a_path_of_a_million_nodes_takes_two_sweeps) {
    Arena arena = test_arena();
    Graph graph = family_graph(family_tree(SHAPE_PATH, 1000000, 1, &arena), &arena);
    MonkeyAnswer answer;
    assert_int_equal(monkey_solve(&graph, &arena, &answer), SOLVE_DONE);
    assert_int_equal(answer.shot_count, 2 * (1000000 - 2));
    /* Each sweep walks the inner nodes from end to end, and the second retraces the first. */
    int32_t sweep = answer.shot_count / 2;
    int32_t *degree = ARENA_ZEROED(&arena, int32_t, 1000000);
    for (int32_t edge = 0; edge < graph.given.edge_count; edge++) {
        degree[graph.given.edges[edge].ends[0]]++;
        degree[graph.given.edges[edge].ends[1]]++;
    }
    bool sweeps = true;
    for (int32_t i = 0; i < sweep; i++) {
        int32_t shot = answer.shots[i];
        int32_t before = answer.shots[max32(0, i - 1)];
        sweeps &= degree[shot]-- == 2 && answer.shots[answer.shot_count - 1 - i] == shot &&
                  (i == 0 || graph.parent[shot] == before || graph.parent[before] == shot);
    }
    assert_true(sweeps);
    assert_true(answer.shots[0] < answer.shots[sweep - 1]);
    arena_release(&arena);
}

TEST(faults_say_where) {
    static const struct {
        int32_t node_count;
        Edge edges[3];
        GraphFault fault;
    } CASES[] = {
        {0, {{{0, 1}}, {{0, 1}}, {{0, 1}}}, {.kind = GRAPH_NO_NODES}},
        {4, {{{0, 1}}, {{1, 2}}, {{2, 4}}}, {.kind = GRAPH_NO_SUCH_NODE, .edge = 2, .end = 1}},
        {4, {{{0, 1}}, {{-1, 2}}, {{2, 3}}}, {.kind = GRAPH_NO_SUCH_NODE, .edge = 1}},
        {4, {{{0, 1}}, {{2, 2}}, {{2, 3}}}, {.kind = GRAPH_SELF_LOOP, .edge = 1}},
        {4, {{{0, 1}}, {{1, 2}}, {{2, 0}}}, {.kind = GRAPH_DISCONNECTED, .node = 3}},
        {4, {{{0, 1}}, {{1, 0}}, {{2, 3}}}, {.kind = GRAPH_DISCONNECTED, .node = 2}},
        {4, {{{1, 2}}, {{2, 3}}, {{3, 1}}}, {.kind = GRAPH_DISCONNECTED, .node = 1}},
    };
    for (int32_t i = 0; i < COUNT(CASES); i++) {
        Arena arena = test_arena();
        Graph graph;
        GraphFault fault;
        assert_int_equal(
            graph_build((EdgeList){CASES[i].node_count, 3, CASES[i].edges}, &arena, &graph, &fault),
            SOLVE_INVALID);
        assert_memory_equal(&fault, &CASES[i].fault, sizeof fault);
        arena_release(&arena);
    }
}

static void solve_and_replay(const void *given, const Budget *budget, SolveStatus shortage) {
    static const int32_t SHOTS[] = {0, 1, 1};
    Arena arena = {.budget = budget};
    Graph graph;
    GraphFault fault;
    MonkeyAnswer answer;
    MonkeyReplay replay;
    SolveStatus status = graph_build(*(const EdgeList *)given, &arena, &graph, &fault);
    if (status == SOLVE_DONE) {
        status = monkey_solve(&graph, &arena, &answer);
    }
    if (status == SOLVE_DONE) {
        assert_true(verify_monkey(&graph, &answer));
        status = monkey_replay(&graph, SHOTS, COUNT(SHOTS), &arena, &replay);
    }
    assert_int_equal(status, ((FaultInjector *)budget->context)->ran_out ? shortage : SOLVE_DONE);
    arena_release(&arena);
}

TEST(a_short_budget_is_reported) {
    Arena arena = test_arena();
    for (uint64_t seed = 0; seed < SEEDS(100); seed++) {
        EdgeList graph = random_graph(seed, &arena);
        run_out_at_each_point(solve_and_replay, &graph);
    }
    arena_release(&arena);
}

TEST(a_replay_refuses_a_shot_at_no_node) {
    Arena arena = test_arena();
    Graph graph = family_graph(family_tree(SHAPE_PATH, 3, 1, &arena), &arena);
    MonkeyReplay replay;
    assert_int_equal(monkey_replay(&graph, (int32_t[]){2, 3}, 2, &arena, &replay), SOLVE_INVALID);
    assert_int_equal(replay.illegal_shot, 1);
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tree_agrees_with_search_and_with_oeis),
        cmocka_unit_test(random_graphs_agree_with_search),
        cmocka_unit_test(a_path_of_a_million_nodes_takes_two_sweeps),
        cmocka_unit_test(faults_say_where),
        cmocka_unit_test(a_short_budget_is_reported),
        cmocka_unit_test(a_replay_refuses_a_shot_at_no_node),
    };
    return RUN_TESTS(tests);
}
