/* A libFuzzer target for the route that the variable FUZZ_ROUTE names. */

#include "tests/reference/bodies.h"
#include "tests/reference/checker.h"

#include <ctype.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const Route *route;

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    api_init();
    const char *path = getenv("FUZZ_ROUTE");
    route = path != NULL ? route_find(path) : NULL;
    if (route == NULL || !verb_takes_body(route->verb)) {
        fputs("Set FUZZ_ROUTE to a POST route, such as /monkey.\n", stderr);
        exit(2);
    }

    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_call(route, (const char *)data, size);
    return 0;
}

/* Random bytes seldom make a puzzle, so some steps write a fresh one or change only a digit. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    unsigned kind = seed % 16;
    seed /= 16;
    if (kind == 0) {
        Text text = text_create(&BUDGET_UNLIMITED);
        int32_t largest = bodies_largest(route->puzzle);
        bodies_write(route,
                     1 + (int32_t)(seed / 3) % (seed % 3 == 0 ? largest : min32(largest, 14)), seed,
                     &text);
        size = text.chars.count < room ? text.chars.count : room;
        memcpy(data, text.chars.items, size);
        text_release(&text);
        return size;
    }
    for (size_t at = size > 0 ? seed / 10 % size : 0; kind < 8 && at < size; at++) {
        if (isdigit(data[at])) {
            data[at] = (uint8_t)('0' + seed % 10);
            return size;
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
