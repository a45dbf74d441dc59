#include "server/settings.h"

#include "server/cpus.h"
#include "server/digits.h"
#include "solvers/numbers.h"

#include <ctype.h>
#include <inttypes.h>
#include <stddef.h>
#include <strings.h>

typedef enum {
    HOST,
    NUMBER,
    ORIGINS,
    SWITCH
} Kind;

typedef struct {
    const char *flag;
    Kind kind;
    size_t offset;
    const char *preset; /* NULL: one for each usable CPU */
    int64_t least;
    int64_t most;
    const char *help;
} Setting;

#define IN(field) offsetof(Settings, field)
enum {
    DAY_MS = 86400000,
    VARIABLE_BYTES = 40
};

// clang-format off
static const Setting TABLE[] = {
    {"--host",            HOST,    IN(host),            "127.0.0.1", 0, 0,        "IPv4 or IPv6 address to listen on"},
    {"--port",            NUMBER,  IN(port),            "8080",      0, 65535,    "port to listen on; 0 picks a free one"},
    {"--workers",         NUMBER,  IN(workers),         NULL,        1, 1024,     "solver threads"},
    {"--queue",           NUMBER,  IN(queue),           "64",        0, 100000,   "solves that may wait for a worker"},
    {"--time-limit-ms",   NUMBER,  IN(time_limit_ms),   "5000",      1, DAY_MS,   "time for one request, waiting included"},
    {"--max-nodes",       NUMBER,  IN(max_nodes),       "100000",    1, 100000000, "nodes in a monkey or sheep puzzle"},
    {"--max-body-bytes",  NUMBER,  IN(max_body_bytes),  "8388608",   1, 1 << 30,  "size of a request's body"},
    {"--max-memory-mb",   NUMBER,  IN(max_memory_mb),   "512",       1, 1 << 20,  "memory for all requests together"},
    {"--max-connections", NUMBER,  IN(max_connections), "1000",      1, 1000000,  "open connections"},
    {"--read-timeout-ms", NUMBER,  IN(read_timeout_ms), "10000",     1, DAY_MS,   "time for a whole request to arrive"},
    {"--cors-origin",     ORIGINS, IN(cors_origin),     "*",         0, 0,        "web origins that may call, with commas between"},
    {"--quiet",           SWITCH,  IN(quiet),           "off",       0, 0,        "write no access log"},
};
// clang-format on
enum {
    SETTING_COUNT = sizeof TABLE / sizeof *TABLE
};

static const struct {
    const char *flag;
    Command command;
    const char *help;
} COMMANDS[] = {
    {"--healthcheck", COMMAND_HEALTHCHECK, "exit with 0 if the service at --host and --port is up"},
    {"--version", COMMAND_VERSION, "print the version"},
    {"--help", COMMAND_HELP, "print this text"},
};
enum {
    COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS
};

static int first_line(const char *text) {
    return (int)strcspn(text, "\r\n");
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
    default:
        return parse_switch(text, field);
    }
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
    fprintf(stderr, ", not '%.*s'\n", first_line(text), text);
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
    if (text == NULL) {
        settings->workers = min64(cpus_usable(), setting->most);
        return true;
    }
    bool parsed = parse_value(setting, text, settings);
    if (!parsed) {
        complain(setting, from_flag != NULL ? setting->flag : variable, text);
    }
    return parsed;
}

/* Takes "--flag value", "--flag=value" or a bare switch. Returns the arguments used, 0 on error. */
static int read_flag(char *const *arguments, const char **values, Command *command) {
    const char *word = strcmp(arguments[0], "-h") == 0 ? "--help" : arguments[0];
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(word, COMMANDS[i].flag) == 0) {
            *command = COMMANDS[i].command;
            return 1;
        }
    }
    size_t length = strcspn(word, "=");
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (strlen(TABLE[i].flag) != length || strncmp(word, TABLE[i].flag, length) != 0) {
            continue;
        }
        if (word[length] == '=' || TABLE[i].kind == SWITCH) {
            values[i] = word[length] == '=' ? word + length + 1 : "on";
            return 1;
        }
        values[i] = arguments[1];
        if (values[i] == NULL) {
            fprintf(stderr, "puzzled: %s needs a value\n", word);
            return 0;
        }
        return 2;
    }
    fprintf(stderr, "puzzled: '%.*s' is not a flag; --help lists them\n", first_line(word), word);
    return 0;
}

Command settings_read(char *const *arguments, Settings *settings) {
    const char *values[SETTING_COUNT] = {0};
    Command command = COMMAND_SERVE;
    for (int used = 0; *arguments != NULL; arguments += used) {
        used = read_flag(arguments, values, &command);
        if (used == 0) {
            return COMMAND_INVALID;
        }
    }
    if (command == COMMAND_HELP || command == COMMAND_VERSION) {
        return command;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!resolve(&TABLE[i], values[i], settings)) {
            return COMMAND_INVALID;
        }
    }
    address_parse(settings->host, (uint16_t)settings->port, &settings->address);
    return command;
}

void settings_print_help(FILE *out) {
    fputs("Usage: puzzled [FLAG [VALUE]]...\n"
          "Solves the monkey, mafia and sheep puzzles over HTTP.\n\n",
          out);
    for (int i = 0; i < SETTING_COUNT; i++) {
        fprintf(out, "  %-18s %s (default: %s)\n", TABLE[i].flag, TABLE[i].help,
                TABLE[i].preset != NULL ? TABLE[i].preset : "the usable CPUs");
    }
    fputs("\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fprintf(out, "  %-18s %s\n", COMMANDS[i].flag, COMMANDS[i].help);
    }
    fputs("\nEach setting has a variable, such as PUZZLED_MAX_NODES for --max-nodes.\n"
          "A flag wins over its variable, and PUZZLED_PORT over plain PORT.\n",
          out);
}
