#include "server/cli/stress/verdict.h"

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
    return fault.line > 0 && !is_shortage(fault) ? JUDGE_UNDEFINED_BEHAVIOUR : JUDGE_NOTHING_SHOWN;
}
