#include "tests/reference/exam.h"

enum {
    SEARCHED_NODES = 10
};

static Bits set_of(const json_t *list) {
    Bits set = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        set |= bits_only(whole(json_array_get(list, i)));
    }
    return set;
}

static HuntersPuzzle puzzle_of(Exam *exam) {
    const json_t *asked = exam->asked;
    const json_t *start = json_object_get(asked, "start");
    return (HuntersPuzzle){
        .graph = edges_at(exam, asked, whole_at(asked, "n")),
        .directed = json_is_true(json_object_get(asked, "directed")),
        .start = start != NULL ? set_of(start) : bits_below(whole_at(asked, "n")),
        .hunters =
            json_object_get(asked, "hunters") != NULL ? whole_at(asked, "hunters") : HUNTERS_FEWEST,
        .shortest = !json_is_false(json_object_get(asked, "shortest")),
    };
}

static void check_hunters(Exam *exam) {
    HuntersPuzzle puzzle = puzzle_of(exam);
    const json_t *reply = exam->answered;
    int32_t count = length_at(reply, "rounds");
    Bits *rounds = ARENA_NEW(&exam->arena, Bits, count);
    HuntersAnswer answer = {.hunters =
                                exam->proven ? whole_at(reply, "hunters") : HUNTERS_MAX_NODES,
                            .rounds = rounds,
                            .round_count = count};
    for (int32_t i = 0; i < count; i++) {
        rounds[i] = set_of(item_at(reply, "rounds", i));
    }
    REQUIRE(count == 0 || verify_hunters(&puzzle, &answer));
    if (!exam->proven || puzzle.graph.node_count > SEARCHED_NODES) {
        return;
    }
    int32_t fewest = textbook_hunters(&puzzle, answer.hunters);
    REQUIRE(json_is_true(json_object_get(reply, "possible")) == (fewest > 0) &&
            (count > 0) == (fewest > 0));
    REQUIRE(count == 0 || !puzzle.shortest ||
            (count == fewest && whole_at(reply, "min_rounds") == count));
    REQUIRE(puzzle.hunters != HUNTERS_FEWEST
                ? answer.hunters == puzzle.hunters
                : fewest > 0 && textbook_hunters(&puzzle, answer.hunters - 1) == 0);
}

static Bits jump(const HuntersPuzzle *puzzle, Bits positions) {
    Bits next = 0;
    Bits can_leave = 0;
    for (int32_t i = 0; i < 2 * puzzle->graph.edge_count; i += 1 + puzzle->directed) {
        const int32_t *ends = puzzle->graph.edges[i / 2].ends;
        can_leave |= bits_only(ends[i % 2]);
        next |= bits_has(positions, ends[i % 2]) ? bits_only(ends[1 - i % 2]) : 0;
    }
    return next | (positions & ~can_leave);
}

static void check_hunters_replay(Exam *exam) {
    HuntersPuzzle puzzle = puzzle_of(exam);
    int32_t count = length_at(exam->asked, "rounds");
    bool caught = json_is_true(json_object_get(exam->answered, "caught"));
    Bits positions = puzzle.start;
    Bits escaper = puzzle.start;
    REQUIRE(length_at(exam->answered, "steps") == count);
    for (int32_t i = 0; i < count; i++) {
        Bits shots = set_of(item_at(exam->asked, "rounds", i));
        const json_t *step = item_at(exam->answered, "steps", i);
        positions = jump(&puzzle, positions & ~shots);
        REQUIRE(set_of(json_object_get(step, "shots")) == shots &&
                set_of(json_object_get(step, "positions")) == positions);
        if (!caught) {
            escaper = jump(&puzzle, escaper & ~shots &
                                        bits_only(whole(item_at(exam->answered, "escape", i))));
        }
    }
    REQUIRE(caught == (positions == 0) && escaper != 0);
}

const ReplyChecker HUNTERS_CHECKER = {"hunters", check_hunters, check_hunters_replay,
                                      NULL,      NULL,          NULL};
