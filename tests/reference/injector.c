#include "tests/reference/injector.h"

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    FaultInjector *injector = context;
    size_t lent = injector->bytes_lent + new_bytes - old_bytes;
    if (new_bytes > 0) {
        if (injector->allocations_left == 0 ||
            (injector->most_bytes > 0 && lent > injector->most_bytes)) {
            injector->ran_out = true;
            injector->allocations_left = injector->refuses_once ? ENDLESS : 0;
            return NULL;
        }
        injector->allocations_left--;
    }
    injector->bytes_lent = lent;
    injector->peak_bytes = lent > injector->peak_bytes ? lent : injector->peak_bytes;
    return BUDGET_UNLIMITED.resize(NULL, block, old_bytes, new_bytes);
}

static bool should_stop(void *context) {
    FaultInjector *injector = context;
    if (injector->polls_left == 0) {
        injector->ran_out = true;
        return true;
    }
    injector->polls_left--;
    return false;
}

Budget injector_budget(FaultInjector *injector) {
    return (Budget){
        .resize = resize, .should_stop = should_stop, .context = injector, .separate_blocks = true};
}
