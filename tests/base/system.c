/* Control groups, as made-up /proc and /sys folders show them. */
#include "base/system.h"
#include "base/store.h"
#include "tests/support/tap.h"

#include <ftw.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct file {
    const char *path, *text;
};

static const struct machine {
    const char *name, *groups;
    struct file files[5]; /* under /sys/fs/cgroup */
    double memory, cores;
} machines[] = {
    {"no control groups", "", {{0}}, INFINITY, INFINITY},
    {"a container of version 2",
     "0::/\n",
     {{"memory.max", "1000\n"}, {"cpu.max", "150000 100000\n"}},
     1000,
     1.5},
    {"version 2 with no limits",
     "0::/a\n",
     {{"a/memory.max", "max\n"}, {"a/cpu.max", "max 100000\n"}},
     INFINITY,
     INFINITY},
    {"a job whose ancestors set the limits",
     "0::/slurm/job:7/step\n",
     {{"slurm/job:7/step/memory.max", "9000\n"},
      {"slurm/job:7/memory.high", "2000\n"},
      {"slurm/cpu.max", "200000 50000\n"},
      {"slurm/other/memory.max", "5\n"}},
     2000,
     4},
    {"version 1",
     "5:cpuset:/x\n4:memory:/a/b\n3:cpuacct,cpu:/c\n0::/\n",
     {{"memory/a/memory.limit_in_bytes", "3000\n"},
      {"cpu/c/cpu.cfs_quota_us", "50000\n"},
      {"cpu/c/cpu.cfs_period_us", "100000\n"},
      {"cpu/x/cpu.cfs_quota_us", "1\n"}},
     3000,
     0.5},
    {"a container of version 1, which sees its group as the root",
     "4:memory:/docker/1f\n3:cpu:/docker/1f\n",
     {{"memory/memory.limit_in_bytes", "4000\n"},
      {"cpu/cpu.cfs_quota_us", "-1\n"},
      {"cpu/cpu.cfs_period_us", "100000\n"}},
     4000,
     INFINITY},
};

static void put(const char *root, const char *under, struct file file)
{
    char *path = text_format("%s/%s/%s", root, under, file.path), *folder = folder_of(path);
    struct fault fault;
    if (!make_folders(folder, 0777, &fault) ||
        !store_file(path, file.text, strlen(file.text), STORE_REPLACE, &fault))
        tap_ok(false, "%s", fault.reason);
    free(folder);
    free(path);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    for (size_t i = 0; i < sizeof machines / sizeof *machines; i++) {
        const struct machine *machine = &machines[i];
        char root[] = "machine-XXXXXX";
        if (!mkdtemp(root))
            return EXIT_FAILURE;
        put(root, "proc/self", (struct file){"cgroup", machine->groups});
        for (const struct file *file = machine->files; file->path; file++)
            put(root, "sys/fs/cgroup", *file);
        tap_ok(cgroup_memory(root) == machine->memory && cgroup_cores(root) == machine->cores, "%s",
               machine->name);
        nftw(root, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
    }
    return tap_done();
}
