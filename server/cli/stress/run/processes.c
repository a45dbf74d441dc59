#include "server/cli/stress/run/processes.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The fields of a stat file, numbered as in proc(5). */
enum {
    PID = 1,
    STATE = 3,
    PARENT = 4,
    SESSION = 6,
    FIRST_TIME = 14, /* user and system, then the same of its reaped children */
    LAST_TIME = 17,
    RESIDENT_PAGES = 24,
    FIELDS
};

typedef void Visit(const int64_t *fields, void *context);

static bool read_fields(const char *path, int64_t fields[FIELDS]) {
    /* "PID (NAME) STATE PARENT ...", and the name may hold anything. */
    char line[1024] = "";
    int file = open(path, O_RDONLY | O_CLOEXEC);
    char *at = read(file, line, sizeof line - 1) > 0 ? strrchr(line, ')') : NULL;
    close(file);
    if (at == NULL) {
        return false;
    }
    fields[PID] = strtoll(line, NULL, 10);
    fields[STATE] = (unsigned char)at[strlen(") ")];
    at += strlen(") S");
    for (int field = PARENT; field < FIELDS; field++) {
        fields[field] = strtoll(at, &at, 10);
    }
    return true;
}

static void visit_each(const char *pattern, Visit *visit, void *context) {
    glob_t found;
    glob(pattern, GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        int64_t fields[FIELDS];
        if (read_fields(found.gl_pathv[i], fields)) {
            visit(fields, context);
        }
    }
    globfree(&found);
}

void processes_stand_apart(const char *name) {
    setsid();
    prctl(PR_SET_NAME, name);
}

static void add_thread(const int64_t *fields, void *usage) {
    ((Usage *)usage)->is_busy |= fields[STATE] == 'R' || fields[STATE] == 'D';
}

static void add_process(const int64_t *fields, void *context) {
    Usage *usage = context;
    if (fields[SESSION] != getpid() || fields[PID] == getpid()) {
        return;
    }
    for (int field = FIRST_TIME; field <= LAST_TIME; field++) {
        usage->cpu += fields[field] * SECOND / sysconf(_SC_CLK_TCK);
    }
    usage->megabytes += fields[RESIDENT_PAGES] * getpagesize() >> 20;
    char threads[64];
    snprintf(threads, sizeof threads, "/proc/%d/task/*/stat", (int)fields[PID]);
    visit_each(threads, add_thread, usage);
}

Usage processes_usage(void) {
    Usage usage = {0};
    visit_each("/proc/[0-9]*/stat", add_process, &usage);
    return usage;
}

Usage processes_usage_of_reaped(void) {
    struct rusage used;
    struct rusage own;
    getrusage(RUSAGE_CHILDREN, &used);
    getrusage(RUSAGE_SELF, &own);
    /* Linux's counts of pages are a little loose. */
    bool is_visible = used.ru_maxrss > own.ru_maxrss + 1024;
    return (Usage){.cpu = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * SECOND +
                          used.ru_utime.tv_usec + used.ru_stime.tv_usec,
                   .megabytes = is_visible ? (used.ru_maxrss + 1023) / 1024 : 0};
}

/* A child's number cannot pass to another process until we reap it. */
static void kill_child(const int64_t *fields, void *killed) {
    *(bool *)killed |= fields[PARENT] == getpid() && kill((pid_t)fields[PID], SIGKILL) == 0;
}

void processes_end_all(pid_t leader) {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    waitpid(leader, NULL, 0);
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        bool killed = false;
        if (reaped == 0) {
            visit_each("/proc/[0-9]*/stat", kill_child, &killed);
            if (!killed || waitpid(-1, NULL, 0) < 0) {
                break;
            }
        }
    }
}
