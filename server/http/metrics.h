/* Prometheus metrics. Only the thread that serves connections touches them. */
#pragma once

#include "server/http/record.h"

enum {
    STATUS_COUNT = 11,
    BUCKET_COUNT = 13
};

typedef struct {
    int64_t by_status[STATUS_COUNT];
    int64_t by_bucket[BUCKET_COUNT];
    Micros total_duration;
} RouteMetrics;

typedef struct {
    RouteMetrics routes[MAX_ROUTES + 1]; /* the row after the last route's is for unmatched paths */
} Metrics;

void metrics_count(Metrics *metrics, const Record *record);

void metrics_write_requests(const Metrics *metrics, Text *text);
void metrics_write_one(Text *text, const char *name, const char *type, const char *help,
                       int64_t value);
