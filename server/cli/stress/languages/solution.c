#include "server/cli/stress/languages/solution.h"

#include "server/cli/stress/excerpt.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

static const RunLimits COMMAND_LIMITS = {2 * SECOND, 2048};
static const RunLimits BUILD_LIMITS = {120 * SECOND, 4096};
static const Micros LOAD_LIMIT = SECOND; /* a top level that takes longer is left to the cases */

void solution_add_messages(const Solution *solution, Span messages, Text *text) {
    const Language *language = solution->rules.language;
    span_skip_prefix(&messages, TOP_LEVEL_MARK "\n");
    while (messages.start < messages.end) {
        if (span_skip_prefix(&messages, TOP_LEVEL_MARK)) {
            Span before = text_span(text);
            bool starts_a_line = before.start == before.end || before.end[-1] == '\n';
            text_add(text, starts_a_line ? TOP_LEVEL_MARK : "\n" TOP_LEVEL_MARK);
        } else if (language != NULL && span_skip_prefix(&messages, solution->folder.path)) {
            span_skip_prefix(&messages, "/");
        } else if (language != NULL && span_skip_prefix(&messages, language->copy)) {
            text_add(text, solution->path);
        } else {
            text_add_char(text, *messages.start++);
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

bool solution_explain_no_start(const Solution *solution, const Run *run) {
    int error = run->code;
    if (run->failed_step != NULL) {
        return complain("this system does not give us %s: %s", run->failed_step, strerror(error));
    }
    const char *name = solution->program.arguments[0];
    const char *advice = "; a script needs its interpreter before it, as in python3 mine.py";
    if (solution->path != NULL) {
        advice = error == EACCES ? "; TMPDIR must name a place where programs may run" : "";
    } else if (error == ENOENT && strchr(name, '/') == NULL && access(name, F_OK) == 0) {
        advice = "; a program in this folder needs ./ before its name, or its interpreter";
    } else if (error == ENOENT && has_crlf_after_interpreter(name)) {
        return complain("cannot start %s: its first line ends in CRLF, as on Windows, so its "
                        "interpreter is not found; save it with LF line ends",
                        name);
    } else if (error == ENOENT && access(name, F_OK) == 0) {
        advice = "; the file exists, but the interpreter that it names does not";
    } else if (error == ENOENT) {
        advice = strchr(name, ' ') != NULL ? "; there is no shell, so leave the quotes out" : "";
    }
    return complain("cannot start %s: %s%s", name, strerror(error), advice);
}

static const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (const Language *language = LANGUAGES; ending != NULL && language->copy != NULL;
         language++) {
        for (const char *const *each = language->endings; *each != NULL; each++) {
            if (strcasecmp(ending, *each) == 0) {
                return language;
            }
        }
    }
    return NULL;
}

static bool refuse_unknown_language(const char *path, const JudgeText *judge) {
    char known[128] = "";
    for (const Language *language = LANGUAGES; language->copy != NULL; language++) {
        for (const char *const *each = language->endings; *each != NULL; each++) {
            snprintf(known + strlen(known), sizeof known - strlen(known), " %s", *each);
        }
    }
    return complain(
        "%s ends in none of%s. Any other program goes after --, as in: -- ruby mine.rb\n"
        "It needs a small main. From standard input, that reads %s.",
        path, known, judge->form);
}

/* Joins up to three commands, any of which may be NULL. */
static const char *const *expand(const Solution *solution, const char *const parts[3],
                                 CommandLine *line) {
    FILE *letters = fmemopen(line->letters, sizeof line->letters, "w");
    size_t count = 0;
    for (int part = 0; part < 3 && letters != NULL; part++) {
        for (Span left = span_of(parts[part] != NULL ? parts[part] : ""); left.start < left.end;) {
            line->words[count++] = line->letters + ftell(letters);
            for (Span word = word_take(&left); word.start < word.end; word.start++) {
                if (*word.start == '#') {
                    fprintf(letters, "%" PRId64, rules_heap_megabytes(&solution->rules));
                } else if (*word.start == '@') {
                    fputs(solution->folder.path, letters);
                } else {
                    fputc(*word.start, letters);
                }
            }
            fputc('\0', letters);
        }
    }
    line->words[count] = NULL;
    if (letters != NULL) {
        fclose(letters);
    }
    return line->words;
}

static bool refuse_missing_function(const Solution *solution) {
    fprintf(
        stderr,
        "Compile error: %s has no function %s, which the judge calls.\nA program with a main goes "
        "after --. From standard input, it reads %s.\n",
        solution->path, solution->rules.language->signature, solution->rules.judge->form);
    return false;
}

static bool copy_sources(Solution *solution, Local *local) {
    Text content = text_create(&local->budget);
    bool copied = local_read_file(local, solution->path, &content) == EXIT_SUCCESS;
    if (copied && span_is_blank(local->call.body)) {
        copied = complain("%s is empty; is it saved?", solution->path);
    } else if (copied && !body_check(&local->call)) {
        local_report_problem(local, solution->path);
        copied = false;
    } else if (copied && solution->program.is_harness &&
               span_find(local->call.body, "solution") == NULL) {
        copied = refuse_missing_function(solution);
    }
    copied = copied && folder_open(&solution->folder) &&
             folder_write(&solution->folder, solution->rules.language->copy, local->call.body);
    text_release(&content);
    for (const Asset *file = HARNESSES; copied && file->path != NULL; file++) {
        const char *bytes = (const char *)file->bytes;
        copied = folder_write(&solution->folder, strrchr(file->path, '/') + 1,
                              (Span){bytes, bytes + file->length});
    }
    return copied;
}

static void start_tool(Solution *solution, int32_t slot, const char *const parts[3]) {
    CommandLine line;
    Program tool = {.arguments = expand(solution, parts, &line),
                    .variables = solution->variables.words,
                    .folder = solution->folder.path};
    pool_start(solution->pool, slot, &tool, span_of(""), BUILD_LIMITS);
}

static void start_build(Solution *solution, int32_t slot, const char *flags) {
    const char *dialect = solution->rules.language->dialects[solution->dialect];
    start_tool(solution, slot, (const char *[3]){solution->tools->build, dialect, flags});
}

static const Run *await_slot(Solution *solution, int32_t slot) {
    pool_wait(solution->pool, slot, slot);
    return pool_run_of(solution->pool, slot);
}

bool solution_await_checks(Solution *solution) {
    if (solution->checks == CHECKS_BUILDING) {
        if (!run_succeeded(await_slot(solution, SIDE_SLOT)) && solution->pool->interruption == 0) {
            start_build(solution, SIDE_SLOT, solution->rules.language->checks[1]);
        }
        bool built = run_succeeded(await_slot(solution, SIDE_SLOT));
        solution->checks = built ? CHECKS_BUILT : CHECKS_FAILED;
    }
    return solution->checks == CHECKS_BUILT;
}

Span solution_warnings(const Solution *solution) {
    return solution->checks == CHECKS_BUILT ? pool_run_of(solution->pool, SIDE_SLOT)->prints
                                            : span_of("");
}

static const Run *try_dialect(Solution *solution) {
    const Language *language = solution->rules.language;
    pool_drain(solution->pool);
    start_build(solution, 0, language->optimised);
    if (language->checks[0] != NULL) {
        start_build(solution, SIDE_SLOT, language->checks[0]);
        solution->checks = CHECKS_BUILDING;
    }
    return await_slot(solution, 0);
}

static int tool_length(const char *command) {
    return (int)strcspn(command, " ");
}

/* Says why a tool failed, through no fault of the user's file. Returns false. */
static bool refuse_tool(const Solution *solution, const char *command, const Run *run) {
    if (solution->pool->interruption != 0) {
        return false;
    }
    if (run->end != RUN_NOT_STARTED) {
        complain("%s cannot be tested, because %.*s failed:", solution->path, tool_length(command),
                 command);
        Text messages = text_create(&BUDGET_UNLIMITED);
        solution_add_messages(solution, run->prints, &messages);
        excerpt_print_messages(NULL, text_span(&messages), NULL, stderr);
        text_release(&messages);
        return false;
    }
    if (run->failed_step != NULL) {
        return solution_explain_no_start(solution, run);
    }
    return complain("%s needs %.*s, which %s; install it, or use the stress image", solution->path,
                    tool_length(command), command,
                    run->code == ENOENT ? "is not on PATH" : "cannot be started");
}

static void report_compile_error(const Solution *solution, Span errors) {
    const Language *language = solution->rules.language;
    fprintf(stderr, "Compile error: %s cannot be built.\n", solution->path);
    excerpt_print_messages(NULL, errors, solution->path, stderr);
    if (span_find(errors, language->missing_import) != NULL) {
        fputs(HINT_MISSING_IMPORT "\n", stderr);
    }
    if (solution->program.is_harness) {
        fprintf(stderr, "The judge calls %s.\n", language->signature);
    }
}

static bool has_another_dialect(const Solution *solution) {
    return solution->dialect + 1 < MOST_DIALECTS && solution->pool->interruption == 0 &&
           solution->rules.language->dialects[solution->dialect + 1] != NULL;
}

static bool prepare_tools(Solution *solution) {
    const char *command = solution->tools->prepare;
    if (command == NULL) {
        return true;
    }
    start_tool(solution, 0, (const char *[3]){command});
    const Run *run = await_slot(solution, 0);
    return run_succeeded(run) || refuse_tool(solution, command, run);
}

/* The first dialect's errors are the ones to show, since they are the judge's. */
static bool build(Solution *solution, const Budget *budget) {
    const Run *run = try_dialect(solution);
    if (run->end != RUN_EXITED || run->code > 1) {
        return refuse_tool(solution, solution->tools->build, run);
    }
    Text errors = text_create(budget);
    solution_add_messages(solution, run->prints, &errors);
    while (!run_succeeded(run) && has_another_dialect(solution)) {
        solution->dialect++;
        run = try_dialect(solution);
    }
    if (!run_succeeded(run) && solution->pool->interruption == 0) {
        report_compile_error(solution, text_span(&errors));
    }
    text_release(&errors);
    if (run->output.start < run->output.end && *run->output.start == '/') {
        snprintf(solution->interpreter, PATH_MAX, "%.*s", (int)span_length(run->output),
                 run->output.start);
        solution->command.words[0] = solution->interpreter;
    }
    return run_succeeded(run);
}

static void add_word(CommandLine *line, const char *word) {
    const char **end = line->words;
    while (*end != NULL) {
        end++;
    }
    end[0] = word;
    end[1] = NULL;
}

/* Asks the harness what the top level does. If that fails, it will fail on the first case too. */
static bool load(Solution *solution) {
    RunLimits limits = {LOAD_LIMIT, rules_run_limits(&solution->rules).megabytes};
    pool_start(solution->pool, 0, &solution->program, span_of(""), limits);
    const Run *run = await_slot(solution, 0);
    solution->top_level = (TopLevel){
        .calls_solution = span_find(run->output, NOTE_CALLS_SOLUTION) != NULL,
        .fails = run->end == RUN_KILLED || (run->end == RUN_EXITED && run->code != 0),
    };
    if (solution->top_level.calls_solution) {
        solution->command_without_calls = solution->command;
        solution->without_calls = solution->program;
        solution->without_calls.arguments = solution->command_without_calls.words;
        add_word(&solution->command_without_calls, SKIP_CALLS);
        add_word(&solution->command, TOP_LEVEL_MARK);
    }
    return span_find(run->output, NOTE_NO_SOLUTION) == NULL || refuse_missing_function(solution);
}

static bool prepare_file(Solution *solution, Local *local) {
    const Language *language = solution->rules.language;
    bool is_function = solution->rules.judge->calls_function;
    solution->tools = is_function ? &language->function : &language->program;
    solution->program = (Program){solution->command.words, solution->variables.words,
                                  solution->folder.path, true, is_function};
    solution->checked = solution->program;
    if (!copy_sources(solution, local)) {
        return false;
    }
    expand(solution, (const char *[3]){solution->tools->run}, &solution->command);
    expand(solution, (const char *[3]){language->variables}, &solution->variables);
    solution->checked.arguments =
        expand(solution, (const char *[3]){"@/checked"}, &solution->checked_command);
    return prepare_tools(solution) && build(solution, &local->budget) &&
           (!is_function || load(solution)) && solution->pool->interruption == 0;
}

static bool is_a_solution(const char *path, Local *local) {
    Text content = text_create(&local->budget);
    bool is_one = language_of(path) != NULL && local_load_file(local, path, &content) &&
                  span_find(text_span(&content), "solution") != NULL;
    local->call.problem = (Problem){0};
    text_release(&content);
    return is_one;
}

bool solution_open(Solution *solution, const char *path, char *const *command, RunLimits limits,
                   Local *local, RunPool *pool) {
    const JudgeText *judge = local->call.route->puzzle->text;
    *solution = (Solution){.rules = {.judge = judge, .most_megabytes = pool->megabytes},
                           .program = {.arguments = (const char *const *)command},
                           .pool = pool,
                           .path = path};
    Rules *rules = &solution->rules;
    rules->language = path != NULL ? language_of(path) : NULL;
    if (path != NULL && rules->language == NULL) {
        return refuse_unknown_language(path, judge);
    }
    for (char *const *word = command; *word != NULL; word++) {
        solution->names_a_solution |= is_a_solution(*word, local);
    }
    rules->limits = path != NULL ? judge_limits(judge, rules->language) : COMMAND_LIMITS;
    rules->limits.time = limits.time != 0 ? limits.time : rules->limits.time;
    rules->limits.megabytes =
        min64(limits.megabytes != 0 ? limits.megabytes : rules->limits.megabytes, pool->megabytes);
    return path == NULL || prepare_file(solution, local);
}
