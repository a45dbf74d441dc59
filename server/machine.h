/* The share of the machine that this process may use. */
#pragma once

#include <stdint.h>

/* Each is the lesser of what the machine gives us and the cgroup's quota. */
int64_t machine_cpus(void);
int64_t machine_megabytes(void);

/* The tightest quota of the cgroups named in the file `membership`, and of their ancestors under
 * the folder `root`. INT64_MAX if there is none. `controller` is "cpu", for CPUs rounded up, or
 * "memory", for bytes. */
int64_t machine_quota(const char *root, const char *membership, const char *controller);
