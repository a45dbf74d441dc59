#include "server/cli/stress/report.h"

#include "server/cli/stress/excerpt.h"
#include "server/cli/visible.h"

#include <ctype.h>
#include <inttypes.h>

enum {
    INPUT_LINES = 24,
    OUTPUT_LINES = 4,
    LONGEST_LINKED_BYTES = 8000,
};

static const char *const VERDICTS[] = {
    [JUDGE_PENDING] = "Not run",
    [JUDGE_ACCEPTED] = "No failure",
    [JUDGE_PRESENTATION_ERROR] = "Presentation error",
    [JUDGE_TIME_OUT] = "Time-out",
    [JUDGE_MEMORY_LIMIT] = "Memory limit",
    [JUDGE_UNSTEADY] = "Unsteady",
    [JUDGE_UNDEFINED_BEHAVIOUR] = "Undefined behaviour",
    [JUDGE_CRASH] = "Crash",
    [JUDGE_WRONG_ANSWER] = "Wrong answer",
};

static const Puzzle *puzzle_of(const Report *report) {
    return report->tester->call->route->puzzle;
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static double in_seconds(Micros time) {
    return (double)time / SECOND;
}

/* Prints the text beside its label, and empties it. */
static void print_row(const char *label, Text *text, int32_t most_lines, FILE *out) {
    excerpt_print(label, text_span(text), most_lines, out);
    text_release(text);
}

static void print_each_line(const char *label, const Text *text, FILE *out) {
    for (Span lines = text_span(text); !span_is_blank(lines);) {
        excerpt_print(label, line_take(&lines), 1, out);
    }
}

static void explain_wrong_answer(const Report *report, Culprit culprit, Text *why) {
    const Case *test = report->finding->worst;
    int32_t lines = lines_count(case_evidence(test)->output);
    if (case_evidence(test)->end == RUN_FLOODED) {
        text_add(why, "the output is too long: it has more than 1 MB");
    } else if (lines == 0) {
        text_add(why, report->tester->solution->program.is_harness
                          ? "it exited before solution returned"
                          : "nothing was printed");
    } else if (lines > test->count) {
        text_add(why, "there are more lines than cases; print anything else to standard error");
    } else if (span_length(culprit.line) == 0) {
        text_add_format(why, "an answer is missing; it gave %d for %d cases", lines, test->count);
    } else {
        puzzle_of(report)->text->explain(culprit.instance, culprit.line, why);
    }
}

static void explain_limit(const Report *report, const Evidence *evidence, Text *why) {
    const Finding *finding = report->finding;
    const Rules *rules = &report->tester->solution->rules;
    const Run *run = evidence->run;
    double limit = in_seconds(rules->limits.time);
    if (evidence->verdict == JUDGE_MEMORY_LIMIT) {
        text_add_format(why, "it needs more than %" PRId64 " MB on this input%s",
                        rules->limits.megabytes,
                        rules->limits.megabytes == rules->most_megabytes
                            ? ", which is half of this machine's memory; the judge may allow more"
                            : "");
    } else if (run->end == RUN_EXITED) {
        text_add_format(why, "the right answer took %.2f s, and the limit is %g s",
                        in_seconds(run->time), limit);
    } else if (same_words(evidence->expected, run->output)) {
        text_add(why, "it printed the right answer, but did not exit");
    } else if (run->end == RUN_WAITED) {
        text_add_format(why, "it was still waiting for something after %g s",
                        in_seconds(waiting_limit(rules->limits.time)));
    } else {
        text_add_format(why, "it did not finish this input within %g s", limit);
    }
    int32_t finished = finding->tally.finished;
    if (finished > 0) {
        text_add_format(why,
                        ".\nThere was no wrong answer in the %d case%s that it finished, of %d",
                        finished, plural(finished), finding->puzzles);
    }
    if (rules->judge->leniency != NULL && finding->worst->work > TINY_WORK &&
        evidence_shows_a_slow_search(evidence)) {
        text_add_format(why, ".\n%s", rules->judge->leniency);
    }
}

static const char *explain_undefined(const Case *test) {
    JudgeVerdict plain = trials_plain_verdict(&test->trials);
    if (verdict_in(plain, PAST_A_LIMIT)) {
        return plain == JUDGE_TIME_OUT
                   ? "it ran out of time on this input, and a build with checks shows a fault"
                   : "it ran out of memory on this input, and a build with checks shows a fault";
    }
    return plain == JUDGE_UNSTEADY
               ? "it failed in one of two runs on this input, and a build with checks shows a fault"
               : "the answer to this input was right, but a build with checks shows that this was "
                 "luck";
}

static void print_verdict(const Report *report, const Evidence *evidence, Culprit culprit,
                          FILE *out) {
    const Case *test = report->finding->worst;
    const Run *run = evidence->run;
    Text why = text_create(test->call->arena.budget);
    if (evidence->verdict == JUDGE_WRONG_ANSWER) {
        explain_wrong_answer(report, culprit, &why);
    } else if (verdict_in(evidence->verdict, PAST_A_LIMIT)) {
        explain_limit(report, evidence, &why);
    } else if (evidence->verdict == JUDGE_UNDEFINED_BEHAVIOUR) {
        text_add(&why, explain_undefined(test));
    } else if (evidence->verdict == JUDGE_UNSTEADY) {
        text_add_format(&why, "it %s this input, and was right when it ran again",
                        trials_first(&test->trials)->verdict == JUDGE_CRASH ? "crashed on"
                                                                            : "was wrong on");
    } else if (evidence->verdict == JUDGE_PRESENTATION_ERROR) {
        text_add(&why, "the words are right, but each case needs exactly one line");
    } else if (run->end == RUN_KILLED) {
        text_add_format(&why, "signal %d, %s", run->code, strsignal(run->code));
    } else {
        text_add_format(&why, "exit status %d", run->code);
    }
    fprintf(out, "%s: %.*s.\n\n", VERDICTS[evidence->verdict], (int)why.chars.count,
            text_span(&why).start);
    text_release(&why);
}

static bool shows_all_prints(const Report *report) {
    return report->given != NULL && !report->given->is_folder;
}

static void print_line_of_file(const Report *report, const char *label, Fault fault, FILE *out) {
    if (fault.line > 0) {
        Text text = text_create(report->tester->call->arena.budget);
        text_add_format(&text, "%s:%d: ", report->tester->solution->path, fault.line);
        text_add_span(&text, fault.what);
        print_row(label, &text, 1, out);
    }
}

static void print_fault(const Report *report, const Evidence *evidence, FILE *out) {
    const Solution *solution = report->tester->solution;
    Fault fault = {0};
    if (evidence_builds_differ(evidence)) {
        fault = judge_find_unset(&solution->rules, solution_warnings(solution));
    } else if (evidence->checked != NULL) {
        fault = judge_find_fault(&solution->rules, evidence->checked);
    }
    print_line_of_file(report, "Fault", fault, out);
}

/* What a top level printed is cut short by itself, so that the mark after it is always shown. */
static void print_messages(const Solution *solution, Span messages, FILE *out) {
    const char *label = solution->program.is_harness ? "Printed" : "Stderr";
    const char *mark = span_find(messages, TOP_LEVEL_MARK);
    if (mark != NULL) {
        const char *end = mark + strlen(TOP_LEVEL_MARK);
        excerpt_print_messages(label, (Span){messages.start, end}, solution->path, out);
        messages.start = end;
    }
    excerpt_print_messages(label, messages, solution->path, out);
}

static void print_texts(const Report *report, const Evidence *evidence, Culprit culprit,
                        FILE *out) {
    const Tester *tester = report->tester;
    const Solution *solution = tester->solution;
    const Case *test = report->finding->worst;
    Text text = text_create(tester->call->arena.budget);
    case_write(test, tester->as_json || solution->program.is_harness, &text);
    print_row("Input", &text, INPUT_LINES, out);
    excerpt_print("Expected", evidence->expected, OUTPUT_LINES, out);
    excerpt_print("Got", evidence->run->output, OUTPUT_LINES, out);
    if (trials_plain_verdict(&test->trials) == JUDGE_UNSTEADY) {
        excerpt_print("Then got", test->trials.of[TRIAL_REPEAT].run.output, OUTPUT_LINES, out);
    }
    if (evidence->checked != NULL && evidence_builds_differ(evidence)) {
        excerpt_print("Checked", evidence->checked->output, OUTPUT_LINES, out);
    }
    instance_write_answer(tester->call, culprit.instance, &(Writer){.text = &text}, NULL);
    print_row("Optimal", &text, 1, out);
    if (!shows_all_prints(report)) {
        solution_add_messages(solution, evidence->run->prints, &text);
        print_messages(solution, text_span(&text), out);
        text_release(&text);
    }
    if (test->count > 1 && span_length(culprit.line) > 0 &&
        evidence->verdict == JUDGE_WRONG_ANSWER) {
        fprintf(out, "Look at   case %d of %d\n", culprit.index + 1, test->count);
    }
}

static void print_origin(const Report *report, FILE *out) {
    const Finding *finding = report->finding;
    const Case *test = finding->worst;
    if (report->given != NULL) {
        excerpt_print("Found in", span_of(report->given->paths[test->number]), 1, out);
        return;
    }
    fprintf(out, "Found     by case %d of seed %d, %s %d %s%s%s\n", test->number,
            report->tester->call->arguments.seed, finding->is_shrunk ? "and shrunk to" : "with",
            test->size, puzzle_of(report)->generator->size_unit, plural(test->size),
            finding->is_shrunk && !finding->is_fully_shrunk ? " before shrinking was stopped" : "");
}

static void print_hints(const Report *report, const Evidence *evidence, FILE *out) {
    Text text = text_create(report->tester->call->arena.budget);
    hints_add(&report->tester->solution->rules, evidence, &text);
    print_each_line("Hint", &text, out);
    text_release(&text);
    if (report->saved_to != NULL) {
        excerpt_print("Saved in", span_of(report->saved_to), 1, out);
    }
    if (!shows_all_prints(report)) {
        const char *path = report->given != NULL
                               ? report->given->paths[report->finding->worst->number]
                               : report->saved_to;
        text_add_format(&text, "%s--input %s runs only this input, and shows all that is printed.",
                        path != NULL ? "" : "Add --save failing.in. Then ",
                        path != NULL ? path : "failing.in");
        print_row("Again", &text, 1, out);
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

static void print_failure(const Report *report, FILE *out) {
    const Finding *finding = report->finding;
    const Case *test = finding->worst;
    Culprit culprit = case_culprit(test);
    const Trial *checked = trials_checked(&test->trials);
    Evidence evidence = {
        .verdict = case_verdict(test),
        .expected = text_span(&test->expected),
        .puzzles = test->count,
        .size = test->size,
        .run = case_evidence(test),
        .checked = checked->verdict != JUDGE_PENDING ? &checked->run : NULL,
        .top_level = report->tester->solution->top_level,
        .passes_without_calls = verdict_in(test->trials.of[TRIAL_WITHOUT_CALLS].verdict, FINISHED),
        .passes_alone = finding->passes_alone,
        .finished_smaller = finding->tally.finished_smaller,
        .finished_heavier = finding->tally.finished_heavier,
        .got_json = report->tester->as_json,
        .names_a_solution = report->tester->solution->names_a_solution,
    };
    if (culprit.instance == NULL) {
        return;
    }
    print_verdict(report, &evidence, culprit, out);
    print_fault(report, &evidence, out);
    print_texts(report, &evidence, culprit, out);
    print_origin(report, out);
    if (report->tester->as_json && !report->tester->solution->program.is_harness) {
        fputs("Note      Because of --json, the program was sent JSON, not the judge's text.\n",
              out);
    }
    print_hints(report, &evidence, out);
    if (span_length(culprit.json) <= LONGEST_LINKED_BYTES) {
        print_link(report, culprit.json, out);
    }
}

static void print_usage(const Report *report, const char *who, Peak time, Peak megabytes,
                        FILE *out) {
    const Rules *rules = &report->tester->solution->rules;
    fprintf(out, "%s took %s%.2f s; the limit is %g s. ", who, time.is_a_bound ? "at most " : "",
            in_seconds(time.value), in_seconds(rules->limits.time));
    bool has_garbage = rules->language != NULL && rules->language->collects_garbage;
    if (megabytes.value > 0) {
        fprintf(out, "The most memory in use was %s%" PRId64 " MB%s",
                megabytes.is_a_bound ? "at most " : "", megabytes.value,
                has_garbage ? " with garbage" : "");
    } else {
        fputs("The memory in use was too little to measure", out);
    }
    fprintf(out, "; the limit is %" PRId64 " MB.\n", rules->limits.megabytes);
}

/* A file's verdict is that of its worst case. */
static void print_files(const GivenCases *given, FILE *out) {
    CaseRange all = suite_cases(&given->suite);
    int32_t passed = 0;
    fputs("\n", out);
    for (int32_t file = 0, i = 0; file < given->file_count; file++) {
        JudgeVerdict verdict = JUDGE_PENDING;
        for (; i < all.count && all.cases[i]->number == file; i++) {
            if (case_verdict(all.cases[i]) > verdict) {
                verdict = case_verdict(all.cases[i]);
            }
        }
        if (verdict == JUDGE_ACCEPTED) {
            passed++;
        } else {
            print_visibly(span_of(given->paths[file]), out);
            fprintf(out, ": %s\n", VERDICTS[verdict]);
        }
    }
    fprintf(out, "%d of %d file%s passed.\n", passed, given->file_count, plural(given->file_count));
}

static void print_all_prints(const Report *report, FILE *out) {
    const Solution *solution = report->tester->solution;
    CaseRange all = suite_cases(&report->given->suite);
    Text text = text_create(report->tester->call->arena.budget);
    for (int32_t i = 0; i < all.count && !solution->program.is_harness; i++) {
        text_add_span(&text, case_evidence(all.cases[i])->output);
    }
    excerpt_print_whole("Standard output:", text_span(&text), out);
    text_release(&text);
    for (int32_t i = 0; i < all.count; i++) {
        solution_add_messages(solution, case_evidence(all.cases[i])->prints, &text);
    }
    excerpt_print_whole(
        solution->program.is_harness ? "Printed:" : "Standard error:", text_span(&text), out);
    text_release(&text);
}

static void print_pass(const Report *report, FILE *out) {
    const Finding *finding = report->finding;
    const Solution *solution = report->tester->solution;
    fprintf(out, "No failure in %d case%s", finding->puzzles, plural(finding->puzzles));
    fprintf(out, report->given != NULL ? ".\n" : " of seed %d.\n",
            report->tester->call->arguments.seed);
    print_usage(report, "The slowest input", finding->tally.time, finding->tally.megabytes, out);
    if (report->given == NULL) {
        fputs("That proves nothing. Another --seed or a larger --count may find one.\n", out);
    }
    print_line_of_file(report, "Warning",
                       judge_find_unset(&solution->rules, solution_warnings(solution)), out);
    if (finding->tally.forgiven > 0) {
        fprintf(
            out,
            "Note      %d run%s passed a limit. That did not happen again, so it is left out.\n",
            finding->tally.forgiven, plural(finding->tally.forgiven));
    }
}

void report_print(const Report *report, FILE *out) {
    const Finding *finding = report->finding;
    const GivenCases *given = report->given;
    if (finding->worst == NULL) {
        print_pass(report, out);
    } else {
        print_failure(report, out);
    }
    if (finding->worst != NULL && shows_all_prints(report)) {
        const Run *run = case_evidence(finding->worst);
        print_usage(report, "This run", (Peak){run->time, false}, (Peak){run->megabytes, false},
                    out);
    }
    if (report->tester->solution->checks == CHECKS_FAILED || finding->tally.checks_showed_nothing) {
        fputs("Note      The checks for undefined behaviour could not be built or started here.\n",
              out);
    }
    if (given == NULL) {
        return;
    }
    print_each_line("Note", &given->past_limits, out);
    print_each_line("Note", &given->other_layout, out);
    print_each_line("Note", &given->wrong_outputs, out);
    if (given->is_folder) {
        print_files(given, out);
    } else {
        print_all_prints(report, out);
    }
}
