#include "solvers/mafia/review.h"

#include "solvers/mafia/subgame.h"

typedef struct {
    const MafiaGame *game;
    MafiaReplay replay;
    MafiaGame position;
} Board;

MoveFault mafia_move_fault(MafiaOutcome outcome) {
    static const MoveFault FAULTS[] = {
        [MAFIA_KILLS_NO_PLAYER] = MOVE_NO_SUCH_PLAYER,
        [MAFIA_KILLS_THE_DEAD] = MOVE_DEAD,
        [MAFIA_KILLS_ITSELF] = MOVE_SELF,
        [MAFIA_KILLS_AFTER_THE_END] = MOVE_AFTER_THE_END,
    };
    return outcome > MAFIA_UNFINISHED ? FAULTS[outcome] : MOVE_LEGAL;
}

static SolveStatus play(void *context, Plan kills, Arena *arena, Played *played) {
    (void)arena;
    Board *board = context;
    MafiaOutcome outcome = mafia_replay(board->game, kills.moves, kills.length, &board->replay);
    Bits alive = mafia_living(board->game, &board->replay);
    Bits victims = bits_has(alive, board->game->mafia) ? alive & ~bits_only(board->game->mafia) : 0;
    *played = (Played){.fault = mafia_move_fault(outcome),
                       .legal_length = board->replay.nights,
                       .score = victims == 0 ? board->replay.nights : NONE,
                       .next = victims};
    return SOLVE_DONE;
}

static SolveStatus best_after(void *context, Plan kills, Arena *arena, int32_t *score, Plan *rest) {
    Board *board = context;
    *score = kills.length;
    if (mafia_replay(board->game, kills.moves, kills.length, &board->replay) != MAFIA_UNFINISHED) {
        return SOLVE_DONE;
    }
    MafiaAnswer *answer = ARENA_NEW(arena, MafiaAnswer, 1);
    if (answer == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    int32_t seats[MAFIA_MAX_PLAYERS];
    const MafiaReplay *replay = &board->replay;
    /* These may be 33 times MAFIA_MAX_VALUE, which the solver's 32 bits still hold. */
    const int32_t *guilt =
        replay->step_count > 0 ? replay->steps[replay->step_count - 1].guilt : board->game->guilt;
    mafia_subgame(board->game, guilt, mafia_living(board->game, replay), seats, &board->position);
    SolveStatus status = mafia_solve(&board->position, arena->budget, answer);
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
    Board *board = ARENA_ZEROED(arena, Board, 1);
    if (board == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    board->game = game;
    return review_plan(&(Referee){board, play, best_after}, kills, with_next, arena, review);
}
