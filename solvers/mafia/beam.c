#include "solvers/mafia/search.h"

#include "solvers/arena.h"
#include "solvers/heap.h"
#include "solvers/mafia/shields.h"

#include <string.h>

/* A game so far. */
typedef struct {
    Dusk dusk;
    Shields shields;
    uint8_t kills[MAFIA_MAX_NIGHTS];
} Line;

typedef struct {
    const Town *town;
    const Budget *budget;
    int32_t width;
    Line *lines;
    int32_t line_count;
    Line *next_lines;
    Heap moves; /* each is a line's index * MAFIA_MAX_PLAYERS + a victim */
    DuskSet seen;
    Peaks *peaks; /* scratch */
} Beam;

static SolveStatus rank_moves(Beam *beam) {
    beam->moves.count = 0;
    for (int32_t index = 0; index < beam->line_count; index++) {
        if (budget_should_stop(beam->budget)) {
            return SOLVE_STOPPED;
        }
        const Line *line = &beam->lines[index];
        for (Players victims = line->shields.victims; victims != 0;) {
            int32_t victim = bits_pop(&victims);
            int32_t lynched =
                town_lynches(beam->town, &line->dusk, victim, line->shields.on_day[0]);
            if (lynched != NONE) {
                int32_t rating = town_heuristic(beam->town, &line->dusk, victim, lynched,
                                                line->shields.days - 1);
                heap_push(&beam->moves, -rating, index * MAFIA_MAX_PLAYERS + victim);
            }
        }
    }
    return SOLVE_DONE;
}

/* Replaces the lines by the best moves that lead to distinct dusks and pass the bound. */
static SolveStatus play_best_moves(Beam *beam, int32_t night) {
    int32_t kept = 0;
    while (kept < beam->width && beam->moves.count > 0) {
        if (budget_should_stop(beam->budget)) {
            return SOLVE_STOPPED;
        }
        int32_t move = heap_pop(&beam->moves);
        int32_t victim = move % MAFIA_MAX_PLAYERS;
        const Line *line = &beam->lines[move / MAFIA_MAX_PLAYERS];
        Line *next = &beam->next_lines[kept];
        int32_t lynched = town_lynches(beam->town, &line->dusk, victim, line->shields.on_day[0]);
        town_advance(beam->town, &line->dusk, victim, lynched, &next->dusk);
        DuskKey key = {.alive = next->dusk.alive, .killed = next->dusk.killed};
        if (dusk_set_has(&beam->seen, key)) {
            continue;
        }
        if (!dusk_set_add(&beam->seen, key)) {
            return SOLVE_OUT_OF_MEMORY;
        }
        if (shields_follow(beam->town, &next->dusk, &line->shields, &next->shields, beam->peaks)) {
            memcpy(next->kills, line->kills, sizeof next->kills);
            next->kills[night] = (uint8_t)victim;
            kept++;
        }
    }
    dusk_set_release(&beam->seen);
    Line *spent = beam->lines;
    beam->lines = beam->next_lines;
    beam->next_lines = spent;
    beam->line_count = kept;
    return SOLVE_DONE;
}

static SearchResult follow_lines(Beam *beam, int32_t days, int32_t *kills) {
    Line *first = &beam->lines[0];
    *first = (Line){.dusk = beam->town->first_dusk};
    beam->line_count = shields_find(beam->town, &first->dusk, days, &first->shields, beam->peaks);
    for (int32_t night = 0; night < days; night++) {
        SolveStatus status = rank_moves(beam);
        if (status == SOLVE_DONE) {
            status = play_best_moves(beam, night);
        }
        if (status != SOLVE_DONE) {
            return status == SOLVE_STOPPED ? SEARCH_STOPPED : SEARCH_OUT_OF_MEMORY;
        }
        if (beam->line_count == 0) {
            return SEARCH_GAVE_UP;
        }
    }
    for (int32_t night = 0; night < days; night++) {
        kills[night] = beam->lines[0].kills[night];
    }
    return SEARCH_FOUND;
}

SearchResult search_beam(const Town *town, int32_t days, int32_t width, const Budget *budget,
                         int32_t *kills) {
    Arena arena = {.budget = budget};
    size_t most_moves = (size_t)width * (size_t)bits_count(town->first_dusk.alive);
    Peaks peaks;
    Beam beam = {
        .peaks = &peaks,
        .town = town,
        .budget = budget,
        .width = width,
        .lines = ARENA_NEW(&arena, Line, width),
        .next_lines = ARENA_NEW(&arena, Line, width),
        .moves = {.entries = ARENA_NEW(&arena, HeapEntry, most_moves)},
        .seen = {.budget = budget},
    };
    SearchResult result = SEARCH_OUT_OF_MEMORY;
    if (beam.lines != NULL && beam.next_lines != NULL && beam.moves.entries != NULL) {
        result = follow_lines(&beam, days, kills);
    }
    dusk_set_release(&beam.seen);
    arena_release(&arena);
    return result;
}
