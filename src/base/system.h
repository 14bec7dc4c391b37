/* What the machine has and allows. Only here does it matter whether the system is Linux. */
#ifndef PAGODA_BASE_SYSTEM_H
#define PAGODA_BASE_SYSTEM_H

#include "base/text.h"

#include <stdbool.h>

/* The least that the machine, the process's control groups and its own limits allow. */
size_t system_memory(void);
unsigned system_cores(void);

bool system_has_avx2(void); /* and BMI2 */

/* What the control groups alone allow, or INFINITY. `root` stands before /proc and /sys, and is
 * empty except in tests. */
double cgroup_memory(const char *root);
double cgroup_cores(const char *root);

/* On a clock that only goes forward. */
double seconds_now(void);

/* Puts on the disk all that has been written to the file system of this open file. */
bool flush_file_system(int descriptor);

/* As open_memstream, on the text's bytes and size, but a write that finds no memory always sets the
 * stream's error flag. */
FILE *open_text_stream(struct text *text);

enum { DEFAULT_SECONDS = 60 };

/* Half of what the machine, its container and the process's limits allow. */
size_t default_memory(void);

/* The share of a memory limit that large tables may fill, leaving room to grow them. */
size_t table_memory(size_t limit);

#endif
