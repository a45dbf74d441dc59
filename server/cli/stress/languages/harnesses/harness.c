/* The harness for C; languages.h has the contract. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

#undef main

enum {
    CASES = 3,
    ANSWERS = 4
};

/* Each list is a block of its own, so that the checked build sees a step past its end. */
static int *read_numbers(FILE *cases, size_t count) {
    int *numbers = calloc(count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        (void)fscanf(cases, "%d", &numbers[i]); // NOLINT(cert-err34-c)
    }
    return numbers;
}

int main(void) {
    FILE *cases = fdopen(CASES, "r");
    size_t count = 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (solution == NULL) {
        dprintf(ANSWERS, "no solution");
    } else if (fscanf(cases, "%zu", &count) == 1) { // NOLINT(cert-err34-c)
        int *info = read_numbers(cases, count);
        // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): one node has no edges
        int **edges = calloc(count - 1, sizeof *edges);
        for (size_t i = 0; i < count - 1; i++) {
            edges[i] = read_numbers(cases, 2);
        }
        dprintf(ANSWERS, "%d\n", solution(info, count, edges, count - 1, 2));
    }
    return 0;
}
