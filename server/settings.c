#include "server/settings.h"

#include "server/api/formats/span.h"
#include "server/machine.h"
#include "server/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <strings.h>

typedef enum {
    HOST,
    NUMBER,
    ORIGINS,
    SWITCH
} Kind;

/* In the order in which the table reads best. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
typedef struct {
    const char *flag;
    Kind kind;
    size_t offset;
    const char *preset; /* a value, or one of the two phrases below */
    int64_t least;
    int64_t most;
    bool limits_commands;
    const char *help;
} Setting;

static const char BY_CPUS[] = "the usable CPUs";
static const char BY_MEMORY[] = "512, or less in a small container";

#define IN(field) offsetof(Settings, field)
#define LIMIT(field) offsetof(Settings, limits.field)
enum {
    DAY_MS = 86400000,
    VARIABLE_BYTES = 40
};

// clang-format off
static const Setting TABLE[] = {
    {"--host",            HOST,    IN(host),               "127.0.0.1", 0, 0,         false, "IPv4 or IPv6 address to listen on"},
    {"--port",            NUMBER,  IN(port),               "8080",      0, 65535,     false, "port to listen on; 0 picks a free one"},
    {"--workers",         NUMBER,  LIMIT(workers),         BY_CPUS,     1, 1024,      false, "solver threads"},
    {"--queue",           NUMBER,  LIMIT(queue),           "64",        0, 100000,    false, "requests that may wait for a worker"},
    {"--time-limit-ms",   NUMBER,  LIMIT(time_limit_ms),   "5000",      1, DAY_MS,    true,  "time for one answer, and longest wait for a worker"},
    {"--max-nodes",       NUMBER,  LIMIT(max_nodes),       "100000",    1, 100000000, true,  "most nodes in a puzzle"},
    {"--max-body-bytes",  NUMBER,  LIMIT(max_body_bytes),  "8388608",   1, 1 << 30,   true,  "largest input"},
    {"--max-memory-mb",   NUMBER,  LIMIT(max_memory_mb),   BY_MEMORY,   1, 1 << 20,   true,  "memory for all work together"},
    {"--max-connections", NUMBER,  LIMIT(max_connections), "1000",      1, 1000000,   false, "most open connections"},
    {"--read-timeout-ms", NUMBER,  LIMIT(read_timeout_ms), "10000",     1, DAY_MS,    false, "time for a whole request to arrive"},
    {"--drain-ms",        NUMBER,  IN(drain_ms),           "3000",      0, DAY_MS,    false, "time that a stop waits for idle connections"},
    {"--cors-origin",     ORIGINS, IN(cors_origin),        "*",         0, 0,         false, "web origins that may call, with commas between"},
    {"--quiet",           SWITCH,  IN(quiet),              "off",       0, 0,         false, "write no access log"},
};
// clang-format on
_Static_assert(sizeof TABLE / sizeof *TABLE == SETTING_COUNT, "each setting has one row");

const char *setting_name(int index) {
    return TABLE[index].flag + strlen("--");
}

bool setting_is_switch(int index) {
    return TABLE[index].kind == SWITCH;
}

static bool parse_switch(const char *text, bool *value) {
    static const char *const OFF_THEN_ON[] = {"0", "1", "off", "on", "false", "true", "no", "yes"};
    for (size_t i = 0; i < sizeof OFF_THEN_ON / sizeof *OFF_THEN_ON; i++) {
        if (strcasecmp(text, OFF_THEN_ON[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static bool is_origin(const char *name) {
    const char *host = strstr(name, "://");
    if (host == NULL || host == name || host[3] == '\0') {
        return false;
    }
    for (const char *at = name; *at != '\0'; at++) {
        if (!isgraph((unsigned char)*at) || *at == '*' || (*at == '/' && at >= host + 3)) {
            return false;
        }
    }
    return true;
}

/* A browser leaves the scheme's own port out of the Origin header. */
static void drop_default_port(char *name) {
    char *port = strrchr(name, ':');
    if ((strncasecmp(name, "http:", 5) == 0 && strcmp(port, ":80") == 0) ||
        (strncasecmp(name, "https:", 6) == 0 && strcmp(port, ":443") == 0)) {
        *port = '\0';
    }
}

static bool parse_origins(const char *text, Origins *origins) {
    origins->count = 0;
    if (strcmp(text, "*") == 0) {
        return true;
    }
    for (size_t length = 0; *(text += strspn(text, ", ")) != '\0'; text += length) {
        length = strcspn(text, ", ");
        if (origins->count == MAX_ORIGINS || length >= ORIGIN_BYTES) {
            return false;
        }
        /* An address bar shows a last slash that the Origin header lacks. */
        char *name = origins->names[origins->count++];
        snprintf(name, ORIGIN_BYTES, "%.*s", (int)length - (text[length - 1] == '/'), text);
        drop_default_port(name);
        if (!is_origin(name)) {
            return false;
        }
    }
    return origins->count > 0;
}

static bool parse_value(const Setting *setting, const char *text, Settings *settings) {
    void *field = (char *)settings + setting->offset;
    switch (setting->kind) {
    case HOST:
        *(const char **)field = text;
        return address_parse(text, 0, &settings->address);
    case NUMBER:
        *(int64_t *)field = digits_value(text);
        return *(int64_t *)field >= setting->least && *(int64_t *)field <= setting->most;
    case ORIGINS:
        return parse_origins(text, field);
    case SWITCH:
        break;
    }
    return parse_switch(text, field);
}

static void complain(const Setting *setting, const char *source, const char *text) {
    static const char *const WANTED[] = {
        [HOST] = "an IPv4 or IPv6 address such as 127.0.0.1, 0.0.0.0 or ::",
        [NUMBER] = "a whole number",
        [ORIGINS] = "* or up to 32 origins such as https://example.org, with commas between",
        [SWITCH] = "on or off",
    };
    fprintf(stderr, "puzzled: %s must be %s", source, WANTED[setting->kind]);
    if (setting->kind == NUMBER) {
        fprintf(stderr, " from %" PRId64 " to %" PRId64, setting->least, setting->most);
    }
    fprintf(stderr, ", not '%.*s'\n", (int)strcspn(text, "\r\n"), text);
}

/* An empty variable counts as unset, which is how Compose files pass on a missing one. */
static const char *read_variable(const Setting *setting, char name[VARIABLE_BYTES]) {
    snprintf(name, VARIABLE_BYTES, "PUZZLED_%s", setting->flag + 2);
    for (char *at = name; *at != '\0'; at++) {
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    }
    const char *text = getenv(name);
    if ((text == NULL || *text == '\0') && setting->offset == IN(port)) {
        snprintf(name, VARIABLE_BYTES, "PORT");
        text = getenv(name);
    }
    return text != NULL && *text != '\0' ? text : setting->preset;
}

static bool resolve(const Setting *setting, const char *from_flag, Settings *settings) {
    char variable[VARIABLE_BYTES];
    const char *text = from_flag != NULL ? from_flag : read_variable(setting, variable);
    if (text == BY_CPUS) {
        settings->limits.workers = min64(machine_cpus(), setting->most);
        return true;
    }
    if (text == BY_MEMORY) {
        settings->limits.max_memory_mb = memory_default_mb(machine_megabytes());
        return true;
    }
    bool parsed = parse_value(setting, text, settings);
    if (!parsed) {
        complain(setting, from_flag != NULL ? setting->flag : variable, text);
    }
    return parsed;
}

bool settings_resolve(const char *const from_flags[SETTING_COUNT], bool serving,
                      Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (serving || TABLE[i].limits_commands) {
            if (!resolve(&TABLE[i], from_flags[i], settings)) {
                return false;
            }
        } else if (from_flags[i] != NULL) {
            fprintf(stderr, "puzzled: %s is for the service, not for a command\n", TABLE[i].flag);
            return false;
        }
    }
    return !serving || address_parse(settings->host, (uint16_t)settings->port, &settings->address);
}

int settings_likely_port(void) {
    const Setting *setting = TABLE;
    while (setting->offset != IN(port)) {
        setting++;
    }
    char variable[VARIABLE_BYTES];
    int64_t port = digits_value(read_variable(setting, variable));
    return (int)(port > 0 && port <= setting->most ? port : digits_value(setting->preset));
}

void settings_print_help(bool serving, FILE *out) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (serving || TABLE[i].limits_commands) {
            fprintf(out, "  %-18s %s (default: %s)\n", TABLE[i].flag, TABLE[i].help,
                    TABLE[i].preset);
        }
    }
}
