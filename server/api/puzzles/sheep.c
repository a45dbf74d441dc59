/* The sheep's entry in the table of puzzles. */
#include "server/api/cases.h"
#include "server/api/formats/lists.h"
#include "server/api/puzzles/graph_input.h"
#include "solvers/sheep/review.h"
#include "solvers/sheep/specimen.h"

typedef struct {
    EdgeList given;
    SheepPuzzle puzzle;
    Integers order;
    SheepAnswer answer;
} Instance;

static bool read_json(Call *call, const json_t *object, void *instance) {
    Instance *pasture = instance;
    Integers animals = {0};
    bool read = field_length(call, object, "info", &pasture->given.node_count) &&
                graph_input_count(call, "info", pasture->given.node_count) &&
                field_integers(call, object, "info", &animals) &&
                graph_input_read_edges(call, object, &pasture->given);
    pasture->puzzle.animals = animals.items;
    return read;
}

static bool read_plan(Call *call, const json_t *object, void *instance) {
    return field_integers(call, object, "order", &((Instance *)instance)->order);
}

static bool check(Call *call, void *instance) {
    Instance *pasture = instance;
    if (!graph_input_build(call, pasture->given, NULL, &pasture->puzzle.tree)) {
        return false;
    }
    SheepFault fault = sheep_check(&pasture->puzzle);
    switch (fault.kind) {
    case SHEEP_SOUND:
        break;
    case SHEEP_NO_SUCH_ANIMAL:
        return refuse_because(call, "no_such_animal", place_at("info", fault.node, NONE),
                              "must be 0 for a sheep or 1 for a wolf.");
    case SHEEP_WOLF_AT_START:
        return refuse_because(call, "wolf_at_start", place_at("info", 0, NONE),
                              "is a wolf, but the root, node 0, must hold a sheep. Make it 0.");
    case SHEEP_NOT_A_TREE:
        return refuse_because(call, "cycle",
                              place_at("edges", pasture->puzzle.tree.cycle_edge, NONE),
                              "closes a cycle, but the edges must form a tree. Remove an edge of "
                              "the cycle.");
    }
    return true;
}

static void write_order(const void *instance, Writer *json) {
    const SheepAnswer *answer = &((const Instance *)instance)->answer;
    writer_integers(json, "order", answer->order, answer->order_length);
}

static bool solve(Call *call, void *instance) {
    Instance *pasture = instance;
    SolveStatus status = sheep_solve(&pasture->puzzle, &call->arena, &pasture->answer);
    return call_proven(call, status,
                       &(Progress){.unit = "sheep",
                                   .lower_bound = pasture->answer.sheep,
                                   .upper_bound = pasture->answer.upper_bound,
                                   .plan_reaches = pasture->answer.sheep,
                                   .write_plan = write_order,
                                   .instance = instance});
}

static SolveStatus confirm(const void *instance, Arena *arena) {
    const Instance *pasture = instance;
    const SheepAnswer *answer = &pasture->answer;
    SheepReplay played;
    SolveStatus status =
        sheep_replay(&pasture->puzzle, answer->order, answer->order_length, arena, &played);
    bool is_reached = status == SOLVE_DONE && played.outcome == SHEEP_SAFE &&
                      played.steps[played.step_count - 1].sheep == answer->sheep;
    return status != SOLVE_DONE || is_reached ? status : SOLVE_INVALID;
}

static void write_puzzle(const void *instance, Writer *json) {
    const Instance *pasture = instance;
    writer_integers(json, "info", pasture->puzzle.animals, pasture->given.node_count);
    graph_write_edges(pasture->given.edges, pasture->given.edge_count, json);
}

static void write_answer(const void *instance, Writer *json) {
    writer_integer(json, "max_sheep", ((const Instance *)instance)->answer.sheep);
    write_order(instance, json);
}

static bool refuse_move(Call *call, const void *instance, MoveFault fault, int32_t step) {
    const Instance *pasture = instance;
    Place visit = {"order", step, NONE};
    const char *reason = move_fault_name(fault);
    int32_t node = pasture->order.items[step];
    if (fault == MOVE_WRONG_START) {
        return refuse_because(call, reason, visit,
                              "does not start the walk at the root. Put node 0 first.");
    }
    if (fault == MOVE_REPEATED) {
        return refuse_because(call, reason, visit, "repeats node %d. List first visits only.",
                              node);
    }
    if (fault == MOVE_NOT_ADJACENT) {
        return refuse_because(
            call, reason, visit,
            "is node %d, which is not next to a visited node. Visit the nodes on the way first.",
            node);
    }
    return fault == MOVE_NO_SUCH_NODE
               ? graph_input_refuse_node(call, visit, pasture->given.node_count)
               : refuse_because(
                     call, reason, visit,
                     "comes after the sheep are eaten. Remove it and the visits that follow.");
}

static bool replay(Call *call, const void *instance, Writer *json) {
    const Instance *pasture = instance;
    /* To the solver a walk has at least its start, but an empty plan is fine for every puzzle. */
    SheepReplay played = {.outcome = SHEEP_SAFE};
    SolveStatus status = pasture->order.count == 0
                             ? SOLVE_DONE
                             : sheep_replay(&pasture->puzzle, pasture->order.items,
                                            pasture->order.count, &call->arena, &played);
    if (status != SOLVE_DONE) {
        return status == SOLVE_INVALID
                   ? refuse_move(call, pasture, sheep_move_fault(played.outcome), played.step_count)
                   : call_finished(call, status);
    }
    writer_string(json, "outcome", played.outcome == SHEEP_SAFE ? "safe" : "eaten");
    writer_array(json, "steps");
    for (int32_t i = 0; i < played.step_count; i++) {
        writer_object(json, NULL);
        writer_integer(json, "node", played.steps[i].node);
        writer_integer(json, "sheep", played.steps[i].sheep);
        writer_integer(json, "wolves", played.steps[i].wolves);
        writer_end(json);
    }
    writer_end(json);
    return true;
}

static bool review(Call *call, const void *instance, Review *result) {
    const Instance *pasture = instance;
    bool with_next = call->arguments.moves;
    Plan order = {pasture->order.items, pasture->order.count};
    return (!with_next || graph_input_fixed_count(call, "info", pasture->given.node_count,
                                                  REVIEW_MAX_NEXT_MOVES, "a review with moves")) &&
           call_proven(call, sheep_review(&pasture->puzzle, order, with_next, &call->arena, result),
                       NULL);
}

/* Reads n and the animals, or one list of them. */
static bool read_animals(Scanner *scanner, Instance *pasture) {
    int32_t *count = &pasture->given.node_count;
    Scanner list = *scanner;
    if (!(scanner->in_lists ? lists_read(scanner, "the animals", 0, NULL, count)
                            : scanner_read(scanner, "the number of nodes", 1, count)) ||
        !graph_input_count(scanner->call, "info", *count)) {
        return false;
    }
    int32_t *animals =
        ARENA_NEW(&scanner->call->arena, int32_t, min64(*count, scanner_most_left(&list)));
    if (animals == NULL) {
        return call_out_of_memory(scanner->call);
    }
    pasture->puzzle.animals = animals;
    pasture->given.edge_count = *count - 1;
    return scanner->in_lists ? lists_read(&list, "the animals", *count, animals, count)
                             : scanner_read(scanner, "an animal", *count, animals);
}

static int32_t edges_before_animals(Scanner start) {
    return start.in_lists ? lists_count_pairs(start, "edges", "info") : 0;
}

/* A case is the animals and n - 1 pairs. Lists with names may come in either order. */
static bool read_case(Scanner *scanner, void *instance) {
    Instance *pasture = instance;
    int32_t listed = edges_before_animals(*scanner);
    if (listed == 0) {
        return read_animals(scanner, pasture) && graph_input_scan_edges(scanner, &pasture->given);
    }
    Scanner edges = *scanner;
    *scanner = lists_skip(edges, listed);
    if (!read_animals(scanner, pasture)) {
        return false;
    }
    if (listed != pasture->given.edge_count) {
        return refuse_malformed(
            scanner->call, edges.rest.start,
            "\"edges\" has length %d, but needs %d: one less than \"info\". Check the counts.",
            listed, pasture->given.edge_count);
    }
    return graph_input_scan_edges(&edges, &pasture->given);
}

static int32_t size_of(const void *instance) {
    return ((const Instance *)instance)->given.node_count;
}

static bool check_contest(Call *call, const void *instance) {
    const Graph *tree = &((const Instance *)instance)->puzzle.tree;
    int32_t children[SHEEP_CONTEST_NODES] = {0};
    bool fits = cases_within(call, place_of("info"), tree->given.node_count,
                             (SizeRange){SHEEP_CONTEST_LEAST_NODES, SHEEP_CONTEST_NODES}, "nodes");
    for (int32_t edge = 0; fits && edge < tree->given.edge_count; edge++) {
        const int32_t *ends = tree->given.edges[edge].ends;
        Place place = {"edges", edge, NONE};
        if (tree->parent[ends[1]] != ends[0]) {
            fits = refuse_invalid(
                call, place,
                "has the child first, but the contest has [parent, child]. Swap them.");
        } else if (++children[ends[0]] > SHEEP_CONTEST_CHILDREN) {
            fits = refuse_invalid(call, place,
                                  "gives node %d one child too many: the contest has at most %d.",
                                  ends[0], SHEEP_CONTEST_CHILDREN);
        }
    }
    return fits;
}

static const char *locate(Scanner start, const void *instance, Place place) {
    bool in_edges = place_is_in(place, "edges") && place.row != NONE;
    if (start.in_lists) {
        int32_t animals_at = edges_before_animals(start);
        int32_t edges_at = animals_at == 0 ? 1 : 0;
        return in_edges ? lists_locate(lists_skip(start, edges_at + place.row), place.column)
                        : lists_locate(lists_skip(start, animals_at), place.row);
    }
    int64_t first_edge = 1 + (int64_t)((const Instance *)instance)->given.node_count;
    return scanner_word_after(start, in_edges ? first_edge + 2 * (int64_t)place.row +
                                                    max32(place.column, 0)
                                              : 1 + place.row);
}

static void write_case(const void *instance, Text *text) {
    const Instance *pasture = instance;
    text_add_line(text, &pasture->given.node_count, 1);
    text_add_line(text, pasture->puzzle.animals, pasture->given.node_count);
    graph_write_lines(pasture->given, text);
}

static void write_line(const void *instance, Text *text) {
    text_add_line(text, &((const Instance *)instance)->answer.sheep, 1);
}

static void explain(const void *instance, Span line, Text *why) {
    const Instance *pasture = instance;
    int32_t flock = 0;
    for (int32_t node = 0; node < pasture->given.node_count; node++) {
        flock += pasture->puzzle.animals[node] == SHEEP;
    }
    int32_t sheep = 0;
    if (!cases_read_score(line, pasture->answer.sheep, &sheep, why)) {
        return;
    }
    if (sheep > flock) {
        text_add_format(why, "too many: the tree has only %d sheep", flock);
    } else {
        text_add(why, sheep < pasture->answer.sheep
                          ? "too few: the optimal order collects more"
                          : "too many: on every way to that many, the sheep are eaten first");
    }
}

static SolveStatus generate(Recipe recipe, const Budget *budget, void *specimen) {
    return sheep_generate(recipe, budget, specimen);
}

static Shrinking shrink(const void *specimen, int32_t attempt, void *smaller) {
    return sheep_shrink(specimen, attempt, smaller);
}

static Measures measure(const void *specimen) {
    return (Measures){((const SheepSpecimen *)specimen)->node_count, sheep_work(specimen)};
}

static bool enumerate(int32_t index, void *specimen) {
    return sheep_enumerate(index, specimen);
}

static void load(const void *specimen, void *instance) {
    Instance *pasture = instance;
    pasture->given = sheep_specimen_tree(specimen);
    pasture->puzzle.animals = ((const SheepSpecimen *)specimen)->animals;
}

static const JudgeText TEXT = {
    .most_cases = 1,
    .has_lists = true,
    .calls_function = true,
    .time_limit_ms = 10000,
    .memory_limit_mb = 2048,
    .form = "n, then the n numbers of info, then n - 1 lines \"PARENT CHILD\", and prints the most "
            "sheep",
    .speed_up = "mark each set of visited nodes as seen, and never search a set twice.",
    .leniency = "The judge's own tests are known to accept a search with no memo, so the file may "
                "pass there",
    .read = read_case,
    .size_of = size_of,
    .check_contest = check_contest,
    .locate = locate,
    .write_case = write_case,
    .write_answer = write_line,
    .explain = explain,
};

static const Generator GENERATOR = {
    .specimen_bytes = sizeof(SheepSpecimen),
    .least_size = SHEEP_CONTEST_LEAST_NODES,
    .most_size = SHEEP_CONTEST_NODES,
    .size_unit = "node",
    .generate = generate,
    .shrink = shrink,
    .measure = measure,
    .enumerate = enumerate,
    .load = load,
};

const Puzzle SHEEP_PUZZLE = {
    .name = "sheep",
    .instance_bytes = sizeof(Instance),
    .fields = (const char *const[]){"info", "edges", NULL},
    .plan_field = "order",
    .read_json = read_json,
    .check = check,
    .solve = solve,
    .confirm = confirm,
    .write_puzzle = write_puzzle,
    .write_answer = write_answer,
    .read_plan = read_plan,
    .replay = replay,
    .review = review,
    .refuse_move = refuse_move,
    .text = &TEXT,
    .generator = &GENERATOR,
};
