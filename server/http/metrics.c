#include "server/http/metrics.h"

#include <inttypes.h>

/* The last also stands for any status that is not listed. */
static const unsigned STATUSES[STATUS_COUNT] = {
    200, 204, 400, 404, 405, STATUS_TIMED_OUT, 413, 422, STATUS_BROKEN_OFF, 503, 500};

static const struct {
    Micros most;
    const char *label;
} BUCKETS[BUCKET_COUNT] = {
    {100, "0.0001"}, {500, "0.0005"},  {1000, "0.001"}, {5000, "0.005"}, {10000, "0.01"},
    {50000, "0.05"}, {100000, "0.1"},  {500000, "0.5"}, {1000000, "1"},  {2500000, "2.5"},
    {5000000, "5"},  {10000000, "10"}, {NEVER, "+Inf"},
};

void metrics_count(Metrics *metrics, const Record *record) {
    RouteMetrics *row =
        &metrics->routes[record->route != NULL ? record->route - route_at(0) : route_count()];
    int status = 0;
    while (status < STATUS_COUNT - 1 && STATUSES[status] != record->status) {
        status++;
    }
    int bucket = 0;
    while (record->duration > BUCKETS[bucket].most) {
        bucket++;
    }
    row->by_status[status]++;
    row->by_code[record->code]++;
    row->by_bucket[bucket]++;
    row->total_duration += record->duration;
}

static void write_heading(Text *text, const char *series, const char *type, const char *help) {
    int name = (int)strcspn(series, "{");
    text_add_format(text, "# HELP %.*s %s\n# TYPE %.*s %s\n", name, series, help, name, series,
                    type);
}

/* There are hundreds of series, and the event loop writes them, so these two avoid printf. */
static void begin_series(Text *text, const char *name, int row) {
    text_add(text, name);
    text_add(text, "{route=\"");
    text_add(text, route_label(row < route_count() ? route_at(row) : NULL));
}

static void end_series(Text *text, int64_t value) {
    text_add(text, "\"} ");
    text_add_integer(text, value);
    text_add_char(text, '\n');
}

#define TOTAL "puzzled_requests_total"
#define PROBLEMS "puzzled_problems_total"
#define DURATION "puzzled_request_duration_seconds"

static void write_histogram(Text *text, int row, const RouteMetrics *route) {
    int64_t within = 0;
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        begin_series(text, DURATION "_bucket", row);
        text_add(text, "\",le=\"");
        text_add(text, BUCKETS[bucket].label);
        end_series(text, within += route->by_bucket[bucket]);
    }
    begin_series(text, DURATION "_sum", row);
    text_add_format(text, "\"} %" PRId64 ".%06" PRId64 "\n", route->total_duration / SECOND,
                    route->total_duration % SECOND);
    begin_series(text, DURATION "_count", row);
    end_series(text, within);
}

/* Every series is there from the start, or increase() would miss its first events. */
void metrics_write(const Metrics *metrics, const Sample *samples, size_t count, Text *text) {
    write_heading(text, TOTAL, "counter", "Requests that have ended.");
    for (int row = 0; row <= route_count(); row++) {
        for (int status = 0; status < STATUS_COUNT; status++) {
            begin_series(text, TOTAL, row);
            text_add(text, "\",status=\"");
            text_add_integer(text, STATUSES[status]);
            end_series(text, metrics->routes[row].by_status[status]);
        }
    }
    write_heading(text, PROBLEMS, "counter", "Problem documents that were sent.");
    for (int row = 0; row <= route_count(); row++) {
        for (ProblemCode code = PROBLEM_NONE + 1; code < PROBLEM_CODES; code++) {
            begin_series(text, PROBLEMS, row);
            text_add(text, "\",code=\"");
            text_add(text, problem_name(code));
            end_series(text, metrics->routes[row].by_code[code]);
        }
    }
    write_heading(text, DURATION, "histogram",
                  "Time from the request line to the end of the reply.");
    for (int row = 0; row <= route_count(); row++) {
        write_histogram(text, row, &metrics->routes[row]);
    }
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        const char *type = strstr(sample->series, "_total") != NULL ? "counter" : "gauge";
        write_heading(text, sample->series, type, sample->help);
        text_add_format(text, "%s %" PRId64 "\n", sample->series, sample->value);
    }
}
