#include "server/cli/commands.h"

#include "server/cli/stress/stress.h"
#include "server/cli/test_set.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const char *summary;
    const Verb *verb; /* it takes the puzzles that offer this */
    unsigned flags;
    const char *operands;
    const char *note; /* lines of its help */
    int (*run)(Local *local, const Invocation *invocation);
} Command;

static int print_reply(Local *local, const char *source) {
    Call *call = &local->call;
    bool answered = call_run(call) && call->problem.code == PROBLEM_NONE;
    if (answered || call->problem.code == PROBLEM_SEARCH_LIMIT) {
        fwrite(call->reply.bytes, 1, call->reply.length, stdout);
    }
    return answered ? EXIT_SUCCESS : local_report_problem(local, source);
}

static int run_on_input(Local *local, const Invocation *invocation) {
    const char *path =
        invocation->word_count == MOST_WORDS ? invocation->words[2] : *invocation->rest;
    if (*invocation->rest != NULL && (path != *invocation->rest || invocation->rest[1] != NULL)) {
        return WRONG_CALL("%s reads one file", invocation->words[0]);
    }
    path = path != NULL && strcmp(path, "-") != 0 ? path : NULL;
    Text input = text_create(&local->budget);
    int status = local_read_file(local, path, &input);
    if (status == EXIT_SUCCESS) {
        local->deadline = clock_now() + local->call.arguments.time_limit_ms * MILLISECOND;
        status = print_reply(local, local_source_name(path));
    }
    text_release(&input);
    return status;
}

/* Each case takes milliseconds, so the time limit, which is for one puzzle, is not set. */
static int run_generate(Local *local, const Invocation *invocation) {
    if (invocation->word_count == MOST_WORDS || *invocation->rest != NULL) {
        return WRONG_CALL("generate reads no file; --to names a folder to write");
    }
    const char *folder = invocation->flags[FLAG_TO];
    return folder != NULL ? test_set_write(local, folder) : print_reply(local, "");
}

/* False past the last. */
static bool command_at(int index, Command *command) {
    static const Command STRESS = {
        "stress",
        "Judge a program, and look for a small input on which it fails.",
        &GENERATE_VERB,
        STRESS_FLAGS,
        " FILE | -- PROGRAM [ARG]...",
        "FILE is a solution in C, C++, Java, Python or JavaScript, as the judge takes it.\n"
        "PROGRAM reads the judge's text on standard input. It gets 2 s and 2048 MB.\n",
        stress_run};
    if (index > 0 && VERBS[index - 1] == NULL) {
        return false;
    }
    const Verb *verb = VERBS[index];
    if (verb == NULL) {
        *command = STRESS;
    } else if (verb_takes_body(verb)) {
        *command = (Command){verb->name,  verb->summary,
                             verb,        verb->arguments,
                             " [FILE]",   "With no FILE, or with -, it reads standard input.\n",
                             run_on_input};
    } else {
        *command = (Command){verb->name, verb->summary, verb, verb->arguments | TAKES(FLAG_TO), "",
                             "",         run_generate};
    }
    return true;
}

static void print_usage(const Command *command, FILE *out) {
    fprintf(out, "puzzled %s", command->name);
    char joint = ' ';
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        if (route_of(*puzzle, command->verb) != NULL) {
            fprintf(out, "%c%s", joint, (*puzzle)->name);
            joint = '|';
        }
    }
    flags_print_usage(command->flags, out);
    fprintf(out, "%s\n", command->operands);
}

static void print_command_help(const Command *command, FILE *out) {
    fputs("Usage: ", out);
    print_usage(command, out);
    fprintf(out, "%s\n%s\n", command->summary, command->note);
    flags_print_help(command->flags, out);
    if (command->run == stress_run) {
        fputs("\nExit status: 0 if nothing failed, 1 if the program failed, 2 if it could not be "
              "tested.\n",
              out);
        return;
    }
    settings_print_help(false, out);
    fputs("\nExit status: 0 if done, 1 if the input is refused, 2 for a wrong call or file,\n"
          "3 if the answer is not proven within the limits.\n",
          out);
}

void commands_print_help(FILE *out) {
    fputs(
        "Usage: puzzled [FLAG [VALUE]]...          serves the puzzles over HTTP\n"
        "       puzzled COMMAND PUZZLE [FILE]      needs no server; see puzzled COMMAND --help\n\n",
        out);
    Command command;
    for (int i = 0; command_at(i, &command); i++) {
        fprintf(out, "  %-9s %s\n", command.name, command.summary);
    }
    fputs("\n", out);
    settings_print_help(true, out);
    flags_print_help(TAKES(FLAG_HEALTHCHECK) | TAKES(FLAG_VERSION) | TAKES(FLAG_HELP), out);
    fputs("\nEach setting has a variable, such as PUZZLED_MAX_NODES for --max-nodes.\n"
          "A flag overrides its variable, and PUZZLED_PORT overrides PORT.\n",
          out);
}

static const Route *find_route(const Command *command, const Invocation *invocation) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle != NULL; puzzle++) {
        if (invocation->word_count > 1 && strcmp((*puzzle)->name, invocation->words[1]) == 0) {
            return route_of(*puzzle, command->verb);
        }
    }
    return NULL;
}

static int run_command(const Command *command, const Invocation *invocation) {
    static Local local;
    const Route *route = find_route(command, invocation);
    if (route == NULL) {
        fputs("puzzled: name one of these puzzles: ", stderr);
        print_usage(command, stderr);
        return EXIT_WRONG_CALL;
    }
    if (!invocation_has_only(invocation, command->flags, command->name) ||
        !local_open(&local, invocation, route)) {
        return EXIT_WRONG_CALL;
    }
    int status = command->run(&local, invocation);
    call_close(&local.call);
    return fflush(stdout) == 0 && !ferror(stdout)
               ? status
               : WRONG_CALL("cannot write to standard output: %s", strerror(errno));
}

int commands_run(const Invocation *invocation) {
    Command command;
    for (int i = 0; command_at(i, &command); i++) {
        if (strcmp(command.name, invocation->words[0]) != 0) {
            continue;
        }
        if (invocation->flags[FLAG_HELP] == NULL) {
            return run_command(&command, invocation);
        }
        print_command_help(&command, stdout);
        return EXIT_SUCCESS;
    }
    return WRONG_CALL("'%s' is not a command; --help lists them", invocation->words[0]);
}
