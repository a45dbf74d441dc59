#include "server/cli/stress/excerpt.h"

#include "server/cli/stress/run/run.h"
#include "server/cli/visible.h"

enum {
    LABEL_WIDTH = 10,
    LINE_BYTES = 1400, /* a whole puzzle as JSON */
    ERROR_LINE_BYTES = 200,
    FIRST_ERROR_LINES = 6,
    LAST_ERROR_LINES = 8,
    FRAMES_IN_A_ROW = 2,
};

static Span take_any_line(Span *text) {
    const char *end = memchr(text->start, '\n', span_length(*text));
    Span line = {text->start, end != NULL ? end : text->end};
    text->start = end != NULL ? end + 1 : text->end;
    line.end -= line.start < line.end && line.end[-1] == '\r';
    return line;
}

Span line_take(Span *text) {
    while (text->start < text->end) {
        Span line = take_any_line(text);
        if (!span_is_blank(line)) {
            return line;
        }
    }
    return *text;
}

int32_t lines_count(Span text) {
    int32_t count = 0;
    while (span_length(line_take(&text)) > 0) {
        count++;
    }
    return count;
}

bool opens_with_words(Span text, Span start) {
    for (Span word = word_take(&start); word.start < word.end; word = word_take(&start)) {
        if (!span_equals(word, word_take(&text))) {
            return false;
        }
    }
    return true;
}

bool same_words(Span a, Span b) {
    return opens_with_words(a, b) && opens_with_words(b, a);
}

/* The label stands on the first line only. */
static void print_line(const char **label, Span line, size_t most_bytes, FILE *out) {
    if (*label != NULL && line.start < line.end) {
        fprintf(out, "%-*s", LABEL_WIDTH, *label);
        *label = "";
    }
    bool is_cut = span_length(line) > most_bytes;
    print_visibly((Span){line.start, is_cut ? line.start + most_bytes : line.end}, out);
    fputs(is_cut ? " ...\n" : "\n", out);
}

static void print_gap(const char **label, int32_t lines, FILE *out) {
    char gap[48];
    snprintf(gap, sizeof gap, "... %d more line%s", lines, lines == 1 ? "" : "s");
    print_line(label, span_of(gap), sizeof gap, out);
}

void excerpt_print(const char *label, Span text, int32_t most_lines, FILE *out) {
    text = span_is_blank(text) ? span_of("(nothing)") : text;
    print_line(&label, line_take(&text), LINE_BYTES, out);
    for (int32_t shown = 1; text.start < text.end && shown < most_lines; shown++) {
        print_line(&label, take_any_line(&text), LINE_BYTES, out);
    }
    if (lines_count(text) > 0) {
        print_gap(&label, lines_count(text), out);
    }
}

/* Node and Java write a stack frame as an indented "at". Those outside `file` say nothing. */
static Span take_message(Span *text, const char *file, int32_t *frames) {
    for (;;) {
        Span line = line_take(text);
        Span words = line;
        Span first = word_take(&words);
        if (first.start == line.start || !span_equals(first, span_of("at"))) {
            *frames = 0;
            return line;
        }
        if ((file == NULL || span_find(line, file) != NULL) && ++*frames <= FRAMES_IN_A_ROW) {
            return line;
        }
    }
}

void excerpt_print_messages(const char *label, Span text, const char *file, FILE *out) {
    int32_t count = 0;
    int32_t frames = 0;
    for (Span left = text; span_length(take_message(&left, file, &frames)) > 0;) {
        count++;
    }
    for (int32_t i = 0; i < count; i++) {
        Span line = take_message(&text, file, &frames);
        if (i < FIRST_ERROR_LINES || i >= count - LAST_ERROR_LINES) {
            print_line(&label, line, ERROR_LINE_BYTES, out);
        } else if (i == FIRST_ERROR_LINES) {
            print_gap(&label, count - FIRST_ERROR_LINES - LAST_ERROR_LINES, out);
        }
    }
}

void excerpt_print_whole(const char *heading, Span text, FILE *out) {
    if (text.start < text.end) {
        fprintf(out, "\n%s\n", heading);
    }
    bool is_cut = span_length(text) > MOST_OUTPUT_BYTES;
    for (text.end = is_cut ? text.start + MOST_OUTPUT_BYTES : text.end; text.start < text.end;) {
        print_visibly(take_any_line(&text), out);
        fputs("\n", out);
    }
    fputs(is_cut ? "... and more, past 1 MB\n" : "", out);
}
