#include "solvers/mafia/cases/careless.h"

#include "solvers/numbers.h"

#include <stdlib.h>

enum {
    LEAST = MAFIA_CONTEST_LEAST_GUILT,
    MOST = MAFIA_CONTEST_MOST_GUILT,
    REACTION = MAFIA_CONTEST_REACTION,
    CANDIDATES = 80,
    MOST_COUNTED_GAMES = 24,
    WORK_OF_A_CELL = 150, /* for the careless plays of one candidate */
};

typedef enum {
    FORM_UNIFORM,
    FORM_EXTREME, /* every value at an end of its range */
    FORM_LEVEL,   /* all tie for ever, above the most that a guilt starts with, and seat 0 loses */
    FORM_OPEN,    /* every kill is safe until the last day, and fatal then: the longest search */
    FORM_NARROW,  /* guilts close together, and few games reach the optimum */
    FORM_TIES,    /* the same, with values so small that most days have a tie */
    FORM_HISTORY, /* narrow, and the same players can be left with different guilts */
    FORM_RISING,  /* narrow, but every guilt starts near the top and climbs as far as it can */
    FORM_FALLING, /* the same from the bottom down */
    FORM_PARTING, /* falling, but a few rise; the mafia loses on the last day, the most extreme */
    FORM_BARRED,  /* narrow or tied, with the mafia one point too guilty for a longer game */
} GameForm;

static const struct {
    GameForm form;
    SizeRange sizes;
} THEMES[] = {
    {FORM_UNIFORM, {1, 1}},   {FORM_TIES, {4, 7}},      {FORM_NARROW, {6, 9}},
    {FORM_EXTREME, {2, 2}},   {FORM_BARRED, {3, 6}},    {FORM_NARROW, {10, 12}},
    {FORM_TIES, {8, 11}},     {FORM_LEVEL, {4, 4}},     {FORM_HISTORY, {8, 10}},
    {FORM_BARRED, {7, 12}},   {FORM_NARROW, {16, 16}},  {FORM_TIES, {5, 8}},
    {FORM_EXTREME, {6, 16}},  {FORM_NARROW, {8, 11}},   {FORM_OPEN, {16, 16}},
    {FORM_NARROW, {15, 15}},  {FORM_UNIFORM, {3, 14}},  {FORM_TIES, {12, 14}},
    {FORM_NARROW, {10, 13}},  {FORM_EXTREME, {3, 5}},   {FORM_RISING, {16, 16}},
    {FORM_FALLING, {16, 16}}, {FORM_PARTING, {16, 16}},
};

static int32_t roll_reaction(Dice *dice, int32_t least, int32_t most) {
    int32_t size = dice_roll(dice, least, most);
    return dice_one_in(dice, 2) ? size : -size;
}

/* Guilts lie within `spread` of each other, and reactions from `least` to `most` in size. */
static void deal(MafiaGame *game, int32_t spread, int32_t least, int32_t most, Dice *dice) {
    int32_t last = game->player_count - 1;
    /* A range's ends come up far more often than by chance. */
    int32_t base = dice_roll(dice, LEAST - 100, MOST - spread + 100);
    base = max32(LEAST, min32(base, MOST - spread));
    game->mafia = max32(0, min32(dice_roll(dice, -1, last + 1), last));
    for (int32_t victim = 0; victim <= last; victim++) {
        game->guilt[victim] = base + dice_roll(dice, 0, spread);
        for (int32_t player = 0; player <= last; player++) {
            game->reactions[victim][player] = roll_reaction(dice, least, most);
        }
    }
}

/* Guilts start within a few points of one end, and each column of reactions keeps near its limit.
 * The dead go on drifting too, which a program that marks them by their guilt gets wrong. */
static void drift(MafiaGame *game, GameForm form, Dice *dice) {
    int32_t spread = dice_roll(dice, 0, form == FORM_PARTING ? 1 : 3);
    game->mafia = dice_roll(dice, 0, game->player_count - 1);
    for (int32_t player = 0; player < game->player_count; player++) {
        int32_t seats_on = (player - game->mafia + game->player_count) % game->player_count;
        bool rises = form == FORM_RISING || (form == FORM_PARTING && seats_on % 7 == 3);
        int32_t inwards = dice_roll(dice, 0, 2 * spread);
        game->guilt[player] = form == FORM_RISING ? MOST - inwards : LEAST + inwards;
        for (int32_t victim = 0; victim < game->player_count; victim++) {
            int32_t size = REACTION - dice_roll(dice, 0, spread);
            game->reactions[victim][player] = rises ? size : -size;
        }
    }
}

/* Each night the mafia gains 50 to 52 on every citizen, from far enough behind. */
static void leave_open(MafiaGame *game, Dice *dice) {
    int32_t safe_days = max32(0, game->player_count / 2 - 2);
    for (int32_t victim = 0; victim < game->player_count; victim++) {
        game->guilt[victim] = MOST - dice_roll(dice, 0, 20);
        for (int32_t player = 0; player < game->player_count; player++) {
            game->reactions[victim][player] =
                player == game->mafia ? REACTION : dice_roll(dice, 0, 2) - REACTION;
        }
    }
    game->guilt[game->mafia] = MOST - 21 - 2 * REACTION * safe_days;
}

static SolveStatus nights_of(const MafiaGame *game, const Budget *budget, int32_t *nights) {
    MafiaAnswer answer;
    SolveStatus status = mafia_solve(game, budget, &answer);
    *nights = answer.nights;
    return status == SOLVE_DONE && budget_should_stop(budget) ? SOLVE_STOPPED : status;
}

/* Raises the mafia's guilt as far as the optimum holds. That changes no other lynching, so games
 * only drop out, and those that are left hang on a tie or on one point. */
static SolveStatus tighten(MafiaGame *game, int32_t nights, const Budget *budget) {
    int32_t *guilt = &game->guilt[game->mafia];
    int32_t holds = *guilt;
    int32_t fails = min32(holds + 128, MOST + 1);
    SolveStatus status = SOLVE_DONE;
    while (fails - holds > 1 && status == SOLVE_DONE) {
        int32_t left = 0;
        *guilt = (holds + fails) / 2;
        status = nights_of(game, budget, &left);
        *(left == nights ? &holds : &fails) = *guilt;
    }
    *guilt = holds;
    return status;
}

/* Seats in reverse turn every tie the other way, and change nothing else. */
static SolveStatus ties_matter(const MafiaGame *game, int32_t nights, const Budget *budget,
                               bool *matter) {
    int32_t last = game->player_count - 1;
    MafiaGame reversed = {.player_count = last + 1, .mafia = last - game->mafia};
    for (int32_t victim = 0; victim <= last; victim++) {
        reversed.guilt[victim] = game->guilt[last - victim];
        for (int32_t player = 0; player <= last; player++) {
            reversed.reactions[victim][player] = game->reactions[last - victim][last - player];
        }
    }
    int32_t other = 0;
    SolveStatus status = nights_of(&reversed, budget, &other);
    *matter = other != nights;
    return status;
}

/* Deals one candidate, and says how well it suits the level; greater is better. */
static SolveStatus deal_and_rate(MafiaGame *game, GameForm form, Difficulty level,
                                 const Budget *budget, Dice *dice, int32_t *merit) {
    static const int32_t WANTED_MISSES[] = {[DIFFICULTY_EASY] = 2,
                                            [DIFFICULTY_MEDIUM] = 7,
                                            [DIFFICULTY_HARD] = MAFIA_CARELESS_PLAYS,
                                            [DIFFICULTY_MIXED] = MAFIA_CARELESS_PLAYS};
    bool tied = form == FORM_TIES;
    int32_t spread = tied ? dice_roll(dice, 0, 4) : dice_roll(dice, 10, 90);
    if (form == FORM_RISING || form == FORM_FALLING || form == FORM_PARTING) {
        drift(game, form, dice);
    } else {
        deal(game, spread, 1, tied ? dice_roll(dice, 1, 3) : REACTION, dice);
    }
    if (!budget_spend(budget, (int64_t)WORK_OF_A_CELL * game->player_count * game->player_count)) {
        return SOLVE_STOPPED;
    }
    int32_t nights = 0;
    bool has_its_trait = false;
    SolveStatus status = nights_of(game, budget, &nights);
    if (status == SOLVE_DONE && level != DIFFICULTY_EASY) {
        status = tighten(game, nights, budget);
    }
    if (status == SOLVE_DONE && tied) {
        status = ties_matter(game, nights, budget, &has_its_trait);
    } else if (form == FORM_HISTORY) {
        has_its_trait = mafia_history_matters(game, nights);
    }
    int32_t misses = mafia_careless_misses(game, nights, *dice);
    *merit = 1000 * (misses > 0) + 200 * has_its_trait + 8 * nights -
             8 * abs(misses - WANTED_MISSES[level]);
    *merit += 2000 * (form == FORM_PARTING && nights == game->player_count / 2 - 1);
    if (misses == MAFIA_CARELESS_PLAYS) {
        *merit += MOST_COUNTED_GAMES - mafia_count_best_games(game, nights, MOST_COUNTED_GAMES);
    }
    return status;
}

static SolveStatus choose_best(MafiaGame *best, GameForm form, Difficulty level,
                               const Budget *budget, Dice *dice) {
    MafiaGame candidate = *best;
    SolveStatus status = SOLVE_DONE;
    for (int32_t round = 0, most = INT32_MIN; round < CANDIDATES && status == SOLVE_DONE; round++) {
        int32_t merit = 0;
        status = deal_and_rate(&candidate, form, level, budget, dice, &merit);
        if (merit > most) {
            most = merit;
            *best = candidate;
        }
    }
    return status;
}

static SolveStatus make_form(GameForm form, const Budget *budget, Dice *dice, MafiaGame *game) {
    SolveStatus status = SOLVE_DONE;
    if (form == FORM_UNIFORM) {
        deal(game, MOST - LEAST, 1, REACTION, dice);
    } else if (form == FORM_EXTREME) {
        deal(game, 0, REACTION, REACTION, dice);
        /* All at the low end, all at the high end, or each at either. */
        int32_t high = dice_roll(dice, 0, 2);
        for (int32_t player = 0; player < game->player_count; player++) {
            game->guilt[player] = dice_roll(dice, 0, 1) < high ? MOST : LEAST;
        }
    } else if (form == FORM_LEVEL) {
        for (int32_t victim = 0; victim < game->player_count; victim++) {
            game->guilt[victim] = MOST;
            int32_t rise = dice_roll(dice, 1, REACTION);
            for (int32_t player = 0; player < game->player_count; player++) {
                game->reactions[victim][player] = rise;
            }
        }
    } else if (form == FORM_OPEN) {
        deal(game, 0, 1, REACTION, dice);
        leave_open(game, dice);
    } else if (form == FORM_BARRED) {
        status = choose_best(game, dice_one_in(dice, 2) ? FORM_TIES : FORM_NARROW, DIFFICULTY_MIXED,
                             budget, dice);
        game->guilt[game->mafia] = min32(game->guilt[game->mafia] + 1, MOST);
    } else {
        status = choose_best(game, form, DIFFICULTY_MIXED, budget, dice);
    }
    return status;
}

SolveStatus mafia_generate(Recipe recipe, const Budget *budget, MafiaGame *specimen) {
    static const SizeRange USUAL[] = {
        [DIFFICULTY_EASY] = {6, 7}, [DIFFICULTY_MEDIUM] = {8, 9}, [DIFFICULTY_HARD] = {10, 12}};
    Dice dice = recipe_dice(recipe);
    if (recipe.difficulty != DIFFICULTY_MIXED) {
        *specimen =
            (MafiaGame){.player_count = recipe_size(recipe, USUAL[recipe.difficulty], &dice)};
        return choose_best(specimen, FORM_NARROW, recipe.difficulty, budget, &dice);
    }
    int32_t theme = recipe_theme(recipe, sizeof THEMES / sizeof *THEMES, &dice);
    /* Once is enough for the longest search, as slow programs take seconds over it. */
    bool is_repeat = THEMES[theme].form == FORM_OPEN && recipe.index != theme;
    SizeRange sizes = is_repeat ? (SizeRange){6, 13} : THEMES[theme].sizes;
    *specimen = (MafiaGame){.player_count = recipe_size(recipe, sizes, &dice)};
    return make_form(THEMES[theme].form, budget, &dice, specimen);
}
