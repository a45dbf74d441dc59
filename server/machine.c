#include "server/machine.h"

#include "solvers/numbers.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The number that follows the first `label` in a file; 0 if there is none, as for the word "max".
 */
static int64_t read_number(const char *root, const char *group, const char *name,
                           const char *label) {
    char path[2 * PATH_MAX];
    char text[4096] = "";
    snprintf(path, sizeof path, "%s%s/%s", root, group, name);
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    const char *found = strstr(text, label);
    return found != NULL ? strtoll(found + strlen(label), NULL, 10) : 0;
}

static int64_t units_in(int64_t quota, int64_t unit) {
    return quota > 0 && unit > 0 ? (quota - 1) / unit + 1 : INT64_MAX;
}

static int64_t memory_of_group(const char *mount, const char *group) {
    const int64_t limits[] = {
        read_number(mount, group, "memory.max", ""),
        read_number(mount, group, "memory.high", ""),
        read_number(mount, group, "memory.limit_in_bytes", ""),
        /* It covers the ancestors that a container cannot see. */
        read_number(mount, group, "memory.stat", "hierarchical_memory_limit "),
    };
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        least = limits[i] > 0 ? min64(least, limits[i]) : least;
    }
    return least;
}

/* By the files of cgroup v2, and by those of v1. */
static int64_t quota_of_group(const char *mount, const char *group, const char *controller) {
    if (strcmp(controller, "memory") == 0) {
        return memory_of_group(mount, group);
    }
    return min64(units_in(read_number(mount, group, "cpu.max", ""),
                          read_number(mount, group, "cpu.max", " ")),
                 units_in(read_number(mount, group, "cpu.cfs_quota_us", ""),
                          read_number(mount, group, "cpu.cfs_period_us", "")));
}

/* Of the group and its ancestors, in the hierarchy that is mounted at root/folder. */
static int64_t quota_along(const char *root, const char *folder, const char *group,
                           const char *controller) {
    char mount[PATH_MAX];
    char path[PATH_MAX];
    snprintf(mount, sizeof mount, "%s/%s", root, folder);
    snprintf(path, sizeof path, "%s", group);
    int64_t quota = INT64_MAX;
    for (char *end = strchr(path, '\0'); end != NULL; end = strrchr(path, '/')) {
        *end = '\0';
        quota = min64(quota, quota_of_group(mount, path, controller));
    }
    return quota;
}

int64_t machine_quota(const char *root, const char *membership, const char *controller) {
    int64_t quota =
        min64(quota_along(root, "", "", controller), quota_along(root, controller, "", controller));
    FILE *file = fopen(membership, "re");
    if (file == NULL) {
        return quota;
    }
    /* A line is "0::/group" in cgroup v2, and in v1 "4:cpu,cpuacct:/group", in either order. */
    for (char line[PATH_MAX]; fgets(line, sizeof line, file) != NULL;) {
        char *group = line;
        line[strcspn(line, "\n")] = '\0';
        strsep(&group, ":");
        char *listed = strsep(&group, ":");
        if (group != NULL) {
            quota = min64(quota, quota_along(root, listed, group, controller));
        }
        for (const char *each = NULL; group != NULL && (each = strsep(&listed, ",")) != NULL;) {
            quota = min64(quota, quota_along(root, each, group, controller));
        }
    }
    fclose(file);
    return quota;
}

static int64_t own_quota(const char *controller) {
    return machine_quota("/sys/fs/cgroup", "/proc/self/cgroup", controller);
}

int64_t machine_cpus(void) {
    cpu_set_t allowed;
    int64_t cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                       ? CPU_COUNT(&allowed)
                       : sysconf(_SC_NPROCESSORS_ONLN);
    return max64(1, min64(cpus, own_quota("cpu")));
}

int64_t machine_megabytes(void) {
    return min64((int64_t)sysconf(_SC_PHYS_PAGES) * getpagesize(), own_quota("memory")) >> 20;
}
