#include "solvers/review.h"

static SolveStatus play(const Referee *referee, Plan plan, const Budget *budget, Played *played) {
    Arena scratch = {.budget = budget};
    SolveStatus status = referee->play(referee->game, plan, &scratch, played);
    arena_release(&scratch);
    return status;
}

static SolveStatus score_after(const Referee *referee, Plan plan, const Budget *budget,
                               int32_t *score) {
    if (budget_should_stop(budget)) {
        return SOLVE_STOPPED;
    }
    Arena scratch = {.budget = budget};
    SolveStatus status = referee->best_after(referee->game, plan, &scratch, score, NULL);
    arena_release(&scratch);
    return status;
}

/* What can be reached only gets worse along a plan, so bisection finds where it first does. */
static SolveStatus find_mistake(const Referee *referee, Plan plan, const Budget *budget,
                                Review *review) {
    int32_t sound = 0;
    int32_t spoilt = plan.length;
    while (spoilt - sound > 1) {
        Plan opening = {plan.moves, sound + (spoilt - sound) / 2};
        int32_t score = 0;
        SolveStatus status = score_after(referee, opening, budget, &score);
        if (status != SOLVE_DONE) {
            return status;
        }
        *(score == review->optimum ? &sound : &spoilt) = opening.length;
    }
    review->first_mistake = sound;
    return SOLVE_DONE;
}

/* Plays the plan and its continuation, then values each of the moves `next` in their place. */
static SolveStatus look_ahead(const Referee *referee, Plan plan, Bits next, Arena *arena,
                              Review *review) {
    Plan rest = review->continuation;
    int32_t *moves = ARENA_NEW(arena, int32_t, (size_t)plan.length + (size_t)rest.length + 1);
    if (moves == NULL) {
        return SOLVE_OUT_OF_MEMORY;
    }
    for (int32_t i = 0; i < plan.length + rest.length; i++) {
        moves[i] = i < plan.length ? plan.moves[i] : rest.moves[i - plan.length];
    }
    Played whole;
    SolveStatus status =
        play(referee, (Plan){moves, plan.length + rest.length}, arena->budget, &whole);
    if (status == SOLVE_DONE && (whole.fault != MOVE_LEGAL || whole.score != review->reachable)) {
        return SOLVE_INVALID;
    }
    for (; next != 0 && status == SOLVE_DONE; review->next_count++) {
        review->next[review->next_count].move = moves[plan.length] = bits_pop(&next);
        status = score_after(referee, (Plan){moves, plan.length + 1}, arena->budget,
                             &review->next[review->next_count].reachable);
    }
    return status;
}

static Verdict verdict_of(const Review *review) {
    if (review->fault != MOVE_LEGAL) {
        return VERDICT_ILLEGAL;
    }
    if (review->optimum == NONE) {
        return VERDICT_IMPOSSIBLE;
    }
    if (review->first_mistake != NONE) {
        return VERDICT_SUBOPTIMAL;
    }
    return review->continuation.length > 0 ? VERDICT_ON_TRACK : VERDICT_OPTIMAL;
}

SolveStatus review_plan(const Referee *referee, Plan plan, bool with_next, Arena *arena,
                        Review *review) {
    Played played;
    SolveStatus status = play(referee, plan, arena->budget, &played);
    if (status != SOLVE_DONE) {
        return status;
    }
    plan.length = played.legal_length;
    *review = (Review){.fault = played.fault, .legal_length = plan.length, .first_mistake = NONE};
    status =
        referee->best_after(referee->game, plan, arena, &review->reachable, &review->continuation);
    review->optimum = review->reachable;
    if (status == SOLVE_DONE && plan.length > 0) {
        status = score_after(referee, (Plan){plan.moves, 0}, arena->budget, &review->optimum);
    }
    if (status == SOLVE_DONE && review->reachable != review->optimum) {
        status = find_mistake(referee, plan, arena->budget, review);
    }
    if (status == SOLVE_DONE) {
        status = look_ahead(referee, plan, with_next ? played.next : 0, arena, review);
    }
    review->verdict = verdict_of(review);
    return status;
}
