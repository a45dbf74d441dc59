/* Reviews a plan, in any game that can be solved from any position. A score is a whole game's
 * total, or NONE for a game that cannot be brought to its end. */
#pragma once

#include "solvers/arena.h"
#include "solvers/bits.h"
#include "solvers/numbers.h"

enum {
    REVIEW_MAX_NEXT_MOVES = 64
};

typedef struct {
    const int32_t *moves;
    int32_t length;
} Plan;

typedef enum {
    MOVE_LEGAL,
    MOVE_AFTER_THE_END,
    MOVE_NO_SUCH_NODE,
    MOVE_NO_SUCH_PLAYER,
    MOVE_DEAD,
    MOVE_SELF,
    MOVE_WRONG_START,
    MOVE_REPEATED,
    MOVE_NOT_ADJACENT,
} MoveFault;

typedef enum {
    VERDICT_ILLEGAL,
    VERDICT_IMPOSSIBLE,
    VERDICT_SUBOPTIMAL,
    VERDICT_ON_TRACK,
    VERDICT_NOT_SMALLEST,
    VERDICT_OPTIMAL,
} Verdict;

typedef struct {
    Verdict verdict;
    MoveFault fault; /* of the move at legal_length. All below judges the moves before that. */
    int32_t legal_length;
    int32_t optimum;
    int32_t reachable;
    int32_t first_mistake; /* or NONE */
    Plan continuation;
    int32_t next_count;
    struct {
        int32_t move;
        int32_t reachable;
    } next[REVIEW_MAX_NEXT_MOVES];
} Review;

/* A plan, played literally up to its first illegal move. */
typedef struct {
    MoveFault fault;
    int32_t legal_length;
    int32_t score; /* if the plan stopped there */
    Bits next;     /* the legal moves below 64 */
} Played;

/* One game, as review_plan sees it. */
typedef struct {
    void *game;
    SolveStatus (*play)(void *game, Plan plan, Arena *arena, Played *played);
    /* The best score after a legal plan, and unless `rest` is NULL, the moves that get it. */
    SolveStatus (*best_after)(void *game, Plan plan, Arena *arena, int32_t *score, Plan *rest);
} Referee;

/* `with_next` needs a game whose moves are all below 64. The continuation lives in `arena`.
 * SOLVE_INVALID means that it was played and missed its score, which is a fault of the solver. */
MUST_USE SolveStatus review_plan(const Referee *referee, Plan plan, bool with_next, Arena *arena,
                                 Review *review);
