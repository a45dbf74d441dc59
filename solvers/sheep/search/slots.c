#include "solvers/sheep/search/slots.h"

#include "solvers/numbers.h"

static int32_t end_of(SlotRun run) {
    return run.first + run.length;
}

int32_t slots_highest(Slots slots) {
    return slots.run_count == 0 ? 0 : end_of(slots.runs[slots.run_count - 1]) - 1;
}

int32_t slots_count(Slots slots) {
    int32_t count = 0;
    for (int32_t i = 0; i < slots.run_count; i++) {
        count += slots.runs[i].length;
    }
    return count;
}

Slots slots_unite(Slots a, Slots b, SlotRun *into) {
    int32_t count = 0;
    for (int32_t i = 0, j = 0; i < a.run_count || j < b.run_count;) {
        bool from_a = j == b.run_count || (i < a.run_count && a.runs[i].first < b.runs[j].first);
        SlotRun run = from_a ? a.runs[i++] : b.runs[j++];
        if (count > 0 && run.first <= end_of(into[count - 1])) {
            into[count - 1].length += run.length;
        } else {
            into[count++] = run;
        }
    }
    return (Slots){into, count};
}

Slots slots_fill(Slots slots, int32_t first, int32_t end, SlotRun *into) {
    if (end <= first) {
        return slots;
    }
    int32_t i = 0;
    for (; i < slots.run_count && slots.runs[i].first <= end; i++) {
        end = max32(end, end_of(slots.runs[i]));
    }
    int32_t count = 0;
    into[count++] = (SlotRun){first, end - first};
    while (i < slots.run_count) {
        into[count++] = slots.runs[i++];
    }
    return (Slots){into, count};
}

bool slots_fit_under(Slots a, Slots b) {
    /* The excess of `a` is greatest at the foot of one of its runs. */
    int32_t in_a = 0;
    int32_t in_b = 0;
    int32_t j = b.run_count - 1;
    for (int32_t i = a.run_count - 1; i >= 0; i--) {
        int32_t foot = a.runs[i].first;
        in_a += a.runs[i].length;
        for (; j >= 0 && b.runs[j].first >= foot; j--) {
            in_b += b.runs[j].length;
        }
        int32_t straddling = j < 0 ? 0 : max32(0, end_of(b.runs[j]) - foot);
        if (in_a > in_b + straddling) {
            return false;
        }
    }
    return true;
}
