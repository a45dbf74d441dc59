#include "server/api/formats/writer.h"

#include <inttypes.h>

static void begin_value(Writer *writer, const char *name) {
    if (writer->needs_comma) {
        text_add_char(writer->text, ',');
    }
    if (name != NULL) {
        text_add_char(writer->text, '"');
        text_add(writer->text, name);
        text_add(writer->text, "\":");
    }
    writer->needs_comma = true;
}

static void open_level(Writer *writer, const char *name, bool is_array) {
    begin_value(writer, name);
    text_add_char(writer->text, is_array ? '[' : '{');
    writer->in_array = writer->in_array << 1 | is_array;
    writer->depth++;
    writer->needs_comma = false;
}

void writer_object(Writer *writer, const char *name) {
    open_level(writer, name, false);
}

void writer_array(Writer *writer, const char *name) {
    open_level(writer, name, true);
}

void writer_end(Writer *writer) {
    text_add_char(writer->text, (writer->in_array & 1) != 0 ? ']' : '}');
    writer->in_array >>= 1;
    writer->needs_comma = --writer->depth > 0;
    if (writer->depth == 0) {
        text_add_char(writer->text, '\n');
    }
}

void writer_integer(Writer *writer, const char *name, int64_t value) {
    begin_value(writer, name);
    text_add_integer(writer->text, value);
}

void writer_thousandths(Writer *writer, const char *name, int64_t value) {
    begin_value(writer, name);
    text_add_format(writer->text, "%" PRId64 ".%03" PRId64, value / 1000, value % 1000);
}

void writer_bool(Writer *writer, const char *name, bool value) {
    begin_value(writer, name);
    text_add(writer->text, value ? "true" : "false");
}

void writer_null(Writer *writer, const char *name) {
    begin_value(writer, name);
    text_add(writer->text, "null");
}

void writer_span(Writer *writer, const char *name, Span value) {
    static const char HEX_DIGITS[] = "0123456789abcdef";
    Text *text = writer->text;
    begin_value(writer, name);
    text_add_char(text, '"');
    for (const char *at = value.start; at < value.end; at++) {
        if (*at == '\n') {
            text_add(text, "\\n");
        } else if ((unsigned char)*at < ' ') {
            text_add(text, "\\u00");
            text_add_char(text, HEX_DIGITS[*at / 16]);
            text_add_char(text, HEX_DIGITS[*at % 16]);
        } else {
            if (*at == '"' || *at == '\\') {
                text_add_char(text, '\\');
            }
            text_add_char(text, *at);
        }
    }
    text_add_char(text, '"');
}

void writer_string(Writer *writer, const char *name, const char *value) {
    writer_span(writer, name, span_of(value));
}

void writer_integers(Writer *writer, const char *name, const int32_t *values, int32_t count) {
    writer_array(writer, name);
    for (int32_t i = 0; i < count; i++) {
        writer_integer(writer, NULL, values[i]);
    }
    writer_end(writer);
}

void writer_bits(Writer *writer, const char *name, Bits members) {
    writer_array(writer, name);
    while (members != 0) {
        writer_integer(writer, NULL, bits_pop(&members));
    }
    writer_end(writer);
}
