/* Prints the program's own tables, for tests and make: "METHOD PATH" and "code NAME" lines. */
#include "server/api/routes.h"

int main(void) {
    api_init();
    for (int i = 0; i < route_count(); i++) {
        printf("%s %s\n", route_at(i)->verb->method, route_at(i)->path);
    }
    for (ProblemCode code = PROBLEM_NONE + 1; code < PROBLEM_CODES; code++) {
        printf("code %s\n", problem_name(code));
    }
    return 0;
}
