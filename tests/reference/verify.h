/* Whether a solver's plan does what its answer claims, judged by the replays. */
#pragma once

#include "solvers/hunters/hunters.h"
#include "solvers/mafia/mafia.h"
#include "solvers/monkey/monkey.h"
#include "solvers/sheep/sheep.h"

bool verify_edge(EdgeList graph, Edge edge);

/* The shots catch the monkey, or the obstacle is in the graph and of its kind. */
bool verify_monkey(const Graph *graph, const MonkeyAnswer *answer);

/* The kills are one whole game of that length and outcome. */
bool verify_mafia(const MafiaGame *game, const MafiaAnswer *answer);

/* No round has too many shots, and together they catch the monkey. */
bool verify_hunters(const HuntersPuzzle *puzzle, const HuntersAnswer *answer);

/* The order is safe, collects that many, and ends on a sheep. */
bool verify_sheep(const SheepPuzzle *puzzle, const SheepAnswer *answer);
