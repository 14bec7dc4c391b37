#include "problem/load.h"

#include "base/file.h"
#include "problem/files.h"
#include "problem/named.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool problem_parse(struct problem *problem, const char *bytes, size_t size,
                   const struct problem_options *options, struct fault *fault)
{
    *problem = (struct problem){0};
    struct source source;
    struct sections file;
    bool parsed =
        source_init(&source, bytes, size, fault) && sections_find(&file, source.lines, fault);
    if (parsed && file.of[KEYWORD_ARMY].line)
        parsed = army_file(problem, &file, options, fault);
    else if (parsed && (file.of[KEYWORD_EDGES].line || file.of[KEYWORD_LINES].line))
        parsed = graph_file(problem, &file, options, fault);
    else if (parsed)
        parsed = grid_file(problem, &file, options, fault);
    source_clear(&source);
    return parsed;
}

static bool no_such_problem(const char *source, struct fault *fault)
{
    const struct label nearest = nearest_problem_name(source);
    if (nearest.text[0])
        return reject(fault, "no such file or named problem; did you mean %s?", nearest.text);
    return reject(fault, "no such file or named problem; \"pagoda boards\" lists the names");
}

bool problem_load(struct problem *problem, const char *source,
                  const struct problem_options *options, struct fault *fault)
{
    if (is_problem_name(source))
        return named_problem(problem, source, options, fault);
    *problem = (struct problem){0};
    if (!is_standard(source) && !strchr(source, '/') && access(source, F_OK) != 0)
        return no_such_problem(source, fault);
    struct bytes bytes;
    const bool loaded = file_read(source, MAX_SOURCE_BYTES, &bytes, fault) &&
                        problem_parse(problem, bytes.data, bytes.size, options, fault);
    free(bytes.data);
    return loaded;
}
