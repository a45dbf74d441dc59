#include "server/cli/report.h"

#include "server/api/instance.h"
#include "server/cli/visible.h"

#include <ctype.h>

typedef struct {
    int32_t lines;
    size_t line_bytes;
} Window;

static const Window INPUT_WINDOW = {24, 1400};
static const Window OUTPUT_WINDOW = {4, 120};
static const Window ERROR_WINDOW = {6, 120};

/* Without its line end. */
static Span take_line(Span *text) {
    const char *end = memchr(text->start, '\n', span_length(*text));
    Span line = {text->start, end != NULL ? end : text->end};
    text->start = end != NULL ? end + 1 : text->end;
    size_t length = span_length(line);
    line.end -= length > 0 && line.start[length - 1] == '\r';
    return line;
}

static int32_t count_lines(Span text) {
    int32_t count = 0;
    for (; text.start < text.end; count++) {
        take_line(&text);
    }
    return count;
}

static Span after_lines(Span text, int32_t count) {
    for (; count > 0; count--) {
        take_line(&text);
    }
    return text;
}

static void print_block(const char *label, Span text, Window window, FILE *out) {
    fprintf(out, "%-10s%s", label, text.start == text.end ? "(nothing)\n" : "");
    for (int32_t shown = 0; text.start < text.end; shown++) {
        fputs(shown > 0 ? "          " : "", out);
        if (shown == window.lines) {
            fprintf(out, "... and %d more lines\n", count_lines(text));
            return;
        }
        Span line = take_line(&text);
        bool is_cut = span_length(line) > window.line_bytes;
        print_visibly((Span){line.start, is_cut ? line.start + window.line_bytes : line.end}, out);
        fputs(is_cut ? " ...\n" : "\n", out);
    }
}

/* The first case whose line differs; the last if none does. */
static int32_t find_culprit(const Trial *trial, Span got) {
    Span expected = text_span(&trial->expected);
    int32_t index = 0;
    while (index < trial->count - 1 && same_words(take_line(&expected), take_line(&got))) {
        index++;
    }
    return index;
}

static void print_cause(const Tester *tester, const Trial *trial, const void *instance, Span line,
                        FILE *out) {
    const Run *run = &trial->run;
    Span output = {run->output, run->output + run->output_length};
    if (run->end == RUN_TOO_SLOW) {
        fprintf(out, "Time-out: no answer within %ld ms",
                (long)(tester->program.timeout / MILLISECOND));
    } else if (run->end == RUN_KILLED) {
        fprintf(out, "Crash: signal %d, %s", run->code, strsignal(run->code));
    } else if (run->end == RUN_FLOODED) {
        fputs("Wrong answer: the output does not end", out);
    } else if (run->code != 0) {
        fprintf(out, "Crash: exit status %d", run->code);
    } else if (same_words(output, span_of(""))) {
        fputs("Wrong answer: nothing was printed", out);
    } else if (!same_words(after_lines(output, trial->count), span_of(""))) {
        fputs("Wrong answer: more lines than cases; print anything else to standard error", out);
    } else {
        const char *why = tester->call->route->puzzle->text->explain(instance, line);
        fprintf(out, "Wrong answer%s%s", why != NULL ? ": " : "", why != NULL ? why : "");
    }
    fputs(".\n\n", out);
}

/* A playground link of version 1, to a service on the default port. */
static void print_link(const char *puzzle, Span json, FILE *out) {
    fprintf(out, "%-10shttp://localhost:8080/#v=1&puzzle=%s&json=", "See it", puzzle);
    for (Span line = take_line(&json); line.start < line.end; line.start++) {
        unsigned char byte = (unsigned char)*line.start;
        if (isalnum(byte) || strchr("-_,:", byte) != NULL) {
            fputc(byte, out);
        } else {
            fprintf(out, "%%%02X", byte);
        }
    }
    fputs("\n", out);
}

static void print_origin(const Tester *tester, const Trial *trial, int32_t culprit, Finding finding,
                         FILE *out) {
    const Generator *generator = tester_generator(tester);
    int32_t size = generator->size_of(trial_specimen(tester, trial, culprit));
    fprintf(out, "%-10sby case %d of seed %d, and shrunk to %d %s%s%s\n", "Found",
            finding.cases_tried, tester->call->arguments.seed, size, generator->size_unit,
            size == 1 ? "" : "s", finding.fully_shrunk ? "" : " before shrinking was cut short");
    if (trial->count > 1) {
        fprintf(out, "%-10scase %d of %d. With fewer it does not fail%s\n", "Look at", culprit + 1,
                trial->count,
                trial->outcome == TRIAL_TIME_OUT ? "."
                                                 : ": is something kept from the case before?");
    }
    if (finding.saved_to != NULL) {
        fprintf(out, "%-10s%s\n", "Saved in", finding.saved_to);
    }
}

void report_failure(const Tester *tester, const Trial *trial, Finding finding, FILE *out) {
    const Call *call = tester->call;
    const Run *run = &trial->run;
    Span output = {run->output, run->output + run->output_length};
    Span errors = {run->errors, run->errors + run->error_length};
    int32_t culprit = find_culprit(trial, output);
    Span from_culprit = after_lines(output, culprit);
    const void *instance = trial_instance(tester, trial, culprit);
    if (instance == NULL) {
        return;
    }
    Text json = text_create(call->arena.budget);
    print_cause(tester, trial, instance, take_line(&from_culprit), out);
    print_block("Input", text_span(&trial->input), INPUT_WINDOW, out);
    print_block("Expected", text_span(&trial->expected), OUTPUT_WINDOW, out);
    print_block("Got", output, OUTPUT_WINDOW, out);
    instance_write_answer(call, instance, &(Writer){.text = &json}, NULL);
    print_block("Optimal", text_span(&json), INPUT_WINDOW, out);
    if (errors.start < errors.end) {
        print_block("Stderr", after_lines(errors, count_lines(errors) - ERROR_WINDOW.lines),
                    ERROR_WINDOW, out);
    }
    print_origin(tester, trial, culprit, finding, out);
    text_release(&json);
    instance_write_puzzle(call, instance, &(Writer){.text = &json}, NULL);
    print_link(call->route->puzzle->name, text_span(&json), out);
    text_release(&json);
}
