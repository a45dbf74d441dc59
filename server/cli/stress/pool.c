#include "server/cli/stress/pool.h"

#include "server/cpus.h"
#include "solvers/numbers.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_ignored(int signal) {
    struct sigaction action;
    return sigaction(signal, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

bool pool_open(Pool *pool) {
    static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    *pool = (Pool){.width = (int32_t)min64(cpus_usable(), MOST_SLOTS)};
    sigemptyset(&pool->watched);
    keeper_add_signals(&pool->watched);
    for (size_t i = 0; i < sizeof INTERRUPTIONS / sizeof *INTERRUPTIONS; i++) {
        /* A blocked signal arrives even if whoever started us chose to ignore it. */
        if (!is_ignored(INTERRUPTIONS[i])) {
            sigaddset(&pool->watched, INTERRUPTIONS[i]);
        }
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &pool->watched, NULL);
    pool->runs = mmap(NULL, (size_t)pool->width * sizeof(Run), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return pool->runs != MAP_FAILED;
}

void pool_close(Pool *pool) {
    fflush(stdout);
    if (pool->interruption != 0) {
        raise(pool->interruption);
    }
    sigprocmask(SIG_UNBLOCK, &pool->watched, NULL);
}

int32_t pool_free_slot(const Pool *pool) {
    for (int32_t slot = 0; slot < pool->width; slot++) {
        if (pool->keepers[slot] == 0) {
            return slot;
        }
    }
    return NONE;
}

bool pool_start(Pool *pool, int32_t slot, const Program *program, Span input, Micros limit) {
    Run *run = &pool->runs[slot];
    run->output_length = run->error_length = 0;
    pid_t parent = getpid();
    pid_t keeper = fork();
    if (keeper == 0) {
        keeper_main(parent, program, input, limit, run);
    }
    if (keeper < 0) {
        run->end = RUN_NOT_STARTED;
        run->code = errno;
        return false;
    }
    pool->keepers[slot] = keeper;
    return true;
}

static void tell_keepers(const Pool *pool, int signal) {
    for (int32_t slot = 0; slot < pool->width; slot++) {
        if (pool->keepers[slot] != 0) {
            kill(pool->keepers[slot], signal);
        }
    }
}

void pool_cancel(const Pool *pool, int32_t slot) {
    kill(pool->keepers[slot], KEEPER_CANCEL);
}

/* Ctrl-Z stops the programs with us. */
static void pause_until_continued(const Pool *pool) {
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    tell_keepers(pool, SIGTSTP);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    tell_keepers(pool, SIGCONT);
}

static void take_signal(Pool *pool, int signal) {
    if (signal == SIGTSTP) {
        pause_until_continued(pool);
    } else if (signal > 0 && signal != SIGCHLD && signal != SIGCONT) {
        pool->interruption = signal;
        tell_keepers(pool, KEEPER_CANCEL);
    }
}

/* Only by number: we may have inherited children that are none of our business. */
static bool has_ended(Pool *pool, int32_t slot) {
    int status = 0;
    if (waitpid(pool->keepers[slot], &status, WNOHANG) == 0) {
        return false;
    }
    if (WIFSIGNALED(status)) {
        pool->runs[slot].end = RUN_KILLED;
        pool->runs[slot].code = WTERMSIG(status);
    }
    pool->keepers[slot] = 0;
    return true;
}

int32_t pool_wait(Pool *pool) {
    for (bool any = true; any;) {
        any = false;
        for (int signal = 0; signal >= 0; take_signal(pool, signal)) {
            signal = sigtimedwait(&pool->watched, NULL, &(struct timespec){0});
        }
        for (int32_t slot = 0; slot < pool->width; slot++) {
            if (pool->keepers[slot] != 0 && has_ended(pool, slot)) {
                return slot;
            }
            any |= pool->keepers[slot] != 0;
        }
        if (any) {
            take_signal(pool, sigwaitinfo(&pool->watched, NULL));
        }
    }
    return NONE;
}

const Run *pool_run(Pool *pool, const Program *program, Micros limit) {
    if (pool_start(pool, 0, program, span_of(""), limit)) {
        pool_wait(pool);
    }
    return &pool->runs[0];
}
