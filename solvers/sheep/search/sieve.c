#include "solvers/sheep/search/sieve.h"

#include <assert.h>
#include <string.h>

/* An option meets this many with more sheep. Missing one that beats it costs only time. */
enum {
    RIVALS = 64
};
enum {
    WORK_PER_POLL = 1 << 12,
    RANK_UNIT = ONE_SHEEP / 1024
};

typedef struct {
    Option option;     /* `slots.runs` is stale once the runs have moved */
    int32_t first_run; /* in sieve->runs */
    int32_t older;     /* the next candidate with as many sheep */
    int32_t other_trail;
    int32_t paid_node;
} Candidate;

const Option OPTION_SKIP = {.trail = NONE};

void sieve_open(Sieve *sieve, const Pack *pack, const Prices *prices, const Budget *budget,
                int32_t target, int32_t width) {
    *sieve = (Sieve){
        .prices = prices,
        .target = target,
        .width = width,
        .trails = trails_create(budget),
        .candidates = VECTOR_OF(Candidate, budget),
        .runs = VECTOR_OF(Run, budget),
        .survivors = VECTOR_OF(int32_t, budget),
        .ranking = VECTOR_OF(HeapEntry, budget),
        .arena = {.budget = budget},
        .meter = {.budget = budget, .work_per_poll = WORK_PER_POLL},
    };
    sieve->newest = ARENA_NEW(&sieve->arena, int32_t, pack->count);
    if (sieve->newest == NULL) {
        sieve->meter.status = SOLVE_OUT_OF_MEMORY;
        return;
    }
    for (int32_t sheep = 0; sheep < pack->count; sheep++) {
        sieve->newest[sheep] = NONE;
    }
}

void sieve_close(Sieve *sieve) {
    trails_release(&sieve->trails);
    vector_release(&sieve->candidates);
    vector_release(&sieve->runs);
    vector_release(&sieve->survivors);
    vector_release(&sieve->ranking);
    arena_release(&sieve->arena);
}

void sieve_begin(Sieve *sieve, Part part) {
    sieve->part = part;
    sieve->candidates.count = sieve->runs.count = sieve->survivors.count = 0;
}

static Candidate *candidate_at(const Sieve *sieve, int32_t index) {
    Candidate *candidate = (Candidate *)sieve->candidates.items + index;
    candidate->option.slots.runs = (const Run *)sieve->runs.items + candidate->first_run;
    return candidate;
}

/* How far the bound on plans with such an option lies above the target. */
static int64_t surplus(const Sieve *sieve, int32_t sheep, int32_t paid) {
    return prices_bound(sieve->prices, &sieve->part.rest, sheep, paid) -
           (int64_t)sieve->target * ONE_SHEEP;
}

/* The same by the tariff, which must see the slots, and so comes after the cheaper test. */
static int64_t surplus_by_tariff(const Sieve *sieve, const Option *option) {
    const Part *part = &sieve->part;
    return part->tariff == NULL ? INT64_MAX
                                : tariff_profit(part->tariff, option) + part->rest_by_tariff -
                                      (int64_t)sieve->target * ONE_SHEEP;
}

static bool asks_no_more(const Option *a, const Option *b) {
    return a->top <= b->top && a->paid <= b->paid && slots_fit_under(a->slots, b->slots);
}

/* Unlinks the candidates with as many sheep that `option` beats. False if one of them beats it. */
static bool displace_equals(Sieve *sieve, const Option *option) {
    for (int32_t *link = &sieve->newest[option->sheep]; *link != NONE;) {
        Candidate *rival = candidate_at(sieve, *link);
        sieve->meter.work++;
        if (asks_no_more(&rival->option, option)) {
            return false;
        }
        if (asks_no_more(option, &rival->option)) {
            *link = rival->older;
        } else {
            link = &rival->older;
        }
    }
    return true;
}

/* Puts the runs at the end of sieve->runs, without counting them yet. */
static Option join(const Sieve *sieve, const Option *a, const Option *b) {
    Run *into = (Run *)sieve->runs.items + sieve->runs.count;
    Option both = {.sheep = a->sheep + b->sheep, .paid = a->paid + b->paid, .trail = a->trail};
    both.slots = slots_unite(a->slots, b->slots, into + 1);
    both.top = max32(max32(a->top, b->top), slots_highest(both.slots));
    if (sieve->part.floor > 0) {
        /* Slots that nothing can use any more count as filled, which makes more options alike. */
        both.slots = slots_fill(both.slots, LOWEST_SLOT, sieve->part.floor, into);
        both.paid = slots_count(both.slots);
        both.top = slots_highest(both.slots);
    }
    return both;
}

void sieve_offer(Sieve *sieve, const Option *a, const Option *b, int32_t paid_node) {
    size_t most_runs = (size_t)a->slots.run_count + (size_t)b->slots.run_count + 1;
    if (!meter_spend(&sieve->meter, 1) ||
        surplus(sieve, a->sheep + b->sheep, a->paid + b->paid) < 0 ||
        !meter_got_memory(&sieve->meter, vector_reserve(&sieve->runs, most_runs))) {
        return;
    }
    Option both = join(sieve, a, b);
    if (both.top > sieve->part.most_slack || surplus_by_tariff(sieve, &both) < 0 ||
        !displace_equals(sieve, &both)) {
        return;
    }
    Candidate *candidate = vector_push(&sieve->candidates);
    if (!meter_got_memory(&sieve->meter, candidate != NULL)) {
        return;
    }
    *candidate = (Candidate){
        .option = both,
        .first_run = (int32_t)(both.slots.runs - (const Run *)sieve->runs.items),
        .older = sieve->newest[both.sheep],
        .other_trail = b->trail,
        .paid_node = paid_node,
    };
    sieve->runs.count = (size_t)candidate->first_run + (size_t)both.slots.run_count;
    sieve->newest[both.sheep] = (int32_t)sieve->candidates.count - 1;
}

/* Candidates with as many sheep have met already, in displace_equals. That leaves those with more,
 * so they are listed most sheep first, and each meets the nearest richer survivors: a rival with
 * far more sheep nearly always asks more too. It also empties `newest` for the next set. */
static void list_survivors(Sieve *sieve) {
    int32_t *survivors = sieve->survivors.items;
    Heap most_first = {.entries = sieve->ranking.items};
    for (int32_t index = 0; index < (int32_t)sieve->candidates.count; index++) {
        int32_t sheep = candidate_at(sieve, index)->option.sheep;
        if (sieve->newest[sheep] == index) {
            heap_push(&most_first, -sheep, sheep);
        }
    }
    int32_t count = 0;
    int32_t fewest_paid = INT32_MAX; /* an option with fewer than all before it needs no rival */
    while (most_first.count > 0) {
        int32_t sheep = heap_pop(&most_first);
        int32_t richer = count;
        for (int32_t index = sieve->newest[sheep];
             index != NONE && meter_spend(&sieve->meter, 1);) {
            const Candidate *candidate = candidate_at(sieve, index);
            bool beaten = false;
            int32_t rivals = candidate->option.paid < fewest_paid ? 0 : min32(richer, RIVALS);
            fewest_paid = min32(fewest_paid, candidate->option.paid);
            for (int32_t i = richer - 1; i >= richer - rivals && !beaten; i--) {
                beaten =
                    asks_no_more(&candidate_at(sieve, survivors[i])->option, &candidate->option);
            }
            survivors[count] = index;
            count += !beaten;
            index = candidate->older;
        }
        sieve->newest[sheep] = NONE;
    }
    sieve->survivors.count = (size_t)count;
}

/* Keeps the options with the best bounds. Skipping fits everywhere, so it always stays. */
static void narrow_to_width(Sieve *sieve) {
    int32_t *survivors = sieve->survivors.items;
    int32_t count = (int32_t)sieve->survivors.count;
    Heap worst_first = {.entries = sieve->ranking.items};
    for (int32_t i = 0; i < count; i++) {
        const Option *option = &candidate_at(sieve, survivors[i])->option;
        int64_t least =
            min64(surplus(sieve, option->sheep, option->paid), surplus_by_tariff(sieve, option));
        int64_t rank = option->sheep == 0 ? INT32_MAX : least / RANK_UNIT;
        heap_push(&worst_first, (int32_t)max64(INT32_MIN, min64(rank, INT32_MAX)), i);
    }
    while (worst_first.count > (size_t)sieve->width) {
        survivors[heap_pop(&worst_first)] = NONE;
    }
    sieve->survivors.count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (survivors[i] != NONE) {
            survivors[sieve->survivors.count++] = survivors[i];
        }
    }
    sieve->narrowed = true;
}

static OptionSet *allocate_set(Sieve *sieve, size_t option_count, size_t run_count) {
    size_t bytes = sizeof(OptionSet) + option_count * sizeof(Option) + run_count * sizeof(Run);
    int32_t size_class = 0;
    while (((size_t)1 << size_class) < bytes) {
        size_class++;
    }
    OptionSet *set = sieve->unused[size_class];
    if (set != NULL) {
        sieve->unused[size_class] = set->next_unused;
    } else {
        set = arena_take(&sieve->arena, 1, (size_t)1 << size_class);
    }
    if (meter_got_memory(&sieve->meter, set != NULL)) {
        *set = (OptionSet){.size_class = size_class, .count = (int32_t)option_count};
    }
    return set;
}

static OptionSet *store_survivors(Sieve *sieve) {
    const int32_t *survivors = sieve->survivors.items;
    size_t count = sieve->survivors.count;
    size_t run_count = 0;
    for (size_t i = 0; i < count; i++) {
        run_count += (size_t)candidate_at(sieve, survivors[i])->option.slots.run_count;
    }
    OptionSet *set = allocate_set(sieve, count, run_count);
    if (set == NULL || !meter_got_memory(&sieve->meter, trails_reserve(&sieve->trails, count))) {
        return NULL;
    }
    Run *runs = (Run *)(set->options + count);
    for (size_t i = 0; i < count; i++) {
        const Candidate *candidate = candidate_at(sieve, survivors[i]);
        Option *option = &set->options[i];
        *option = candidate->option;
        assert(option->paid == slots_count(option->slots)); /* no two payments share a slot */
        option->slots.runs =
            memcpy(runs, option->slots.runs, (size_t)option->slots.run_count * sizeof *runs);
        runs += option->slots.run_count;
        option->trail =
            candidate->paid_node == NONE
                ? trails_join(&sieve->trails, option->trail, candidate->other_trail)
                : trails_pay(&sieve->trails, option->trail, candidate->paid_node, option->top);
    }
    return set;
}

OptionSet *sieve_finish(Sieve *sieve) {
    size_t offered = sieve->candidates.count;
    if (offered == 0 || !meter_spend(&sieve->meter, 1) ||
        !meter_got_memory(&sieve->meter, vector_reserve(&sieve->survivors, offered) &&
                                             vector_reserve(&sieve->ranking, offered))) {
        return NULL;
    }
    list_survivors(sieve);
    if (sieve->survivors.count > (size_t)sieve->width) {
        narrow_to_width(sieve);
    }
    return meter_spend(&sieve->meter, 1) ? store_survivors(sieve) : NULL;
}

void sieve_recycle(Sieve *sieve, OptionSet *set) {
    if (set != NULL) {
        set->next_unused = sieve->unused[set->size_class];
        sieve->unused[set->size_class] = set;
    }
}
