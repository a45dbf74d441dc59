/* A fixed set of threads behind a bounded queue. One thread, the owner, calls all of this. */
#ifndef PUZZLED_SERVER_HTTP_WORKERS_H
#define PUZZLED_SERVER_HTTP_WORKERS_H

#include "server/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct Job {
    void (*run)(void *context);
    void *context;
    Micros deadline;
    atomic_bool cancelled;
    bool ran;    /* false if it was cancelled or its deadline passed while it waited */
    bool queued; /* no worker was free when it came */
    TAILQ_ENTRY(Job) link;
} Job;

TAILQ_HEAD(JobList, Job);

typedef struct {
    int finished_signal; /* a descriptor that is readable while there are jobs to collect */
    int64_t thread_count;
    int64_t room;
    pthread_t *threads;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t work_waits;
    struct JobList waiting;
    struct JobList finished;
    int64_t waiting_count;
    int64_t busy_count;
    bool stopping;
} Workers;

/* False, with errno, on failure. workers_stop must follow either way. */
bool workers_start(Workers *workers, int64_t thread_count, int64_t queue_length);

/* Every job must have been collected. */
void workers_stop(Workers *workers);

/* False if there is no room. Otherwise the job is not the owner's until it is collected. */
bool workers_submit(Workers *workers, Job *job);

/* Finishes, without running them, the waiting jobs that are cancelled or late. Returns when the
 * next one will be late. */
Micros workers_expire(Workers *workers, Micros now);

/* A finished job, or NULL. */
Job *workers_collect(Workers *workers);

typedef struct {
    int64_t waiting;
    int64_t busy;
} WorkerLoad;

WorkerLoad workers_load(Workers *workers);

#endif
