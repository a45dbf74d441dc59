#include "server/cli/stress/keeper.h"

#include "server/cli/stress/processes.h"
#include "solvers/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STREAMS = 5,             /* the three standard ones, and a harness's two */
    STACK_BYTES = 128 << 20, /* more than any language's entry asks for */
    CHUNK_BYTES = KEPT_ERROR_BYTES / 4,
};

static const Micros SAMPLE_PERIOD = 100 * MILLISECOND;

typedef struct {
    Run *run;
    pid_t leader; /* of a process group of its own */
    int signals;
    int input;
    int output; /* the ends that we read */
    int errors;
    Micros start;     /* later by the length of each pause */
    Micros paused_at; /* NEVER while it runs */
    int32_t idleness; /* the samples that found it idle, less those that found it busy */
} Keeper;

void keeper_add_signals(sigset_t *set) {
    sigaddset(set, SIGCHLD);
    sigaddset(set, SIGTSTP);
    sigaddset(set, SIGCONT);
    sigaddset(set, KEEPER_CANCEL);
}

/* Limits, folder and variables pass on to the program. False with errno. */
static bool settle_in(const Program *program) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (program->folder == NULL) {
        return true;
    }
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    /* Node would spend most of each start on those certificates. */
    return setrlimit(RLIMIT_STACK, &stack) == 0 && unsetenv("NODE_EXTRA_CA_CERTS") == 0 &&
           setenv("TMPDIR", program->folder, 1) == 0 && chdir(program->folder) == 0;
}

/* Returns an errno. */
static int spawn(const Program *program, const int *streams, int count, pid_t *leader) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = 0;
    for (int stream = 0; stream < count && error == 0; stream++) {
        /* From above them all, so that none is overwritten before its turn. */
        error = posix_spawn_file_actions_adddup2(
            &actions, fcntl(streams[stream], F_DUPFD_CLOEXEC, STREAMS), stream);
    }
    return error != 0 ? error
                      : posix_spawnp(leader, program->arguments[0], &actions, &attributes,
                                     (char *const *)program->arguments, environ);
}

/* The input is a file, as at a judge, so a program that never reads it holds up nothing. */
static int start(Keeper *keeper, const Program *program, Span input) {
    static const struct timespec NEVER_READ[2] = {{0}, {.tv_nsec = UTIME_OMIT}};
    int output[2];
    int errors[2];
    int file = keeper->input = memfd_create("input", MFD_CLOEXEC);
    int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (keeper->signals < 0 || file < 0 || null < 0 || !settle_in(program) ||
        pwrite(file, input.start, span_length(input), 0) < 0 || futimens(file, NEVER_READ) != 0 ||
        pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0 ||
        fcntl(output[0], F_SETFL, O_NONBLOCK) != 0 || fcntl(errors[0], F_SETFL, O_NONBLOCK) != 0) {
        return errno;
    }
    keeper->output = output[0];
    keeper->errors = errors[0];
    keeper->start = clock_now();
    return program->is_harness
               ? spawn(program, (int[]){null, null, errors[1], file, output[1]}, STREAMS,
                       &keeper->leader)
               : spawn(program, (int[]){file, output[1], errors[1]}, 3, &keeper->leader);
}

static bool was_read(int file) {
    struct stat state;
    return fstat(file, &state) != 0 || state.st_atime != 0;
}

/* Our own read shows whether this kernel keeps the time of access at all. */
static bool was_ignored(int file) {
    char byte = 0;
    return !was_read(file) && pread(file, &byte, 1, 0) == 1 && was_read(file);
}

/* False if nothing was waiting. */
static bool read_stream(int stream, char *buffer, size_t *length, size_t room) {
    ssize_t added = read(stream, buffer + *length, room);
    *length += added > 0 ? (size_t)added : 0;
    return added > 0;
}

static bool collect(const Keeper *keeper) {
    Run *run = keeper->run;
    if (run->error_length > KEPT_ERROR_BYTES - CHUNK_BYTES) {
        run->error_length -= CHUNK_BYTES;
        memmove(run->errors + CHUNK_BYTES, run->errors + 2 * CHUNK_BYTES,
                run->error_length - CHUNK_BYTES);
    }
    bool printed = read_stream(keeper->output, run->output, &run->output_length,
                               MOST_OUTPUT_BYTES - run->output_length);
    return read_stream(keeper->errors, run->errors, &run->error_length, CHUNK_BYTES) || printed;
}

/* False once the run is cancelled. */
static bool obey_signals(Keeper *keeper) {
    struct signalfd_siginfo signal;
    while (read(keeper->signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo == KEEPER_CANCEL) {
            return false;
        }
        if (signal.ssi_signo == SIGTSTP && keeper->paused_at == NEVER) {
            kill(-keeper->leader, SIGSTOP);
            keeper->paused_at = clock_now();
        } else if (signal.ssi_signo == SIGCONT && keeper->paused_at != NEVER) {
            kill(-keeper->leader, SIGCONT);
            keeper->start += clock_now() - keeper->paused_at;
            keeper->paused_at = NEVER;
        }
    }
    return true;
}

/* It leaves the leader unreaped, so that its number still names the group. */
static bool has_exited(const Keeper *keeper) {
    siginfo_t state = {0};
    waitid(P_PID, (id_t)keeper->leader, &state, WEXITED | WNOHANG | WNOWAIT);
    keeper->run->end = state.si_code == CLD_EXITED ? RUN_EXITED : RUN_KILLED;
    keeper->run->code = state.si_status;
    return state.si_pid != 0;
}

/* A program that waits for a core is busy, so a loaded machine blames nobody. */
static bool has_overrun(Keeper *keeper, Micros wall, Micros limit) {
    Usage usage = processes_usage();
    keeper->idleness += usage.is_busy ? -1 : 1;
    if (usage.megabytes > MOST_MEMORY_MB) {
        keeper->run->end = RUN_TOO_LARGE;
    } else if (wall > limit && usage.cpu > limit) {
        keeper->run->end = RUN_TOO_SLOW;
    } else if (wall > waiting_limit(limit) && keeper->idleness > 0) {
        keeper->run->end = RUN_WAITED;
    } else {
        return false;
    }
    return true;
}

static void watch(Keeper *keeper, Micros limit) {
    Run *run = keeper->run;
    for (Micros due = min64(limit, SAMPLE_PERIOD); !has_exited(keeper);) {
        if (!obey_signals(keeper) || run->output_length == MOST_OUTPUT_BYTES) {
            run->end = RUN_CANCELLED;
            return;
        }
        Micros wall = min64(clock_now(), keeper->paused_at) - keeper->start;
        if (wall >= due) {
            if (has_overrun(keeper, wall, limit)) {
                return;
            }
            due = wall + SAMPLE_PERIOD;
        }
        /* We hold the pipes' other ends too, so they never hang up. */
        struct pollfd sources[] = {{.fd = keeper->output, .events = POLLIN},
                                   {.fd = keeper->errors, .events = POLLIN},
                                   {.fd = keeper->signals, .events = POLLIN}};
        if (!has_exited(keeper)) {
            poll(sources, sizeof sources / sizeof *sources, (int)((due - wall) / MILLISECOND) + 1);
        }
        collect(keeper);
    }
}

static void keep(Keeper *keeper, Micros limit) {
    Run *run = keeper->run;
    watch(keeper, limit);
    Micros wall = clock_now() - keeper->start;
    processes_end_all(keeper->leader);
    while (collect(keeper)) {
    }
    run->end = run->output_length == MOST_OUTPUT_BYTES ? RUN_FLOODED : run->end;
    run->time = min64(wall, processes_usage_of_reaped());
    run->ignored_input = was_ignored(keeper->input);
}

void keeper_main(pid_t parent, const Program *program, Span input, Micros limit, Run *run) {
    sigset_t watched;
    sigemptyset(&watched);
    keeper_add_signals(&watched);
    Keeper keeper = {.run = run,
                     .signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC),
                     .paused_at = NEVER};
    processes_stand_apart("keeper");
    /* Orphans then become our children, even those that have left the session. */
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
    prctl(PR_SET_PDEATHSIG, (unsigned long)KEEPER_CANCEL);
    run->end = RUN_NOT_STARTED;
    run->code = getppid() == parent ? start(&keeper, program, input) : ESRCH;
    if (run->code == 0) {
        keep(&keeper, limit);
    }
    _exit(EXIT_SUCCESS);
}
