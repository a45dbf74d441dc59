/* Prometheus metrics. Only the thread that serves connections touches them. */
#pragma once

#include "server/http/record.h"

enum {
    STATUS_COUNT = 11,
    BUCKET_COUNT = 13
};

typedef struct {
    int64_t by_status[STATUS_COUNT];
    int64_t by_code[PROBLEM_CODES];
    int64_t by_bucket[BUCKET_COUNT];
    Micros total_duration;
} RouteMetrics;

typedef struct {
    RouteMetrics routes[MAX_ROUTES + 1]; /* the row after the last route's is for unmatched paths */
} Metrics;

void metrics_count(Metrics *metrics, const Record *record);

/* A counter if its name ends in _total, and otherwise a gauge. The series may have labels. */
typedef struct {
    const char *series;
    const char *help;
    int64_t value;
} Sample;

void metrics_write(const Metrics *metrics, const Sample *samples, size_t count, Text *text);
