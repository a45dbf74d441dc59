#include "solvers/mafia/rewind.h"

/* Effort is counted in glances. The other steps take about as long as so many of them. */
enum {
    WORK_PER_POLL = 64,
    WORK_OF_A_GLANCE = 1,
    WORK_OF_NARROWING = 4,
    WORK_OF_SEATING = 32,
};

/* A dusk from which the rest of the days are survived, and what is known of the way there. */
typedef struct {
    Dusk dusk;
    Rota rota;
} Ending;

SearchResult rewind_spend(Rewind *rewind, int32_t work) {
    if (rewind->effort <= 0) {
        return SEARCH_GAVE_UP;
    }
    bool polls = rewind->effort % WORK_PER_POLL < work;
    rewind->effort -= work;
    return polls && budget_should_stop(rewind->refuted->budget) ? SEARCH_STOPPED : SEARCH_REFUTED;
}

/* Those of `seats` who would be lynched if they alone joined the living of this dusk. */
static Seats leaders(const Rewind *rewind, const Dusk *dusk, Seats seats) {
    /* The mafia's own lifts are all zero, so this is the guiltiest as things stand. */
    int32_t rival = town_lynches(rewind->town, dusk, rewind->town->mafia, dusk->alive);
    for (Bits left = seats; left != 0;) {
        int32_t seat = bits_pop(&left);
        int32_t shield = rewind->seated[seat];
        int32_t least = rival == NONE ? 0 : dusk->margins.exact[rival] + (shield > rival);
        if (dusk->margins.exact[shield] < least) {
            seats &= ~(Seats)bits_only(seat);
        }
    }
    return seats;
}

static SearchResult rewind_day(Rewind *rewind, const Ending *ending);

/* Goes on from a dusk, unless it is known to be out of reach. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult reach(Rewind *rewind, Ending *ending) {
    Rota *rota = &ending->rota;
    if (rota->days == 0) {
        return SEARCH_FOUND;
    }
    Seats *yesterday = &rota->on_day[rota->days - 1];
    *yesterday = leaders(rewind, &ending->dusk, *yesterday);
    DuskKey key = {.alive = ending->dusk.alive, .killed = ending->dusk.killed};
    if (!rota_is_staffed(rota) || dusk_set_has(rewind->refuted, key)) {
        return SEARCH_REFUTED;
    }
    SearchResult result = rewind_spend(rewind, WORK_OF_NARROWING);
    if (result == SEARCH_REFUTED && duels_narrow(rewind->duels, rota->days, rota)) {
        result = rewind_day(rewind, ending);
    }
    if (result == SEARCH_REFUTED && !dusk_set_add(rewind->refuted, key)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    return result;
}

/* Takes back each kill and lynching that can have been the last. The rota's last day holds only
 * leaders. Recurses once a day, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult rewind_day(Rewind *rewind, const Ending *ending) {
    int32_t day = ending->rota.days - 1;
    SearchResult result = SEARCH_REFUTED;
    for (Players victims = ending->dusk.killed; victims != 0 && result == SEARCH_REFUTED;) {
        int32_t victim = rewind->kills[day] = bits_pop(&victims);
        Rota rota = ending->rota;
        rota.days = day;
        duels_spare(rewind->duels, day + 1, victim);
        result = rewind_spend(rewind, WORK_OF_A_GLANCE);
        Bits seats = duels_glance(rewind->duels, day, &rota) ? ending->rota.on_day[day] : 0;
        while (seats != 0 && result == SEARCH_REFUTED) {
            int32_t seat = bits_pop(&seats);
            Ending before;

            before.rota.days = day;
            for (int32_t earlier = 0; earlier < day; earlier++) {
                before.rota.on_day[earlier] = rota.on_day[earlier] & ~(Seats)bits_only(seat);
            }
            town_take_back(rewind->town, &ending->dusk, victim, rewind->seated[seat], &before.dusk);
            result = reach(rewind, &before);
        }
    }
    return result;
}

/* Chooses who outlives the last day, among those of the pool who are `open`. The pool stands as the
 * dusk's killed. Recurses once for each, so less than MAFIA_MAX_PLAYERS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult choose_survivors(Rewind *rewind, Ending *ending, Players open) {
    int32_t size = bits_count(ending->dusk.killed);
    int32_t wanted = size - ending->rota.days;
    if (wanted == 0) {
        return reach(rewind, ending);
    }
    SearchResult result = rewind_spend(rewind, WORK_OF_NARROWING + bits_count(open));
    if (result != SEARCH_REFUTED || !duels_narrow(rewind->duels, size, &ending->rota)) {
        return result;
    }
    /* One who cannot be spared from this pool cannot be spared from a smaller one. */
    for (Players left = open; left != 0;) {
        int32_t citizen = bits_pop(&left);
        Rota rota = ending->rota;
        duels_spare(rewind->duels, size, citizen);
        if (!duels_glance(rewind->duels, size - 1, &rota)) {
            open &= ~bits_only(citizen);
        }
    }
    while (bits_count(open) >= wanted && result == SEARCH_REFUTED) {
        int32_t survivor = bits_pop(&open);
        Ending next = {.rota = ending->rota};
        town_take_back(rewind->town, &ending->dusk, survivor, survivor, &next.dusk);
        duels_spare(rewind->duels, size, survivor);
        result = choose_survivors(rewind, &next, open);
    }
    return result;
}

SearchResult rewind_cast(Rewind *rewind, Players cast, const Shields *shields) {
    const Town *town = rewind->town;
    rewind->seated = duels_seat(rewind->duels, cast);
    Ending ending = {.dusk = town->first_dusk, .rota = {.days = shields->days}};
    for (int32_t day = 0; day < shields->days; day++) {
        for (int32_t seat = 0; seat < shields->days; seat++) {
            ending.rota.on_day[day] |= (Seats)bits_has(shields->on_day[day], rewind->seated[seat])
                                       << seat;
        }
    }
    Players pool = town->first_dusk.alive & ~cast;
    for (Players victims = pool; victims != 0;) {
        Dusk before = ending.dusk;
        int32_t victim = bits_pop(&victims);
        town_advance(town, &before, victim, victim, &ending.dusk);
    }
    ending.dusk.alive = 0;
    SearchResult result = rewind_spend(rewind, WORK_OF_SEATING);
    return result == SEARCH_REFUTED ? choose_survivors(rewind, &ending, pool) : result;
}
