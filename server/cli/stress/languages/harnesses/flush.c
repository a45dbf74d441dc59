/* Linked into a C or C++ program, so that a crash does not lose the prints that wait in its buffer.
 * Until then, standard output behaves as it does at the judge. g++ reads this file as C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef __SANITIZE_ADDRESS__ /* the checked build has handlers of its own */
static void flush_and_die(int number) {
    fflush(stdout);
    sigqueue(getpid(), number, (union sigval){0}); /* the user may define `raise` and `kill` */
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    const stack_t spare = {.ss_sp = malloc(1 << 16), .ss_size = 1 << 16}; /* for an overflow */
    struct sigaction action = {.sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
    action.sa_handler = flush_and_die;
    sigaltstack(&spare, NULL);
    for (size_t i = 0; i < sizeof CRASHES / sizeof *CRASHES; i++) {
        sigaction(CRASHES[i], &action, NULL);
    }
}
#endif
