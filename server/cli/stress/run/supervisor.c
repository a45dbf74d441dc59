#include "server/cli/stress/run/supervisor.h"

#include "server/cli/stress/run/processes.h"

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
};

/* The nearer the memory limit, the sooner the next sample: no program fills memory much faster. */
static const Micros LONGEST_SAMPLE_PERIOD = 100 * MILLISECOND;
static const Micros SHORTEST_SAMPLE_PERIOD = 10 * MILLISECOND;
static const Micros TIME_TO_FILL_A_MEGABYTE = MILLISECOND / 4;

typedef struct {
    Recording *recording;
    Run *run;
    pid_t leader; /* of a process group of its own */
    int signals;
    int input;
    int output; /* the ends that we read */
    int prints;
    Micros start;     /* later by the length of each pause */
    Micros paused_at; /* NEVER while it runs */
    int32_t idleness; /* the samples that found it idle, less those that found it busy */
} Supervisor;

void supervisor_add_signals(sigset_t *set) {
    sigaddset(set, SIGCHLD);
    sigaddset(set, SIGTSTP);
    sigaddset(set, SIGCONT);
    sigaddset(set, SUPERVISOR_CANCEL);
}

/* These find a tool, also through a version manager. Others, such as FORCE_COLOR, NODE_OPTIONS and
 * JAVA_TOOL_OPTIONS, would change what a program does, and a judge does not have them. */
static bool finds_tools(const char *variable) {
    static const char *const STARTS[] = {
        "PATH=", "HOME=", "LD_LIBRARY_PATH=", "JAVA_HOME=", "PYENV_", "JENV_", "NODENV_",
        "ASDF_", "MISE_", "VOLTA_",           "XDG_"};
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        if (strncmp(variable, STARTS[i], strlen(STARTS[i])) == 0) {
            return true;
        }
    }
    return false;
}

static bool set_variables(const Program *program) {
    char **kept = environ;
    for (char **variable = environ; *variable != NULL; variable++) {
        if (finds_tools(*variable)) {
            *kept++ = *variable;
        }
    }
    *kept = NULL;
    for (const char *const *variable = program->variables; *variable != NULL; variable++) {
        putenv((char *)*variable);
    }
    return setenv("LANG", "C.UTF-8", 1) == 0 && setenv("TMPDIR", program->folder, 1) == 0;
}

/* At BOJ, the path dev/stdin is standard input too. */
static bool enter_fresh_folder(void) {
    char own[] = "run-XXXXXX";
    return mkdtemp(own) != NULL && chdir(own) == 0 && mkdir("dev", S_IRWXU) == 0 &&
           symlink("/dev/stdin", "dev/stdin") == 0;
}

/* Limits, folder and variables pass on to the program. False with errno. */
static bool settle_in(const Program *program) {
    /* A limit of 0 would not stop a dump that the kernel pipes to a program. 1 stops both kinds. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1});
    if (program->folder == NULL) {
        return true;
    }
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    return setrlimit(RLIMIT_STACK, &stack) == 0 && set_variables(program) &&
           chdir(program->folder) == 0 && (!program->starts_afresh || enter_fresh_folder());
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
static int start(Supervisor *supervisor, const Program *program, Span input) {
    static const struct timespec NEVER_READ[2] = {{0}, {.tv_nsec = UTIME_OMIT}};
    supervisor->run->failed_step = "memfd_create, which Linux has since 3.17 and WSL 1 lacks";
    int file = supervisor->input = memfd_create("input", MFD_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    supervisor->run->failed_step = "the pipes and the folder for a run";
    int output[2];
    int prints[2];
    int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (supervisor->signals < 0 || null < 0 || !settle_in(program) ||
        pwrite(file, input.start, span_length(input), 0) < 0 || futimens(file, NEVER_READ) != 0 ||
        pipe2(output, O_CLOEXEC) != 0 || pipe2(prints, O_CLOEXEC) != 0 ||
        fcntl(output[0], F_SETFL, O_NONBLOCK) != 0 || fcntl(prints[0], F_SETFL, O_NONBLOCK) != 0) {
        return errno;
    }
    supervisor->run->failed_step = NULL;
    supervisor->output = output[0];
    supervisor->prints = prints[0];
    supervisor->start = clock_now();
    return program->is_harness
               ? spawn(program, (int[]){null, prints[1], prints[1], file, output[1]}, STREAMS,
                       &supervisor->leader)
               : spawn(program, (int[]){file, output[1], prints[1]}, 3, &supervisor->leader);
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
static bool read_stream(int stream, char *buffer, Span *filled, size_t room) {
    ssize_t added = read(stream, buffer + span_length(*filled), room);
    filled->end += added > 0 ? added : 0;
    return added > 0;
}

static bool collect(const Supervisor *supervisor) {
    Run *run = supervisor->run;
    char *tail = supervisor->recording->prints + MOST_OUTPUT_BYTES;
    if (run->prints.end > tail + 2 * CHUNK_BYTES) {
        run->prints.end -= CHUNK_BYTES;
        memmove(tail, tail + CHUNK_BYTES, (size_t)(run->prints.end - tail));
    }
    bool answered = read_stream(supervisor->output, supervisor->recording->output, &run->output,
                                MOST_OUTPUT_BYTES - span_length(run->output));
    return read_stream(supervisor->prints, supervisor->recording->prints, &run->prints,
                       CHUNK_BYTES) ||
           answered;
}

/* False once the run is cancelled. */
static bool obey_signals(Supervisor *supervisor) {
    struct signalfd_siginfo signal;
    while (read(supervisor->signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo == SUPERVISOR_CANCEL) {
            return false;
        }
        if (signal.ssi_signo == SIGTSTP && supervisor->paused_at == NEVER) {
            kill(-supervisor->leader, SIGSTOP);
            supervisor->paused_at = clock_now();
        } else if (signal.ssi_signo == SIGCONT && supervisor->paused_at != NEVER) {
            kill(-supervisor->leader, SIGCONT);
            supervisor->start += clock_now() - supervisor->paused_at;
            supervisor->paused_at = NEVER;
        }
    }
    return true;
}

/* It leaves the leader unreaped, so that its number still names the group. */
static bool has_exited(const Supervisor *supervisor) {
    siginfo_t state = {0};
    waitid(P_PID, (id_t)supervisor->leader, &state, WEXITED | WNOHANG | WNOWAIT);
    supervisor->run->end = state.si_code == CLD_EXITED ? RUN_EXITED : RUN_KILLED;
    supervisor->run->code = state.si_status;
    return state.si_pid != 0;
}

/* A program that waits for a core is busy, so a loaded machine causes no false verdict. */
static bool has_overrun(Supervisor *supervisor, Micros wall) {
    Run *run = supervisor->run;
    Usage usage = processes_usage();
    supervisor->idleness += usage.is_busy ? -1 : 1;
    run->megabytes = max64(run->megabytes, usage.megabytes);
    if (run->megabytes > run->limits.megabytes) {
        run->end = RUN_TOO_LARGE;
    } else if (wall > run->limits.time && usage.cpu > run->limits.time) {
        run->end = RUN_TOO_SLOW;
    } else if (wall > waiting_limit(run->limits.time) && supervisor->idleness > 0) {
        run->end = RUN_WAITED;
    } else {
        return false;
    }
    return true;
}

static Micros sample_period(const Run *run) {
    Micros to_fill = (run->limits.megabytes - run->megabytes) * TIME_TO_FILL_A_MEGABYTE;
    return max64(SHORTEST_SAMPLE_PERIOD,
                 min64(min64(to_fill, run->limits.time / 4), LONGEST_SAMPLE_PERIOD));
}

static void watch(Supervisor *supervisor) {
    Run *run = supervisor->run;
    for (Micros due = sample_period(run); !has_exited(supervisor);) {
        if (!obey_signals(supervisor) || span_length(run->output) == MOST_OUTPUT_BYTES) {
            run->end = RUN_CANCELLED;
            return;
        }
        Micros wall = min64(clock_now(), supervisor->paused_at) - supervisor->start;
        if (wall >= due) {
            if (has_overrun(supervisor, wall)) {
                return;
            }
            due = wall + sample_period(run);
        }
        /* We hold the pipes' other ends too, so they never hang up. */
        struct pollfd sources[] = {{.fd = supervisor->output, .events = POLLIN},
                                   {.fd = supervisor->prints, .events = POLLIN},
                                   {.fd = supervisor->signals, .events = POLLIN}};
        if (!has_exited(supervisor)) {
            poll(sources, sizeof sources / sizeof *sources, (int)((due - wall) / MILLISECOND) + 1);
        }
        collect(supervisor);
    }
}

static void supervise(Supervisor *supervisor) {
    Run *run = supervisor->run;
    watch(supervisor);
    Micros wall = clock_now() - supervisor->start;
    processes_end_all(supervisor->leader);
    while (collect(supervisor)) {
    }
    Usage reaped = processes_usage_of_reaped();
    run->end = span_length(run->output) == MOST_OUTPUT_BYTES ? RUN_FLOODED : run->end;
    run->time = min64(wall, reaped.cpu);
    run->megabytes = max64(run->megabytes, reaped.megabytes);
    run->ignored_input = was_ignored(supervisor->input);
}

void supervisor_main(pid_t parent, const Program *program, Span input, Recording *recording) {
    sigset_t watched;
    sigemptyset(&watched);
    supervisor_add_signals(&watched);
    Supervisor supervisor = {.recording = recording,
                             .run = &recording->run,
                             .signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC),
                             .paused_at = NEVER};
    processes_stand_apart("supervisor");
    /* Orphans then become our children, even those that have left the session. */
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
    prctl(PR_SET_PDEATHSIG, (unsigned long)SUPERVISOR_CANCEL);
    recording->run.code = getppid() == parent ? start(&supervisor, program, input) : ESRCH;
    if (recording->run.code == 0) {
        supervise(&supervisor);
    }
    _exit(EXIT_SUCCESS);
}
