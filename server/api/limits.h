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

/* A small call covers the contests' sizes, and takes so little time and memory, its reply included,
 * that it needs no worker. Each puzzle's is_small has the rest of the test. */
enum {
    SMALL_BODY_BYTES = 24 << 10,
    SMALL_JSON_VALUES = 1024,
    SMALL_GRAPH_NODES = 64,
    SMALL_REPLAY_TURNS = 64,
};
