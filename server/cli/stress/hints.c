#include "server/cli/stress/hints.h"

#include "server/cli/stress/excerpt.h"

bool evidence_builds_differ(const Evidence *evidence) {
    return evidence->checked != NULL && run_succeeded(evidence->checked) &&
           run_succeeded(evidence->run) &&
           !same_words(evidence->checked->output, evidence->run->output);
}

static bool is_slow_but_right(const Evidence *evidence) {
    return evidence->verdict == JUDGE_TIME_OUT && evidence->run->end != RUN_WAITED &&
           evidence->finished_others;
}

bool evidence_shows_a_slow_search(const Evidence *evidence) {
    return is_slow_but_right(evidence) && evidence->work > TINY_WORK;
}

void hints_add(const Rules *rules, const Evidence *evidence, Text *hints) {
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
        {lacks_main && evidence->names_a_known_file,
         "A file in a language that stress knows needs only solution: name it without --."},
        {read_nothing && !lacks_main && (run_succeeded(run) || opens_a_file),
         "It never read standard input, where the case is. A judge has no input.txt."},
        {is_tiny && is_slow,
         "Any search needs few steps on this input. Look for a loop or a recursion that never "
         "ends, or for long work that is done for every input."},
        {is_tiny && evidence->verdict == JUDGE_MEMORY_LIMIT && !run_succeeded(run),
         "Any search needs little memory on this input. Look for a recursion or a loop that never "
         "ends, or for a table that is too large."},
        {is_slow_but_right(evidence), judge->speed_up},
        {crashed && evidence->top_level.fails,
         "The file's top level fails before we call solution, and the judge runs it too. Remove "
         "the code there that tests solution or reads input."},
        {evidence->top_level.calls_solution && !evidence->top_level.fails,
         "The file's top level calls solution, and the judge runs that call too. Try without it."},
        {judge->calls_function && language->returned_nothing != NULL &&
             same_words(run->output, span_of(language->returned_nothing)),
         "solution returned nothing. The judge takes what it returns, not what it prints."},
        {crashed && run->end == RUN_EXITED && span_length(run->prints) == 0 &&
             same_words(evidence->expected, run->output),
         "The answer is right, but the exit status must be 0. In C, write int main, not void main, "
         "and return 0."},
        {evidence_builds_differ(evidence),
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
