#include "server/api/cases.h"

#include "server/api/advice.h"
#include "server/api/formats/lists.h"

/* An answer among the cases shifts what follows, which may pass for this many cases. */
enum {
    SUSPECTED_STARTS = 3
};

/* Adds the line and column of the value that the call's problem is about. Returns false. */
static bool locate(Scanner start, const void *instance) {
    Place place = start.call->problem.place;
    return place.field != NULL && scanner_spend(&start) &&
           body_locate(start.call, start.call->route->puzzle->text->locate(start, instance, place));
}

/* Reads and checks one case; NULL after a refusal. */
static void *read_case(Scanner *scanner) {
    Call *call = scanner->call;
    const Puzzle *puzzle = call->route->puzzle;
    Scanner start = *scanner;
    arena_release(&call->arena);
    void *instance = instance_create(call);
    if (instance == NULL) {
        return NULL;
    }
    if (!puzzle->text->read(scanner, instance) || !puzzle->check(call, instance)) {
        locate(start, instance);
        return NULL;
    }
    return instance;
}

/* Whether the text makes sense without the line at `from`, which follows `cases` cases. */
static bool is_pasted_answer(Scanner from, int32_t cases) {
    if (from.in_lists || !scanner_spend(&from) || !scanner_skip_answer(&from)) {
        return false;
    }
    Scanner rest = from;
    for (int32_t answers = 1; answers < cases && scanner_skip_answer(&rest);) {
        answers++;
    }
    const char *closing = from.call->route->puzzle->text->closing;
    return scanner_at_end(&rest) || (closing != NULL && scanner_skip_zeros(&from, closing)) ||
           read_case(&from) != NULL;
}

/* Names a better cause for the call's problem, if there is one. Case i began at starts[i % N]. */
static bool explain_refusal(Call *call, const Scanner *starts, int32_t last) {
    Problem refusal = call->problem;
    if (refusal.line == 0) {
        return false;
    }
    for (int32_t i = max32(1, last + 1 - SUSPECTED_STARTS); i <= last; i++) {
        const Scanner *start = &starts[i % SUSPECTED_STARTS];
        call->problem = (Problem){0};
        if (is_pasted_answer(*start, i)) {
            body_locate(call, start->rest.start);
            int32_t line = call->problem.line;
            return refuse_malformed(
                call, start->rest.start,
                "Line %d is left over after a case, and looks like its expected answer. Remove an "
                "answer there, or finish the case that the line begins.",
                line);
        }
        if (call->problem.line == 0 && call->problem.code != PROBLEM_NONE) {
            return false; /* the trial itself was cut short */
        }
    }
    call->problem = refusal;
    if (call->arguments.strict &&
        (refusal.code == PROBLEM_INVALID_INPUT || refusal.code == PROBLEM_LIMIT_EXCEEDED)) {
        const Generator *generator = call->route->puzzle->generator;
        call->problem.code = PROBLEM_INVALID_INPUT;
        call->problem.limit = 0;
        return problem_add(&call->problem, "The contest, with its %d to %d %ss, never sends this.",
                           generator->least_size, generator->most_size, generator->size_unit);
    }
    return advise_on_text(call, starts->in_lists);
}

/* Counts the cases, and leaves the last of them in `*instance`. */
static bool check_cases(Scanner scanner, int32_t *count, void **instance) {
    Call *call = scanner.call;
    const JudgeText *form = call->route->puzzle->text;
    Scanner starts[SUSPECTED_STARTS];
    do {
        bool closed = form->closing != NULL && scanner_skip_zeros(&scanner, form->closing);
        starts[*count % SUSPECTED_STARTS] = scanner;
        if (closed) {
            if (scanner_at_end(&scanner)) {
                return true;
            }
            refuse_malformed(call, scanner.rest.start,
                             "Text is left over after the closing \"%s\". Remove it, or "
                             "check the counts before it.",
                             form->closing);
            return explain_refusal(call, starts, *count);
        }
        if (budget_should_stop(call->arena.budget)) {
            return call_finished(call, SOLVE_STOPPED);
        }
        *instance = read_case(&scanner);
        if (*instance == NULL) {
            return explain_refusal(call, starts, *count);
        }
        ++*count;
    } while (!scanner_at_end(&scanner));
    return true;
}

/* For a text that check_cases has passed. */
static bool check_contest_file(Scanner scanner, int32_t count) {
    Call *call = scanner.call;
    const JudgeText *form = call->route->puzzle->text;
    for (int32_t i = 0; i < count; i++) {
        if (i == form->most_cases) {
            refuse(call, PROBLEM_INVALID_INPUT,
                   "Case %d is one too many: the contest's files hold at most %d.", i + 1, i);
            return body_locate(call, scanner.rest.start);
        }
        Scanner start = scanner;
        void *instance = read_case(&scanner);
        if (instance == NULL) {
            return false;
        }
        if (!form->check_contest(call, instance)) {
            return locate(start, instance);
        }
    }
    if (count == 0) {
        refuse(call, PROBLEM_INVALID_INPUT, "The contest's files hold at least one case. Add one.");
    } else if (form->closing != NULL && scanner_at_end(&scanner)) {
        refuse(call, PROBLEM_INVALID_INPUT, "The contest's files end with \"%s\". Add that line.",
               form->closing);
    } else {
        return true;
    }
    return body_locate(call, scanner.rest.start);
}

bool cases_visit(Call *call, CaseVisitor *visit, void *context) {
    Scanner scanner;
    int32_t count = 0;
    void *instance = NULL;
    if (!scanner_open(call, &scanner)) {
        return false;
    }
    if (call->route->puzzle->text->has_lists && !lists_open(&scanner)) {
        return advise_on_text(call, scanner.in_lists);
    }
    if (!check_cases(scanner, &count, &instance)) {
        return false;
    }
    bool is_strict = call->arguments.strict;
    if (is_strict && !(scanner_spend(&scanner) && check_contest_file(scanner, count))) {
        return false;
    }
    bool reads_again = count > 1 || is_strict;
    if (reads_again && !scanner_spend(&scanner)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        const char *start = scanner.rest.start;
        if (reads_again) {
            instance = read_case(&scanner);
        }
        if (instance == NULL || !visit(call, instance, context)) {
            if (call->problem.code == PROBLEM_SEARCH_LIMIT && count > 1) {
                body_locate(call, start);
            }
            return false;
        }
    }
    return true;
}

bool cases_within(Call *call, Place place, int32_t value, SizeRange range, const char *unit) {
    return (value >= range.least && value <= range.most) ||
           refuse_invalid(call, place, "gives %d, but the contest has %d to %d %s.", value,
                          range.least, range.most, unit);
}

bool cases_read_score(Span line, int32_t best, int32_t *score, Text *why) {
    bool is_score =
        word_integer(word_take(&line), score) && line.start == line.end && *score != best;
    if (!is_score) {
        text_add(why, "the answer is one whole number, and nothing else");
    }
    return is_score;
}

int32_t cases_in_file(const Puzzle *puzzle, int32_t file) {
    static const int32_t COUNTS[] = {1, 2, 4, INT32_MAX, 3, 8, INT32_MAX};
    return min32(puzzle->text->most_cases, COUNTS[(size_t)file % (sizeof COUNTS / sizeof *COUNTS)]);
}

void cases_write_closing(const Puzzle *puzzle, Text *text) {
    if (puzzle->text->closing != NULL) {
        text_add_format(text, "%s\n", puzzle->text->closing);
    }
}
