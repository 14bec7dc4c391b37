#include "import/entry.h"

#include "base/text.h"
#include "problem/graph.h"
#include "problem/named.h"

#include <fnmatch.h>
#include <stdlib.h>

/* Puts the name of a format that is not read, if the text shows one, in place of the fault. Always
 * false. */
static bool name_format(struct lines lines, struct fault *fault)
{
    static const struct {
        const char *pattern, *name;
        bool is_graph;
    } formats[] = {
        {"graph*{*", "Graphviz's DOT", true},
        {"digraph*", "Graphviz's DOT", true},
        {"strict *graph*", "Graphviz's DOT", true},
        {"p [a-z]* [0-9]* [0-9]*", "DIMACS", true},
        {"graph \\[*", "GML", true},
        {"<graphml*", "GraphML", true},
        {"\\*[Vv]ertices*", "Pajek", true},
        {"%%MatrixMarket*", "Matrix Market", true},
        {"*\\\\begin{*", "LaTeX", false},
        {"\\\\[a-z][a-z]*", "LaTeX", false},
        {"*&*\\\\\\\\", "LaTeX", false},
        {"<[a-z/!][a-zA-Z]*>*", "XML or HTML", false},
        {"(define *", "PDDL", false},
        {"pagoda-certificate *", "a certificate", false},
    };
    for (size_t i = 0; i < lines.count; i++)
        for (size_t k = 0; k < COUNT_OF(formats); k++)
            if (fnmatch(formats[k].pattern, skip_blanks(lines.at[i].text), 0) == 0)
                return reject_at(fault, lines.at[i].number,
                                 "this is %s, which is not read as a problem; %s", formats[k].name,
                                 formats[k].is_graph
                                     ? "list the edges, one a line, and use --as edges"
                                     : "draw the board with x for a peg and . for a hole");
    return false;
}

static bool read_problem_of(struct puzzle *puzzle, const struct entry *entry,
                            const struct problem_options *options, struct fault *fault)
{
    *fault = entry->fault;
    if (fault->kind != FAULT_NONE)
        return false;
    if (entry->is_name)
        return named_problem(&puzzle->problem, entry->source, options, fault);
    if (entry->form == FORM_GRAPH6)
        return graph6_read(&puzzle->problem, entry->title, options, fault);
    return import_puzzle(puzzle, entry, options, fault) || name_format(entry->lines, fault);
}

bool entry_read(struct puzzle *puzzle, const struct entry *entry,
                const struct problem_options *options, struct fault *fault)
{
    *puzzle = (struct puzzle){.source = entry->source,
                              .level = entry->level,
                              .line = entry->line,
                              .title = entry->title ? text_copy(entry->title) : NULL};
    enum naming naming;
    if (!read_problem_of(puzzle, entry, options, fault) ||
        !naming_choose(&naming, options->names, &puzzle->problem, fault))
        return blame_line(fault, entry->line);
    puzzle_rename(puzzle, naming);
    return true;
}

void entry_clear(struct entry *entry)
{
    free(entry->title);
    lines_clear(&entry->lines);
    lines_clear(&entry->fields);
    lines_clear(&entry->head);
    *entry = (struct entry){0};
}
