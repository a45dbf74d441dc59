#include "server/cli/test_set.h"

#include "server/api/cases.h"
#include "server/api/series.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *const ENDINGS[] = {"in", "out"};

/* Files are numbered from 0: the first input, its output, the second input. */
static const char *path_of(const char *folder, int32_t file, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%02d.%s", folder, 1 + file / 2, ENDINGS[file % 2]);
    return path;
}

static int write_files(Local *local, const char *folder, int32_t index, Series *series) {
    Call *call = &local->call;
    const Puzzle *puzzle = call->route->puzzle;
    Text files[] = {text_create(&local->budget), text_create(&local->budget)};
    int32_t count =
        call->arguments.difficulty == DIFFICULTY_MIXED ? cases_in_file(puzzle, index) : 1;
    for (const void *instance = NULL; count-- > 0 && (instance = series_next(series)) != NULL;) {
        puzzle->text->write_case(instance, &files[0]);
        puzzle->text->write_answer(instance, &files[1]);
    }
    cases_write_closing(puzzle, &files[0]);
    if (files[0].failed || files[1].failed) {
        call_out_of_memory(call);
    }
    int status =
        call->problem.code == PROBLEM_NONE ? EXIT_SUCCESS : local_report_problem(local, "");
    for (int32_t i = 0; i < 2; i++) {
        char path[PATH_MAX];
        if (status == EXIT_SUCCESS &&
            !local_write_file(path_of(folder, 2 * index + i, path), text_span(&files[i]), false)) {
            status = EXIT_WRONG_CALL;
        }
        text_release(&files[i]);
    }
    return status;
}

/* With its missing parents. False with errno. */
static bool make_folder(const char *folder) {
    char path[PATH_MAX];
    bool made = true;
    for (const char *end = folder; made && *end != '\0';) {
        end = strchrnul(end + 1, '/');
        snprintf(path, sizeof path, "%.*s", (int)(end - folder), folder);
        made = mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
    }
    errno = *folder == '\0' ? ENOENT : errno;
    return made && *folder != '\0';
}

int test_set_write(Local *local, const char *folder) {
    Call *call = &local->call;
    if (!make_folder(folder)) {
        return WRONG_CALL("cannot make %s: %s", folder, strerror(errno));
    }
    for (int32_t file = 0; file < 2 * call->arguments.count; file++) {
        char path[PATH_MAX];
        struct stat existing;
        if (lstat(path_of(folder, file, path), &existing) == 0) {
            return WRONG_CALL("%s exists, so nothing was written; choose another folder", path);
        }
    }
    Series series = series_open(call);
    int status = EXIT_SUCCESS;
    for (int32_t i = 0; i < call->arguments.count && status == EXIT_SUCCESS; i++) {
        status = write_files(local, folder, i, &series);
    }
    series_close(&series);

    return status;
}
