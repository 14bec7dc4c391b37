/* Runs the entries in tests/forgeries/, whose README gives their form. Given a folder, it also
 * writes each certificate there, as a seed for fuzzing. */
#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "tests/support/judge.h"
#include "tests/support/tap.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    const char *file, *name, *verdict, *reason;
    char *text;
    size_t size, blamed_line;
};

/* Takes START and GOAL, and any of the words "any" and "unjumps" that follow. */
static void expand_ends(FILE *out, char *words)
{
    const char *start = text_cut(&words, " "), *goal = text_cut(&words, " ");
    fprintf(out, "start\n%s\n%sgoal%s%s\n%s", start,
            words && strstr(words, "any") ? "vacancy any\n" : "",
            strchr("0123456789", *goal) ? " at-most "
            : *goal == 's'              ? " "
                                        : "\n",
            goal, words && strstr(words, "unjumps") ? "unjumps\n" : "");
}

static void expand_row(FILE *out, char *words)
{
    fprintf(out, "grid 1 %zu 1\njumps orthogonal\n", strcspn(words, " "));
    expand_ends(out, words);
}

static void expand_triples(FILE *out, char *words)
{
    fputs("graph triples\nholes", out);
    for (size_t hole = 0; words[hole] != ' '; hole++)
        fprintf(out, " %c", 'a' + (int)hole);
    for (const char *at = strchr(strchr(words, ' ') + 1, ' '); at; at = strchr(at + 1, ' '))
        fprintf(out, "\ntriple %c %c %c", at[1], at[2], at[3]);
    fputc('\n', out);
    expand_ends(out, words);
}

static void expand_conway(FILE *out, char *words)
{
    const long dimension = strtol(text_cut(&words, " "), NULL, 10);
    fprintf(out, "army %ld\njumps %s\nground everywhere\nsoldiers 1", dimension,
            text_cut(&words, " "));
    for (long axis = 1; axis < dimension; axis++)
        fputs(",0", out);
    fprintf(out, " <= 0\ntarget %s\n", words);
}

static void expand_line(FILE *out, char *words)
{
    fputs("army 1\njumps orthogonal\nground everywhere\nsoldiers", out);
    while (words) {
        const char *word = text_cut(&words, " ");
        fprintf(out, "%s%s", *word == 'o' || *word == '|' ? "\n" : " ",
                *word == 'o'   ? "soldiers"
                : *word == '|' ? "target"
                               : word);
    }
    fputc('\n', out);
}

static void expand_escapes(FILE *out, const char *line)
{
    for (; *line; line++) {
        if (*line != '\\') {
            fputc(*line, out);
        } else if (*++line == 'x') {
            fputc((int)strtol((char[]){line[1], line[2], 0}, NULL, 16), out);
            line += 2;
        } else {
            fputc(*line == 'r' ? '\r' : *line == 't' ? '\t' : '\0', out);
        }
    }
    fputc('\n', out);
}

static void add_line(struct text *text, char *line, size_t *blamed_line)
{
    char *arrow = strstr(line, " <--");
    if (arrow) {
        *arrow = '\0';
        fflush(text->out);
        *blamed_line = 1;
        for (size_t i = 0; i < text->size; i++)
            *blamed_line += text->bytes[i] == '\n';
    }
    if (*line != '@') {
        expand_escapes(text->out, line);
        return;
    }
    const bool is_new = line[1] == '2';
    fprintf(text->out, "pagoda-certificate %d\n", 1 + is_new);
    line += is_new ? strlen("@2 ") : strlen("@");
    const char kind = *text_cut(&line, " ");
    (kind == 'r'   ? expand_row
     : kind == 't' ? expand_triples
     : kind == 'c' ? expand_conway
                   : expand_line)(text->out, line);
}

static bool is_false(const struct certificate *certificate)
{
    if (certificate->problem.is_army || certificate->problem.board.hole_count > NAIVE_MAX_HOLES)
        return true; /* beyond the naive solver */
    struct naive truth;
    naive_solve(&truth, &certificate->problem);
    const bool holds = claim_holds_on_board(certificate->claim, &truth);
    naive_clear(&truth);
    return !holds;
}

static bool no_cut_is_accepted(const struct entry *entry)
{
    size_t whole = entry->size;
    while (entry->text[whole - 1] != 'd')
        whole--;
    for (size_t size = 0; size < whole; size++)
        if (is_accepted(entry->text, size))
            return false;
    return is_accepted(entry->text, whole);
}

/* Wherever the time runs out, that is the answer. */
static bool every_timeout_is_unknown(const struct entry *entry)
{
    for (int polls = 0;; polls++) {
        int left = polls;
        const struct limits limits = limits_of_polls(&left);
        struct certificate certificate;
        struct fault fault;
        const bool accepted = judge(&certificate, entry->text, entry->size, &limits, &fault);
        certificate_clear(&certificate);
        if (left >= 0 || accepted || fault.kind != FAULT_RESOURCES)
            return left >= 0 && accepted;
    }
}

static void run_entry(const struct entry *entry)
{
    struct certificate certificate;
    struct fault fault;
    const bool accepted = judge(&certificate, entry->text, entry->size, &generous, &fault);
    bool right;
    if (strcmp(entry->verdict, "valid") == 0)
        right = accepted && strcmp(claim_label(certificate.claim).text, entry->reason) == 0 &&
                no_cut_is_accepted(entry) && every_timeout_is_unknown(entry);
    else
        right = !accepted && fault.line == entry->blamed_line &&
                fault.kind == (*entry->verdict == 'm' ? FAULT_MALFORMED : FAULT_WRONG) &&
                strcmp(fault.reason, entry->reason) == 0 &&
                (*entry->verdict != 'f' || is_false(&certificate));
    if (!tap_ok(right, "%s: %s", entry->file, entry->name))
        tap_note("%s: status %d, line %zu (not %zu): %s", accepted ? "accepted" : "refused",
                 (int)fault.kind, fault.line, entry->blamed_line, fault.reason);
    certificate_clear(&certificate);
}

static void save_seed(const struct entry *entry, const char *folder, size_t offset)
{
    char *path = text_format("%s/%s-%zu", folder, entry->file, offset);
    tap_ok(store_file(path, entry->text, entry->size, STORE_REPLACE, &(struct fault){0}),
           "%s is written", path);
    free(path);
}

static void run_file(const char *path, const char *seeds)
{
    struct bytes file;
    if (!tap_ok(file_read(path, 1 << 20, &file, &(struct fault){0}), "%s is read", name_of(path)))
        return;
    for (char *rest = file.data; rest && *rest;) {
        struct entry entry = {.file = name_of(path), .name = text_cut(&rest, "\n") + strlen("== ")};
        entry.verdict = text_cut(&rest, ":") + strlen("-- ");
        entry.reason = text_cut(&rest, "\n") + strlen(" ");
        struct text text;
        text_open(&text);
        while (rest && *rest && strncmp(rest, "\n== ", 4) != 0)
            add_line(&text, text_cut(&rest, "\n"), &entry.blamed_line);
        text_cut(&rest, "\n");
        entry.text = text_close(&text);
        entry.size = text.size;
        run_entry(&entry);
        if (seeds)
            save_seed(&entry, seeds, (size_t)(entry.name - file.data));
        free(entry.text);
    }
    free(file.data);
}

int main(int argc, char **argv)
{
    const char *source = getenv("PAGODA_SOURCE");
    char *pattern = text_format("%s/tests/forgeries/*.txt", source ? source : ".");
    glob_t files;
    if (tap_ok(glob(pattern, 0, NULL, &files) == 0, "there are forgeries"))
        for (size_t i = 0; i < files.gl_pathc; i++)
            run_file(files.gl_pathv[i], argc > 1 ? argv[1] : NULL);
    globfree(&files);
    free(pattern);
    return tap_done();
}
