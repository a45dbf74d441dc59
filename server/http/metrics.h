/* Prometheus metrics. Only the thread that serves connections touches them. */
#ifndef PUZZLED_SERVER_HTTP_METRICS_H
#define PUZZLED_SERVER_HTTP_METRICS_H

#include "server/http/record.h"

enum {
    STATUS_COUNT = 11,
    BUCKET_COUNT = 12
};

typedef struct {
    int64_t by_status[STATUS_COUNT];
    int64_t by_bucket[BUCKET_COUNT + 1];
    int64_t count;
    Micros total_duration;
} RouteMetrics;

typedef struct {
    RouteMetrics routes[MAX_ROUTES + 1]; /* row ROUTE_COUNT is for unmatched paths */
} Metrics;

void metrics_count(Metrics *metrics, const Record *record);

void metrics_write_requests(const Metrics *metrics, Text *text);
void metrics_write_gauge(Text *text, const char *name, const char *help, int64_t value);

#endif
