#include "server/cli/stress/hints.h"

#include "server/cli/stress/excerpt.h"

enum {
    TINY_SIZE = 5, /* with so few nodes or players, even trying every order takes no time */
    LONGEST_HINT = 256,
};

typedef struct {
    bool has_evidence;
    const char *text;
} Hint;

bool evidence_builds_differ(const Evidence *evidence) {
    return evidence->checked != NULL && run_succeeded(evidence->checked) &&
           run_succeeded(evidence->run) &&
           !same_words(evidence->checked->output, evidence->run->output);
}

bool evidence_shows_a_slow_search(const Evidence *evidence) {
    const Run *run = evidence->run;
    bool has_answered = run->end == RUN_TOO_SLOW && same_words(evidence->expected, run->output);
    return evidence->verdict == JUDGE_TIME_OUT && run->end != RUN_WAITED && !has_answered &&
           evidence->size > TINY_SIZE && evidence->finished_smaller && !evidence->finished_heavier;
}

/* The error that ended a program follows its last stack frame. Earlier ones were handled. */
static bool failed_to_import(const Language *language, Span prints) {
    for (const char *frame = NULL; (frame = span_find(prints, language->stack_frame)) != NULL;) {
        prints.start = frame + 1;
    }
    return language->stack_frame != NULL && span_find(prints, language->missing_import) != NULL;
}

static bool printed_the_answer(const Evidence *evidence) {
    Span last = span_of("");
    for (Span prints = evidence->run->prints; !span_is_blank(prints);) {
        last = line_take(&prints);
    }
    return same_words(last, evidence->expected);
}

/* After --, "No such file" may as well be about the program itself. */
static bool missed_a_file(const Rules *rules, const Run *run) {
    return span_find(run->prints, ".txt") != NULL ||
           (rules->language != NULL && span_find(run->prints, "o such file") != NULL);
}

static void add_on_unread_input(const Rules *rules, const Evidence *evidence, Text *hints) {
    const Run *run = evidence->run;
    bool calls_function = rules->judge->calls_function;
    if (!verdict_in(evidence->verdict, FAILED) || !run->ignored_input ||
        (calls_function && rules->language != NULL)) {
        return;
    }
    if (calls_function && run_succeeded(run) && !evidence->got_json) {
        text_add_format(
            hints,
            "It never read standard input. A program after -- needs a small main that reads %s.\n",
            rules->judge->form);
        if (evidence->names_a_solution) {
            text_add(hints, "A file in a language that stress knows needs only solution: name it "
                            "without --.\n");
        }
    } else if (run_succeeded(run) || missed_a_file(rules, run)) {
        text_add(hints, "It never read standard input, where the case is. Check that the code "
                        "that reads it runs, and that it needs no file such as input.txt.\n");
    }
}

void hints_add(const Rules *rules, const Evidence *evidence, Text *hints) {
    static const Language NO_LANGUAGE = {0};
    const Language *language = rules->language != NULL ? rules->language : &NO_LANGUAGE;
    const JudgeText *judge = rules->judge;
    const Run *run = evidence->run;
    bool crashed = evidence->verdict == JUDGE_CRASH;
    if (crashed && failed_to_import(language, run->prints)) {
        text_add(hints, "An import failed. " HINT_MISSING_IMPORT "\n");
        return;
    }
    add_on_unread_input(rules, evidence, hints);

    bool is_tiny = evidence->size <= TINY_SIZE && evidence->puzzles <= judge->most_cases &&
                   span_length(run->output) == 0;
    bool top_level_fails = crashed && evidence->top_level.fails;
    bool returned_nothing = judge->calls_function && language->returned_nothing != NULL &&
                            same_words(run->output, span_of(language->returned_nothing));
    bool has_only_a_bad_status = crashed && run->end == RUN_EXITED &&
                                 span_length(run->prints) == 0 &&
                                 same_words(evidence->expected, run->output);
    char speed_up[LONGEST_HINT];
    snprintf(speed_up, sizeof speed_up,
             "It finished smaller inputs, so it may only be too slow. If the file does not do so "
             "yet: %s",
             judge->speed_up);
    const Hint table[] = {
        {evidence->passes_without_calls,
         "The file's top level calls solution, and the judge runs that call too. With that call "
         "left out, the file is right on this input. Try without it."},
        {top_level_fails && !evidence->passes_without_calls,
         "The file's top level fails before we call solution, and the judge runs it too. It has "
         "no input to read, and a test that fails there ends the program."},
        {is_tiny && evidence->verdict == JUDGE_TIME_OUT && run->end == RUN_TOO_SLOW,
         "This input is too small to keep any search busy. Look for a loop or a recursion that "
         "never ends, or for long work that is done for every input."},
        {is_tiny && evidence->verdict == JUDGE_MEMORY_LIMIT && !run_succeeded(run),
         "This input is too small to need much memory. Look for a recursion or a loop that never "
         "ends, or for a table that is too large."},
        {evidence_shows_a_slow_search(evidence), speed_up},
        {returned_nothing && printed_the_answer(evidence),
         "solution returned nothing. The judge takes what it returns, not what it prints."},
        {returned_nothing && !printed_the_answer(evidence),
         "solution returned nothing on this input. Check that every path returns the answer."},
        {has_only_a_bad_status && language->optimised != NULL,
         "The answer is right, but the exit status must be 0. Write int main, not void main, and "
         "give 0 to its return and to each call of exit."},
        {has_only_a_bad_status && language->optimised == NULL,
         "The answer is right, but the exit status must be 0."},
        {evidence_builds_differ(evidence),
         "The checked build answers differently. It fills new memory with a pattern, and is "
         "slower. So look for a variable or memory that is read before it is set, or for a use of "
         "the clock or of random numbers."},
        {evidence->passes_alone,
         "That case passes when it runs alone. Look for something that is kept from an earlier "
         "case, or for input of an earlier case that is left unread."},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if (table[i].has_evidence) {
            text_add_format(hints, "%s\n", table[i].text);
            if (evidence->verdict == JUDGE_TIME_OUT) {
                return;
            }
        }
    }
}
