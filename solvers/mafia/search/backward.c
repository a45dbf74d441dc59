#include "solvers/mafia/search/backward.h"

enum {
    WORK_OF_A_QUICK_CHECK = 7, /* for each day and each group of seats */
    /* The other steps take about as long as so many quick checks. */
    CHECKS_OF_NARROWING = 4,
    CHECKS_OF_SEATING = 32,
};

/* A dusk from which the rest of the days are survived, and what is known of the way there. */
typedef struct {
    Dusk dusk;
    Domains domains;
} Ending;

SearchResult backward_spend(Backward *backward, int32_t checks) {
    int32_t days = backward->question->days;
    int64_t work = (int64_t)WORK_OF_A_QUICK_CHECK * days * divide_rounding_up(days, LANES) * checks;
    return question_spend(backward->question, work) ? SEARCH_REFUTED : SEARCH_GAVE_UP;
}

/* Those of `seats` who would be lynched if they alone joined the living of this dusk. */
static Seats leaders(const Backward *backward, const Dusk *dusk, Seats seats) {
    /* The mafia's own lifts are all zero, so this is the guiltiest as things stand. */
    int32_t rival = town_lynches(backward->town, dusk, backward->town->mafia, dusk->alive);
    for (Bits left = seats; left != 0;) {
        int32_t seat = bits_pop(&left);
        int32_t shield = backward->seated[seat];
        int32_t least = rival == NONE ? 0 : dusk->margins.exact[rival] + (shield > rival);
        if (dusk->margins.exact[shield] < least) {
            seats &= ~bits_only(seat);
        }
    }
    return seats;
}

static SearchResult take_back_day(Backward *backward, const Ending *ending);

/* Goes on from a dusk, unless it is known to be out of reach. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult reach(Backward *backward, Ending *ending) {
    Question *question = backward->question;
    Domains *domains = &ending->domains;
    if (domains->days == 0) {
        return SEARCH_FOUND;
    }
    Seats *yesterday = &domains->on_day[domains->days - 1];
    *yesterday = leaders(backward, &ending->dusk, *yesterday);
    DuskKey key = {.alive = ending->dusk.alive, .killed = ending->dusk.killed};
    if (!hall_holds(domains->on_day, domains->days) ||
        transpositions_has(&question->refuted, key)) {
        return SEARCH_REFUTED;
    }
    SearchResult result = backward_spend(backward, CHECKS_OF_NARROWING);
    if (result == SEARCH_REFUTED && duels_narrow(backward->duels, domains->days, domains)) {
        result = take_back_day(backward, ending);
    }
    if (result == SEARCH_REFUTED &&
        !meter_got_memory(question->meter, transpositions_add(&question->refuted, key))) {
        return SEARCH_GAVE_UP;
    }
    return result;
}

/* Takes back each kill and lynching that can have been the last. The domains' last day holds only
 * leaders. Recurses once a day, so at most MAFIA_MAX_NIGHTS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult take_back_day(Backward *backward, const Ending *ending) {
    int32_t day = ending->domains.days - 1;
    SearchResult result = SEARCH_REFUTED;
    for (Players victims = ending->dusk.killed; victims != 0 && result == SEARCH_REFUTED;) {
        int32_t victim = backward->kills[day] = bits_pop(&victims);
        Domains domains = ending->domains;
        domains.days = day;
        duels_spare(backward->duels, day + 1, victim);
        result = backward_spend(backward, 1);
        Bits seats =
            duels_quick_check(backward->duels, day, &domains) ? ending->domains.on_day[day] : 0;
        while (seats != 0 && result == SEARCH_REFUTED) {
            int32_t seat = bits_pop(&seats);
            Ending before;
            before.domains.days = day;
            for (int32_t earlier = 0; earlier < day; earlier++) {
                before.domains.on_day[earlier] = domains.on_day[earlier] & ~bits_only(seat);
            }
            town_take_back(backward->town, &ending->dusk, victim, backward->seated[seat],
                           &before.dusk);
            result = reach(backward, &before);
        }
    }
    return result;
}

/* Chooses who outlives the last day, among those of the pool who are `open`. The pool stands as the
 * dusk's killed. Recurses once for each, so less than MAFIA_MAX_PLAYERS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static SearchResult choose_survivors(Backward *backward, Ending *ending, Players open) {
    int32_t size = bits_count(ending->dusk.killed);
    int32_t wanted = size - ending->domains.days;
    if (wanted == 0) {
        return reach(backward, ending);
    }
    SearchResult result = backward_spend(backward, CHECKS_OF_NARROWING + bits_count(open));
    if (result != SEARCH_REFUTED || !duels_narrow(backward->duels, size, &ending->domains)) {
        return result;
    }
    /* One who cannot be spared from this pool cannot be spared from a smaller one. */
    for (Players left = open; left != 0;) {
        int32_t citizen = bits_pop(&left);
        Domains domains = ending->domains;
        duels_spare(backward->duels, size, citizen);
        if (!duels_quick_check(backward->duels, size - 1, &domains)) {
            open &= ~bits_only(citizen);
        }
    }
    while (bits_count(open) >= wanted && result == SEARCH_REFUTED) {
        int32_t survivor = bits_pop(&open);
        Ending next = {.domains = ending->domains};
        town_take_back(backward->town, &ending->dusk, survivor, survivor, &next.dusk);
        duels_spare(backward->duels, size, survivor);
        result = choose_survivors(backward, &next, open);
    }
    return result;
}

SearchResult backward_cast(Backward *backward, Players cast, const Shields *shields) {
    const Town *town = backward->town;
    backward->seated = duels_seat(backward->duels, cast);
    Ending ending = {.dusk = town->first_dusk, .domains = {.days = shields->days}};
    for (int32_t day = 0; day < shields->days; day++) {
        for (int32_t seat = 0; seat < shields->days; seat++) {
            ending.domains.on_day[day] |=
                (Seats)bits_has(shields->on_day[day], backward->seated[seat]) << seat;
        }
    }
    Players pool = town->first_dusk.alive & ~cast;
    for (Players victims = pool; victims != 0;) {
        Dusk before = ending.dusk;
        int32_t victim = bits_pop(&victims);
        town_advance(town, &before, victim, victim, &ending.dusk);
    }
    ending.dusk.alive = 0;
    SearchResult result = backward_spend(backward, CHECKS_OF_SEATING);
    return result == SEARCH_REFUTED ? choose_survivors(backward, &ending, pool) : result;
}
