/* Reviews kills. The score is the nights of the whole game. */
#pragma once

#include "solvers/mafia/mafia.h"
#include "solvers/review.h"

/* As review_plan, for a game that mafia_check finds sound. */
MUST_USE SolveStatus mafia_review(const MafiaGame *game, Plan kills, bool with_next, Arena *arena,
                                  Review *review);

/* The fault that an outcome of mafia_replay stands for. */
MoveFault mafia_move_fault(MafiaOutcome outcome);
