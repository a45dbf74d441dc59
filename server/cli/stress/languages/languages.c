#include "server/cli/stress/languages/languages.h"

/* A name that no message holds by chance, as it is replaced there with the user's own. */
#define COPY "puzzled_copy"

/* The last two make other processors compute as x86-64 does. */
#define AS_BOJ " -DONLINE_JUDGE -DBOJ -Wfatal-errors -fsigned-char -ffp-contract=off "
#define ANY_PROCESSOR " -no-integrated-cpp -wrapper sh,any-processor.sh"

/* GNU C defines the three cases that are left out. Without -no-pie, ASan fails at random on kernels
 * that spread addresses widely. The two passes that are off would guess at an unset variable. */
#define CHECKS                                                                                     \
    "-O1 -g1 -no-pie -o checked -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,bounds-strict " \
    "-fno-sanitize=shift-base,vla-bound,nonnull-attribute -fno-sanitize-recover=all "              \
    "-fno-tree-ccp -fno-tree-fre -Wuninitialized -Wmaybe-uninitialized"
#define PATTERN_SINCE_GCC_12 " -ftrivial-auto-var-init=pattern"
#define SANITIZERS                                                                                 \
    "UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:" \
    "allocator_may_return_null=1:max_malloc_fill_size=33554432:verify_asan_link_order=0"
#define BUILT_BY_GCC                                                                               \
    .optimised = "-O2 -w -o program flush.o", .checks = {CHECKS PATTERN_SINCE_GCC_12, CHECKS},     \
    .variables = SANITIZERS, .missing_import = ": No such file or directory"

#define FLUSH " -x c -O1 -c flush.c"

/* -fpermissive: gcc 14 refuses old C that BOJ's gcc 11 only warns of. */
#define GCC "gcc -fpermissive" AS_BOJ COPY ".c"
#define GXX "g++" AS_BOJ COPY ".cpp"
/* gcc 11's headers bring these in, and need the first above a #pragma GCC target. */
#define AS_GCC_11 " -include bits/allocator.h -include cstdint"
#define MORE_OF_GCC_11 " -include algorithm -include array -include iterator -include memory"

#define JAVAC                                                                                      \
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -d . Builder.java Harness.java"
/* The JVM would write its own warnings on standard output. Java 8 knows no -Xlog. */
#define JVM                                                                                        \
    "java -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable "                        \
    "-Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr "
#define JAVA_BUILDER JVM "-XX:TieredStopAtLevel=1 -cp . Builder " COPY ".java "
/* A small young generation leaves nearly all of the heap for one large array. */
#define JAVA                                                                                       \
    JVM "-Xss64m -Xms32m -Xmn16m -Xmx#m -XX:+UseSerialGC -Dfile.encoding=UTF-8 "                   \
        "-DONLINE_JUDGE=1 -DBOJ=1 -cp @ Harness @ "
#define PYTHON_BUILD "python3 harness.py " COPY ".py build"
#define NODE_BUILD "node harness.cjs " COPY ".cjs build"
#define NODE "node --stack-size=65536 --max-old-space-size=# --max-semi-space-size=8 "

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const Language LANGUAGES[] = {
    {
        .endings = {".c"},
        .copy = COPY ".c",
        .signature = "int solution(int info[], size_t info_len, int** edges, size_t edges_rows, "
                     "size_t edges_cols)",
        .program = {"gcc" FLUSH, GCC " -lm", "@/program"},
        .function = {"gcc" FLUSH, GCC " -include harness.h harness.c -lm", "@/program"},
        .dialects = {"-std=gnu11", "-std=gnu11" ANY_PROCESSOR, "-std=gnu2x" ANY_PROCESSOR},
        BUILT_BY_GCC,
    },
    {
        .endings = {".cpp", ".cc"},
        .copy = COPY ".cpp",
        .signature = "int solution(vector<int> info, vector<vector<int>> edges)",
        .program = {"g++" FLUSH, GXX, "@/program"},
        .function = {"g++" FLUSH, GXX " -include harness.hpp", "@/program"},
        .dialects = {"-std=gnu++17", "-std=gnu++20" AS_GCC_11,
                     "-std=gnu++17" AS_GCC_11 MORE_OF_GCC_11 ANY_PROCESSOR,
                     "-std=gnu++2b" AS_GCC_11 ANY_PROCESSOR, "-std=gnu++14" ANY_PROCESSOR,
                     "-std=gnu++11" ANY_PROCESSOR, "-std=gnu++98" ANY_PROCESSOR},
        BUILT_BY_GCC,
    },
    {
        .endings = {".java"},
        .copy = COPY ".java",
        .signature = "int solution(int[] info, int[][] edges)",
        .program = {JAVAC, JAVA_BUILDER "main", JAVA "main"},
        .function = {JAVAC, JAVA_BUILDER "solution", JAVA "solution"},
        .batches = true,
        .time_factor = 2,
        .memory_factor = 2,
        .extra = {SECOND, 16},
        .collects_garbage = true,
        .out_of_memory = "java.lang.OutOfMemoryError",
        .missing_import = " does not exist",
        .returned_nothing = "null",
    },
    {
        .endings = {".py"},
        .copy = COPY ".py",
        .signature = "solution(info, edges)",
        .program = {NULL, PYTHON_BUILD, "python3 @/" COPY ".py"},
        .function = {NULL, PYTHON_BUILD, "python3 @/harness.py @/" COPY ".py"},
        .batches = true,
        .time_factor = 3,
        .memory_factor = 2,
        .extra = {2 * SECOND, 32},
        .out_of_memory = "\nMemoryError",
        .missing_import = "\nModuleNotFoundError",
        .stack_frame = "\n  File \"",
        .returned_nothing = "None",
    },
    {
        .endings = {".js"},
        .copy = COPY ".cjs",
        .signature = "solution(info, edges)",
        .program = {NULL, NODE_BUILD, NODE "@/" COPY ".cjs"},
        .function = {NULL, NODE_BUILD, NODE "@/harness.cjs @/" COPY ".cjs"},
        .batches = true,
        .time_factor = 3,
        .memory_factor = 2,
        .extra = {2 * SECOND, 0},
        .collects_garbage = true,
        .out_of_memory = "JavaScript heap out of memory",
        .missing_import = "MODULE_NOT_FOUND",
        .stack_frame = "\n    at ",
        .returned_nothing = "undefined",
    },
    {.copy = NULL},
};
// NOLINTEND(bugprone-suspicious-missing-comma)
