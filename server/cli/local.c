#include "server/cli/local.h"

#include "server/cli/visible.h"

#include <errno.h>
#include <stdlib.h>

enum {
    MOST_GENERATED = 10000
};

static const Wording WORDING = {
    .input = "input",
    .if_empty = "Name a file that holds the puzzle, or pipe it in; docker run needs -i for that.",
    .if_file_name = "To send a file, write its name at the end of the command.",
    .argument = "--",
    .names_commands = true,
};

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    return memory_resize(&((Local *)context)->account, block, old_bytes, new_bytes);
}

static bool should_stop(void *context) {
    Micros deadline = ((Local *)context)->deadline;
    return deadline != NEVER && clock_now() >= deadline;
}

bool local_open(Local *local, const Invocation *invocation, const Route *route) {
    *local = (Local){
        .api = {.limits = &local->settings.limits,
                .wording = &WORDING,
                .most_generated = MOST_GENERATED},
        .account = {.pool = &local->pool, .urgent = true},
        .budget = {.resize = resize, .should_stop = should_stop, .context = local},
        .deadline = NEVER,
    };
    if (!settings_resolve(invocation->settings, false, &local->settings)) {
        return false;
    }
    memory_pool_init(&local->pool, local->settings.limits.max_memory_mb);
    call_open(&local->call, &local->api, &local->budget, &local->account.crowded_out);
    local->call.route = route;
    for (Flag flag = 0; flag < (Flag)ARGUMENT_KINDS; flag++) {
        const char *value = invocation->flags[flag];
        if (value != NULL && !arguments_set(&local->call, flag_name(flag), value)) {
            complain("%s", local->call.problem.detail);
            return false;
        }
    }
    return true;
}

int local_report_problem(const Local *local, const char *source) {
    const Problem *problem = &local->call.problem;
    fputs("puzzled: ", stderr);
    if (problem->line > 0) {
        fprintf(stderr, "%s, line %d, column %d: ", source, problem->line, problem->column);
    }
    print_visibly(span_of(problem->detail), stderr);
    fputs("\n", stderr);
    return problem->code == PROBLEM_SEARCH_LIMIT ? EXIT_UNPROVEN : EXIT_REFUSED;
}

/* Stops at the limit, so that an endless input is refused at once. */
static bool read_input(Call *call, FILE *file, Text *input) {
    char chunk[1 << 14];
    for (size_t length = 0; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        text_add_bytes(input, chunk, length);
        if (!call_allows_body(call, (int64_t)input->chars.count) ||
            (input->failed && !call_out_of_memory(call))) {
            return false;
        }
    }
    return true;
}

bool local_load_file(Local *local, const char *path, Text *content) {
    FILE *file = path == NULL ? stdin : fopen(path, "re");
    bool loaded = file != NULL && read_input(&local->call, file, content) && !ferror(file);
    int error = errno;
    if (file != NULL && path != NULL) {
        fclose(file);
    }
    local->call.body = text_span(content);
    errno = error;
    return loaded;
}

int local_read_file(Local *local, const char *path, Text *content) {
    if (local_load_file(local, path, content)) {
        return EXIT_SUCCESS;
    }
    if (local->call.problem.code != PROBLEM_NONE) {
        return local_report_problem(local, local_source_name(path));
    }
    return WRONG_CALL("cannot read %s: %s", local_source_name(path), strerror(errno));
}

bool local_write_file(const char *path, Span content, bool replace) {
    FILE *file = fopen(path, replace ? "we" : "wxe");
    bool written = file != NULL &&
                   fwrite(content.start, 1, span_length(content), file) == span_length(content);
    written &= file != NULL && fclose(file) == 0;
    return written || complain("cannot write %s: %s", path, strerror(errno));
}
