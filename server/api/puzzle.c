#include "server/api/puzzle.h"

const Puzzle *const PUZZLES[] = {&MONKEY_PUZZLE, &MAFIA_PUZZLE, &SHEEP_PUZZLE, &HUNTERS_PUZZLE,
                                 NULL};
