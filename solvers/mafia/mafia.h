/* Mafia: kill by night, so as to be lynched by day as late as possible. */
#pragma once

#include "solvers/budget.h"

#include <stdint.h>

enum {
    MAFIA_MAX_PLAYERS = 64,
    MAFIA_MAX_NIGHTS = MAFIA_MAX_PLAYERS / 2,
    MAFIA_MAX_VALUE = 1000000, /* bounds guilt and reactions on both sides */
};

typedef struct {
    int32_t player_count;
    int32_t mafia;
    int32_t guilt[MAFIA_MAX_PLAYERS];
    int32_t reactions[MAFIA_MAX_PLAYERS][MAFIA_MAX_PLAYERS]; /* by victim, then by player */
} MafiaGame;

typedef struct {
    enum {
        MAFIA_SOUND,
        MAFIA_NO_PLAYERS,
        MAFIA_TOO_MANY_PLAYERS,
        MAFIA_GUILT_TOO_LARGE,    /* of `player` */
        MAFIA_REACTION_TOO_LARGE, /* of `player` to `victim` */
        MAFIA_NOT_A_PLAYER,
    } kind;
    int32_t victim;
    int32_t player;
} MafiaFault;

/* For a reader that must know whether the arrays will fit before it fills them. */
MUST_USE MafiaFault mafia_check_player_count(int32_t player_count);

/* The functions below need a game that this finds MAFIA_SOUND. */
MUST_USE MafiaFault mafia_check(const MafiaGame *game);

typedef struct {
    int32_t nights;      /* that `kills` lasts */
    int32_t upper_bound; /* no game lasts longer; equals `nights` exactly on SOLVE_DONE */
    bool mafia_wins;
    int32_t kills[MAFIA_MAX_NIGHTS]; /* one whole game */
} MafiaAnswer;

/* Sets `answer` whatever the status. On SOLVE_DONE it depends on the game alone. */
MUST_USE SolveStatus mafia_solve(const MafiaGame *game, const Budget *budget, MafiaAnswer *answer);

typedef struct {
    bool at_night;
    int32_t victim;
    bool alive[MAFIA_MAX_PLAYERS];    /* after the step */
    int32_t guilt[MAFIA_MAX_PLAYERS]; /* after the step; meaningless for the dead */
} MafiaStep;

typedef enum {
    MAFIA_WINS,
    MAFIA_LYNCHED,
    MAFIA_UNFINISHED, /* a night is due and the kills are used up */
    /* In these four, kills[nights] is the illegal one. */
    MAFIA_KILLS_NO_PLAYER,
    MAFIA_KILLS_THE_DEAD,
    MAFIA_KILLS_ITSELF,
    MAFIA_KILLS_AFTER_THE_END,
} MafiaOutcome;

typedef struct {
    int32_t nights;
    int32_t step_count;
    MafiaStep steps[MAFIA_MAX_PLAYERS];
} MafiaReplay;

/* Plays the rules literally. */
MUST_USE MafiaOutcome mafia_replay(const MafiaGame *game, const int32_t *kills, int32_t kill_count,
                                   MafiaReplay *replay);
