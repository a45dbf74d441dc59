/* What a call may use. */
#pragma once

#include <stdint.h>

/* The settings that GET /limits reports. The front end enforces the last four. */
typedef struct {
    int64_t max_nodes;
    int64_t max_body_bytes;
    int64_t time_limit_ms;
    int64_t max_memory_mb;
    int64_t max_connections;
    int64_t read_timeout_ms;
    int64_t workers;
    int64_t queue;
} Limits;

/* Nodes times shots in a replay of a hunt, which bounds the size of its reply. */
enum {
    MAX_REPLAY_POSITIONS = 1000000
};

/* A small call runs on the event loop, and a quick one needs no free worker. Work is in the units
 * of budget_spend. */
enum {
    SMALL_CALL_WORK = 250000,
    QUICK_CALL_WORK = 100000000,
    SMALL_REPLY_BYTES = 32 << 10, /* it may wait for its client in the memory reserve */
};
