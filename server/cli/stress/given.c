#include "server/cli/stress/given.h"

#include "server/api/cases.h"
#include "server/cli/stress/excerpt.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The reading of one file. */
typedef struct {
    GivenCases *given;
    int32_t file;
    bool as_json;
    Case *test;
} Reading;

static const char *path_of(const Reading *reading) {
    return reading->given->paths[reading->file];
}

/* JSON is what --save writes beside --json. */
static bool visit_puzzles(Call *call, CaseVisitor *visit, void *context) {
    if (!body_check(call)) {
        return false;
    }
    if (call->route->puzzle->text->has_lists || *span_after_space(call->body).start != '{') {
        return cases_visit(call, visit, context);
    }
    void *instance = instance_from_json(call);
    return instance != NULL && visit(call, instance, context);
}

static void note_past_limits(Reading *reading, const char *detail) {
    Text *note = &reading->given->past_limits;
    if (note->chars.count == 0) {
        text_add_format(note, "%s is past the contest's limits: %s\n", path_of(reading), detail);
    }
}

/* A judge that sends several puzzles at once gets the file whole, however many it holds. */
static bool add_puzzle(Call *call, void *instance, void *context) {
    Reading *reading = context;
    const JudgeText *judge = call->route->puzzle->text;
    int32_t most_puzzles = reading->as_json ? 1 : judge->most_cases;
    if (!judge->check_contest(call, instance)) {
        note_past_limits(reading, call->problem.detail);
        call->problem = (Problem){0};
    }
    if (reading->test == NULL || most_puzzles == 1) {
        reading->test = case_create(call, 0);
        if (!suite_add(&reading->given->suite, reading->test)) {
            return false;
        }
        reading->test->number = reading->file;
        reading->test->work = LIGHT_WORK; /* unknown, so neither tiny nor heavy */
    }
    if (reading->test->count == most_puzzles) {
        note_past_limits(reading, "It has too many cases.");
    }
    return instance_solve(call, instance) && case_add_instance(reading->test, instance);
}

/* `ours` has a line feed after each line. The file may have any line end, and none at its end. */
static bool has_same_layout(Span file, Span ours) {
    for (; ours.start < ours.end; ours.start++) {
        bool matches = false;
        if (*ours.start == '\n') {
            matches = span_skip_prefix(&file, "\r\n") || span_skip_prefix(&file, "\n") ||
                      span_skip_prefix(&file, "\r") || file.start == file.end;
        } else if (file.start < file.end) {
            matches = *file.start++ == *ours.start;
        }
        if (!matches) {
            return false;
        }
    }
    return file.start == file.end;
}

static void note_layout(const Reading *reading, CaseRange own, Span content) {
    Text *note = &reading->given->other_layout;
    Text sent = text_create(reading->test->call->arena.budget);
    for (int32_t i = 0; i < own.count; i++) {
        case_write(own.cases[i], reading->as_json, &sent);
    }
    if (note->chars.count == 0 && !has_same_layout(content, text_span(&sent))) {
        text_add_format(note, "The program got %s, which is not the layout of %s.\n",
                        reading->as_json ? "JSON on one line" : "the judge's layout",
                        path_of(reading));
    }
    text_release(&sent);
}

/* False, with no problem left in the call, if the file is no text within the limits. */
static bool read_quietly(const char *path, Local *local, Text *content) {
    bool is_text = local_load_file(local, path, content) && body_check(&local->call);
    local->call.problem = (Problem){0};
    return is_text;
}

static void note_wrong_output(const Reading *reading, CaseRange own, Local *local) {
    const char *input = path_of(reading);
    if (fnmatch("*.in", input, FNM_CASEFOLD) != 0) {
        return;
    }
    int stem = (int)(strlen(input) - strlen("in"));
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s%s", stem, input, input[stem] == 'I' ? "OUT" : "out");
    Text optimum = text_create(&local->budget);
    Text content = text_create(&local->budget);
    for (int32_t i = 0; i < own.count; i++) {
        text_add_span(&optimum, text_span(&own.cases[i]->expected));
    }
    Text *notes = &reading->given->wrong_outputs;
    if (read_quietly(path, local, &content)) {
        if (!same_words(text_span(&optimum), local->call.body)) {
            text_add_format(notes, "%s differs from the optimum, so it was not used.\n", path);
        }
    } else if (access(path, F_OK) == 0) {
        text_add_format(notes, "%s holds no answer as UTF-8 text, so it was not used.\n", path);
    }
    text_release(&optimum);
    text_release(&content);
}

static bool read_file(Reading *reading, Local *local) {
    const char *path = path_of(reading);
    int32_t first = suite_cases(&reading->given->suite).count;
    Text content = text_create(&local->budget);
    bool read = local_read_file(local, path, &content) == EXIT_SUCCESS;
    local->deadline = clock_now() + local->call.arguments.time_limit_ms * MILLISECOND;
    if (read && !visit_puzzles(&local->call, add_puzzle, reading)) {
        complain("the cases in %s cannot be used", path);
        local_report_problem(local, path);
        read = false;
    } else if (read && reading->test == NULL) {
        read = complain("%s holds no case", path);
    } else if (read && reading->test->expected.chars.count >= MOST_OUTPUT_BYTES / 2) {
        read = complain("the answers to %s are too long to judge", path);
    } else if (read) {
        CaseRange own = range_from(suite_cases(&reading->given->suite), first);
        note_layout(reading, own, local->call.body);
        note_wrong_output(reading, own, local);
    }
    local->deadline = NEVER;
    text_release(&content);
    return read;
}

static int is_input(const struct dirent *entry) {
    return fnmatch("*.in", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

static bool list_files(GivenCases *given, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_input, versionsort);
    if (count < 0 && errno != ENOTDIR) {
        return complain("cannot read %s: %s", path, strerror(errno));
    }
    given->is_folder = count >= 0;
    given->paths = calloc((size_t)max32(count, 1), sizeof *given->paths);
    bool listed = given->paths != NULL;
    const char *slash = *path != '\0' && path[strlen(path) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        if (listed && asprintf(&given->paths[i], "%s%s%s", path, slash, entries[i]->d_name) > 0) {
            given->file_count++;
        } else {
            listed = false;
        }
        free(entries[i]);
    }
    free(entries);
    if (listed && !given->is_folder) {
        given->file_count = 1;
        given->paths[0] = strdup(path);
        listed = given->paths[0] != NULL;
    }
    if (!listed) {
        return complain("out of memory");
    }
    return count != 0 || complain("%s has no file whose name ends in .in", path);
}

bool given_open(GivenCases *given, const char *path, bool as_json, Local *local) {
    Text empty = text_create(&local->budget);
    *given = (GivenCases){.suite = suite_create(&local->call),
                          .past_limits = empty,
                          .other_layout = empty,
                          .wrong_outputs = empty};
    bool read = list_files(given, path);
    for (int32_t file = 0; read && file < given->file_count; file++) {
        read = read_file(&(Reading){given, file, as_json, NULL}, local);
    }
    return read;
}

void given_close(GivenCases *given) {
    suite_clear(&given->suite);
    for (int32_t file = 0; file < given->file_count; file++) {
        free(given->paths[file]);
    }
    free(given->paths);
    text_release(&given->past_limits);
    text_release(&given->other_layout);
    text_release(&given->wrong_outputs);
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || (unsigned char)byte > SCHAR_MAX;
}

/* Lists are also read from amid other words, but a source file with a sample in it is no case. */
static bool has_only_words_of(Span text, Span json) {
    while (text.start < text.end) {
        size_t length = 0;
        while (length < span_length(text) && is_letter(text.start[length])) {
            length++;
        }
        if (length > 0 && memmem(json.start, span_length(json), text.start, length) == NULL) {
            return false;
        }
        text.start += length > 0 ? length : 1;
    }
    return true;
}

static bool write_json(Call *call, void *instance, void *json) {
    instance_write_puzzle(call, instance, &(Writer){.text = json}, NULL);
    return true;
}

bool given_may_replace(const char *path, Local *local) {
    struct stat state;
    if (stat(path, &state) != 0 || S_ISCHR(state.st_mode) || S_ISFIFO(state.st_mode)) {
        return true;
    }
    if (!S_ISREG(state.st_mode)) {
        return false;
    }
    Text content = text_create(&local->budget);
    Text json = text_create(&local->budget);
    bool is_a_case = read_quietly(path, local, &content) &&
                     visit_puzzles(&local->call, write_json, &json) && json.chars.count > 0 &&
                     has_only_words_of(local->call.body, text_span(&json));
    local->call.problem = (Problem){0};
    text_release(&content);
    text_release(&json);
    return is_a_case || state.st_size == 0;
}
