#include "server/http/metrics.h"

#include <inttypes.h>

/* The last also stands for any status that is not listed. */
static const unsigned STATUSES[STATUS_COUNT] = {
    200, 204, 400, 404, 405, STATUS_TIMED_OUT, 413, 422, STATUS_BROKEN_OFF, 503, 500};

static const Micros BUCKET_LIMITS[BUCKET_COUNT] = {
    100, 500, 1000, 5000, 10000, 50000, 100000, 500000, 1000000, 2500000, 5000000, 10000000};

void metrics_count(Metrics *metrics, const Record *record) {
    RouteMetrics *row =
        &metrics->routes[record->route != NULL ? record->route - ROUTES : ROUTE_COUNT];
    int status = 0;
    while (status < STATUS_COUNT - 1 && STATUSES[status] != record->status) {
        status++;
    }
    int bucket = 0;
    while (bucket < BUCKET_COUNT && record->duration > BUCKET_LIMITS[bucket]) {
        bucket++;
    }
    row->by_status[status]++;
    row->by_bucket[bucket]++;
    row->count++;
    row->total_duration += record->duration;
}

static void write_heading(Text *text, const char *name, const char *type, const char *help) {
    text_add_format(text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static const char *label_of_row(int row) {
    return route_label(row < ROUTE_COUNT ? &ROUTES[row] : NULL);
}

static void write_histogram(Text *text, const char *name, const char *route,
                            const RouteMetrics *row) {
    int64_t within = 0;
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        within += row->by_bucket[bucket];
        text_add_format(text, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRId64 "\n", name, route,
                        (double)BUCKET_LIMITS[bucket] / SECOND, within);
    }
    text_add_format(text, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRId64 "\n", name, route,
                    row->count);
    text_add_format(text, "%s_sum{route=\"%s\"} %.6f\n", name, route,
                    (double)row->total_duration / SECOND);
    text_add_format(text, "%s_count{route=\"%s\"} %" PRId64 "\n", name, route, row->count);
}

void metrics_write_requests(const Metrics *metrics, Text *text) {
    static const char TOTAL[] = "puzzled_requests_total";
    static const char DURATION[] = "puzzled_request_duration_seconds";
    write_heading(text, TOTAL, "counter", "Requests that have ended.");
    for (int row = 0; row <= ROUTE_COUNT; row++) {
        for (int status = 0; status < STATUS_COUNT; status++) {
            int64_t count = metrics->routes[row].by_status[status];
            if (count > 0) {
                text_add_format(text, "%s{route=\"%s\",status=\"%u\"} %" PRId64 "\n", TOTAL,
                                label_of_row(row), STATUSES[status], count);
            }
        }
    }
    write_heading(text, DURATION, "histogram",
                  "Time from the request line to the end of the reply.");
    for (int row = 0; row <= ROUTE_COUNT; row++) {
        if (metrics->routes[row].count > 0) {
            write_histogram(text, DURATION, label_of_row(row), &metrics->routes[row]);
        }
    }
}

void metrics_write_gauge(Text *text, const char *name, const char *help, int64_t value) {
    write_heading(text, name, "gauge", help);
    text_add_format(text, "%s %" PRId64 "\n", name, value);
}
