/* The settings, from flags, variables and defaults. */
#ifndef PUZZLED_SERVER_SETTINGS_H
#define PUZZLED_SERVER_SETTINGS_H

#include "server/address.h"

#include <stdint.h>
#include <stdio.h>

enum {
    MAX_ORIGINS = 32,
    ORIGIN_BYTES = 280
};

typedef struct {
    int count; /* 0 allows every origin */
    char names[MAX_ORIGINS][ORIGIN_BYTES];
} Origins;

typedef struct {
    const char *host;
    int64_t port;
    int64_t workers;
    int64_t queue;
    int64_t time_limit_ms;
    int64_t max_nodes;
    int64_t max_body_bytes;
    int64_t max_memory_mb;
    int64_t max_connections;
    int64_t read_timeout_ms;
    Origins cors_origin;
    bool quiet;
    Address address; /* `host` and `port` together */
} Settings;

typedef enum {
    COMMAND_SERVE,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_HEALTHCHECK,
    COMMAND_INVALID, /* one line on stderr has said why */
} Command;

/* `arguments` ends with NULL and does not hold the program's name. */
Command settings_read(char *const *arguments, Settings *settings);

void settings_print_help(FILE *out);

#endif
