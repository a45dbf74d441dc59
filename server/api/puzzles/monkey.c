/* The monkey's entry in the table of puzzles. */
#include "server/api/cases.h"
#include "server/api/puzzles/graph_input.h"
#include "solvers/monkey/review.h"
#include "solvers/monkey/specimen.h"

#include <strings.h>

typedef struct {
    EdgeList given;
    Graph graph;
    Integers shots;
    MonkeyAnswer answer;
} Instance;

static bool read_json(Call *call, const json_t *object, void *instance) {
    EdgeList *given = &((Instance *)instance)->given;
    return field_integer(call, object, "n", &given->node_count) &&
           graph_input_count(call, "n", given->node_count) &&
           graph_input_read_edges(call, object, given);
}

static bool read_plan(Call *call, const json_t *object, void *instance) {
    Instance *hunt = instance;
    return field_integers(call, object, "shots", &hunt->shots) &&
           graph_input_turns(call, "shots", hunt->given.node_count, hunt->shots.count);
}

static bool check(Call *call, void *instance) {
    Instance *hunt = instance;
    return graph_input_build(call, hunt->given, &HUNTERS_PUZZLE, &hunt->graph);
}

static bool solve(Call *call, void *instance) {
    Instance *hunt = instance;
    return call_finished(call, monkey_solve(&hunt->graph, &call->arena, &hunt->answer));
}

static void write_puzzle(const void *instance, Writer *json) {
    EdgeList given = ((const Instance *)instance)->given;
    writer_integer(json, "n", given.node_count);
    graph_write_edges(given.edges, given.edge_count, json);
}

static void write_answer(const void *instance, Writer *json) {
    const MonkeyAnswer *answer = &((const Instance *)instance)->answer;
    writer_bool(json, "possible", answer->verdict == MONKEY_CAUGHT);
    if (answer->verdict == MONKEY_CAUGHT) {
        writer_integer(json, "min_shots", answer->shot_count);
        writer_integers(json, "shots", answer->shots, answer->shot_count);
        return;
    }
    writer_object(json, "obstacle");
    writer_string(json, "kind", answer->verdict == MONKEY_HAS_CYCLE ? "cycle" : "spider");
    graph_write_edges(answer->obstacle, answer->obstacle_edge_count, json);
    writer_end(json);
}

static bool refuse_move(Call *call, const void *instance, MoveFault fault, int32_t turn) {
    Place shot = {"shots", turn, NONE};
    return fault == MOVE_AFTER_THE_END
               ? refuse_invalid(call, shot,
                                "comes after the catch. Remove it and the shots that follow.")
               : graph_input_refuse_node(call, shot,
                                         ((const Instance *)instance)->given.node_count);
}

static bool replay(Call *call, const void *instance, Writer *json) {
    const Instance *hunt = instance;
    MonkeyReplay played;
    SolveStatus status =
        monkey_replay(&hunt->graph, hunt->shots.items, hunt->shots.count, &call->arena, &played);
    if (status != SOLVE_DONE) {
        return status == SOLVE_INVALID
                   ? refuse_move(call, hunt, MOVE_NO_SUCH_NODE, played.illegal_shot)
                   : call_finished(call, status);
    }
    writer_bool(json, "caught", played.caught);
    writer_array(json, "steps");
    const bool *possible = played.positions;
    for (int32_t turn = 0; turn < hunt->shots.count; turn++) {
        writer_object(json, NULL);
        writer_integer(json, "shot", hunt->shots.items[turn]);
        writer_array(json, "positions");
        for (int32_t node = 0; node < hunt->given.node_count; node++) {
            if (*possible++) {
                writer_integer(json, NULL, node);
            }
        }
        writer_end(json);
        writer_end(json);
    }
    writer_end(json);
    if (!played.caught) {
        writer_integers(json, "escape", played.escape, hunt->shots.count);
    }
    return true;
}

static bool review(Call *call, const void *instance, Review *result) {
    const Instance *hunt = instance;
    Plan shots = {hunt->shots.items, hunt->shots.count};
    return graph_input_fixed_count(call, "n", hunt->given.node_count, MONKEY_REVIEW_MAX_NODES,
                                   "a review") &&
           call_proven(
               call,
               monkey_review(&hunt->graph, shots, call->arguments.moves, &call->arena, result),
               NULL);
}

/* A case is n, m, then the pairs. */
static bool read_case(Scanner *scanner, void *instance) {
    EdgeList *given = &((Instance *)instance)->given;
    return scanner_read(scanner, "the number of nodes", 1, &given->node_count) &&
           scanner_read(scanner, "the number of edges", 1, &given->edge_count) &&
           graph_input_count(scanner->call, "n", given->node_count) &&
           graph_input_scan_edges(scanner, given);
}

static int32_t size_of(const void *instance) {
    return ((const Instance *)instance)->given.node_count;
}

static bool check_contest(Call *call, const void *instance) {
    EdgeList given = ((const Instance *)instance)->given;
    MonkeySpecimen distinct = {0};
    bool fits = cases_within(call, place_of("n"), given.node_count,
                             (SizeRange){1, MONKEY_CONTEST_NODES}, "nodes");
    for (int32_t edge = 0; fits && edge < given.edge_count; edge++) {
        monkey_specimen_link(&distinct, given.edges[edge].ends[0], given.edges[edge].ends[1]);
        fits = distinct.edge_count > edge ||
               refuse_invalid(call, place_at("edges", edge, NONE),
                              "repeats an edge, which the contest never does. Remove it.");
    }
    return fits;
}

static const char *locate(Scanner start, const void *instance, Place place) {
    (void)instance;
    return scanner_word_after(
        start, place.row == NONE ? 0 : 2 + 2 * (int64_t)place.row + max32(place.column, 0));
}

static void write_case(const void *instance, Text *text) {
    EdgeList given = ((const Instance *)instance)->given;
    text_add_line(text, (int32_t[]){given.node_count, given.edge_count}, 2);
    graph_write_lines(given, text);
    text_add_char(text, '\n');
}

static void write_line(const void *instance, Text *text) {
    const MonkeyAnswer *answer = &((const Instance *)instance)->answer;
    if (answer->verdict != MONKEY_CAUGHT) {
        text_add(text, "Impossible\n");
        return;
    }
    text_add_integer(text, answer->shot_count);
    text_add(text, ": ");
    text_add_line(text, answer->shots, answer->shot_count);
}

static const char *explain_shots(const Instance *hunt, const int32_t *shots, int32_t count) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    MonkeyReplay played;
    SolveStatus status = monkey_replay(&hunt->graph, shots, count, &arena, &played);
    arena_release(&arena);
    if (status != SOLVE_DONE) {
        return status == SOLVE_INVALID ? "one of the shots is at no node"
                                       : "these are not the best shots";
    }
    if (!played.caught) {
        return "the monkey can dodge these shots";
    }
    if (count > hunt->answer.shot_count) {
        return "these shots catch the monkey, but fewer do";
    }
    return memcmp(shots, hunt->answer.shots, (size_t)count * sizeof *shots) != 0
               ? "as short, but not the smallest sequence"
               : "the shots are right, but not written as \"COUNT: SHOT SHOT\"";
}

static const char *find_reason(const void *instance, Span line) {
    enum {
        MOST_SHOTS = 256
    };
    const Instance *hunt = instance;
    static const char WORD[] = "Impossible";
    Span first = word_take(&line);
    bool says_impossible =
        span_length(first) == strlen(WORD) && strncasecmp(first.start, WORD, strlen(WORD)) == 0;
    if (hunt->answer.verdict != MONKEY_CAUGHT) {
        if (says_impossible && !span_equals(first, span_of(WORD))) {
            return "the word needs a capital first, and then small letters: \"Impossible\"";
        }
        return hunt->answer.verdict == MONKEY_HAS_CYCLE
                   ? "the graph has a cycle, so the answer is the word \"Impossible\""
                   : "the tree has three legs of three edges, so the answer is \"Impossible\"";
    }
    if (says_impossible) {
        return "the monkey can be caught";
    }
    int32_t claimed = 0;
    int32_t shots[MOST_SHOTS];
    int32_t count = 0;
    first.end -= span_length(first) > 0 && first.end[-1] == ':';
    bool has_numbers = word_integer(first, &claimed);
    while (has_numbers && line.start < line.end) {
        if (count == MOST_SHOTS) {
            return "there are far too many shots";
        }
        has_numbers = word_integer(word_take(&line), &shots[count++]);
    }
    if (!has_numbers) {
        return "the line is not written as \"COUNT: SHOT SHOT\", with the colon right after the "
               "count and a space before each shot";
    }
    return claimed != count ? "the count is not the number of shots"
                            : explain_shots(hunt, shots, count);
}

static void explain(const void *instance, Span line, Text *why) {
    text_add(why, find_reason(instance, line));
}

static SolveStatus generate(Recipe recipe, const Budget *budget, void *specimen) {
    return monkey_generate(recipe, budget, specimen);
}

static Shrinking shrink(const void *specimen, int32_t attempt, void *smaller) {
    return monkey_shrink(specimen, attempt, smaller);
}

/* Many programs clear or fill a table of all sets of nodes. */
static Measures measure(const void *specimen) {
    int32_t nodes = ((const MonkeySpecimen *)specimen)->node_count;
    return (Measures){nodes, INT64_C(1) << nodes};
}

static void load(const void *specimen, void *instance) {
    ((Instance *)instance)->given = monkey_specimen_graph(specimen);
}

static const JudgeText TEXT = {
    .most_cases = MONKEY_CONTEST_CASES,
    .closing = "0 0",
    .time_limit_ms = 1000,
    .memory_limit_mb = 128,
    .form = "cases up to a line \"0 0\", each with n, m and m edges, and prints a line for each",
    .speed_up = "answer Impossible at once if m >= n, and keep the sets that were seen in a hash "
                "table.",
    .read = read_case,
    .size_of = size_of,
    .check_contest = check_contest,
    .locate = locate,
    .write_case = write_case,
    .write_answer = write_line,
    .explain = explain,
};

static const Generator GENERATOR = {
    .specimen_bytes = sizeof(MonkeySpecimen),
    .least_size = 1,
    .most_size = MONKEY_CONTEST_NODES,
    .size_unit = "node",
    .generate = generate,
    .shrink = shrink,
    .measure = measure,
    .load = load,
};

const Puzzle MONKEY_PUZZLE = {
    .name = "monkey",
    .instance_bytes = sizeof(Instance),
    .fields = (const char *const[]){"n", "edges", NULL},
    .plan_field = "shots",
    .read_json = read_json,
    .check = check,
    .solve = solve,
    .write_puzzle = write_puzzle,
    .write_answer = write_answer,
    .read_plan = read_plan,
    .replay = replay,
    .review = review,
    .refuse_move = refuse_move,
    .text = &TEXT,
    .generator = &GENERATOR,
};
