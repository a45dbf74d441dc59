#include "server/cli/stress/judge.h"

#include "server/cli/stress/excerpt.h"

#include <ctype.h>

/* A runtime takes about 40 MB beside its heap, and needs room to move what it collects. */
enum {
    HEAP_BELOW_LIMIT_MB = 32,
    PROCESS_ABOVE_LIMIT_MB = 48,
};

RunLimits judge_limits(const JudgeText *judge, const Language *language) {
    RunLimits limits = {judge->time_limit_ms * MILLISECOND, judge->memory_limit_mb};
    if (judge->calls_function || language->time_factor == 0) {
        return limits;
    }
    return (RunLimits){limits.time * language->time_factor + language->extra.time,
                       limits.megabytes * language->memory_factor + language->extra.megabytes};
}

RunLimits rules_run_limits(const Rules *rules) {
    bool collects = rules->language != NULL && rules->language->collects_garbage;
    int64_t megabytes = rules->limits.megabytes + (collects ? PROCESS_ABOVE_LIMIT_MB : 0);
    return (RunLimits){rules->limits.time, min64(megabytes, rules->most_megabytes)};
}

int64_t rules_heap_megabytes(const Rules *rules) {
    int64_t process = rules_run_limits(rules).megabytes;
    return max64(HEAP_BELOW_LIMIT_MB, process - PROCESS_ABOVE_LIMIT_MB - HEAP_BELOW_LIMIT_MB);
}

static bool same_lines(Span expected, Span output) {
    while (expected.start < expected.end) {
        if (!same_words(line_take(&expected), line_take(&output))) {
            return false;
        }
    }
    return true;
}

/* Of a run that was stopped, the lines that it finished count. */
static bool was_right_so_far(Span expected, Span output) {
    while (output.start < output.end && output.end[-1] != '\n') {
        output.end--;
    }
    return opens_with_words(expected, output);
}

JudgeVerdict judge_run(const Rules *rules, Span expected, const Run *run) {
    if (run->end == RUN_CANCELLED || run->end == RUN_NOT_STARTED) {
        return JUDGE_PENDING;
    }
    bool is_right = same_words(expected, run->output);
    bool heap_is_full = !is_right && rules->language != NULL &&
                        span_find(run->prints, rules->language->out_of_memory) != NULL;
    bool is_too_large = heap_is_full || run->megabytes > run->limits.megabytes;
    if (run->end == RUN_FLOODED) {
        return JUDGE_WRONG_ANSWER;
    }
    if (heap_is_full || (run->end != RUN_EXITED && run->end != RUN_KILLED)) {
        if (!was_right_so_far(expected, run->output)) {
            return JUDGE_WRONG_ANSWER;
        }
    } else if (!run_succeeded(run)) {
        return JUDGE_CRASH;
    } else if (!is_right) {
        return JUDGE_WRONG_ANSWER;
    } else if (!is_too_large && run->time <= rules->limits.time) {
        return same_lines(expected, run->output) ? JUDGE_ACCEPTED : JUDGE_PRESENTATION_ERROR;
    }
    return is_too_large ? JUDGE_MEMORY_LIMIT : JUDGE_TIME_OUT;
}

/* What follows `mark` in the text. Empty if the mark is not there. */
static Span after(Span text, const char *mark) {
    const char *at = span_find(text, mark);
    return (Span){at != NULL ? at + strlen(mark) : text.end, text.end};
}

/* The text up to `mark`, or all of it. */
static Span before(Span text, const char *mark) {
    const char *at = span_find(text, mark);
    return (Span){text.start, at != NULL ? at : text.end};
}

/* The first line number that follows the name of the user's file, or 0. */
static int32_t first_line_named(const Rules *rules, Span text) {
    int32_t line = 0;
    while (line == 0 && span_length(text = after(text, rules->language->copy)) > 1) {
        Span digits = {text.start + 1, text.start + 1};
        while (*text.start == ':' && digits.end < text.end && isdigit((unsigned char)*digits.end)) {
            digits.end++;
        }
        line = word_integer(digits, &line) ? line : 0;
    }
    return line;
}

/* A report's first stack ends at a blank line. Later ones tell where memory was made or freed. */
Fault judge_find_fault(const Rules *rules, const Run *checked) {
    Span prints = checked->prints;
    Span ubsan = after(prints, ": runtime error: ");
    Span asan = after(prints, "ERROR: AddressSanitizer: ");
    Span assertion = after(prints, ": Assertion ");
    if (checked->end != RUN_EXITED || checked->code == 0) {
        return (Fault){0};
    }
    if (span_length(ubsan) > 0) {
        const char *line = memrchr(prints.start, '\n', (size_t)(ubsan.start - prints.start));
        Span report = {line != NULL ? line + 1 : prints.start, prints.end};
        return (Fault){first_line_named(rules, before(report, "\n\n")), before(ubsan, "\n")};
    }
    Span what = before(before(before(asan, "\n"), " on "), ": ");
    if (span_equals(what, span_of("ABRT")) && span_length(assertion) > 0) {
        what = before((Span){assertion.start - strlen("Assertion "), assertion.end}, "\n");
    }
    return (Fault){first_line_named(rules, before(asan, "\n\n")), what};
}

Fault judge_find_unset(const Rules *rules, Span warnings) {
    for (Span line = line_take(&warnings); line.start < line.end; line = line_take(&warnings)) {
        if (span_find(line, "uninitialized]") != NULL && first_line_named(rules, line) > 0) {
            return (Fault){first_line_named(rules, line), before(after(line, "warning: "), " [-W")};
        }
    }
    return (Fault){0};
}

/* The checked build's frames and blocks are larger, so running out of either is its own trouble. */
static bool is_shortage(Fault fault) {
    return span_find(fault.what, "stack-overflow") != NULL ||
           span_find(fault.what, "out of memory") != NULL;
}

JudgeVerdict judge_checked_run(const Rules *rules, Span expected, const Run *run) {
    if (run->end == RUN_CANCELLED) {
        return JUDGE_PENDING;
    }
    if (run_succeeded(run)) {
        return same_words(expected, run->output) ? JUDGE_ACCEPTED : JUDGE_UNDEFINED_BEHAVIOUR;
    }
    Fault fault = judge_find_fault(rules, run);
    return fault.line > 0 && !is_shortage(fault) ? JUDGE_UNDEFINED_BEHAVIOUR : JUDGE_TIME_OUT;
}

bool judge_builds_differ(const Evidence *evidence) {
    return evidence->checked != NULL && run_succeeded(evidence->checked) &&
           run_succeeded(evidence->run) &&
           !same_words(evidence->checked->output, evidence->run->output);
}

void judge_add_hints(const Rules *rules, const Evidence *evidence, Text *hints) {
    static const Language NO_LANGUAGE = {0};
    const Language *language = rules->language != NULL ? rules->language : &NO_LANGUAGE;
    const JudgeText *judge = rules->judge;
    const Run *run = evidence->run;
    bool crashed = evidence->verdict == JUDGE_CRASH;
    bool is_slow = verdict_in(evidence->verdict, PAST_A_LIMIT) && run->end == RUN_TOO_SLOW;
    bool is_tiny = evidence->work <= TINY_WORK && span_length(run->output) == 0;
    bool read_nothing = verdict_in(evidence->verdict, FAILED) && run->ignored_input &&
                        (!judge->calls_function || rules->language == NULL);
    bool lacks_main = read_nothing && judge->calls_function && run_succeeded(run);
    bool opens_a_file =
        span_find(run->prints, ".txt") != NULL || span_find(run->prints, "o such file") != NULL;
    if (crashed && language->optimised == NULL &&
        span_find(run->prints, language->missing_import) != NULL) {
        text_add(hints, HINT_ONE_FILE "\n");
        return;
    }
    if (lacks_main) {
        text_add_format(
            hints,
            "It never read standard input. A program after -- needs a small main that reads %s.\n",
            judge->form);
    }
    const struct {
        bool has_evidence;
        const char *hint;
    } table[] = {
        {lacks_main,
         "A file in a language that stress knows needs only solution: name it without --."},
        {read_nothing && !lacks_main && (run_succeeded(run) || opens_a_file),
         "It never read standard input, where the case is. A judge has no input.txt."},
        {is_tiny && is_slow,
         "Any search needs few steps on this input. Look for a loop or a recursion that never "
         "ends, or for long work that is done for every input."},
        {is_tiny && evidence->verdict == JUDGE_MEMORY_LIMIT && !run_succeeded(run),
         "Any search needs little memory on this input. Look for a recursion or a loop that never "
         "ends, or for a table that is too large."},
        {is_slow && evidence->work > LIGHT_WORK && evidence->finished_others, judge->leniency},
        {crashed && evidence->top_level.fails,
         "The file's top level fails before we call solution, and the judge runs it too. Remove "
         "the code there that tests solution or reads input."},
        {evidence->top_level.calls_solution && !evidence->top_level.fails,
         "The file's top level calls solution, which may have changed its globals. The judge runs "
         "that call too."},
        {judge->calls_function && language->returned_nothing != NULL &&
             same_words(run->output, span_of(language->returned_nothing)),
         "solution returned nothing. The judge takes what it returns, not what it prints."},
        {crashed && run->end == RUN_EXITED && span_length(run->prints) == 0 &&
             same_words(evidence->expected, run->output),
         "The answer is right, but the exit status must be 0. In C, write int main, not void main, "
         "and return 0."},
        {judge_builds_differ(evidence),
         "The checked build answers differently. It fills new memory with a pattern, so look for a "
         "variable or memory that is read before it is set."},
        {evidence->passes_alone,
         "That case passes when it runs alone. Is something kept from the case before it?"},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if (table[i].has_evidence && table[i].hint != NULL) {
            text_add_format(hints, "%s\n", table[i].hint);
        }
    }
}
