#include "server/cli/stress/languages/languages.h"

/* A name that no message holds by chance, as it is replaced there with the user's own. */
#define COPY(ending) "puzzled_copy" ending

#define AS_BOJ_COMPILES "-O2", "-w", "-Wfatal-errors", "-DONLINE_JUDGE", "-DBOJ", "-o", "program"
#define CPP "g++", "-std=gnu++17", AS_BOJ_COMPILES, COPY(".cpp")
#define JAVAC "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-nowarn", "-d", "."
#define JAVA_BUILDER "java", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", ".", "Builder"
/* The heaps exceed MOST_MEMORY_MB, so that a search with no memo ends there, and not in a crash. */
#define JAVA                                                                                       \
    "java", "-Xss64m", "-Xms64m", "-Xmx4g", "-XX:+UseSerialGC", "-XX:-UsePerfData",                \
        "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", ".", "Harness"
#define NODE "node", "--stack-size=65536", "--max-old-space-size=4096"

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const Language LANGUAGES[] = {
    {
        .endings = {".c"},
        .copy = COPY(".c"),
        .limit_factor = 1,
        .retry_flag = "-fpermissive", /* gcc 14 refuses what older ones only warn of */
        .program = {{{"gcc", "-std=gnu11", AS_BOJ_COMPILES, COPY(".c"), "-lm"}}, {"./program"}},
    },
    {
        .endings = {".cpp", ".cc"},
        .copy = COPY(".cpp"),
        .limit_factor = 1,
        .retry_flag = "-std=gnu++20",
        .program = {{{CPP}}, {"./program"}},
        .function = {{{CPP, "-include", "harness.hpp"}}, {"./program"}},
    },
    {
        .endings = {".java"},
        .copy = COPY(".java"),
        .limit_factor = 2,
        .limit_extra = SECOND,
        .batches = true,
        .program = {{{JAVAC, "Builder.java", "Harness.java"},
                     {JAVA_BUILDER, COPY(".java"), "main"}},
                    {JAVA, "main"}},
        .function = {{{JAVAC, "Builder.java", "Harness.java"},
                      {JAVA_BUILDER, COPY(".java"), "solution"}},
                     {JAVA, "solution"}},
    },
    {
        .endings = {".py"},
        .copy = COPY(".py"),
        .limit_factor = 3,
        .limit_extra = 2 * SECOND,
        .finds_interpreter = true,
        .batches = true,
        .program = {{{"python3", "harness.py", COPY(".py"), "build"}}, {"python3", COPY(".py")}},
        .function = {{{"python3", "harness.py", COPY(".py"), "build"}},
                     {"python3", "harness.py", COPY(".py")}},
    },
    {
        .endings = {".js"},
        .copy = COPY(".cjs"),
        .limit_factor = 3,
        .limit_extra = 2 * SECOND,
        .batches = true,
        .program = {{{"node", "--check", COPY(".cjs")}}, {NODE, COPY(".cjs")}},
        .function = {{{"node", "--check", COPY(".cjs")}}, {NODE, "harness.cjs", COPY(".cjs")}},
    },
    {.copy = NULL},
};
// NOLINTEND(bugprone-suspicious-missing-comma)
