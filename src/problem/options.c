#include "problem/options.h"

#include "problem/words.h"

#include <string.h>

bool problem_option_set(struct problem_options *options, const char *name, const char *value,
                        struct fault *fault)
{
    const struct {
        const char *name, **field;
    } all[] = {
        {"vacancy", &options->vacancy}, {"finish", &options->finish}, {"goal", &options->goal},
        {"jumps", &options->jumps},     {"row", &options->row},       {"dim", &options->dimension},
        {"size", &options->size},       {"names", &options->names},   {"as", &options->as},
        {"symbols", &options->symbols}, {"layout", &options->layout}};
    if (strcmp(name, "unjumps") == 0) {
        options->unjumps = true;
        return !value || !*value || reject(fault, "--unjumps takes no value");
    }
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (strcmp(name, all[i].name) == 0) {
            *all[i].field = value;
            return *value || reject(fault, "--%s needs a value", name);
        }
    return reject(fault, "a problem has no option \"%s\"", name);
}
