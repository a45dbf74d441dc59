#include "server/cpus.h"

#include "solvers/numbers.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The first or second number in a file; 0 if there is none, as for the word "max". */
static int64_t read_number(const char *root, const char *group, const char *name, int position) {
    char path[2 * PATH_MAX];
    char line[64] = "";
    snprintf(path, sizeof path, "%s%s/%s", root, group, name);
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    char *rest = NULL;
    int64_t first = strtoll(line, &rest, 10);
    return position == 0 ? first : strtoll(rest, NULL, 10);
}

static int64_t cpus_in(int64_t quota, int64_t period) {
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
}

static int64_t quota_of_group(const char *mount, const char *group) {
    return min64(
        cpus_in(read_number(mount, group, "cpu.max", 0), read_number(mount, group, "cpu.max", 1)),
        cpus_in(read_number(mount, group, "cpu.cfs_quota_us", 0),
                read_number(mount, group, "cpu.cfs_period_us", 0)));
}

/* Of the group and its ancestors, in the hierarchy that is mounted at root/folder. */
static int64_t quota_along(const char *root, const char *folder, const char *group) {
    char mount[PATH_MAX];
    char path[PATH_MAX];
    snprintf(mount, sizeof mount, "%s/%s", root, folder);
    snprintf(path, sizeof path, "%s", group);
    int64_t cpus = INT64_MAX;
    for (char *end = strchr(path, '\0'); end != NULL; end = strrchr(path, '/')) {
        *end = '\0';
        cpus = min64(cpus, quota_of_group(mount, path));
    }
    return cpus;
}

static bool lists_cpu(const char *controllers) {
    char enclosed[PATH_MAX];
    snprintf(enclosed, sizeof enclosed, ",%s,", controllers);
    return strstr(enclosed, ",cpu,") != NULL;
}

int64_t cpus_quota(const char *root, const char *membership) {
    int64_t cpus = min64(quota_along(root, "", ""), quota_along(root, "cpu", ""));
    FILE *file = fopen(membership, "re");
    if (file == NULL) {
        return cpus;
    }
    /* A line is "0::/group" in cgroup v2, and in v1 "4:cpu,cpuacct:/group", in either order. */
    for (char line[PATH_MAX]; fgets(line, sizeof line, file) != NULL;) {
        char *group = line;
        line[strcspn(line, "\n")] = '\0';
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        if (group != NULL && (*controllers == '\0' || lists_cpu(controllers))) {
            cpus = min64(cpus, quota_along(root, controllers, group));
            cpus = min64(cpus, *controllers == '\0' ? cpus : quota_along(root, "cpu", group));
        }
    }
    fclose(file);
    return cpus;
}

int64_t cpus_usable(void) {
    cpu_set_t allowed;
    int64_t cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                       ? CPU_COUNT(&allowed)
                       : sysconf(_SC_NPROCESSORS_ONLN);
    return max64(1, min64(cpus, cpus_quota("/sys/fs/cgroup", "/proc/self/cgroup")));
}
