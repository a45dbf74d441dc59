#include "server/cli/stress/solution.h"

#include "server/cli/stress/excerpt.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

static const Micros COMMAND_LIMIT = 2 * SECOND;
static const Micros BUILD_LIMIT = 120 * SECOND;
static const Micros LOAD_LIMIT = SECOND; /* a top level that takes longer is left to the cases */

void solution_of_command(Solution *solution, char *const *arguments) {
    *solution = (Solution){.program = {.arguments = (const char *const *)arguments},
                           .limit = COMMAND_LIMIT};
}

void solution_close(Solution *solution) {
    folder_close(&solution->folder);
}

static bool skip_prefix(Span *text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = span_length(*text) >= length && memcmp(text->start, prefix, length) == 0;
    text->start += found ? length : 0;
    return found;
}

void solution_add_errors(const Solution *solution, const Run *run, Text *text) {
    for (Span left = run_errors(run); left.start < left.end;) {
        if (solution->language != NULL && skip_prefix(&left, solution->folder.path)) {
            skip_prefix(&left, "/");
        } else if (solution->language != NULL && skip_prefix(&left, solution->language->copy)) {
            text_add(text, solution->path);
        } else {
            text_add_char(text, *left.start++);
        }
    }
}

static bool has_crlf_after_interpreter(const char *path) {
    char line[256] = "";
    FILE *file = fopen(path, "re");
    bool read = file != NULL && fgets(line, sizeof line, file) != NULL;
    if (file != NULL) {
        fclose(file);
    }
    return read && strncmp(line, "#!", 2) == 0 && strstr(line, "\r\n") != NULL;
}

int solution_explain_no_start(const Solution *solution, int error) {
    const char *name = solution->program.arguments[0];
    const char *advice = "; a script needs its interpreter before it, as in python3 mine.py";
    if (solution->language != NULL) {
        advice = error == EACCES ? "; TMPDIR must name a place where programs may run" : "";
    } else if (error == ENOENT && strchr(name, '/') == NULL && access(name, F_OK) == 0) {
        advice = "; a program in this folder needs ./ before its name, or its interpreter";
    } else if (error == ENOENT && has_crlf_after_interpreter(name)) {
        return complain("cannot start %s: its first line ends in CRLF, as on Windows, so its "
                        "interpreter is not found; save it with LF line ends",
                        name);
    } else if (error == ENOENT && access(name, F_OK) == 0) {
        advice = "; it exists, so what is missing is the interpreter that it names";
    } else if (error == ENOENT) {
        advice = strchr(name, ' ') != NULL ? "; there is no shell, so leave the quotes out" : "";
    }
    return complain("cannot start %s: %s%s", name, strerror(error), advice);
}

static const Language *find_language(const char *path) {
    const char *ending = strrchr(path, '.');
    char known[128] = "";
    for (const Language *language = LANGUAGES; language->copy != NULL; language++) {
        for (const char *const *each = language->endings; *each != NULL; each++) {
            if (ending != NULL && strcasecmp(ending, *each) == 0) {
                return language;
            }
            snprintf(known + strlen(known), sizeof known - strlen(known), " %s", *each);
        }
    }
    complain("%s ends in none of%s; any other program goes after --, as in: -- ruby mine.rb", path,
             known);
    return NULL;
}

static bool copy_sources(Solution *solution, Local *local) {
    Text content = text_create(&local->budget);
    Span source = {0};
    bool copied = local_read_file(local, solution->path, &content) == EXIT_SUCCESS;
    if (copied && same_words(text_span(&content), span_of(""))) {
        copied = !complain("%s is empty; is it saved?", solution->path);
    } else if (copied && !body_text(&local->call, &source)) {
        copied = !local_report_problem(local, solution->path);
    }
    copied = copied && folder_open(&solution->folder) &&
             folder_write(&solution->folder, solution->language->copy, source);
    text_release(&content);
    for (const Asset *file = HARNESSES; copied && file->path != NULL; file++) {
        const char *bytes = (const char *)file->bytes;
        copied = folder_write(&solution->folder, strrchr(file->path, '/') + 1,
                              (Span){bytes, bytes + file->length});
    }
    return copied;
}

static bool went_well(const Run *run) {
    return run->end == RUN_EXITED && run->code == 0;
}

static bool refuse_file(const Solution *solution, Text *errors) {
    complain("%s cannot be tested:", solution->path);
    excerpt_print_errors(NULL, text_span(errors), stderr);
    return false;
}

/* The first attempt's errors are the ones to show, since they are the judge's. */
static bool build(Solution *solution, const char *const *step, Pool *pool, Text *errors) {
    const char *words[MOST_COMMAND_WORDS + 1] = {0};
    size_t count = 0;
    for (; step[count] != NULL; count++) {
        words[count] = step[count];
    }
    Program tool = {words, solution->folder.path, false};
    const Run *run = pool_run(pool, &tool, BUILD_LIMIT);
    if (run->end == RUN_NOT_STARTED) {
        return !complain("%s needs %s, which %s; install it, or use the stress image",
                         solution->path, step[0],
                         run->code == ENOENT ? "is not on PATH" : "cannot be started");
    }
    text_release(errors);
    solution_add_errors(solution, run, errors);
    words[count] = solution->language->retry_flag;
    if (!went_well(run) && words[count] != NULL && pool->interruption == 0) {
        run = pool_run(pool, &tool, BUILD_LIMIT);
    }
    if (solution->language->finds_interpreter && run->output_length > 0) {
        snprintf(solution->interpreter, PATH_MAX, "%.*s", (int)run->output_length, run->output);
        solution->command[0] = solution->interpreter;
    }
    return pool->interruption == 0 && (went_well(run) || refuse_file(solution, errors));
}

static bool load(Solution *solution, Pool *pool, Text *errors) {
    const Run *run = pool_run(pool, &solution->program, LOAD_LIMIT);
    snprintf(solution->passed_over, sizeof solution->passed_over, "%.*s", (int)run->output_length,
             run->output);
    text_release(errors);
    solution_add_errors(solution, run, errors);
    return pool->interruption == 0 &&
           (run->end != RUN_EXITED || run->code == 0 || refuse_file(solution, errors));
}

bool solution_of_file(Solution *solution, const char *path, Local *local, Pool *pool) {
    const Puzzle *puzzle = local->call.route->puzzle;
    const Language *language = find_language(path);
    bool is_function = puzzle->text->calls_function;
    *solution = (Solution){.program = {solution->command, solution->folder.path, is_function},
                           .limit = puzzle->text->time_limit_ms * MILLISECOND,
                           .path = path,
                           .language = language};
    if (language == NULL) {
        return false;
    }
    const Toolchain *tools = is_function ? &language->function : &language->program;
    if (tools->run[0] == NULL) {
        return !complain("the %s judge does not take %s files; a program that reads standard "
                         "input goes after --",
                         puzzle->name, language->endings[0]);
    }
    if (!is_function) {
        solution->limit = solution->limit * language->limit_factor + language->limit_extra;
    }
    memcpy(solution->command, tools->run, sizeof tools->run);
    Text errors = text_create(&local->budget);
    bool ready = copy_sources(solution, local);
    for (int step = 0; ready && step < MOST_BUILD_STEPS && tools->build[step][0] != NULL; step++) {
        ready = build(solution, tools->build[step], pool, &errors);
    }
    ready = ready && (!is_function || load(solution, pool, &errors));
    text_release(&errors);
    return ready;
}
