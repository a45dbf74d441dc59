/* Reviews an order of visits. The score is the sheep collected, and 0 once they are eaten. */
#pragma once

#include "solvers/review.h"
#include "solvers/sheep/sheep.h"

/* As review_plan, for a puzzle that sheep_check finds sound. */
MUST_USE SolveStatus sheep_review(const SheepPuzzle *puzzle, Plan order, bool with_next,
                                  Arena *arena, Review *review);

/* The fault that an outcome of sheep_replay stands for. */
MoveFault sheep_move_fault(SheepOutcome outcome);
