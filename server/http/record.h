/* What the log and the metrics learn of a request. It holds no text that a client chose. */
#pragma once

#include "server/api/routes.h"
#include "server/clock.h"

/* For requests that ended without their whole reply. Neither is ever sent. */
enum {
    STATUS_TIMED_OUT = 408,
    STATUS_BROKEN_OFF = 499
};

typedef struct {
    const char *method;
    const Route *route; /* NULL if none matched */
    unsigned status;
    ProblemCode code;   /* of the problem that was sent, if any */
    const char *reason; /* likewise, or NULL */
    Micros duration;
    int64_t request_bytes;
    int64_t reply_bytes;
} Record;

static inline const char *route_label(const Route *route) {
    return route != NULL ? route->path : "unmatched";
}
