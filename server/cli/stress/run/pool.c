#include "server/cli/stress/run/pool.h"

#include "server/machine.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OVERSHOOT_MB = 48 /* what a run may take beyond its limit before the next sample */
};

/* The side slot's is the first. */
static Recording *recording_of(const RunPool *pool, int32_t slot) {
    return &pool->recordings[slot == SIDE_SLOT ? 0 : slot + 1];
}

const Run *pool_run_of(const RunPool *pool, int32_t slot) {
    return &recording_of(pool, slot)->run;
}

bool pool_open(RunPool *pool) {
    static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    *pool = (RunPool){.width = (int32_t)min64(machine_cpus(), MOST_SLOTS),
                      .megabytes = machine_megabytes() / 2};
    sigemptyset(&pool->watched);
    supervisor_add_signals(&pool->watched);
    for (size_t i = 0; i < sizeof INTERRUPTIONS / sizeof *INTERRUPTIONS; i++) {
        /* A blocked signal arrives even if whoever started us chose to ignore it. */
        struct sigaction action;
        if (sigaction(INTERRUPTIONS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&pool->watched, INTERRUPTIONS[i]);
        }
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &pool->watched, NULL);
    pool->recordings = mmap(NULL, (size_t)(pool->width + 1) * sizeof(Recording),
                            PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return pool->recordings != MAP_FAILED;
}

void pool_close(RunPool *pool) {
    fflush(stdout);
    if (pool->interruption != 0) {
        raise(pool->interruption);
    }
    sigprocmask(SIG_UNBLOCK, &pool->watched, NULL);
}

int64_t pool_share(const RunPool *pool) {
    return pool->megabytes / pool->width - OVERSHOOT_MB;
}

int32_t pool_free_slot(const RunPool *pool, RunLimits limits) {
    int32_t free_slot = NONE;
    int64_t promised = 0;
    for (int32_t slot = pool->width - 1; slot >= 0; slot--) {
        if (pool->supervisors[slot] == 0) {
            free_slot = slot;
        } else {
            promised += pool_run_of(pool, slot)->limits.megabytes + OVERSHOOT_MB;
        }
    }
    bool has_room = promised == 0 || promised + limits.megabytes + OVERSHOOT_MB <= pool->megabytes;
    return has_room ? free_slot : NONE;
}

bool pool_start(RunPool *pool, int32_t slot, const Program *program, Span input, RunLimits limits) {
    Recording *recording = recording_of(pool, slot);
    recording->run = (Run){.end = RUN_NOT_STARTED,
                           .failed_step = "a new process",
                           .limits = limits,
                           .output = {recording->output, recording->output},
                           .prints = {recording->prints, recording->prints}};
    pid_t parent = getpid();
    pid_t supervisor = fork();
    if (supervisor == 0) {
        supervisor_main(parent, program, input, recording);
    }
    if (supervisor < 0) {
        recording->run.code = errno;
        return false;
    }
    pool->supervisors[slot] = supervisor;
    return true;
}

static void tell_supervisors(const RunPool *pool, int signal) {
    for (int32_t slot = 0; slot <= SIDE_SLOT; slot++) {
        if (pool->supervisors[slot] != 0) {
            kill(pool->supervisors[slot], signal);
        }
    }
}

/* Ctrl-Z stops the programs with us. */
static void pause_until_continued(const RunPool *pool) {
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    tell_supervisors(pool, SIGTSTP);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    tell_supervisors(pool, SIGCONT);
}

static void take_signal(RunPool *pool, int signal) {
    if (signal == SIGTSTP) {
        pause_until_continued(pool);
    } else if (signal > 0 && signal != SIGCHLD && signal != SIGCONT) {
        pool->interruption = signal;
        tell_supervisors(pool, SUPERVISOR_CANCEL);
    }
}

/* Only by number: we may have inherited children that are none of our business. */
static bool has_ended(RunPool *pool, int32_t slot) {
    int status = 0;
    if (waitpid(pool->supervisors[slot], &status, WNOHANG) == 0) {
        return false;
    }
    if (WIFSIGNALED(status)) {
        recording_of(pool, slot)->run.end = RUN_KILLED;
        recording_of(pool, slot)->run.code = WTERMSIG(status);
    }
    pool->supervisors[slot] = 0;
    return true;
}

int32_t pool_wait(RunPool *pool, int32_t first, int32_t last) {
    for (bool any = true; any;) {
        any = false;
        for (int signal = 0; signal >= 0; take_signal(pool, signal)) {
            signal = sigtimedwait(&pool->watched, NULL, &(struct timespec){0});
        }
        for (int32_t slot = first; slot <= last; slot++) {
            if (pool->supervisors[slot] != 0 && has_ended(pool, slot)) {
                return slot;
            }
            any |= pool->supervisors[slot] != 0;
        }
        if (any) {
            take_signal(pool, sigwaitinfo(&pool->watched, NULL));
        }
    }
    return NONE;
}

void pool_drain(RunPool *pool) {
    tell_supervisors(pool, SUPERVISOR_CANCEL);
    while (pool_wait(pool, 0, SIDE_SLOT) != NONE) {
    }
}
