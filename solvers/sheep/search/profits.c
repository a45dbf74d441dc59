#include "solvers/sheep/search/profits.h"

enum {
    WORK_OF_A_WOLF = 24
};

/* Far below any true value, and far from overflow. */
static const int64_t IMPOSSIBLE = INT64_MIN / 4;
/* What a forced wolf adds where it cannot be entered. To allow that at all only weakens the bound.
 */
static const int64_t FORCED_IN_VAIN = -(INT64_C(1) << 44);

static int32_t length_of(const BySlack *table) {
    return table->last - table->first + 1;
}

/* More slack than a table's last is of no use to its subtree. */
static void find_ranges(const Pack *pack, BySlack *tables) {
    for (int32_t index = 0; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        tables[index] = (BySlack){.first = wolf->least_slack - 1,
                                  .last = wolf_can_be_free(wolf) ? wolf->need : wolf->least_slack};
    }
    for (int32_t index = pack->count - 1; index > 0; index--) {
        const Wolf *wolf = &pack->wolves[index];
        int32_t *last = &tables[wolf->parent].last;
        *last = max32(*last, tables[index].last + wolf_least_loss(&pack->wolves[wolf->parent]));
    }
}

/* A wolf's table is gone over once for itself and once for each child. */
static int64_t count_entries(const Pack *pack, const BySlack *tables, int32_t longest) {
    int64_t entries = 0;
    for (int32_t index = 1; index < pack->count; index++) {
        entries += min32(longest, length_of(&tables[index]));
        entries += min32(longest, length_of(&tables[pack->wolves[index].parent]));
    }
    return entries;
}

bool profits_open(Profits *profits, const Pack *pack, int64_t most_entries, Arena *arena) {
    BySlack *inside = ARENA_NEW(arena, BySlack, pack->count);
    *profits = (Profits){.pack = pack,
                         .prices_below = ARENA_ZEROED(arena, int64_t, pack->slack + 2),
                         .inside = inside,
                         .outside = ARENA_NEW(arena, BySlack, pack->count),
                         .entry_slack = ARENA_NEW(arena, int32_t, pack->count)};
    if (profits->prices_below == NULL || inside == NULL || profits->outside == NULL ||
        profits->entry_slack == NULL) {
        return false;
    }
    find_ranges(pack, inside);
    int32_t longest = pack->slack + 1;
    while (longest > 2 && count_entries(pack, inside, longest) > most_entries) {
        longest -= 1 + longest / 4;
    }
    longest = max32(longest, 2);
    profits->sweep_work =
        count_entries(pack, inside, longest) + (int64_t)WORK_OF_A_WOLF * pack->count;
    int64_t entries = 0;
    for (int32_t index = 0; index < pack->count; index++) {
        inside[index].last = min32(inside[index].last, inside[index].first + longest - 1);
        entries += length_of(&inside[index]);
    }
    int64_t *values = ARENA_NEW(arena, int64_t, 2 * entries + 3 * (int64_t)longest);
    if (values == NULL) {
        return false;
    }
    for (int32_t index = 0; index < pack->count; index++) {
        profits->outside[index] = inside[index];
        inside[index].values = values;
        profits->outside[index].values = values + entries;
        values += length_of(&inside[index]);
    }
    profits->if_paid.values = values + entries;
    profits->if_free.values = profits->if_paid.values + longest;
    profits->rest.values = profits->if_free.values + longest;
    return true;
}

/* Adds `sign` times the child's values, which is offered the sum's slack less `loss`. The sum's
 * last entry offers it any slack, which is what makes a table that was cut short a true bound. */
static void add_child_to(BySlack *sum, const BySlack *child, int32_t loss, int64_t sign) {
    int32_t slack = max32(sum->first, min32(sum->last, child->first + loss + 1));
    for (int32_t at = 0; at < slack - sum->first && child->values[0] != 0; at++) {
        sum->values[at] += sign * child->values[0];
    }
    for (; slack < min32(sum->last, child->last + loss); slack++) {
        sum->values[slack - sum->first] += sign * child->values[slack - loss - child->first];
    }
    int64_t most = sign * child->values[child->last - child->first];
    for (; slack <= sum->last; slack++) {
        sum->values[slack - sum->first] += most;
    }
}

static void add_child(Profits *profits, int32_t child, int64_t sign) {
    const Wolf *wolf = profits->entered;
    if (wolf->payments > 0 && profits->pack->wolves[child].branch == BELOW_WOLF) {
        add_child_to(&profits->if_paid, &profits->inside[child], wolf->payments, sign);
    }
    if (wolf_can_be_free(wolf)) {
        add_child_to(&profits->if_free, &profits->inside[child], 0, sign);
    }
}

/* The least slack in its table with which the wolf counts as free. */
static int32_t free_from(const Wolf *wolf, const BySlack *table) {
    return wolf_can_be_free(wolf) ? min32(wolf->need, table->last) : INT32_MAX;
}

/* Sets if_paid and if_free to what the wolf and its children add. */
static void value_entries(Profits *profits, int32_t index) {
    const Wolf *wolves = profits->pack->wolves;
    const Wolf *wolf = &wolves[index];
    const BySlack *range = &profits->inside[index];
    const int64_t *below = profits->prices_below;
    int32_t first_free = free_from(wolf, range);
    profits->entered = wolf;
    profits->if_paid.first = profits->if_free.first = range->first;
    profits->if_paid.last = profits->if_free.last = range->last;
    for (int32_t slack = range->first; slack <= range->last; slack++) {
        bool can_pay = wolf->payments > 0 && slack > range->first;
        profits->if_paid.values[slack - range->first] =
            can_pay ? below[slack + 1 - wolf->payments] - below[slack + 1] : IMPOSSIBLE;
        profits->if_free.values[slack - range->first] =
            slack >= first_free ? (int64_t)wolf->sheep * ONE_SHEEP : IMPOSSIBLE;
    }
    for (Branch branch = BELOW_WOLF; branch <= BELOW_SHEEP; branch++) {
        for (int32_t child = wolf->first_child[branch]; child != NONE;
             child = wolves[child].next_sibling) {
            add_child(profits, child, 1);
        }
    }
}

static int64_t refund_of(const Profits *profits) {
    return profits->prices_below[profits->pack->slack + 1];
}

int64_t profits_sweep_up(Profits *profits) {
    for (int32_t index = profits->pack->count - 1; index >= 0; index--) {
        value_entries(profits, index);
        BySlack *inside = &profits->inside[index];
        int64_t best = profits->pack->wolves[index].is_forced ? FORCED_IN_VAIN : 0;
        for (int32_t at = 0; at < length_of(inside); at++) {
            best = max64(best, max64(profits->if_paid.values[at], profits->if_free.values[at]));
            inside->values[at] = best;
        }
    }
    return refund_of(profits) + by_slack_at(&profits->inside[0], profits->pack->slack);
}

/* What the wolf's parent offers it in the plan so far; NONE if that leaves it closed. */
static int32_t slack_offered(const Profits *profits, const Wolf *wolf) {
    const Wolf *parent = &profits->pack->wolves[wolf->parent];
    const BySlack *table = &profits->inside[wolf->parent];
    int32_t entry = profits->entry_slack[wolf->parent];
    bool is_free = entry >= free_from(parent, table);
    if (entry == NONE || (wolf->branch == BELOW_SHEEP && !is_free)) {
        return NONE;
    }
    if (entry == table->last) {
        return INT32_MAX;
    }
    return is_free ? entry : entry - parent->payments;
}

void profits_trace_plan(const Profits *profits, int32_t *change) {
    const Pack *pack = profits->pack;
    profits->entry_slack[0] = pack->slack;
    for (int32_t index = 1; index < pack->count; index++) {
        const Wolf *wolf = &pack->wolves[index];
        const BySlack *inside = &profits->inside[index];
        int32_t slack = min32(slack_offered(profits, wolf), inside->last);
        int64_t best = by_slack_at(inside, slack);
        profits->entry_slack[index] = NONE;
        if (best == inside->values[0]) {
            continue;
        }
        while (by_slack_at(inside, slack - 1) == best) {
            slack--;
        }
        profits->entry_slack[index] = slack;
        if (slack < free_from(wolf, inside)) {
            change[slack + 1 - wolf->payments]++;
            change[slack + 1]--;
        }
    }
}

int64_t profits_of_option(const Profits *profits, const Option *option) {
    int64_t profit = (int64_t)option->sheep * ONE_SHEEP;
    for (int32_t i = 0; i < option->slots.run_count; i++) {
        SlotRun run = option->slots.runs[i];
        profit -= profits->prices_below[run.first + run.length] - profits->prices_below[run.first];
    }
    return profit;
}

int64_t profits_if_entered(Profits *profits, int32_t wolf) {
    const BySlack *inside = &profits->inside[wolf];
    int64_t best = IMPOSSIBLE;
    profits_enter(profits, wolf);
    for (int32_t at = 1; at < length_of(inside); at++) {
        best = max64(best, max64(profits->if_paid.values[at], profits->if_free.values[at]));
    }
    return best;
}

void profits_enter(Profits *profits, int32_t wolf) {
    value_entries(profits, wolf);
    const BySlack *outside = &profits->outside[wolf];
    for (int32_t at = 0; at < length_of(outside); at++) {
        profits->if_paid.values[at] += outside->values[at];
        profits->if_free.values[at] += outside->values[at];
    }
}

void profits_take_child(Profits *profits, int32_t child) {
    add_child(profits, child, -1);
}

const BySlack *profits_of_rest(Profits *profits, Branch branch) {
    const Wolf *wolf = profits->entered;
    const BySlack *if_free = &profits->if_free;
    BySlack *rest = &profits->rest;
    rest->first = if_free->first - wolf_least_loss(wolf);
    rest->last = if_free->last - wolf_least_loss(wolf);
    int64_t best = IMPOSSIBLE;
    for (int32_t slack = rest->last; slack >= rest->first; slack--) {
        best = max64(best, if_free->values[slack - rest->first]);
        if (branch == BELOW_WOLF) {
            best = max64(best, by_slack_at(&profits->if_paid, slack + wolf->payments));
        }
        rest->values[slack - rest->first] = best;
    }
    return rest;
}

static void find_outside(Profits *profits, int32_t child, Branch branch) {
    BySlack *outside = &profits->outside[child];
    add_child(profits, child, -1);
    const BySlack *rest = profits_of_rest(profits, branch);
    add_child(profits, child, 1);
    outside->values[0] = by_slack_at(rest, 0);
    for (int32_t at = 1; at < length_of(outside); at++) {
        outside->values[at] = by_slack_at(rest, outside->first + at);
    }
}

void profits_sweep_down(Profits *profits) {
    const Pack *pack = profits->pack;
    for (int32_t at = 0; at < length_of(&profits->outside[0]); at++) {
        profits->outside[0].values[at] = refund_of(profits);
    }
    for (int32_t index = 0; index < pack->count; index++) {
        profits_enter(profits, index);
        for (Branch branch = BELOW_WOLF; branch <= BELOW_SHEEP; branch++) {
            for (int32_t child = pack->wolves[index].first_child[branch]; child != NONE;
                 child = pack->wolves[child].next_sibling) {
                find_outside(profits, child, branch);
            }
        }
    }
}
