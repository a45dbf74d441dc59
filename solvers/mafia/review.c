#include "solvers/mafia/review.h"

#include "solvers/mafia/subgame.h"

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

static SolveStatus play(void *context, Plan kills, Arena *arena, Played *played) {
    (void)arena;
    Table *table = context;
    MafiaOutcome outcome = mafia_replay(table->game, kills.moves, kills.length, &table->replay);
    Bits alive = mafia_living(table->game, &table->replay);
    Bits victims = bits_has(alive, table->game->mafia) ? alive & ~bits_only(table->game->mafia) : 0;
    *played = (Played){.fault = mafia_move_fault(outcome),
                       .legal_length = table->replay.nights,
                       .score = victims == 0 ? table->replay.nights : NONE,
                       .next = victims};
    return SOLVE_DONE;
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
    const MafiaReplay *replay = &table->replay;
    /* These may be 33 times MAFIA_MAX_VALUE, which the solver's 32 bits still hold. */
    const int32_t *guilt =
        replay->step_count > 0 ? replay->steps[replay->step_count - 1].guilt : table->game->guilt;
    mafia_subgame(table->game, guilt, mafia_living(table->game, replay), seats, &table->position);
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
