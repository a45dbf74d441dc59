#include "server/cli/program.h"

#include "solvers/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t leader; /* of a process group of its own */
    int output;   /* the ends that we read; -1 after the end of the stream */
    int errors;
} Child;

static sigset_t watched_signals(void) {
    static const int WATCHED[] = {SIGCHLD, SIGINT, SIGTERM, SIGQUIT};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < sizeof WATCHED / sizeof *WATCHED; i++) {
        sigaddset(&set, WATCHED[i]);
    }
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaddset(&set, SIGHUP);
    }
    return set;
}

bool program_open(Program *program) {
    sigset_t watched = watched_signals();
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, NULL);
    program->signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    /* Orphans then become our children, even those that have left the process group. */
    return program->signals >= 0 && prctl(PR_SET_CHILD_SUBREAPER, 1UL) == 0;
}

void program_close(Program *program, int interruption) {
    sigset_t watched = watched_signals();
    close(program->signals);
    fflush(stdout);
    if (interruption != 0) {
        signal(interruption, SIG_DFL);
        raise(interruption);
    }
    sigprocmask(SIG_UNBLOCK, &watched, NULL);
}

/* Returns an errno. */
static int spawn(const Program *program, const int streams[3], pid_t *leader) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = 0;
    for (int stream = 0; stream < 3 && error == 0; stream++) {
        error = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    if (error == 0) {
        error = posix_spawnp(leader, program->arguments[0], &actions, &attributes,
                             program->arguments, environ);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* The input is a file, as at a judge, so a program that never reads it holds up nothing. */
static int start(const Program *program, Span input, Child *child) {
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    int file = memfd_create("input", MFD_CLOEXEC);
    bool ready = file >= 0 && pwrite(file, input.start, span_length(input), 0) >= 0 &&
                 pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0 &&
                 fcntl(output[0], F_SETFL, O_NONBLOCK) == 0 &&
                 fcntl(errors[0], F_SETFL, O_NONBLOCK) == 0;
    int error = ready ? spawn(program, (int[]){file, output[1], errors[1]}, &child->leader) : errno;
    close(file);
    close(output[1]);
    close(errors[1]);
    child->output = output[0];
    child->errors = errors[0];
    return error;
}

/* The bytes that were waiting; 0 if there were none. */
static size_t read_stream(int *stream, char *into, size_t room) {
    ssize_t length = *stream >= 0 && room > 0 ? read(*stream, into, room) : -1;
    if (length == 0) {
        close(*stream);
        *stream = -1;
    }
    return length > 0 ? (size_t)length : 0;
}

/* False if nothing was waiting. */
static bool collect(Child *child, Run *run) {
    static char chunk[1 << 16];
    size_t printed = read_stream(&child->output, run->output + run->output_length,
                                 MOST_OUTPUT_BYTES - run->output_length);
    run->output_length += printed;
    size_t length = read_stream(&child->errors, chunk, sizeof chunk);
    size_t fresh = (size_t)min64((int64_t)length, KEPT_ERROR_BYTES);
    size_t kept = (size_t)min64((int64_t)run->error_length, KEPT_ERROR_BYTES - (int64_t)fresh);
    memmove(run->errors, run->errors + run->error_length - kept, kept);
    memcpy(run->errors + kept, chunk + length - fresh, fresh);
    run->error_length = kept + fresh;
    return printed + length > 0;
}

/* Whether the run has ended, by a signal to us or by the program's exit. It leaves the leader
 * unreaped, so that its number still names the group. */
static bool has_ended(const Program *program, const Child *child, Run *run) {
    struct signalfd_siginfo signal;
    while (read(program->signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo != SIGCHLD) {
            run->end = RUN_INTERRUPTED;
            run->code = (int)signal.ssi_signo;
            return true;
        }
    }
    siginfo_t state = {0};
    waitid(P_PID, (id_t)child->leader, &state, WEXITED | WNOHANG | WNOWAIT);
    run->end = state.si_code == CLD_EXITED ? RUN_EXITED : RUN_KILLED;
    run->code = state.si_status;
    return state.si_pid != 0;
}

static void watch(const Program *program, Child *child, Run *run) {
    Micros deadline = clock_now() + program->timeout;
    while (!has_ended(program, child, run)) {
        Micros left = deadline - clock_now();
        if (left <= 0 || run->output_length == MOST_OUTPUT_BYTES) {
            run->end = left <= 0 ? RUN_TOO_SLOW : RUN_FLOODED;
            return;
        }
        struct pollfd sources[] = {{.fd = child->output, .events = POLLIN},
                                   {.fd = child->errors, .events = POLLIN},
                                   {.fd = program->signals, .events = POLLIN}};
        poll(sources, sizeof sources / sizeof *sources, (int)(left / MILLISECOND) + 1);
        collect(child, run);
    }
}

/* False if it found none. A child's number cannot pass to another process until we reap it. */
static bool kill_children(void) {
    glob_t found;
    bool killed = false;
    glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        /* "PID (NAME) STATE PARENT ...", and the name may hold anything. */
        char line[128] = "";
        int file = open(found.gl_pathv[i], O_RDONLY | O_CLOEXEC);
        const char *name_end = read(file, line, sizeof line - 1) > 0 ? strrchr(line, ')') : NULL;
        close(file);
        if (name_end != NULL && strtol(name_end + strlen(") S "), NULL, 10) == getpid()) {
            killed |= kill((pid_t)strtol(line, NULL, 10), SIGKILL) == 0;
        }
    }
    globfree(&found);
    return killed;
}

static void end_every_process(pid_t leader) {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    waitpid(leader, NULL, 0);
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped == 0 && (!kill_children() || waitpid(-1, NULL, 0) < 0)) {
            break;
        }
    }
}

void program_run(const Program *program, Span input, Run *run) {
    Child child = {.output = -1, .errors = -1};
    run->output_length = run->error_length = 0;
    run->end = RUN_NOT_STARTED;
    run->code = start(program, input, &child);
    if (run->code == 0) {
        watch(program, &child, run);
        end_every_process(child.leader);
        while (collect(&child, run)) {
        }
    }
    close(child.output);
    close(child.errors);
}
