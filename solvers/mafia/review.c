#include "solvers/mafia/review.h"

typedef struct {
    const MafiaGame *game;
    MafiaReplay replay;
    MafiaGame position;
} Table;

MoveFault mafia_move_fault(MafiaOutcome outcome) {
    switch (outcome) {
    case MAFIA_KILLS_NO_PLAYER:
        return MOVE_NO_SUCH_PLAYER;
    case MAFIA_KILLS_THE_DEAD:
        return MOVE_DEAD;
    case MAFIA_KILLS_ITSELF:
        return MOVE_SELF;
    case MAFIA_KILLS_AFTER_THE_END:
        return MOVE_AFTER_THE_END;
    case MAFIA_WINS:
    case MAFIA_LYNCHED:
    case MAFIA_UNFINISHED:
        break;
    }
    return MOVE_LEGAL;
}

static Bits living(const Table *table) {
    Bits alive = bits_below(table->game->player_count);
    for (int32_t step = 0; step < table->replay.step_count; step++) {
        alive &= ~bits_only(table->replay.steps[step].victim);
    }
    return alive;
}

static SolveStatus play(void *context, Plan kills, Arena *arena, Played *played) {
    (void)arena;
    Table *table = context;
    MafiaOutcome outcome = mafia_replay(table->game, kills.moves, kills.length, &table->replay);
    Bits alive = living(table);
    Bits victims = bits_has(alive, table->game->mafia) ? alive & ~bits_only(table->game->mafia) : 0;
    *played = (Played){.fault = mafia_move_fault(outcome),
                       .legal_length = table->replay.nights,
                       .score = victims == 0 ? table->replay.nights : NONE,
                       .next = victims};
    return SOLVE_DONE;
}

/* A position at dusk is a smaller game. The living keep their order, and so their ties. Its guilts
 * may be 33 times MAFIA_MAX_VALUE, which the solver's 32 bits still hold. */
static void seat_the_living(Table *table, int32_t *seats) {
    const MafiaGame *game = table->game;
    const MafiaReplay *replay = &table->replay;
    const int32_t *guilt =
        replay->step_count > 0 ? replay->steps[replay->step_count - 1].guilt : game->guilt;
    MafiaGame *position = &table->position;
    position->player_count = bits_list(living(table), seats);
    for (int32_t row = 0; row < position->player_count; row++) {
        position->mafia = seats[row] == game->mafia ? row : position->mafia;
        position->guilt[row] = guilt[seats[row]];
        for (int32_t column = 0; column < position->player_count; column++) {
            position->reactions[row][column] = game->reactions[seats[row]][seats[column]];
        }
    }
}

static SolveStatus best_after(void *context, Plan kills, Arena *arena, int32_t *score, Plan *rest) {
    Table *table = context;
    *score = kills.length;
    if (mafia_replay(table->game, kills.moves, kills.length, &table->replay) != MAFIA_UNFINISHED) {
        return SOLVE_DONE;
    }
    MafiaAnswer *answer = ARENA_NEW(arena, MafiaAnswer, 1);
    if (answer == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t seats[MAFIA_MAX_PLAYERS];
    seat_the_living(table, seats);
    SolveStatus status = mafia_solve(&table->position, arena->budget, answer);
    *score += answer->nights;
    for (int32_t night = 0; night < answer->nights; night++) {
        answer->kills[night] = seats[answer->kills[night]];
    }
    if (rest != NULL) {
        *rest = (Plan){answer->kills, answer->nights};
    }
    return status;
}

SolveStatus mafia_review(const MafiaGame *game, Plan kills, bool with_next, Arena *arena,
                         Review *review) {
    Table *table = ARENA_ZEROED(arena, Table, 1);
    if (table == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    table->game = game;
    return review_plan(&(Referee){table, play, best_after}, kills, with_next, arena, review);
}
