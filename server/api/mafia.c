/* POST /mafia, /mafia/replay and /mafia/judge. */
#include "solvers/mafia/mafia.h"
#include "server/api/document.h"
#include "server/api/fields.h"
#include "server/api/limits.h"
#include "server/api/routes.h"
#include "server/api/scanner.h"

typedef struct {
    MafiaGame game;
    Integers kills;
} Input;

static bool refuse_player(Call *call, Place place, const MafiaGame *game) {
    return refuse_invalid(&call->problem, place,
                          "is not a player. Numbering starts at 0, so use a number from 0 to %d.",
                          game->player_count - 1);
}

static bool refuse_value(Call *call, Place place) {
    return refuse_excess(&call->problem, place, MAFIA_MAX_VALUE,
                         "is past the fixed limit. Use a number from %d to %d.", -MAFIA_MAX_VALUE,
                         MAFIA_MAX_VALUE);
}

static bool is_sound(Call *call, const MafiaGame *game, MafiaFault fault) {
    switch (fault.kind) {
    case MAFIA_SOUND:
        return true;
    case MAFIA_NO_PLAYERS:
        return refuse_invalid(&call->problem, place_of("guilt"), "must have at least one player.");
    case MAFIA_TOO_MANY_PLAYERS:
        return refuse_excess(&call->problem, place_of("guilt"), MAFIA_MAX_PLAYERS,
                             "has more players than the fixed limit of %d. Send fewer.",
                             MAFIA_MAX_PLAYERS);
    case MAFIA_GUILT_TOO_LARGE:
        return refuse_value(call, (Place){"guilt", fault.player, NONE});
    case MAFIA_REACTION_TOO_LARGE:
        return refuse_value(call, (Place){"reactions", fault.victim, fault.player});
    default:
        return refuse_player(call, place_of("mafia"), game);
    }
}

static bool read_reactions(Call *call, const json_t *object, MafiaGame *game) {
    int32_t rows = 0;
    if (!field_length(call, object, "reactions", &rows)) {
        return false;
    }
    if (rows != game->player_count) {
        return refuse_invalid(&call->problem, place_of("reactions"),
                              "has length %d, but needs %d: one row for each player in \"guilt\".",
                              rows, game->player_count);
    }
    const json_t *matrix = json_object_get(object, "reactions");
    for (int32_t row = 0; row < rows; row++) {
        if (!read_row(call, json_array_get(matrix, (size_t)row), (Place){"reactions", row, NONE},
                      rows, "one number for each player in \"guilt\"", game->reactions[row])) {
            return false;
        }
    }
    return true;
}

static bool read_game(Call *call, const json_t *object, void *into) {
    MafiaGame *game = &((Input *)into)->game;
    return field_length(call, object, "guilt", &game->player_count) &&
           is_sound(call, game, mafia_check_player_count(game->player_count)) &&
           read_row(call, json_object_get(object, "guilt"), place_of("guilt"), game->player_count,
                    "", game->guilt) &&
           read_reactions(call, object, game) &&
           field_integer(call, object, "mafia", &game->mafia) &&
           is_sound(call, game, mafia_check(game));
}

static bool read_game_and_kills(Call *call, const json_t *object, void *into) {
    return read_game(call, object, into) &&
           field_integers(call, object, "kills", &((Input *)into)->kills);
}

/* NULL unless the optimum is proven. */
static const MafiaAnswer *solve(Call *call, const MafiaGame *game) {
    if (!call_admit(call, game->player_count <= SMALL_GAME_PLAYERS)) {
        return NULL;
    }
    MafiaAnswer *answer = ARENA_NEW(&call->arena, MafiaAnswer, 1);
    if (answer == NULL) {
        call_out_of_memory(call);
        return NULL;
    }
    SolveStatus status = mafia_solve(game, call->arena.budget, answer);
    Progress progress = {answer->nights, answer->upper_bound, "kills", answer->kills,
                         answer->nights};
    return call_proven(call, status, "nights", progress) ? answer : NULL;
}

bool handle_mafia(Call *call) {
    static const char *const FIELDS[] = {"guilt", "reactions", "mafia", NULL};
    Input input;
    const MafiaAnswer *answer =
        document_read(call, FIELDS, read_game, &input) ? solve(call, &input.game) : NULL;
    if (answer == NULL) {
        return false;
    }
    text_add_format(&call->text, "{\"max_nights\":%d,\"mafia_wins\":%s", answer->nights,
                    json_truth(answer->mafia_wins));
    text_add_list(&call->text, ",\"kills\":", answer->kills, answer->nights);
    text_add(&call->text, "}\n");
    return true;
}

static void write_replay(const MafiaGame *game, const char *outcome, const MafiaReplay *replay,
                         Text *text) {
    text_add_format(text, "{\"nights\":%d,\"outcome\":\"%s\",\"steps\":[", replay->nights, outcome);
    for (int32_t i = 0; i < replay->step_count; i++) {
        const MafiaStep *step = &replay->steps[i];
        text_add_format(text, "%s{\"phase\":\"%s\",\"victim\":%d,\"guilt\":[", comma_before(i),
                        step->at_night ? "night" : "day", step->victim);
        for (int32_t player = 0; player < game->player_count; player++) {
            text_add(text, comma_before(player));
            if (step->alive[player]) {
                text_add_integer(text, "", step->guilt[player]);
            } else {
                text_add(text, "null");
            }
        }
        text_add(text, "]}");
    }
    text_add(text, "]}\n");
}

bool handle_mafia_replay(Call *call) {
    static const char *const FIELDS[] = {"guilt", "reactions", "mafia", "kills", NULL};
    static const char *const OUTCOMES[] = {[MAFIA_WINS] = "mafia_wins",
                                           [MAFIA_LYNCHED] = "mafia_lynched",
                                           [MAFIA_UNFINISHED] = "unfinished"};
    Input input;
    if (!document_read(call, FIELDS, read_game_and_kills, &input)) {
        return false;
    }
    MafiaReplay replay;
    MafiaOutcome outcome = mafia_replay(&input.game, input.kills.items, input.kills.count, &replay);
    Place kill = {"kills", replay.nights, NONE};
    switch (outcome) {
    case MAFIA_KILLS_NO_PLAYER:
        return refuse_player(call, kill, &input.game);
    case MAFIA_KILLS_THE_DEAD:
        return refuse_invalid(&call->problem, kill,
                              "is player %d, who is dead by then. Choose a living one.",
                              input.kills.items[kill.row]);
    case MAFIA_KILLS_ITSELF:
        return refuse_invalid(&call->problem, kill, "is the mafia itself. Choose another player.");
    case MAFIA_KILLS_AFTER_THE_END:
        return refuse_invalid(
            &call->problem, kill,
            "comes after the end of the game. Remove it and the kills that follow.");
    default:
        write_replay(&input.game, OUTCOMES[outcome], &replay, &call->text);
        return true;
    }
}

static bool scan_game(Scanner *scanner, MafiaGame *game) {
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
    return scanner_read(scanner, "the mafia's index", 1, &game->mafia) &&
           scanner_finish(scanner, "the mafia's index") &&
           is_sound(scanner->call, game, mafia_check(game));
}

/* The text is N, the guilts, the matrix, then the mafia. */
static int64_t words_before(Place place, int64_t players) {
    if (place.column != NONE) {
        return 1 + players * (1 + place.row) + place.column;
    }
    bool is_mafia = place.field != NULL && strcmp(place.field, "mafia") == 0;
    return is_mafia ? 1 + players * (1 + players) : 1 + place.row;
}

bool handle_mafia_judge(Call *call) {
    Scanner scanner;
    if (!scanner_open(call, &scanner)) {
        return false;
    }
    Scanner start = scanner;
    MafiaGame game = {0};
    if (!scan_game(&scanner, &game)) {
        return scanner_blame(start, words_before(call->problem.place, game.player_count));
    }
    const MafiaAnswer *answer = solve(call, &game);
    if (answer == NULL) {
        return false;
    }
    text_add_format(&call->text, "%d\n", answer->nights);
    return true;
}
