/* What the checkers share. Each judges a reply by reading the body again, apart from the server's
 * readers, and aborts on a wrong one. Within its sizes it checks the optimum too. */
#pragma once

#include "tests/reference/families.h"
#include "tests/reference/textbook.h"
#include "tests/reference/verify.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    const json_t *asked;
    const json_t *answered;
    bool proven;
    Arena arena;
} Exam;

typedef struct {
    const char *puzzle;
    void (*solve)(Exam *exam);
    void (*replay)(Exam *exam);
    void (*review)(Exam *exam);
    /* The next case of a text that the service accepted; NULL at the end. */
    json_t *(*read_case)(char **text, bool has_brackets);
    /* The judge's line for exam->asked. */
    void (*line)(Exam *exam, char *line);
} ReplyChecker;

extern const ReplyChecker MONKEY_CHECKER, MAFIA_CHECKER, SHEEP_CHECKER, HUNTERS_CHECKER;

#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
void require(bool holds, const char *condition, const char *file, int line);

int32_t whole(const json_t *number);
int32_t whole_at(const json_t *object, const char *field);
int32_t length_at(const json_t *object, const char *field);
const json_t *item_at(const json_t *object, const char *field, int32_t index);
bool text_at_is(const json_t *object, const char *field, const char *text);
int32_t *copy_list(const json_t *list, int32_t *into);
int32_t *list_at(Exam *exam, const json_t *object, const char *field);
EdgeList edges_at(Exam *exam, const json_t *object, int32_t node_count);

/* For a score that is better the greater it is. */
void check_bounds(const Exam *exam, int32_t reached, int32_t optimum);

void check_review(Exam *exam, const char *plan_field, bool is_searched,
                  int32_t (*best_after)(Exam *, Plan));

/* Only for text that the service accepted, in which anything else is white space. 0 at the end. */
int32_t next_number(char **text);
json_t *next_numbers(char **text, int32_t count);
json_t *next_rows(char **text, int32_t rows, int32_t columns);
