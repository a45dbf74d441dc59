/* The settings, from flags, variables and defaults. */
#pragma once

#include "server/address.h"
#include "server/api/limits.h"

#include <stdio.h>

enum {
    MAX_ORIGINS = 32,
    ORIGIN_BYTES = 280,
    SETTING_COUNT = 13,
};

typedef struct {
    int count; /* 0 allows every origin */
    char names[MAX_ORIGINS][ORIGIN_BYTES];
} Origins;

typedef struct {
    Limits limits;
    const char *host;
    int64_t port;
    int64_t drain_ms;
    Origins cors_origin;
    bool quiet;
    Address address; /* `host` and `port` together */
} Settings;

/* The flag's name, without its dashes. */
const char *setting_name(int index);

/* Whether the flag alone means "on". */
bool setting_is_switch(int index);

/* `from_flags` has each setting's value, or NULL. Unless `serving`, only the limits that apply to a
 * command are read. On a bad value it says so, in one line on stderr. */
bool settings_resolve(const char *const from_flags[SETTING_COUNT], bool serving,
                      Settings *settings);

/* Where a service that was started with these variables would listen. */
int settings_likely_port(void);

void settings_print_help(bool serving, FILE *out);
