#include "solvers/sheep/search/filter.h"

#include <assert.h>
#include <string.h>

enum {
    RIVALS = 64, /* an option meets so many with more sheep; to miss a better one costs only time */
    WORK_OF_A_STEP = 24,
    WORK_OF_A_RIVAL = 3, /* and one more for each run of slots */
    RANK_UNIT = ONE_SHEEP / 1024
};

typedef struct {
    Option option;     /* `slots.runs` is stale once the runs have moved */
    int32_t first_run; /* in filter->runs */
    int32_t older;     /* the next candidate with as many sheep */
    BackStep step;
} Candidate;

const Option OPTION_SKIP = {.back_pointer = NONE};

void filter_open(ParetoFilter *filter, const Pack *pack, const Prices *prices,
                 const Profits *profits, Meter *meter, int32_t target, int32_t width) {
    const Budget *budget = meter->budget;
    *filter = (ParetoFilter){
        .lowest_slot = pack->lowest_slot,
        .prices = prices,
        .profits = profits,
        .target = target,
        .width = width,
        .back_steps = VECTOR_OF(BackStep, budget),
        .candidates = VECTOR_OF(Candidate, budget),
        .runs = VECTOR_OF(SlotRun, budget),
        .survivors = VECTOR_OF(int32_t, budget),
        .ranking = VECTOR_OF(HeapEntry, budget),
        .arena = {.budget = budget},
        .meter = meter,
    };
    filter->newest = ARENA_NEW(&filter->arena, int32_t, pack->sheep + 1);
    if (filter->newest == NULL) {
        filter->meter->status = SOLVE_OUT_OF_MEMORY;
        return;
    }
    for (int32_t sheep = 0; sheep <= pack->sheep; sheep++) {
        filter->newest[sheep] = NONE;
    }
}

void filter_close(ParetoFilter *filter) {
    vector_release(&filter->back_steps);
    vector_release(&filter->candidates);
    vector_release(&filter->runs);
    vector_release(&filter->survivors);
    vector_release(&filter->ranking);
    arena_release(&filter->arena);
}

void filter_begin(ParetoFilter *filter, Part part) {
    filter->part = part;
    filter->candidates.count = filter->runs.count = filter->survivors.count = 0;
}

static Candidate *candidate_at(const ParetoFilter *filter, int32_t index) {
    Candidate *candidate = (Candidate *)filter->candidates.items + index;
    candidate->option.slots.runs = (const SlotRun *)filter->runs.items + candidate->first_run;
    return candidate;
}

/* How far the bound on plans with such an option lies above the target. */
static int64_t surplus(const ParetoFilter *filter, int32_t sheep, int32_t paid) {
    return prices_bound(filter->prices, &filter->part.rest, sheep, paid) -
           (int64_t)filter->target * ONE_SHEEP;
}

/* The same at the prices of the slots. */
static int64_t surplus_by_slot(const ParetoFilter *filter, int64_t profit, int32_t top) {
    if (filter->profits == NULL) {
        return INT64_MAX;
    }
    return profit + by_slack_at(filter->part.rest_by_top, top) -
           (int64_t)filter->target * ONE_SHEEP;
}

static bool asks_no_more(const Option *a, const Option *b) {
    return a->top <= b->top && a->paid <= b->paid && slots_fit_under(a->slots, b->slots);
}

/* Unlinks the candidates with as many sheep that `option` beats. False if one of them beats it. */
static bool displace_equals(ParetoFilter *filter, const Option *option) {
    for (int32_t *link = &filter->newest[option->sheep]; *link != NONE;) {
        Candidate *rival = candidate_at(filter, *link);
        if (!meter_spend(filter->meter, WORK_OF_A_STEP) || asks_no_more(&rival->option, option)) {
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

/* Puts the runs at the end of filter->runs, without counting them yet. */
static Option join(const ParetoFilter *filter, const Option *a, const Option *b) {
    SlotRun *into = (SlotRun *)filter->runs.items + filter->runs.count;
    Option both = {.sheep = a->sheep + b->sheep, .paid = a->paid + b->paid};
    both.slots = slots_unite(a->slots, b->slots, into + 1);
    both.top = max32(max32(a->top, b->top), slots_highest(both.slots));
    if (filter->part.floor > 0) {
        /* Slots that nothing can use any more count as filled, which makes more options alike. */
        both.slots = slots_fill(both.slots, filter->lowest_slot, filter->part.floor, into);
        both.paid = slots_count(both.slots);
        both.top = slots_highest(both.slots);
    }
    return both;
}

void filter_offer(ParetoFilter *filter, const Option *a, const Option *b, int32_t paid_wolf) {
    size_t most_runs = (size_t)a->slots.run_count + (size_t)b->slots.run_count + 1;
    if (!meter_spend(filter->meter, WORK_OF_A_STEP) ||
        surplus_by_slot(filter, a->profit + b->profit, max32(a->top, b->top)) < 0 ||
        surplus(filter, a->sheep + b->sheep, a->paid + b->paid) < 0 ||
        !meter_got_memory(filter->meter, vector_reserve(&filter->runs, most_runs))) {
        return;
    }
    Option both = join(filter, a, b);
    if (both.top > filter->part.most_slack) {
        return;
    }
    both.profit = filter->profits != NULL ? profits_of_option(filter->profits, &both) : 0;
    if (surplus_by_slot(filter, both.profit, both.top) < 0 || !displace_equals(filter, &both)) {
        return;
    }
    Candidate *candidate = vector_push(&filter->candidates);
    if (!meter_got_memory(filter->meter, candidate != NULL)) {
        return;
    }
    *candidate = (Candidate){
        .option = both,
        .first_run = (int32_t)(both.slots.runs - (const SlotRun *)filter->runs.items),
        .older = filter->newest[both.sheep],
        .step = paid_wolf == NONE ? (BackStep){a->back_pointer, 0, b->back_pointer}
                                  : (BackStep){a->back_pointer, both.top, paid_wolf},
    };
    filter->runs.count = (size_t)candidate->first_run + (size_t)both.slots.run_count;
    filter->newest[both.sheep] = (int32_t)filter->candidates.count - 1;
}

/* Candidates with as many sheep have met already, in displace_equals. That leaves those with more,
 * so they are listed most sheep first, and each meets the nearest richer survivors: a rival with
 * far more sheep nearly always asks more too. It also empties `newest` for the next set. */
static void list_survivors(ParetoFilter *filter) {
    int32_t *survivors = filter->survivors.items;
    Heap most_first = {.entries = filter->ranking.items};
    for (int32_t index = 0; index < (int32_t)filter->candidates.count; index++) {
        int32_t sheep = candidate_at(filter, index)->option.sheep;
        if (filter->newest[sheep] == index) {
            heap_push(&most_first, -sheep, sheep);
        }
    }
    int32_t count = 0;
    int32_t fewest_paid = INT32_MAX; /* an option with fewer than all before it needs no rival */
    while (most_first.count > 0) {
        int32_t sheep = heap_pop(&most_first);
        int32_t richer = count;
        for (int32_t index = filter->newest[sheep];
             index != NONE && meter_spend(filter->meter, WORK_OF_A_STEP);) {
            const Candidate *candidate = candidate_at(filter, index);
            bool beaten = false;
            int32_t rivals = candidate->option.paid < fewest_paid ? 0 : min32(richer, RIVALS);
            fewest_paid = min32(fewest_paid, candidate->option.paid);
            int32_t met = 0;
            for (; met < rivals && !beaten; met++) {
                const Candidate *rival = candidate_at(filter, survivors[richer - 1 - met]);
                beaten = asks_no_more(&rival->option, &candidate->option);
            }
            /* The meter's own count shares out the turns, and was tuned without this. */
            int64_t work_of_a_rival = WORK_OF_A_RIVAL + candidate->option.slots.run_count;
            budget_spend(filter->meter->budget, met * work_of_a_rival);
            survivors[count] = index;
            count += !beaten;
            index = candidate->older;
        }
        filter->newest[sheep] = NONE;
    }
    filter->survivors.count = (size_t)count;
}

/* Keeps the options with the best bounds. Skipping fits everywhere, so it always stays. */
static void narrow_to_width(ParetoFilter *filter) {
    int32_t *survivors = filter->survivors.items;
    int32_t count = (int32_t)filter->survivors.count;
    Heap worst_first = {.entries = filter->ranking.items};
    for (int32_t i = 0; i < count; i++) {
        const Option *option = &candidate_at(filter, survivors[i])->option;
        int64_t least = min64(surplus(filter, option->sheep, option->paid),
                              surplus_by_slot(filter, option->profit, option->top));
        int64_t rank = option->sheep == 0 ? INT32_MAX : least / RANK_UNIT;
        heap_push(&worst_first, (int32_t)max64(INT32_MIN, min64(rank, INT32_MAX)), i);
    }
    while (worst_first.count > (size_t)filter->width) {
        survivors[heap_pop(&worst_first)] = NONE;
    }
    filter->survivors.count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (survivors[i] != NONE) {
            survivors[filter->survivors.count++] = survivors[i];
        }
    }
    filter->narrowed = true;
}

static OptionSet *allocate_set(ParetoFilter *filter, size_t option_count, size_t run_count) {
    size_t bytes = sizeof(OptionSet) + option_count * sizeof(Option) + run_count * sizeof(SlotRun);
    int32_t size_class = 0;
    while (((size_t)1 << size_class) < bytes) {
        size_class++;
    }
    OptionSet *set = filter->unused[size_class];
    if (set != NULL) {
        filter->unused[size_class] = set->next_unused;
    } else {
        set = arena_take(&filter->arena, 1, (size_t)1 << size_class);
    }
    if (meter_got_memory(filter->meter, set != NULL)) {
        *set = (OptionSet){.size_class = size_class, .count = (int32_t)option_count};
    }
    return set;
}

static OptionSet *store_survivors(ParetoFilter *filter) {
    const int32_t *survivors = filter->survivors.items;
    size_t count = filter->survivors.count;
    size_t run_count = 0;
    for (size_t i = 0; i < count; i++) {
        run_count += (size_t)candidate_at(filter, survivors[i])->option.slots.run_count;
    }
    OptionSet *set = allocate_set(filter, count, run_count);
    if (set == NULL ||
        !meter_got_memory(filter->meter, vector_reserve(&filter->back_steps, count))) {
        return NULL;
    }
    SlotRun *runs = (SlotRun *)(set->options + count);
    for (size_t i = 0; i < count; i++) {
        const Candidate *candidate = candidate_at(filter, survivors[i]);
        Option *option = &set->options[i];
        *option = candidate->option;
        assert(option->paid == slots_count(option->slots)); /* no two payments share a slot */
        option->slots.runs =
            memcpy(runs, option->slots.runs, (size_t)option->slots.run_count * sizeof *runs);
        runs += option->slots.run_count;
        option->back_pointer = back_pointers_add(&filter->back_steps, candidate->step);
    }
    return set;
}

OptionSet *filter_finish(ParetoFilter *filter) {
    size_t offered = filter->candidates.count;
    if (offered == 0 || !meter_spend(filter->meter, WORK_OF_A_STEP) ||
        !meter_got_memory(filter->meter, vector_reserve(&filter->survivors, offered) &&
                                             vector_reserve(&filter->ranking, offered))) {
        return NULL;
    }
    list_survivors(filter);
    if (filter->survivors.count > (size_t)filter->width) {
        narrow_to_width(filter);
    }
    return meter_spend(filter->meter, WORK_OF_A_STEP) ? store_survivors(filter) : NULL;
}

void filter_recycle(ParetoFilter *filter, OptionSet *set) {
    if (set != NULL) {
        set->next_unused = filter->unused[set->size_class];
        filter->unused[set->size_class] = set;
    }
}
