/* Mafia games within the contest's limits. A specimen is a MafiaGame. */
#pragma once

#include "solvers/mafia/mafia.h"
#include "solvers/recipe.h"

enum {
    MAFIA_CONTEST_PLAYERS = 16,
    MAFIA_CONTEST_LEAST_GUILT = 300,
    MAFIA_CONTEST_MOST_GUILT = 800,
    MAFIA_CONTEST_REACTION = 26, /* on both sides, and none is 0 */
};

MUST_USE SolveStatus mafia_generate(Recipe recipe, const Budget *budget, MafiaGame *specimen);

/* About how many kills a backtracking search tries. */
int64_t mafia_work(const MafiaGame *specimen);

MUST_USE Shrinking mafia_shrink(const MafiaGame *specimen, int32_t attempt, MafiaGame *smaller);
