/* Linked into a C or C++ program, so that a crash does not lose the prints that wait in its buffer.
 * Until then, standard output behaves as it does at the judge. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* std::cout has a buffer of its own after sync_with_stdio(false). These are the C++ ABI's names for
 * it and for its flush, and they are null in a C program. It holds zeros until it is constructed.
 */
extern void *standard_cout __asm__("_ZSt4cout") __attribute__((weak));
void flush_stream(void *stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

static void flush_and_die(int number) {
    if (&standard_cout != NULL && standard_cout != NULL && flush_stream != NULL) {
        flush_stream((void *)&standard_cout);
    }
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
