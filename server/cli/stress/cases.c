#include "server/cli/stress/cases.h"

#include "server/api/cases.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>

enum {
    LEAST_PORTION = 48,
    TINY_SHARE = 6, /* at most one puzzle in this many */
};

bool list_add(CaseList *list, Case *test) {
    Case **place = test != NULL ? vector_push(list) : NULL;
    if (place != NULL) {
        *place = test;
    } else if (test != NULL) {
        call_out_of_memory(test->call);
        case_destroy(test);
    }
    return place != NULL;
}

void list_clear(CaseList *list) {
    for (int32_t i = 0; i < list_count(list); i++) {
        case_destroy(list_cases(list)[i]);
    }
    vector_release(list);
}

static int by_work(const void *first, const void *second) {
    const Case *a = *(Case *const *)first;
    const Case *b = *(Case *const *)second;
    int64_t longer = (int64_t)a->input.chars.count - (int64_t)b->input.chars.count;
    int64_t lead = a->work != b->work ? a->work - b->work
                   : longer != 0      ? longer
                                      : a->number - b->number;
    return (lead > 0) - (lead < 0);
}

void list_sort(CaseList *list, int32_t first) {
    if (first < list_count(list)) {
        qsort(list_cases(list) + first, list->count - (size_t)first, sizeof(Case *), by_work);
    }
}

/* A case that is being filled. Light and heavy puzzles never share one. */
typedef struct {
    Case *test;
    int32_t room;
} OpenCase;

static bool place(CaseList *list, Supply *supply, OpenCase open[2], const void *specimen) {
    const Puzzle *puzzle = supply->series.call->route->puzzle;
    open += puzzle->generator->measure(specimen).work > LIGHT_WORK;
    if (open->test == NULL || open->test->count == open->room) {
        open->room = min32(supply->most_puzzles, cases_in_file(puzzle, list_count(list)));
        open->test = case_create(supply->series.call, open->room);
        if (!list_add(list, open->test)) {
            return false;
        }
    }
    open->test->number = ++supply->made;
    return case_add_specimen(open->test, specimen);
}

bool list_generate(CaseList *list, Supply *supply) {
    Call *call = supply->series.call;
    const Generator *generator = call->route->puzzle->generator;
    int32_t first = list_count(list);
    OpenCase open[2] = {{0}};
    void *specimen = supply->series.specimen;
    bool made = specimen != NULL || call_out_of_memory(call);
    while (made && first == 0 && generator->enumerate != NULL &&
           supply->made < supply->wanted / TINY_SHARE &&
           generator->enumerate(supply->made, specimen)) {
        made = place(list, supply, open, specimen);
    }
    int32_t portion = list_count(list) > first ? 0 : max32(LEAST_PORTION, supply->made / 2);
    for (int32_t end = min32(supply->made + portion, supply->wanted); made && supply->made < end;) {
        made = series_next(&supply->series) != NULL && place(list, supply, open, specimen);
    }
    list_sort(list, first);
    return made && list_count(list) > first;
}

/* The reading of one given file. */
typedef struct {
    GivenCases *given;
    int32_t file;
    int32_t most_puzzles;
    Case *test;
} Reading;

static void note_past_limits(Reading *reading, const char *detail) {
    GivenCases *given = reading->given;
    if (*given->past_limits == '\0') {
        snprintf(given->past_limits, sizeof given->past_limits,
                 "%s is past the contest's limits: %s", given->paths[reading->file], detail);
    }
}

/* A judge that sends several puzzles at once gets the file whole, however many it holds. */
static bool add_given(Call *call, void *instance, void *context) {
    Reading *reading = context;
    if (!call->route->puzzle->text->check_contest(call, instance)) {
        note_past_limits(reading, call->problem.detail);
        call->problem = (Problem){0};
    }
    if (reading->test == NULL || reading->most_puzzles == 1) {
        if (!list_add(&reading->given->cases, reading->test = case_create(call, 0))) {
            return false;
        }
        reading->test->number = reading->file;
        reading->test->work = LIGHT_WORK; /* unknown, so neither tiny nor heavy */
    }
    if (reading->test->count == reading->most_puzzles) {
        note_past_limits(reading, "It has too many cases.");
    }
    return instance_solve(call, instance) && case_add_instance(reading->test, instance);
}

/* JSON is what --save writes beside --json. */
static bool read_puzzles(Call *call, Reading *reading) {
    if (!body_check(call)) {
        return false;
    }
    if (call->route->puzzle->text->has_lists || *span_after_space(call->body).start != '{') {
        return cases_visit(call, add_given, reading);
    }
    void *instance = instance_from_json(call);
    return instance != NULL && add_given(call, instance, reading);
}

static bool read_file(Reading reading, Local *local) {
    const char *path = reading.given->paths[reading.file];
    Text content = text_create(&local->budget);
    bool read = local_read_file(local, path, &content) == EXIT_SUCCESS;
    local->deadline = clock_now() + local->call.arguments.time_limit_ms * MILLISECOND;
    if (read && !read_puzzles(&local->call, &reading)) {
        complain("the cases in %s cannot be used", path);
        local_report_problem(local, path);
        read = false;
    }
    local->deadline = NEVER;
    text_release(&content);
    if (!read || reading.test == NULL) {
        return read && complain("%s holds no case", path);
    }
    return reading.test->expected.chars.count < MOST_OUTPUT_BYTES / 2 ||
           complain("the answers to %s are too long to judge", path);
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
        listed =
            listed && asprintf(&given->paths[i], "%s%s%s", path, slash, entries[i]->d_name) > 0;
        given->file_count += listed;
        free(entries[i]);
    }
    free(entries);
    if (listed && !given->is_folder) {
        listed = (given->paths[given->file_count++] = strdup(path)) != NULL;
    }
    return (listed || complain("out of memory")) &&
           (count != 0 || complain("%s has no file whose name ends in .in", path));
}

bool given_open(GivenCases *given, const char *path, int32_t most_puzzles, Local *local) {
    *given = (GivenCases){.cases = list_create(&local->call)};
    bool read = list_files(given, path);
    for (int32_t file = 0; read && file < given->file_count; file++) {
        read = read_file((Reading){given, file, most_puzzles, NULL}, local);
    }
    return read;
}

void given_close(GivenCases *given) {
    list_clear(&given->cases);
    for (int32_t file = 0; file < given->file_count; file++) {
        free(given->paths[file]);
    }
    free(given->paths);
}
