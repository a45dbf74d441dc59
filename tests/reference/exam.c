#include "tests/reference/exam.h"

#include <stdlib.h>

void require(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: the reply breaks %s\n", file, line, condition);
        abort();
    }
}

int32_t whole(const json_t *number) {
    REQUIRE(json_is_number(number) &&
            json_number_value(number) == (int32_t)json_number_value(number));
    return (int32_t)json_number_value(number);
}

int32_t whole_at(const json_t *object, const char *field) {
    return whole(json_object_get(object, field));
}

int32_t length_at(const json_t *object, const char *field) {
    return (int32_t)json_array_size(json_object_get(object, field));
}

const json_t *item_at(const json_t *object, const char *field, int32_t index) {
    return json_array_get(json_object_get(object, field), (size_t)index);
}

bool text_at_is(const json_t *object, const char *field, const char *text) {
    const char *found = json_string_value(json_object_get(object, field));
    return found != NULL && strcmp(found, text) == 0;
}

int32_t *copy_list(const json_t *list, int32_t *into) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        into[i] = whole(json_array_get(list, i));
    }
    return into;
}

int32_t *list_at(Exam *exam, const json_t *object, const char *field) {
    int32_t *items = ARENA_NEW(&exam->arena, int32_t, length_at(object, field));
    REQUIRE(items != NULL);
    return copy_list(json_object_get(object, field), items);
}

EdgeList edges_at(Exam *exam, const json_t *object, int32_t node_count) {
    int32_t count = length_at(object, "edges");
    Edge *edges = ARENA_NEW(&exam->arena, Edge, count);
    for (int32_t i = 0; i < count; i++) {
        REQUIRE(json_array_size(item_at(object, "edges", i)) == 2);
        copy_list(item_at(object, "edges", i), edges[i].ends);
    }
    return (EdgeList){node_count, count, edges};
}

void check_bounds(const Exam *exam, int32_t reached, int32_t optimum) {
    REQUIRE(optimum >= reached &&
            optimum <= (exam->proven ? reached : whole_at(exam->answered, "upper_bound")));
}

static int32_t score_at(const json_t *object, const char *field) {
    return json_is_null(json_object_get(object, field)) ? NONE : whole_at(object, field);
}

void check_review(Exam *exam, const char *plan_field, bool is_searched,
                  int32_t (*best_after)(Exam *, Plan)) {
    const json_t *reply = exam->answered;
    const json_t *illegal = json_object_get(reply, "illegal");
    int32_t length = illegal != NULL ? whole_at(illegal, "at") : length_at(exam->asked, plan_field);
    int32_t more = length_at(reply, "continuation");
    REQUIRE(length + (illegal != NULL) <= length_at(exam->asked, plan_field));
    REQUIRE(text_at_is(reply, "verdict", "illegal") == (illegal != NULL));
    int32_t optimum = score_at(reply, "optimum");
    int32_t reachable = score_at(reply, "reachable");
    int32_t mistake = score_at(reply, "first_mistake");
    REQUIRE((mistake == NONE) == (reachable == optimum));
    if (!is_searched) {
        return;
    }
    int32_t *moves = ARENA_NEW(&exam->arena, int32_t, length + more + 1);
    for (int32_t i = 0; i < length + more; i++) {
        moves[i] = whole(i < length ? item_at(exam->asked, plan_field, i)
                                    : item_at(reply, "continuation", i - length));
    }
    REQUIRE(best_after(exam, (Plan){moves, 0}) == optimum);
    REQUIRE(best_after(exam, (Plan){moves, length}) == reachable);
    REQUIRE(best_after(exam, (Plan){moves, length + more}) == reachable);
    REQUIRE(mistake == NONE || (best_after(exam, (Plan){moves, mistake}) == optimum &&
                                best_after(exam, (Plan){moves, mistake + 1}) != optimum));
    for (int32_t i = 0; i < length_at(reply, "moves"); i++) {
        moves[length] = whole_at(item_at(reply, "moves", i), "move");
        REQUIRE(best_after(exam, (Plan){moves, length + 1}) ==
                score_at(item_at(reply, "moves", i), "reachable"));
    }
}

int32_t next_number(char **text) {
    *text += strcspn(*text, "+-0123456789");
    return (int32_t)strtod(*text, text);
}

json_t *next_numbers(char **text, int32_t count) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(list, json_integer(next_number(text)));
    }
    return list;
}

json_t *next_rows(char **text, int32_t rows, int32_t columns) {
    json_t *list = json_array();
    for (int32_t i = 0; i < rows; i++) {
        json_array_append_new(list, next_numbers(text, columns));
    }
    return list;
}
