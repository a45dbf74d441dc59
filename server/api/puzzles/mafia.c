/* The mafia's entry in the table of puzzles. */
#include "server/api/cases.h"
#include "solvers/mafia/review.h"
#include "solvers/mafia/specimen.h"

#include <stdlib.h>

typedef struct {
    MafiaGame game;
    Integers kills;
    MafiaAnswer answer;
} Instance;

static bool refuse_player(Call *call, Place place, const MafiaGame *game) {
    return refuse_because(call, "no_such_player", place,
                          "is not a player. Numbering starts at 0, so use a number from 0 to %d.",
                          game->player_count - 1);
}

static bool refuse_value(Call *call, Place place) {
    return refuse_excess(call, place, MAFIA_MAX_VALUE,
                         "is past the fixed limit. Use a number from %d to %d.", -MAFIA_MAX_VALUE,
                         MAFIA_MAX_VALUE);
}

static bool is_sound(Call *call, const MafiaGame *game, MafiaFault fault) {
    switch (fault.kind) {
    case MAFIA_SOUND:
        break;
    case MAFIA_NO_PLAYERS:
        return refuse_invalid(call, place_of("guilt"), "must have at least one player.");
    case MAFIA_TOO_MANY_PLAYERS:
        return refuse_excess(call, place_of("guilt"), MAFIA_MAX_PLAYERS,
                             "has more players than the fixed limit of %d. Send fewer.",
                             MAFIA_MAX_PLAYERS);
    case MAFIA_GUILT_TOO_LARGE:
        return refuse_value(call, place_at("guilt", fault.player, NONE));
    case MAFIA_REACTION_TOO_LARGE:
        return refuse_value(call, place_at("reactions", fault.victim, fault.player));
    case MAFIA_NOT_A_PLAYER:
        return refuse_player(call, place_of("mafia"), game);
    }
    return true;
}

static bool read_reactions(Call *call, const json_t *object, MafiaGame *game) {
    int32_t rows = 0;
    if (!field_length(call, object, "reactions", &rows)) {
        return false;
    }
    if (rows != game->player_count) {
        return refuse_invalid(call, place_of("reactions"),
                              "has length %d, but needs %d: one row for each player in \"guilt\".",
                              rows, game->player_count);
    }
    const json_t *matrix = json_object_get(object, "reactions");
    for (int32_t row = 0; row < rows; row++) {
        if (!read_row(call, json_array_get(matrix, (size_t)row), place_at("reactions", row, NONE),
                      rows, "one number for each player in \"guilt\"", game->reactions[row])) {
            return false;
        }
    }
    return true;
}

static bool read_json(Call *call, const json_t *object, void *instance) {
    MafiaGame *game = &((Instance *)instance)->game;
    return field_length(call, object, "guilt", &game->player_count) &&
           is_sound(call, game, mafia_check_player_count(game->player_count)) &&
           read_row(call, json_object_get(object, "guilt"), place_of("guilt"), game->player_count,
                    "", game->guilt) &&
           read_reactions(call, object, game) && field_integer(call, object, "mafia", &game->mafia);
}

static bool read_plan(Call *call, const json_t *object, void *instance) {
    return field_integers(call, object, "kills", &((Instance *)instance)->kills);
}

static bool check(Call *call, void *instance) {
    const MafiaGame *game = &((Instance *)instance)->game;
    return is_sound(call, game, mafia_check(game));
}

static void write_kills(const void *instance, Writer *json) {
    const MafiaAnswer *answer = &((const Instance *)instance)->answer;
    writer_integers(json, "kills", answer->kills, answer->nights);
}

static bool solve(Call *call, void *instance) {
    Instance *town = instance;
    SolveStatus status = mafia_solve(&town->game, call->arena.budget, &town->answer);
    return call_proven(call, status,
                       &(Progress){.unit = "nights",
                                   .lower_bound = town->answer.nights,
                                   .upper_bound = town->answer.upper_bound,
                                   .plan_reaches = town->answer.nights,
                                   .write_plan = write_kills,
                                   .instance = instance});
}

static SolveStatus confirm(const void *instance, Arena *arena) {
    (void)arena;
    const Instance *town = instance;
    MafiaReplay played;
    MafiaOutcome outcome =
        mafia_replay(&town->game, town->answer.kills, town->answer.nights, &played);
    return outcome == (town->answer.mafia_wins ? MAFIA_WINS : MAFIA_LYNCHED) ? SOLVE_DONE
                                                                             : SOLVE_INVALID;
}

static void write_puzzle(const void *instance, Writer *json) {
    const MafiaGame *game = &((const Instance *)instance)->game;
    writer_integers(json, "guilt", game->guilt, game->player_count);
    writer_array(json, "reactions");
    for (int32_t row = 0; row < game->player_count; row++) {
        writer_integers(json, NULL, game->reactions[row], game->player_count);
    }
    writer_end(json);
    writer_integer(json, "mafia", game->mafia);
}

static void write_answer(const void *instance, Writer *json) {
    const MafiaAnswer *answer = &((const Instance *)instance)->answer;
    writer_integer(json, "max_nights", answer->nights);
    writer_bool(json, "mafia_wins", answer->mafia_wins);
    write_kills(instance, json);
}

static bool refuse_move(Call *call, const void *instance, MoveFault fault, int32_t night) {
    const Instance *town = instance;
    Place kill = {"kills", night, NONE};
    const char *reason = move_fault_name(fault);
    if (fault == MOVE_DEAD) {
        return refuse_because(call, reason, kill,
                              "is player %d, who is dead by then. Choose a living one.",
                              town->kills.items[night]);
    }
    if (fault == MOVE_SELF) {
        return refuse_because(call, reason, kill, "is the mafia itself. Choose another player.");
    }
    return fault == MOVE_NO_SUCH_PLAYER
               ? refuse_player(call, kill, &town->game)
               : refuse_because(
                     call, reason, kill,
                     "comes after the end of the game. Remove it and the kills that follow.");
}

static void write_step(const MafiaStep *step, int32_t player_count, Writer *json) {
    writer_object(json, NULL);
    writer_string(json, "phase", step->at_night ? "night" : "day");
    writer_integer(json, "victim", step->victim);
    writer_array(json, "guilt");
    for (int32_t player = 0; player < player_count; player++) {
        if (step->alive[player]) {
            writer_integer(json, NULL, step->guilt[player]);
        } else {
            writer_null(json, NULL);
        }
    }
    writer_end(json);
    writer_end(json);
}

static bool replay(Call *call, const void *instance, Writer *json) {
    static const char *const OUTCOMES[] = {[MAFIA_WINS] = "mafia_wins",
                                           [MAFIA_LYNCHED] = "mafia_lynched",
                                           [MAFIA_UNFINISHED] = "unfinished"};
    const Instance *town = instance;
    MafiaReplay played;
    MafiaOutcome outcome = mafia_replay(&town->game, town->kills.items, town->kills.count, &played);
    if (mafia_move_fault(outcome) != MOVE_LEGAL) {
        return refuse_move(call, town, mafia_move_fault(outcome), played.nights);
    }
    writer_integer(json, "nights", played.nights);
    writer_string(json, "outcome", OUTCOMES[outcome]);
    writer_array(json, "steps");
    for (int32_t i = 0; i < played.step_count; i++) {
        write_step(&played.steps[i], town->game.player_count, json);
    }
    writer_end(json);
    return true;
}

static bool review(Call *call, const void *instance, Review *result) {
    const Instance *town = instance;
    Plan kills = {town->kills.items, town->kills.count};
    return call_proven(
        call, mafia_review(&town->game, kills, call->arguments.moves, &call->arena, result), NULL);
}

/* A case is N, the guilts, the matrix, then the mafia. */
static bool read_case(Scanner *scanner, void *instance) {
    MafiaGame *game = &((Instance *)instance)->game;
    if (!scanner_read(scanner, "the number of players", 1, &game->player_count) ||
        !is_sound(scanner->call, game, mafia_check_player_count(game->player_count)) ||
        !scanner_read(scanner, "a player's guilt", game->player_count, game->guilt)) {
        return false;
    }
    for (int32_t row = 0; row < game->player_count; row++) {
        if (!scanner_read(scanner, "a reaction", game->player_count, game->reactions[row])) {
            return false;
        }
    }
    return scanner_read(scanner, "the mafia's index", 1, &game->mafia);
}

static int32_t size_of(const void *instance) {
    return ((const Instance *)instance)->game.player_count;
}

static bool check_contest(Call *call, const void *instance) {
    const MafiaGame *game = &((const Instance *)instance)->game;
    int32_t count = game->player_count;
    bool fits = cases_within(call, place_of("guilt"), count, (SizeRange){1, MAFIA_CONTEST_PLAYERS},
                             "players");
    for (int32_t player = 0; fits && player < count; player++) {
        fits = cases_within(call, place_at("guilt", player, NONE), game->guilt[player],
                            (SizeRange){MAFIA_CONTEST_LEAST_GUILT, MAFIA_CONTEST_MOST_GUILT},
                            "for a guilt");
    }
    for (int32_t cell = 0; fits && cell < count * count; cell++) {
        int32_t reaction = game->reactions[cell / count][cell % count];
        fits = (reaction != 0 && abs(reaction) <= MAFIA_CONTEST_REACTION) ||
               refuse_invalid(call, place_at("reactions", cell / count, cell % count),
                              "is %d, but the contest has 1 to %d or -1 to -%d for a reaction.",
                              reaction, MAFIA_CONTEST_REACTION, MAFIA_CONTEST_REACTION);
    }
    return fits;
}

static const char *locate(Scanner start, const void *instance, Place place) {
    int64_t players = ((const Instance *)instance)->game.player_count;
    if (place.column != NONE) {
        return scanner_word_after(start, 1 + players * (1 + place.row) + place.column);
    }
    return scanner_word_after(start, place_is_in(place, "mafia") ? 1 + players * (1 + players)
                                                                 : 1 + place.row);
}

static void write_case(const void *instance, Text *text) {
    const MafiaGame *game = &((const Instance *)instance)->game;
    text_add_line(text, &game->player_count, 1);
    text_add_line(text, game->guilt, game->player_count);
    for (int32_t row = 0; row < game->player_count; row++) {
        text_add_line(text, game->reactions[row], game->player_count);
    }
    text_add_line(text, &game->mafia, 1);
}

static void write_line(const void *instance, Text *text) {
    text_add_line(text, &((const Instance *)instance)->answer.nights, 1);
}

static void explain(const void *instance, Span line, Text *why) {
    int32_t best = ((const Instance *)instance)->answer.nights;
    int32_t nights = 0;
    if (cases_read_score(line, best, &nights, why)) {
        text_add(why, nights < best ? "too few: the optimal kills last longer"
                                    : "too many: no kills last that long");
    }
}

static SolveStatus generate(Recipe recipe, const Budget *budget, void *specimen) {
    return mafia_generate(recipe, budget, specimen);
}

static Shrinking shrink(const void *specimen, int32_t attempt, void *smaller) {
    return mafia_shrink(specimen, attempt, smaller);
}

static Measures measure(const void *specimen) {
    return (Measures){((const MafiaGame *)specimen)->player_count, mafia_work(specimen)};
}

static void load(const void *specimen, void *instance) {
    ((Instance *)instance)->game = *(const MafiaGame *)specimen;
}

static const JudgeText TEXT = {
    .most_cases = 1,
    .time_limit_ms = 2000,
    .memory_limit_mb = 128,
    .form =
        "n, the n guilts, n rows of reactions and the mafia's index, and prints the most nights",
    .speed_up = "mark each position as seen, by who is alive and who was killed at night, and stop "
                "once a game lasts n / 2 nights.",
    .read = read_case,
    .size_of = size_of,
    .check_contest = check_contest,
    .locate = locate,
    .write_case = write_case,
    .write_answer = write_line,
    .explain = explain,
};

static const Generator GENERATOR = {
    .specimen_bytes = sizeof(MafiaGame),
    .least_size = 1,
    .most_size = MAFIA_CONTEST_PLAYERS,
    .size_unit = "player",
    .generate = generate,
    .shrink = shrink,
    .measure = measure,
    .load = load,
};

const Puzzle MAFIA_PUZZLE = {
    .name = "mafia",
    .instance_bytes = sizeof(Instance),
    .fields = (const char *const[]){"guilt", "reactions", "mafia", NULL},
    .plan_field = "kills",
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
