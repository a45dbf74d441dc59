/* How many CPUs this process may keep busy. */
#ifndef PUZZLED_SERVER_CPUS_H
#define PUZZLED_SERVER_CPUS_H

#include <stdint.h>

/* The lesser of the CPU affinity and the quota. */
int64_t cpus_usable(void);

/* The tightest CPU quota, rounded up, of the cgroups named in the file `membership` and of their
 * ancestors under the directory `root`. INT64_MAX if there is none. */
int64_t cpus_quota(const char *root, const char *membership);

#endif
