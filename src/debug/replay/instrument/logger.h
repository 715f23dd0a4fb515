/* Logs for the replay, in the form that log.rs reads. It builds in every dialect of C and C++. */
#ifndef KNIGHTPATH_LOG
#include <stdio.h>

/* The numbers in a value: one, the two of a pair, or none. */
struct knightpath_numbers {
    int count;
    long first, second;
};

static struct knightpath_numbers knightpath_numbers_of(int count, long first, long second) {
    struct knightpath_numbers numbers;
    numbers.count = count;
    numbers.first = first;
    numbers.second = second;
    return numbers;
}

#ifdef __cplusplus
template <class T>
struct knightpath_numbers knightpath_any(const T &value);

/* The pointer picks the overload, since it converts to no other type's. */
template <class T>
struct knightpath_numbers knightpath_read(const T &, const void *) {
    return knightpath_numbers_of(0, 0, 0);
}

#define KNIGHTPATH_READ(type)                                                            \
    static inline struct knightpath_numbers knightpath_read(type number, const type *) { \
        return knightpath_numbers_of(1, (long)number, 0);                                \
    }
KNIGHTPATH_READ(bool)
KNIGHTPATH_READ(char)
KNIGHTPATH_READ(signed char)
KNIGHTPATH_READ(unsigned char)
KNIGHTPATH_READ(short)
KNIGHTPATH_READ(unsigned short)
KNIGHTPATH_READ(int)
KNIGHTPATH_READ(unsigned)
KNIGHTPATH_READ(long)
KNIGHTPATH_READ(unsigned long)
KNIGHTPATH_READ(long long)
KNIGHTPATH_READ(unsigned long long)

/* Only a pair has a `first_type`, so this needs no header, whose names could clash. */
template <class T>
struct knightpath_numbers knightpath_read(const T &pair, const T *,
                                          typename T::first_type * = 0) {
    struct knightpath_numbers a = knightpath_any(pair.first);
    struct knightpath_numbers b = knightpath_any(pair.second);
    return knightpath_numbers_of(a.count == 1 && b.count == 1 ? 2 : 0, a.first, b.first);
}

template <class T>
struct knightpath_numbers knightpath_any(const T &value) {
    return knightpath_read(value, (const T *)0);
}
#define KNIGHTPATH_NUMBERS(value) knightpath_any(value)
#else
/* The classes from 1 to 4 are those of whole numbers. */
#define KNIGHTPATH_IS_WHOLE(value) \
    (__builtin_classify_type(value) >= 1 && __builtin_classify_type(value) <= 4)
#define KNIGHTPATH_NUMBERS(value)                     \
    knightpath_numbers_of(KNIGHTPATH_IS_WHOLE(value), \
                          (long)__builtin_choose_expr(KNIGHTPATH_IS_WHOLE(value), value, 0), 0)
#endif

static int knightpath_log(int site, struct knightpath_numbers value, struct knightpath_numbers a,
                          struct knightpath_numbers b) {
    static int counts[1 << 16];
    if (counts[site] < MAX_RECORDS) {
        counts[site]++;
        if (a.count == 2) b = knightpath_numbers_of(b.count == 0, a.second, 0);
        /* Without a precision a number is printed, and with one of 0 the number 0 is not. */
        fprintf(stderr, "@@%d;%.*ld;%.*ld,%.*ld\n", site, value.count == 1,
                value.count == 1 ? value.first : 0, a.count > 0, a.first, b.count == 1,
                b.count == 1 ? b.first : 0);
        fflush(stderr);
    }
    return (int)value.first;
}

#define KNIGHTPATH_LOG(site, value, a, b) \
    knightpath_log(site, KNIGHTPATH_NUMBERS(value), KNIGHTPATH_NUMBERS(a), KNIGHTPATH_NUMBERS(b))
/* Its value is an `int`, and is evaluated once. */
#define KNIGHTPATH_TEST(site, value, a, b)                                          \
    knightpath_log(site, knightpath_numbers_of(1, value, 0), KNIGHTPATH_NUMBERS(a), \
                   KNIGHTPATH_NUMBERS(b))
#endif
