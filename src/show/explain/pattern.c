/* The rule `pattern`. A term on several holes is called a group, and those on one hole are gathered
 * into a score for each peg. */
#include "base/text.h"
#include "show/explain/rules.h"

enum { BRIEF_GROUPS = 6, SHOWN_GROUPS = 24, PAPER_VALUES = 32, PAPER_JUMPS = 40, PAGE_JUMPS = 400 };

struct scoring {
    struct pattern pattern;
    int64_t *of_peg; /* for each hole */
    bool scores_pegs;
    size_t group_count;
    struct term *groups; /* they share the pattern's values */
};

static void scoring_init(struct scoring *scoring, struct explainer *explainer)
{
    const struct board *board = &explainer->problem->board;
    *scoring = (struct scoring){0};
    scoring->of_peg = new_array(explainer, board->hole_count, sizeof *scoring->of_peg);
    leaf_pattern(explainer->node, board, &scoring->pattern);
    scoring->groups = new_array(explainer, scoring->pattern.term_count, sizeof(struct term));
    for (size_t i = 0; i < scoring->pattern.term_count; i++) {
        const struct term *term = &scoring->pattern.terms[i];
        if (term->size > 1 || term->values[0] != 0) {
            scoring->groups[scoring->group_count++] = *term;
        } else {
            scoring->of_peg[term->holes[0]] += term->values[1];
            scoring->scores_pegs = true;
        }
    }
}

static struct label group_name(size_t index)
{
    return colour_name((uint32_t)index + 1);
}

static bool counts_pegs_only(const struct term *group)
{
    for (unsigned filling = 0; filling < 1U << group->size; filling++)
        if (group->values[filling] != group->values[(1U << __builtin_popcount(filling)) - 1])
            return false;
    return true;
}

static int64_t group_score(struct term *group, const char *marks)
{
    return pattern_value(&(struct pattern){1, group}, marks);
}

/* A panel for each group. Where it matters which holes have the pegs, they are numbered. */
static void draw_groups(struct explainer *explainer, const struct scoring *scoring, size_t shown)
{
    struct scene *scene = new_scene(explainer);
    scene->shading = SHADING_COLOURS;
    for (size_t i = 0; i < shown; i++) {
        const struct term *group = &scoring->groups[i];
        const bool is_lettered = counts_pegs_only(group);
        struct spot *spots = scene_add_task(
            scene, phrase(explainer, "group %s", group_name(i).text), explainer->task);
        for (size_t k = 0; k < group->size; k++) {
            spots[group->holes[k]].label = is_lettered ? phrase(explainer, "%s", group_name(i).text)
                                                       : phrase(explainer, "%u", 1U << k);
            spots[group->holes[k]].shade = (double)i + 1;
        }
    }
    add_figure(explainer, scene);
}

static const char *rule_words(struct explainer *explainer, const struct term *group)
{
    if (!counts_pegs_only(group))
        return phrase(explainer, "by its table of %u", 1U << group->size);
    const char *values = "";
    for (size_t pegs = 0; pegs <= group->size; pegs++)
        values = phrase(explainer, "%s%s%" PRId64, values, pegs > 0 ? ", " : "",
                        group->values[((size_t)1 << pegs) - 1]);
    return phrase(explainer, "$%s$ for 0 to %zu pegs", values, group->size);
}

/* A group's score, after the entry of its table if the marks settle that. */
static const char *score_words(struct explainer *explainer, struct term *group, const char *marks)
{
    unsigned entry = 0;
    bool is_settled = !counts_pegs_only(group) && !explainer->is_brief;
    for (size_t k = 0; k < group->size; k++) {
        entry |= (unsigned)(marks[group->holes[k]] == MARK_PEG) << k;
        is_settled &= marks[group->holes[k]] != MARK_FREE;
    }
    const char *score = phrase(explainer, "$%" PRId64 "$", group_score(group, marks));
    return is_settled ? phrase(explainer, "%s (entry %u)", score, entry) : score;
}

static void tabulate_scores(struct explainer *explainer, const struct scoring *scoring,
                            size_t shown)
{
    const struct task *task = explainer->task;
    const int64_t start = pattern_value(&scoring->pattern, task->start),
                  goal = pattern_value(&scoring->pattern, task->goal);
    int64_t rest_start = start, rest_goal = goal, rise = 0;
    const char *table = phrase(explainer, "group\tscores\tstart\tgoal%s\n",
                               task_extra_pegs(task).high > 0 ? ", at least" : "");
    for (size_t i = 0; i < shown; i++) {
        struct term *group = &scoring->groups[i];
        const char *name = explainer->is_brief ? "" : phrase(explainer, "%s", group_name(i).text);
        for (size_t k = 0; explainer->is_brief && k < group->size; k++)
            name = phrase(explainer, "%s%s%s", name, k ? " " : "",
                          hole_words(explainer, group->holes[k]));
        table = phrase(explainer, "%s%s\t%s\t%s\t%s\n", table, name, rule_words(explainer, group),
                       score_words(explainer, group, task->start),
                       score_words(explainer, group, task->goal));
        const int64_t before = group_score(group, task->start),
                      after = group_score(group, task->goal);
        rest_start -= before;
        rest_goal -= after;
        rise += after > before ? after - before : 0;
    }
    rise += rest_goal > rest_start ? rest_goal - rest_start : 0;
    if (scoring->scores_pegs || shown < scoring->group_count)
        table =
            phrase(explainer, "%s%s\t\t$%" PRId64 "$\t$%" PRId64 "$\n", table,
                   shown < scoring->group_count ? "the rest" : "the pegs", rest_start, rest_goal);
    add_block(explainer, BLOCK_TABLE,
              phrase(explainer, "%sin all\t\t$%" PRId64 "$\t$%" PRId64 "$\n", table, start, goal));
    if (rise > goal - start)
        say(explainer,
            "So some scores must gain $%" PRId64
            "$ between them, and the others can give up only $%" PRId64 "$.",
            rise, rise - (goal - start));
}

static void tabulate_values(struct explainer *explainer, const struct term *group, size_t index)
{
    const size_t count = (size_t)1 << group->size, widest = count > PAPER_VALUES ? 16 : 8;
    const size_t columns = count < widest ? count : widest;
    struct text text;
    FILE *out = text_open(&text);
    fputs("entry", out);
    for (size_t column = 0; column < columns; column++)
        fprintf(out, "\t+%zu", column);
    for (size_t entry = 0; entry < count; entry++) {
        if (entry % columns == 0)
            fprintf(out, "\n%zu", entry);
        fprintf(out, "\t%c%" PRId64 "%c", MATHS_TOGGLE, group->values[entry], MATHS_TOGGLE);
    }
    fputc('\n', out);
    add_detail(explainer, phrase(explainer, "The table of group %s.", group_name(index).text),
               BLOCK_TABLE, keep(explainer, text_close(&text)));
}

/* "A +1, pegs -1", or NULL if the jump can raise no score at all. */
static const char *rises_words(struct explainer *explainer, const struct scoring *scoring,
                               struct jump jump)
{
    const char *list = "";
    int64_t total = 0;
    bool can_rise = false;
    for (size_t i = 0; i <= scoring->group_count; i++) {
        const bool of_pegs = i == scoring->group_count;
        const int64_t rise = of_pegs ? scoring->of_peg[jump.to] - scoring->of_peg[jump.from] -
                                           scoring->of_peg[jump.over]
                                     : term_greatest_rise(&scoring->groups[i], jump);
        if (rise != 0)
            list = phrase(explainer, "%s%s%s $%+" PRId64 "$", list, *list ? ", " : "",
                          of_pegs ? "pegs" : group_name(i).text, rise);
        can_rise |= rise > 0;
        total += rise;
    }
    return can_rise ? phrase(explainer, "%s\t$%" PRId64 "$", list, total) : NULL;
}

static void tabulate_rises(struct explainer *explainer, const struct scoring *scoring)
{
    const struct board *board = &explainer->problem->board;
    const size_t room = explainer->is_page ? PAGE_JUMPS : PAPER_JUMPS;
    const char *table = "jump\tadds at most\tin all\n";
    size_t count = 0;
    for (size_t i = 0; i < board->jump_count && count <= room; i++) {
        const char *rises = rises_words(explainer, scoring, board->jumps[i]);
        if (rises && ++count <= room)
            table = phrase(explainer, "%s%s\t%s\n", table,
                           board_jump_words(explainer, board->jumps[i]), rises);
    }
    if (count > 0)
        add_detail(explainer,
                   phrase(explainer,
                          "%s that can raise a score, and what each takes from the others.",
                          count > room ? "Some of the jumps" : "All the jumps"),
                   BLOCK_TABLE, table);
}

static void tell_groups(struct explainer *explainer, const struct scoring *scoring, size_t shown)
{
    bool has_table = false;
    for (size_t i = 0; i < shown; i++)
        has_table |= !counts_pegs_only(&scoring->groups[i]);
    say(explainer, "%s",
        shown < scoring->group_count
            ? phrase(explainer, "Here are the first %zu of the %zu groups.", shown,
                     scoring->group_count)
            : "Here are the groups.");
    if (has_table)
        say(explainer,
            "Where a group's holes are numbered, add the numbers under its pegs, and look up that "
            "entry in its table. Think of the score as what the pegs there are still good for: a "
            "jump can only spend it, unless it takes as much from elsewhere.");
    draw_groups(explainer, scoring, shown);
}

static void tell_checks(struct explainer *explainer, const struct scoring *scoring, size_t shown)
{
    paragraph(explainer,
              "To see that it cannot, take each jump, and find the most that it adds to each "
              "score, however the other holes are filled. In all that is never more than 0.");
    tabulate_rises(explainer, scoring);
    for (size_t i = 0; i < shown; i++) {
        const struct term *group = &scoring->groups[i];
        if (counts_pegs_only(group))
            continue;
        if (explainer->is_page || 1U << group->size <= PAPER_VALUES)
            tabulate_values(explainer, group, i);
        else
            say_once(
                explainer,
                "The larger tables are in the certificate, and in the web page that explains it.");
    }
}

static void give_idea(struct explainer *explainer)
{
    say_once(explainer, "Give some groups of holes a score each, which depends on the pegs in the "
                        "group, and add up the scores. A jump may raise one of them, but only by "
                        "as much as it lowers the others, so the total never rises.");
}

static void tell(struct explainer *explainer)
{
    struct scoring scoring;
    scoring_init(&scoring, explainer);
    const size_t room = explainer->is_brief ? BRIEF_GROUPS : SHOWN_GROUPS;
    const size_t shown = scoring.group_count < room ? scoring.group_count : room;
    const char *earlier = case_that_told(explainer, proof_original(explainer->node));
    if (earlier)
        say(explainer, "The scores of case %s serve here too.", earlier);
    else if (shown > 0 && !explainer->is_brief)
        tell_groups(explainer, &scoring, shown);
    if (scoring.scores_pegs && !earlier) {
        struct scene *scene = scene_of_task(explainer, false);
        paint_hole_values(explainer, scene, scoring.of_peg);
        say(explainer, "Each peg also scores the number on its hole.");
        add_figure(explainer, scene);
    }
    tabulate_scores(explainer, &scoring, shown);
    say(explainer, "The total would have to rise, and it cannot.");
    if (!explainer->is_brief && !earlier)
        tell_checks(explainer, &scoring, shown);
    pattern_clear(&scoring.pattern);
}

/* A hole shows its own score if there are such, and otherwise its first group. */
static void watch(struct explainer *explainer, struct game *game)
{
    struct scoring scoring;
    scoring_init(&scoring, explainer);
    const bool is_itemised = scoring.group_count <= SHOWN_GROUPS;
    game->gauge = "Total score";
    game->goal = (double)pattern_value(&scoring.pattern, explainer->task->goal);
    if (scoring.scores_pegs) {
        paint_hole_values(explainer, game->scene, scoring.of_peg);
        watch_weights(game, is_itemised ? "pegs" : NULL, 0);
    }
    for (size_t i = 0; i < scoring.group_count; i++) {
        const struct term *group = &scoring.groups[i];
        watch_term(game, is_itemised ? group_name(i).text : NULL, group);
        for (size_t k = 0; k < group->size; k++)
            if (!game->scene->spots[group->holes[k]].label)
                paint_colour(explainer, game->scene, group->holes[k], (uint32_t)i + 1);
    }
    say(explainer, "Under the board are the scores of the proof. No jump raises their total.");
    pattern_clear(&scoring.pattern);
}

const struct rule_account pattern_account = {
    .idea = give_idea, .tell = tell, .means = "by scoring groups of holes", .watch = watch};
