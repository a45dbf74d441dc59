#include "server/cli/stress/report.h"

#include "server/cli/stress/excerpt.h"
#include "server/cli/visible.h"

#include <ctype.h>

enum {
    INPUT_LINES = 24,
    OUTPUT_LINES = 4,
};

/* The first case whose line is not the expected one; the last if there is none. */
typedef struct {
    int32_t index;
    Span line;
    Span puzzle; /* as JSON */
    const void *instance;
} Culprit;

static const Puzzle *puzzle_of(const Report *report) {
    return report->tester->call->route->puzzle;
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static double in_seconds(Micros time) {
    return (double)time / SECOND;
}

static Culprit find_culprit(const Trial *trial) {
    Span expected = text_span(&trial->expected);
    Span puzzles = text_span(&trial->json);
    Span output = run_output(trial->run);
    Culprit culprit = {.index = -1};
    do {
        culprit.line = line_take(&output);
        culprit.puzzle = line_take(&puzzles);
    } while (++culprit.index < trial->count - 1 && same_words(line_take(&expected), culprit.line));
    arena_release(&trial->call->arena);
    culprit.instance = instance_from_specimen(trial->call, trial_specimen(trial, culprit.index));
    return culprit;
}

static void print_wrong_answer(const Report *report, Culprit culprit, FILE *out) {
    const Trial *trial = report->finding->trial;
    int32_t lines = lines_count(run_output(trial->run));
    if (trial->run->end == RUN_FLOODED) {
        fprintf(out, ": the output is too long, at over %d KB", MOST_OUTPUT_BYTES >> 10);
    } else if (lines == 0) {
        fputs(report->tester->solution->program.is_harness ? ": it exited before solution returned"
                                                           : ": nothing was printed",
              out);
    } else if (lines > trial->count) {
        fputs(": more lines than cases; print anything else to standard error", out);
    } else if (span_length(culprit.line) == 0) {
        fprintf(out, ": an answer is missing; it gave %d for %d cases", lines, trial->count);
    } else {
        Text why = text_create(trial->call->arena.budget);
        puzzle_of(report)->text->explain(culprit.instance, culprit.line, &why);
        fprintf(out, "%s%.*s", why.chars.count > 0 ? ": " : "", (int)why.chars.count,
                text_span(&why).start);
        text_release(&why);
    }
}

static void print_time_out(const Report *report, FILE *out) {
    const Finding *finding = report->finding;
    const Trial *trial = finding->trial;
    const Run *run = trial->run;
    Micros limit = report->tester->solution->limit;
    if (run->end == RUN_EXITED) {
        fprintf(out, "the right answer took %.2f s, and the limit is %g s", in_seconds(run->time),
                in_seconds(limit));
    } else if (same_words(text_span(&trial->expected), run_output(run))) {
        fputs("it printed the right answer, but did not exit", out);
    } else if (run->end == RUN_WAITED) {
        fprintf(out, "it was still waiting for something after %g s",
                in_seconds(waiting_limit(limit)));
    } else if (run->end == RUN_TOO_LARGE) {
        fprintf(out, "it had not finished when it was stopped at %d MB of memory", MOST_MEMORY_MB);
    } else {
        fprintf(out, "it did not finish this input within %g s", in_seconds(limit));
    }
    fprintf(out,
            ".\nThere was no wrong answer in the %d case%s that it finished; %d %s left out "
            "as too heavy",
            finding->answered, plural(finding->answered), finding->cases - finding->answered,
            finding->cases - finding->answered == 1 ? "was" : "were");
    const char *leniency = puzzle_of(report)->text->leniency;
    if (leniency != NULL) {
        fprintf(out, ".\n%s", leniency);
    }
    if (run->end == RUN_TOO_SLOW && trial->work <= LIGHT_WORK / 10 && run->output_length == 0) {
        fputs(".\nEven a search with no memo takes few steps here: is there an endless loop?", out);
    } else {
        fputs(".", out);
    }
}

static void print_verdict(const Report *report, Culprit culprit, FILE *out) {
    const Trial *trial = report->finding->trial;
    const Run *run = trial->run;
    if (report->finding->kind == VERDICT_UNSTEADY) {
        fprintf(out,
                "Unsteady: it %s this input, and was right when run again.\nLook for memory "
                "that is read before it is set, an index out of range, or chance.",
                trial->outcome == TRIAL_CRASH ? "crashed on" : "was wrong on");
    } else if (trial->outcome == TRIAL_TOO_SLOW) {
        fputs("Time-out: ", out);
        print_time_out(report, out);
    } else if (trial->outcome == TRIAL_WRONG_ANSWER) {
        fputs("Wrong answer", out);
        print_wrong_answer(report, culprit, out);
        fputs(".", out);
    } else if (run->end == RUN_KILLED) {
        fprintf(out, "Crash: signal %d, %s.", run->code, strsignal(run->code));
    } else {
        fprintf(out, "Crash: exit status %d.", run->code);
    }
    fputs("\n\n", out);
}

static void print_texts(const Report *report, Culprit culprit, FILE *out) {
    const Tester *tester = report->tester;
    const Trial *trial = report->finding->trial;
    Text text = text_create(tester->call->arena.budget);
    trial_write(trial, tester->as_json || tester->solution->program.is_harness, &text);
    excerpt_print("Input", text_span(&text), INPUT_LINES, out);
    excerpt_print("Expected", text_span(&trial->expected), OUTPUT_LINES, out);
    excerpt_print("Got", run_output(trial->run), OUTPUT_LINES, out);
    if (report->finding->passed != NULL) {
        excerpt_print("Then got", run_output(report->finding->passed->run), OUTPUT_LINES, out);
    }
    text_release(&text);
    instance_write_answer(tester->call, culprit.instance, &(Writer){.text = &text}, NULL);
    excerpt_print("Optimal", text_span(&text), 1, out);
    text_release(&text);
    solution_add_errors(tester->solution, trial->run, &text);
    excerpt_print_errors("Stderr", text_span(&text), out);
    text_release(&text);
}

static void print_origin(const Report *report, Culprit culprit, FILE *out) {
    const Finding *finding = report->finding;
    const Generator *generator = puzzle_of(report)->generator;
    int32_t size = finding->kind == VERDICT_FAILURE
                       ? generator->size_of(trial_specimen(finding->trial, culprit.index))
                       : finding->trial->size;
    fprintf(out, "Found     by case %d of seed %d, %s %d %s%s%s\n", finding->found_by,
            report->tester->call->arguments.seed,
            finding->kind == VERDICT_FAILURE ? "and shrunk to" : "with", size, generator->size_unit,
            plural(size),
            finding->kind != VERDICT_FAILURE || finding->is_fully_shrunk
                ? ""
                : " before shrinking was cut short");
}

static bool passes_alone(const Report *report, int32_t index) {
    const Trial *trial = report->finding->trial;
    Trial *alone = trial_edit(trial, 0, trial->count, trial_specimen(trial, index));
    bool passed = alone != NULL && tester_run_alone(report->tester, alone) == TRIAL_PASSED;
    trial_destroy(alone);
    return passed;
}

static void print_hints(const Report *report, Culprit culprit, FILE *out) {
    const Solution *solution = report->tester->solution;
    const Trial *trial = report->finding->trial;
    if (report->finding->kind != VERDICT_FAILURE) {
        return;
    }
    if (trial->count > 1 && span_length(culprit.line) > 0) {
        fprintf(out, "Look at   case %d of %d%s\n", culprit.index + 1, trial->count,
                culprit.index > 0 && passes_alone(report, culprit.index)
                    ? ". Alone it passes: is something kept from the case before?"
                    : "");
    }
    if (trial->run->ignored_input && !solution->program.is_harness) {
        fputs("Hint      It never read standard input, where the case is. A judge has no "
              "input.txt.\n",
              out);
    }
    if (solution->language == NULL && puzzle_of(report)->text->calls_function &&
        (trial->run->ignored_input || trial->run->output_length == 0)) {
        fprintf(out,
                "Hint      A file that only defines solution needs no --: puzzled stress %s "
                "FILE\n",
                puzzle_of(report)->name);
    }
}

/* A playground link of version 1. */
static void print_link(const Report *report, Span json, FILE *out) {
    Span address = {report->playground, report->playground + strcspn(report->playground, "#")};
    fputs("See it    ", out);
    print_visibly(address, out);
    fprintf(out, "%s#v=1&puzzle=%s&json=",
            address.start < address.end && address.end[-1] == '/' ? "" : "/",
            puzzle_of(report)->name);
    for (; json.start < json.end; json.start++) {
        unsigned char byte = (unsigned char)*json.start;
        if (isalnum(byte) || strchr("-_,:", byte) != NULL) {
            fputc(byte, out);
        } else {
            fprintf(out, "%%%02X", byte);
        }
    }
    fputs("\n", out);
}

static void print_notes(const Report *report, FILE *out) {
    const char *passed_over = report->tester->solution->passed_over;
    if (*passed_over != '\0') {
        fputs("Note      The file's top level ", out);
        print_visibly(span_of(passed_over), out);
        fputs(". That was passed over, but the judge runs it.\n", out);
    }
    if (report->finding->runs_collided) {
        fputs("Note      It failed beside other runs of itself, so it ran alone. Do they share a "
              "file?\n",
              out);
    }
}

void report_print(Report report, FILE *out) {
    const Finding *finding = report.finding;
    const Tester *tester = report.tester;
    if (finding->kind == VERDICT_NO_FAILURE) {
        fprintf(out,
                "No failure in %d case%s of seed %d. The slowest run took %.2f s; the limit is %g "
                "s.\nThat proves nothing: another --seed or a larger --count may still find one.\n",
                finding->cases, plural(finding->cases), tester->call->arguments.seed,
                in_seconds(tester->slowest), in_seconds(tester->solution->limit));
        print_notes(&report, out);
        return;
    }
    Culprit culprit = find_culprit(finding->trial);
    if (culprit.instance == NULL) {
        return;
    }
    print_verdict(&report, culprit, out);
    print_texts(&report, culprit, out);
    print_origin(&report, culprit, out);
    print_hints(&report, culprit, out);
    print_notes(&report, out);
    if (report.saved_to != NULL) {
        excerpt_print("Saved in", span_of(report.saved_to), 1, out);
    }
    print_link(&report, culprit.puzzle, out);
}
