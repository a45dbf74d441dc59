#include "server/cli/invocation.h"

#include <getopt.h>
#include <stdarg.h>

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} FLAGS[FLAG_KINDS] = {
    [FLAG_MOVES] = {"moves", NULL, "also give the best score after each legal next move"},
    [FLAG_SEED] = {"seed", "N", "which series of cases, from 0 to 2147483647 (default: 1)"},
    [FLAG_COUNT] = {"count", "N", "how many cases (default: 1 for generate, 300 for stress)"},
    [FLAG_SIZE] = {"size", "N", "how many nodes or players (default: it varies)"},
    [FLAG_DIFFICULTY] = {"difficulty", "D",
                         "easy, medium or hard for people; mixed (default) for programs"},
    [FLAG_STRICT] = {"strict", NULL, "refuse a text that is outside the contest's limits"},
    [FLAG_TO] = {"to", "DIR", "write 01.in, 01.out and so on there; no file is replaced"},
    [FLAG_INPUT] = {"input", "PATH", "run the cases of this file, or of each *.in in this folder"},
    [FLAG_TIMEOUT] = {"timeout-ms", "N", "time for one run of your program (default: the judge's)"},
    [FLAG_MEMORY] = {"memory-mb", "N", "memory for one run of your program (default: the judge's)"},
    [FLAG_JSON] = {"json", NULL, "send one puzzle as JSON, in place of the judge's text"},
    [FLAG_SAVE] = {"save", "FILE", "write the smallest failing input there"},
    [FLAG_PLAYGROUND] = {"playground", "URL",
                         "where the report's link points; also PUZZLED_PLAYGROUND"},
    [FLAG_HEALTHCHECK] = {"healthcheck", NULL,
                          "exit with 0 if the service at --host and --port is up"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
    [FLAG_HELP] = {"help", NULL, "print this text"},
};

/* What getopt_long returns. Options lie above every character. */
enum {
    WORD = 1,
    FIRST_FLAG = 256,
    FIRST_SETTING = FIRST_FLAG + FLAG_KINDS,
};

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("puzzled: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    return false;
}

const char *flag_name(Flag flag) {
    return FLAGS[flag].name;
}

static void list_options(struct option *options) {
    for (int i = 0; i < FLAG_KINDS; i++) {
        *options++ =
            (struct option){FLAGS[i].name, FLAGS[i].value != NULL ? required_argument : no_argument,
                            NULL, FIRST_FLAG + i};
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        *options++ = (struct option){setting_name(i),
                                     setting_is_switch(i) ? optional_argument : required_argument,
                                     NULL, FIRST_SETTING + i};
    }
    *options = (struct option){0};
}

static bool take(int option, const char *word, Invocation *invocation) {
    int shown = (int)strcspn(word, "\r\n");
    if (option >= FIRST_SETTING) {
        invocation->settings[option - FIRST_SETTING] = optarg != NULL ? optarg : "on";
    } else if (option >= FIRST_FLAG || option == 'h') {
        invocation->flags[option == 'h' ? FLAG_HELP : option - FIRST_FLAG] =
            optarg != NULL ? optarg : "true";
    } else if (option == WORD && invocation->word_count < MOST_WORDS) {
        invocation->words[invocation->word_count++] = word;
    } else if (option == WORD) {
        return complain("'%.*s' is one word too many; a program to test goes after --", shown,
                        word);
    } else if (option == ':') {
        return complain("%.*s needs a value", shown, word);
    } else {
        return complain("'%.*s' is not a flag; --help lists them", shown, word);
    }
    return true;
}

bool invocation_read(int argc, char **argv, Invocation *invocation) {
    struct option options[FLAG_KINDS + SETTING_COUNT + 1];
    list_options(options);
    *invocation = (Invocation){0};
    /* "-" keeps the words in order, and ":" leaves the complaints to us. */
    for (int at = optind, option = 0;
         (option = getopt_long(argc, argv, "-:h", options, NULL)) != -1; at = optind) {
        if (!take(option, argv[at], invocation)) {
            return false;
        }
    }
    invocation->rest = argv + min32(optind, argc);
    return invocation->word_count > 0 || *invocation->rest == NULL ||
           complain("a command must come before --; --help lists them");
}

bool invocation_has_only(const Invocation *invocation, unsigned allowed, const char *user) {
    for (Flag flag = 0; flag < FLAG_KINDS; flag++) {
        if (invocation->flags[flag] != NULL && (allowed & TAKES(flag)) == 0) {
            return complain("--%s is not a flag of %s; --help lists them", FLAGS[flag].name, user);
        }
    }
    return true;
}

void flags_print_usage(unsigned flags, FILE *out) {
    for (Flag flag = 0; flag < FLAG_KINDS; flag++) {
        const char *value = FLAGS[flag].value;
        if ((flags & TAKES(flag)) != 0) {
            fprintf(out, " [--%s%s%s]", FLAGS[flag].name, value != NULL ? " " : "",
                    value != NULL ? value : "");
        }
    }
}

void flags_print_help(unsigned flags, FILE *out) {
    for (Flag flag = 0; flag < FLAG_KINDS; flag++) {
        if ((flags & TAKES(flag)) != 0) {
            fprintf(out, "  --%-16s %s\n", FLAGS[flag].name, FLAGS[flag].help);
        }
    }
}
