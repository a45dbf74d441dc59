/* A bounded number of jobs at work, behind a bounded queue. One waiting job at a time gets a trial
 * run, so that a quick job need not wait for a long one. Each run gets a thread of its own, so that
 * no stack outlives its request. One thread, the owner, calls all of this. */
#pragma once

#include "server/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct Job {
    /* False if it needs more than `work`, in the units of budget_spend. It can then run again. */
    bool (*run)(void *context, int64_t work);
    void *context;
    Micros wait_ends;
    atomic_bool cancelled;
    bool is_done; /* false if it was cancelled or late while it waited, or no thread could be had */

    struct Workers *workers;
    int64_t work; /* that its last run was given; 0 before the first */
    TAILQ_ENTRY(Job) among_waiting;
    TAILQ_ENTRY(Job) among_finished;
} Job;

typedef struct Workers {
    int finished_signal; /* a descriptor that is readable while there are jobs to collect */
    int64_t most_busy;
    int64_t most_held; /* busy and waiting together */
    int64_t busy_count;
    TAILQ_HEAD(, Job) waiting;
    int64_t waiting_count;
    Job *on_trial; /* it keeps its place among the waiting */
    bool last_trial_failed;

    pthread_mutex_t lock;
    TAILQ_HEAD(, Job) finished; /* guarded by the lock */
} Workers;

/* False, with errno, on failure. The workers last as long as the process. */
bool workers_open(Workers *workers, int64_t most_busy, int64_t most_held);

/* False if there is no room. Otherwise the job is not the owner's until it is collected. */
bool workers_submit(Workers *workers, Job *job);

/* Starts waiting jobs on free workers and on trial, and finishes without running them those that
 * are cancelled or late. Returns when the next one will be late. */
Micros workers_advance(Workers *workers, Micros now);

/* A finished job, or NULL. */
Job *workers_collect(Workers *workers);
