/* The C library makes its temporary files in /tmp, whatever TMPDIR says. These make them in the run's folder.
   A program's own function of the same name comes first. This must build in any dialect of C or C++. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Returns the open file, which has lost its name again. */
static int unnamed_file(char *name) {
    int file = mkstemp(strcpy(name, "./tmpXXXXXX"));
    if (file >= 0) unlink(name);
    return file;
}

__attribute__((weak)) FILE *tmpfile(void) {
    char name[L_tmpnam];
    int file = unnamed_file(name);
    return file < 0 ? NULL : fdopen(file, "w+");
}

__attribute__((weak)) char *tmpnam(char name[L_tmpnam]) {
    static char own[L_tmpnam];
    char *place = name ? name : own;
    return close(unnamed_file(place)) == 0 ? place : NULL;
}
