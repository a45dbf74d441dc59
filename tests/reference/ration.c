#include "tests/reference/ration.h"

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    Ration *ration = context;
    size_t lent = ration->bytes_lent + new_bytes - old_bytes;
    if (new_bytes > 0) {
        if (ration->allocations_left == 0 ||
            (ration->most_bytes > 0 && lent > ration->most_bytes)) {
            ration->ran_out = true;
            ration->allocations_left = ration->refuses_once ? ENDLESS : 0;
            return NULL;
        }
        ration->allocations_left--;
    }
    ration->bytes_lent = lent;
    ration->peak_bytes = lent > ration->peak_bytes ? lent : ration->peak_bytes;
    return BUDGET_UNLIMITED.resize(NULL, block, old_bytes, new_bytes);
}

static bool should_stop(void *context) {
    Ration *ration = context;
    if (ration->polls_left == 0) {
        ration->ran_out = true;
        return true;
    }
    ration->polls_left--;
    return false;
}

Budget ration_budget(Ration *ration) {
    return (Budget){
        .resize = resize, .should_stop = should_stop, .context = ration, .separate_blocks = true};
}
