#include "server/cli/stress/search.h"

#include "server/cli/stress/deck.h"
#include "server/cli/stress/shrinker.h"

/* Of runs that are slow at a first look. */
enum {
    MOST_IN_A_ROW = 6, /* the rest of the wave is heavier still */
    MOST_STALLED = 36,
    MOST_STALLED_UNANSWERED = 12,
};

enum {
    PROBE_CASES = 144 /* of which the first wave runs */
};

typedef struct {
    Tester *tester;
    int32_t most_cases; /* in one file */
    bool has_probed;
    Trials backlog; /* what was slow at a first look, or got none */
    Finding finding;
} Search;

void finding_release(Finding *finding) {
    trial_destroy(finding->trial);
    trial_destroy(finding->passed);
    finding->trial = finding->passed = NULL;
}

/* A copy, with the trial's outcome and run, unless the call has a problem. */
static Trial *evidence_from(const Trial *trial) {
    Trial *evidence = trial_edit(trial, 0, 0, NULL);
    if (evidence != NULL && trial_keep_run(evidence, trial->run)) {
        evidence->outcome = trial->outcome;
    }
    return evidence;
}

/* It owns both trials. Of verdicts of one kind, the first stands. */
static void conclude(Search *search, VerdictKind kind, Trial *trial, Trial *passed,
                     int32_t number) {
    Finding *finding = &search->finding;
    if (kind <= finding->kind || tester_is_halted(search->tester)) {
        trial_destroy(trial);
        trial_destroy(passed);
        return;
    }
    finding_release(finding);
    finding->kind = kind;
    finding->trial = trial;
    finding->passed = passed;
    finding->found_by = number;
}

static bool is_decided(const Search *search) {
    return search->finding.kind == VERDICT_FAILURE || tester_is_halted(search->tester);
}

/* After a failure that did not repeat. A wrapper that keeps its input in a file of a fixed name is
 * right, but fails often beside itself. It then gets one core. */
static bool find_collision(Search *search) {
    Tester *tester = search->tester;
    if (search->has_probed || tester->pool->width == 1) {
        return false;
    }
    search->has_probed = true;
    Deck deck = deck_open(tester->call, PROBE_CASES, 1);
    Trials wave = trials_create(tester->call);
    Round round = {tester_patience(tester), FAILURES, .most_in_a_row = 2};
    search->finding.runs_collided =
        deck_deal(&deck, &wave) &&
        tester_run(tester, trials_items(&wave), trials_count(&wave), round) != NONE;
    tester->pool->width = search->finding.runs_collided ? 1 : tester->pool->width;
    trials_clear(&wave);
    deck_close(&deck);
    return search->finding.runs_collided;
}

static void shrink_failure(Search *search) {
    Finding *finding = &search->finding;
    for (bool again = finding->kind == VERDICT_FAILURE; again;) {
        Trial *small = shrinker_run(search->tester, finding->trial, &finding->is_fully_shrunk);
        again = false;
        /* Whoever interrupts gets what there is. */
        if (small != NULL && (tester_is_halted(search->tester) ||
                              tester_run_alone(search->tester, small) == finding->trial->outcome)) {
            trial_destroy(finding->trial);
            finding->trial = small;
        } else if (small != NULL) {
            trial_destroy(small);
            finding->is_fully_shrunk = false;
            again = find_collision(search);
        }
    }
}

/* Runs the list's failures once more, in order. One that repeats is the verdict. */
static void confirm_failures(Search *search, Trial *const *trials, int32_t count) {
    bool collided = false;
    for (int32_t i = 0; i < count && !is_decided(search); i++) {
        Trial *trial = trials[i];
        if (!trial_failed(trial)) {
            continue;
        }
        Trial *first = evidence_from(trial);
        bool passed = tester_run_alone(search->tester, trial) == TRIAL_PASSED;
        collided = collided || (passed && find_collision(search));
        if (passed && !collided) {
            conclude(search, VERDICT_UNSTEADY, first, evidence_from(trial), trial->number);
            continue;
        }
        trial_destroy(first);
        if (trial_failed(trial)) {
            conclude(search, VERDICT_FAILURE, evidence_from(trial), NULL, trial->number);
        }
    }
}

/* Returns the first trial that was too slow, if the round ends at that; else NONE. */
static int32_t play(Search *search, Trial *const *trials, int32_t count, Round round) {
    for (;;) {
        int32_t end = tester_run(search->tester, trials, count, round);
        bool is_slow = end != NONE && trials[end]->outcome == TRIAL_TOO_SLOW;
        confirm_failures(search, trials, count);
        if (end == NONE || is_slow || is_decided(search)) {
            return is_decided(search) ? NONE : end;
        }
    }
}

/* Runs the trials under the real limit, up to one that is too slow again. A first look counts as a
 * slow run, but not as a wait, which must be sat out twice. */
static void play_in_earnest(Search *search, Trial *const *trials, int32_t count) {
    Tester *tester = search->tester;
    Round round = {tester->solution->limit, FAILURES | TAKES(TRIAL_TOO_SLOW), 0, 0};
    for (int32_t i = 0; i < count; i++) {
        trials[i]->outcome = trials[i]->outcome == TRIAL_PASSED ? TRIAL_PASSED : TRIAL_WAITING;
    }
    for (int32_t end = 0; (end = play(search, trials, count, round)) != NONE;) {
        Trial *slow = trials[end];
        if ((slow->slow_runs > 1 && slow->run->end != RUN_WAITED) ||
            tester_run_alone(tester, slow) == TRIAL_TOO_SLOW) {
            conclude(search, VERDICT_TIME_OUT, evidence_from(slow), NULL, slow->number);
            return;
        }
    }
}

static void retire(Search *search, Trials *trials) {
    for (int32_t i = 0; i < trials_count(trials); i++) {
        Trial *trial = trials_items(trials)[i];
        if (trial->outcome == TRIAL_PASSED) {
            search->finding.answered += trial->count;
        } else {
            trials_add(&search->backlog, trials_take(trials, i));
        }
    }
    trials_clear(trials);
}

static void move_last_to_front(Trials *list) {
    Trial **trials = trials_items(list);
    Trial *last = trials[trials_count(list) - 1];
    memmove(trials + 1, trials, (size_t)(trials_count(list) - 1) * sizeof(Trial *));
    trials[0] = last;
}

/* A first look at every case, each with little time, so that slow ones hide no wrong answer. */
static void screen(Search *search) {
    Tester *tester = search->tester;
    Deck deck = deck_open(tester->call, search->finding.cases, search->most_cases);
    Trials wave = trials_create(tester->call);
    for (bool is_first = true; !is_decided(search) && deck_deal(&deck, &wave); is_first = false) {
        show_progress("Case %d of %d", deck.dealt, deck.count);
        if (is_first) {
            /* This tells how long the program takes to start. */
            play_in_earnest(search, trials_items(&wave), 1);
        } else if (tester->quickest == NEVER) {
            /* It may hang on the smallest cases only. */
            move_last_to_front(&wave);
        }
        Round round = {tester_patience(tester), FAILURES, MOST_IN_A_ROW,
                       tester->quickest == NEVER ? MOST_STALLED_UNANSWERED : MOST_STALLED};
        play(search, trials_items(&wave), trials_count(&wave), round);
        retire(search, &wave);
    }
    trials_clear(&wave);
    deck_close(&deck);
}

/* Its work does not explain why a light case is slow, so a smaller one may show the cause. */
static void pursue_light_case(Search *search) {
    for (int32_t i = 0; i < trials_count(&search->backlog); i++) {
        Trial *trial = trials_items(&search->backlog)[i];
        if (trial->outcome == TRIAL_TOO_SLOW && trial->work <= LIGHT_WORK / 10) {
            Trial *small = shrinker_run(search->tester, trial, &search->finding.is_fully_shrunk);
            if (small != NULL) {
                small->number = trial->number;
            }
            play_in_earnest(search, small != NULL ? &small : &trial, 1);
            trial_destroy(small);
            return;
        }
    }
}

/* The heaviest case goes first, as it decides whether the rest are worth the wait. Other cores go
 * on from the lightest meanwhile. */
static void clear_backlog(Search *search) {
    Tester *tester = search->tester;
    Trial **trials = trials_items(&search->backlog);
    int32_t count = trials_count(&search->backlog);
    move_last_to_front(&search->backlog);
    play(search, trials, 1, (Round){tester_patience(tester), FAILURES, 0, 0});
    if (!is_decided(search)) {
        play_in_earnest(search, trials, count);
    }
}

static bool may_still_time_out(const Search *search) {
    return !is_decided(search) && search->finding.kind != VERDICT_TIME_OUT &&
           trials_count(&search->backlog) > 0;
}

Finding search_run(Tester *tester, int32_t cases) {
    Search search = {
        .tester = tester,
        .most_cases = tester->as_json ? 1 : tester->call->route->puzzle->text->most_cases,
        .backlog = trials_create(tester->call),
        .finding = {.cases = cases},
    };
    screen(&search);
    deck_sort_by_work(&search.backlog);
    if (may_still_time_out(&search)) {
        pursue_light_case(&search);
    }
    if (may_still_time_out(&search)) {
        show_progress("%d cases were right. Giving the heavy ones the whole limit",
                      search.finding.answered);
        clear_backlog(&search);
    }
    for (int32_t i = 0; i < trials_count(&search.backlog); i++) {
        const Trial *trial = trials_items(&search.backlog)[i];
        search.finding.answered += trial->outcome == TRIAL_PASSED ? trial->count : 0;
    }
    trials_clear(&search.backlog);
    shrink_failure(&search);
    return search.finding;
}
