/* Answers the compiler's checks of indexes and returns where there is no sanitizer library, and words each
   fault as that library would. It must build in any dialect of C or C++. */

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* The page asks its judge, since there one build also serves the plain runs. */
#ifndef STOPS_AT_FAILED_CHECK
#define STOPS_AT_FAILED_CHECK 1
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct place {
    const char *file;
    unsigned line, column;
};

struct type {
    /* The second is twice the logarithm of its bits, plus 1 if it is signed. */
    unsigned short kind, width;
    char name[1];
};

struct bounds {
    struct place place;
    const struct type *array, *index;
};

static void begin_fault(const struct place *place) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: ", place->file, place->line, place->column);
}

/* No `abort`, which on Windows may open a window. */
static void end_fault(void) {
    fflush(stderr);
    exit(1);
}

void __ubsan_handle_out_of_bounds(const struct bounds *bounds, size_t value) {
    /* A number that is wider than a pointer is passed by its address. Its low half is enough to show. */
    unsigned bits = 1u << (bounds->index->width >> 1);
    unsigned low = bits > 8 * sizeof value ? *(const unsigned *)value : (unsigned)value;
    unsigned spare = bits < 32 && (bounds->index->width & 1) ? 32 - bits : 0;
    if (!STOPS_AT_FAILED_CHECK) return;
    begin_fault(&bounds->place);
    fprintf(stderr, "index %d out of bounds for type %s\n", (int)(low << spare) >> spare, bounds->array->name);
    end_fault();
}

void __ubsan_handle_type_mismatch_v1(const struct place *place, size_t pointer) {
    if (pointer != 0 || !STOPS_AT_FAILED_CHECK) return;
    begin_fault(place);
    fputs("use of a null pointer\n", stderr);
    end_fault();
}

void __ubsan_handle_missing_return(const struct place *place) {
    if (!STOPS_AT_FAILED_CHECK) abort();
    begin_fault(place);
    fputs("execution reached the end of a value-returning function\n", stderr);
    end_fault();
}

#ifdef __cplusplus
}
#endif
