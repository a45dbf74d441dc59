/* A trail records which wolves an option pays for. Options share their history, so it is one index
 * into a growing graph. NONE is the trail that pays for nothing. */
#ifndef PUZZLED_SOLVERS_SHEEP_SEARCH_TRAILS_H
#define PUZZLED_SOLVERS_SHEEP_SEARCH_TRAILS_H

#include "solvers/heap.h"
#include "solvers/vector.h"

typedef struct {
    Vector steps;
} Trails;

Trails trails_create(const Budget *budget);
void trails_release(Trails *trails);

/* Makes room for `count` calls of the next two functions. */
MUST_USE bool trails_reserve(Trails *trails, size_t count);
int32_t trails_join(Trails *trails, int32_t a, int32_t b);
int32_t trails_pay(Trails *trails, int32_t trail, int32_t node, int32_t slot);

/* Pushes the trail's nodes so that the highest slot comes first. It spoils the trails. */
void trails_unwind(Trails *trails, int32_t trail, Heap *payments);

#endif
