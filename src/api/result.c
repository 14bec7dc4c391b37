/* The results of pagoda.h. */
#include "api/handles.h"

#include "base/jumps.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <stdlib.h>

static const char *name_place(struct pagoda_result *result, const struct problem *shown,
                              const int64_t *place)
{
    const size_t count = result->places.count, number = set_add(&result->places, place);
    if (number == count) {
        struct text text;
        write_place(text_open(&text), shown, place);
        result->names = grow(result->names, count, sizeof *result->names);
        result->names[number] = text_close(&text);
    }
    return result->names[number];
}

static void add_jump(struct pagoda_result *result, const struct problem *shown,
                     const int64_t *places, bool is_undone, enum verdict verdict)
{
    const size_t width = problem_width(shown);
    result->jumps = grow(result->jumps, result->jump_count, sizeof *result->jumps);
    struct pagoda_jump *jump = &result->jumps[result->jump_count++];
    *jump = (struct pagoda_jump){.is_undone = is_undone, .verdict = (enum pagoda_verdict)verdict};
    jump->from = name_place(result, shown, places);
    jump->over = name_place(result, shown, places + width);
    jump->to = name_place(result, shown, places + 2 * width);
}

void result_fill(struct pagoda_result *result, struct report *report, const struct problem *shown)
{
    result->answer = report->answer;
    report->answer = (struct answer){0};
    if (result->answer.certificate)
        result->claim = claim_label(result->answer.certificate->claim);
    set_init(&result->places, problem_width(shown));
    const struct play *play = answer_play(&result->answer);
    bool *undone = play ? find_undone(shown, play) : NULL;
    for (size_t i = 0; play && i < play->length; i++)
        add_jump(result, shown, play_jump(play, i), undone[i], VERDICT_UNKNOWN);
    free(undone);
    for (size_t i = 0; i < report->hints.count; i++) {
        const struct hint *hint = &report->hints.at[i];
        int64_t places[3];
        jump_to_places(hint->jump, places);
        add_jump(result, shown, places, hint->is_undone, hint->verdict);
    }
}

enum pagoda_status pagoda_status(const pagoda_result *result)
{
    return (enum pagoda_status)result->status;
}

const char *pagoda_error(const pagoda_result *result)
{
    return result->error;
}

enum pagoda_verdict pagoda_verdict(const pagoda_result *result)
{
    return (enum pagoda_verdict)answer_verdict(&result->answer);
}

int64_t pagoda_lower(const pagoda_result *result)
{
    return answer_lower(&result->answer);
}

int64_t pagoda_upper(const pagoda_result *result)
{
    return answer_upper(&result->answer);
}

const char *pagoda_claim(const pagoda_result *result)
{
    return result->answer.certificate ? result->claim.text : NULL;
}

const char *pagoda_certificate(const pagoda_result *result)
{
    return result->answer.text;
}

const struct pagoda_jump *pagoda_jump(const pagoda_result *result, size_t index)
{
    return index < result->jump_count ? &result->jumps[index] : NULL;
}

const char *pagoda_output(const pagoda_result *result)
{
    return result->output ? result->output : "";
}

void pagoda_result_free(pagoda_result *result)
{
    if (!result)
        return;
    for (size_t i = 0; i < result->places.count; i++)
        free(result->names[i]);
    free(result->names);
    set_clear(&result->places);
    free(result->jumps);
    answer_clear(&result->answer);
    free(result->error);
    free(result->output);
    free(result);
}
