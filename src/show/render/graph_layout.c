/* Holes are placed so that their distances on the page match those in the graph as nearly as may
 * be, by the stochastic descent of Zheng, Pawar and Goodman. Then they are nudged off the lines
 * between other holes. */
#include "base/random.h"
#include "kernel/memory.h"
#include "show/render/drawing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SWEEPS = 150, PARTING_SWEEPS = 40, MOST_ATTEMPTS = 20, PAIRS_IN_ALL = 8000 };
static const double LAST_RATE = 0.005, LEAST_GAP = 0.6, TINY = 1e-9;

enum { NUDGES = 40, MOST_ROUNDS = 30, MOST_MEASUREMENTS = 30000000 };
static const double CLEARANCE = 0.4, LONGEST_NUDGE = 0.35, GROWTH = 1.05;

struct pair {
    uint32_t first, second;
    double distance;
};

/* Steps along lines between each two holes. Separate pieces are kept a little further apart than
 * any two holes of one piece. */
static double *all_distances(const struct board *board)
{
    const size_t n = board->hole_count;
    double *distance = allocate(n * n, sizeof *distance);
    for (size_t i = 0; i < n * n; i++)
        distance[i] = i / n == i % n ? 0 : INFINITY;
    for (const struct line *line = board->lines; line < board->lines + board->line_count; line++)
        for (size_t k = 1; k < line->length; k++)
            distance[line->holes[k - 1] * n + line->holes[k]] =
                distance[line->holes[k] * n + line->holes[k - 1]] = 1;
    for (size_t via = 0; via < n; via++)
        for (size_t i = 0; i < n; i++)
            for (size_t k = 0; k < n; k++)
                if (distance[i * n + via] + distance[via * n + k] < distance[i * n + k])
                    distance[i * n + k] = distance[i * n + via] + distance[via * n + k];
    double widest = 0;
    for (size_t i = 0; i < n * n; i++)
        widest = isfinite(distance[i]) ? fmax(widest, distance[i]) : widest;
    for (size_t i = 0; i < n * n; i++)
        distance[i] = fmin(distance[i], widest + 1);
    return distance;
}

static double gap_of(const struct point *points, struct pair pair)
{
    const double dx = points[pair.first].x - points[pair.second].x;
    const double dy = points[pair.first].y - points[pair.second].y;
    return sqrt(dx * dx + dy * dy) + TINY;
}

/* Moves two points this share of the way to the distance that they should have. */
static void pull(struct point *points, struct pair pair, double share)
{
    struct point *p = &points[pair.first], *q = &points[pair.second];
    const double factor = share * (1 - pair.distance / gap_of(points, pair)) / 2;
    const struct point move = {factor * (p->x - q->x), factor * (p->y - q->y)};
    *p = (struct point){p->x - move.x, p->y - move.y};
    *q = (struct point){q->x + move.x, q->y + move.y};
}

static void descend(struct point *points, struct pair *pairs, uint32_t count, struct random *random)
{
    double first_rate = 1;
    for (uint32_t i = 0; i < count; i++)
        first_rate = fmax(first_rate, pairs[i].distance * pairs[i].distance);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        const double rate = first_rate * pow(LAST_RATE / first_rate, sweep / (SWEEPS - 1.0));
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t other = i + random_below(random, count - i);
            const struct pair pair = pairs[other];
            pairs[other] = pairs[i];
            pairs[i] = pair;
            pull(points, pair, fmin(1, rate / (pair.distance * pair.distance)));
        }
    }
}

static double stress_of(const struct point *points, const struct pair *pairs, uint32_t count)
{
    double stress = 0;
    for (uint32_t i = 0; i < count; i++)
        stress += pow(gap_of(points, pairs[i]) / pairs[i].distance - 1, 2);
    return stress;
}

/* By distance from an outlying hole. That is best for a path, which descent would leave bent. */
static void line_up(struct point *points, const double *distance, size_t n)
{
    size_t end = 0;
    for (size_t i = 0; i < n; i++)
        end = distance[i] > distance[end] ? i : end;
    for (size_t i = 0; i < n; i++)
        points[i] = (struct point){distance[end * n + i], 0};
}

static void enlarge(struct point *points, size_t n, double scale)
{
    for (size_t i = 0; i < n; i++)
        points[i] = (struct point){points[i].x * scale, points[i].y * scale};
}

/* Enlarges the drawing, within reason, and then parts the points that are still too close. */
static void spread(struct point *points, size_t n, const struct pair *pairs, uint32_t count)
{
    double nearest = 1;
    for (uint32_t i = 0; i < count; i++)
        nearest = fmin(nearest, gap_of(points, pairs[i]));
    enlarge(points, n, 1 / fmax(nearest, LEAST_GAP));
    for (int sweep = 0; sweep < PARTING_SWEEPS; sweep++)
        for (uint32_t i = 0; i < count; i++)
            if (gap_of(points, pairs[i]) < 1)
                pull(points, (struct pair){pairs[i].first, pairs[i].second, 1}, 1);
}

/* Turns the principal axis level, with the first hole on the left. */
static void level(struct point *points, size_t n)
{
    struct point mean = {0};
    for (size_t i = 0; i < n; i++)
        mean = (struct point){mean.x + points[i].x / (double)n, mean.y + points[i].y / (double)n};
    double spread_x = 0, skew = 0;
    for (struct point *p = points; p < points + n; p++) {
        *p = (struct point){p->x - mean.x, p->y - mean.y};
        spread_x += p->x * p->x - p->y * p->y;
        skew += 2 * p->x * p->y;
    }
    double angle = atan2(skew, spread_x) / 2;
    angle += points[0].x * cos(angle) + points[0].y * sin(angle) > 0 ? M_PI : 0;
    for (struct point *p = points; p < points + n; p++)
        *p = (struct point){p->x * cos(angle) + p->y * sin(angle),
                            p->y * cos(angle) - p->x * sin(angle)};
}

/* How much too near the segment between two holes passes to a third. */
static double intrusion(const struct point *points, uint32_t from, uint32_t to, uint32_t hole)
{
    if (hole == from || hole == to)
        return 0;
    const struct point along = {points[to].x - points[from].x, points[to].y - points[from].y};
    const struct point off = {points[hole].x - points[from].x, points[hole].y - points[from].y};
    const double share = fmin(1, fmax(0, (along.x * off.x + along.y * off.y) /
                                             (along.x * along.x + along.y * along.y + TINY)));
    const struct point gap = {off.x - share * along.x, off.y - share * along.y};
    return fmax(0, CLEARANCE - sqrt(gap.x * gap.x + gap.y * gap.y));
}

/* All that is too near a hole or its lines. Counts down the measurements that this takes. */
static double crowding(const struct board *board, const struct point *points, uint32_t hole,
                       int64_t *measurements)
{
    double sum = 0;
    for (uint32_t other = 0; other < board->hole_count; other++)
        sum += other == hole
                   ? 0
                   : fmax(0, 2 * CLEARANCE - gap_of(points, (struct pair){hole, other, 1}));
    for (const struct line *line = board->lines; line < board->lines + board->line_count; line++) {
        for (size_t k = 1; k < line->length; k++) {
            const uint32_t from = line->holes[k - 1], to = line->holes[k];
            const uint32_t others = from == hole || to == hole ? board->hole_count : 0;
            sum += intrusion(points, from, to, hole);
            for (uint32_t other = 0; other < others; other++)
                sum += intrusion(points, from, to, other);
            *measurements -= 1 + others;
        }
    }
    return sum;
}

static double random_share(struct random *random)
{
    return random_below(random, UINT16_MAX) / (double)UINT16_MAX;
}

/* Nudges each hole that is crowded, and enlarges the drawing, until none is. */
static bool clear_lines(const struct board *board, struct point *points, struct random *random)
{
    int64_t measurements = MOST_MEASUREMENTS;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        bool is_clear = true;
        for (uint32_t hole = 0; hole < board->hole_count; hole++) {
            double least = crowding(board, points, hole, &measurements);
            is_clear &= least == 0;
            for (int nudge = 0; nudge < NUDGES && least > 0; nudge++) {
                if (measurements < 0)
                    return false;
                const struct point before = points[hole];
                points[hole].x += LONGEST_NUDGE * (2 * random_share(random) - 1);
                points[hole].y += LONGEST_NUDGE * (2 * random_share(random) - 1);
                const double now = crowding(board, points, hole, &measurements);
                points[hole] = now < least ? points[hole] : before;
                least = fmin(least, now);
            }
        }
        if (is_clear)
            return true;
        enlarge(points, board->hole_count, GROWTH);
    }
    return false;
}

bool graph_layout(const struct board *board, struct point *best)
{
    const size_t n = board->hole_count;
    double *distance = all_distances(board);
    struct pair *pairs = allocate(n * n, sizeof *pairs);
    uint32_t count = 0;
    for (uint32_t i = 0; i < n; i++)
        for (uint32_t k = 0; k < i; k++)
            pairs[count++] = (struct pair){i, k, distance[i * n + k]};

    struct random random = {1};
    struct point *points = allocate(n, sizeof *points);
    line_up(best, distance, n);
    double least = stress_of(best, pairs, count);
    for (uint32_t attempt = 0; attempt < MOST_ATTEMPTS && attempt * count < PAIRS_IN_ALL;
         attempt++) {
        for (size_t i = 0; i < n; i++) {
            points[i].x = random_share(&random);
            points[i].y = random_share(&random);
        }
        descend(points, pairs, count, &random);
        const double stress = stress_of(points, pairs, count);
        if (stress < least)
            memcpy(best, points, n * sizeof *best);
        least = fmin(least, stress);
    }
    spread(best, n, pairs, count);
    level(best, n);
    memcpy(points, best, n * sizeof *best);
    const bool is_clear = clear_lines(board, points, &random);
    if (is_clear)
        memcpy(best, points, n * sizeof *best);
    free(points);
    free(pairs);
    free(distance);
    return is_clear;
}
