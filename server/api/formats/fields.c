#include "server/api/formats/fields.h"

#include <math.h>

static const char *describe(const json_t *value) {
    static const char *const KINDS[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text in quotes",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    return KINDS[json_typeof(value)];
}

bool read_integer(Call *call, const json_t *json, Place place, int32_t *value) {
    if (!json_is_number(json)) {
        return refuse_invalid(call, place, "must be a whole number, not %s.%s", describe(json),
                              json_is_string(json) ? " Write the number without quotes." : "");
    }
    double number = json_number_value(json);
    if (fabs(number) >= INT32_MAX) {
        *value = number < 0 ? -INT32_MAX : INT32_MAX;
        return true;
    }
    *value = (int32_t)number;
    return *value == number ||
           refuse_invalid(call, place, "must be a whole number, not the fraction %.15g.", number);
}

bool read_length(Call *call, const json_t *json, Place place, int32_t *length) {
    /* The largest body allowed is too short to overflow this. */
    *length = (int32_t)json_array_size(json);
    return json_is_array(json) ||
           refuse_invalid(call, place, "must be a list in square brackets, not %s.",
                          describe(json));
}

bool read_row(Call *call, const json_t *list, Place place, int32_t count, const char *why,
              int32_t *into) {
    int32_t length = 0;
    if (!read_length(call, list, place, &length)) {
        return false;
    }
    if (length != count) {
        return refuse_invalid(call, place, "has length %d, but needs %d: %s.", length, count, why);
    }
    for (int32_t i = 0; i < count; i++) {
        if (!read_integer(call, json_array_get(list, (size_t)i), place_within(place, i),
                          &into[i])) {
            return false;
        }
    }
    return true;
}

bool field_integer(Call *call, const json_t *object, const char *field, int32_t *value) {
    return read_integer(call, json_object_get(object, field), place_of(field), value);
}

bool field_length(Call *call, const json_t *object, const char *field, int32_t *length) {
    return read_length(call, json_object_get(object, field), place_of(field), length);
}

bool field_bool(Call *call, const json_t *object, const char *field, bool *value) {
    const json_t *json = json_object_get(object, field);
    *value = json_is_true(json);
    return json_is_boolean(json) ||
           refuse_invalid(call, place_of(field), "must be true or false, not %s.", describe(json));
}

bool field_integers(Call *call, const json_t *object, const char *field, Integers *list) {
    if (!field_length(call, object, field, &list->count)) {
        return false;
    }
    list->items = ARENA_NEW(&call->arena, int32_t, list->count);
    if (list->items == NULL) {
        return call_out_of_memory(call);
    }
    return read_row(call, json_object_get(object, field), place_of(field), list->count, "",
                    list->items);
}
