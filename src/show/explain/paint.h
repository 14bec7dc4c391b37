/* Putting weights and colours on a scene. */
#ifndef PAGODA_SHOW_EXPLAIN_PAINT_H
#define PAGODA_SHOW_EXPLAIN_PAINT_H

#include "kernel/colouring.h"
#include "kernel/golden.h"
#include "kernel/pattern.h"
#include "kernel/weights.h"
#include "show/render/scene.h"

/* Adds a board with the task's start and goal to the scene. */
struct spot *scene_add_task(struct scene *scene, const char *title, const struct task *task);

/* The task's board, or the nearest part of its army. */
void scene_of_task(struct scene *scene, const struct task *task, enum naming naming);

void paint_weights(struct scene *scene, const struct weights *weights);
void paint_golden(struct scene *scene, const struct golden *golden);

/* What a peg scores by itself on each hole, and ties between the holes of each larger term. */
void paint_pattern(struct scene *scene, const struct pattern *pattern);

/* A class's residues, run together where each is one digit. The caller frees them. */
char *residues_text(const struct colouring *colouring, uint32_t class);
void paint_residues(struct scene *scene, const struct colouring *colouring);

/* Labels a spot with a letter and shades it; colours are numbered from 1. */
void paint_colour(struct spot *spot, uint32_t colour);

/* The colourings of a grid in which each jump covers three different colours, such as the two
 * along the diagonals of a square grid. Each takes two moduli of 2, so that its colours 1, 2 and 3
 * add as 1, omega and omega^2 do in GF(4). With a task, gives as few as will refute it. False if
 * there are none; clear the colouring either way. */
bool three_colourings(struct colouring *colouring, const struct board *board,
                      const struct task *task, const struct limits *limits);

/* Replaces sums modulo 2 with three colours, which are far easier to follow, if those refute the
 * task too. Says whether it did. */
bool prefer_three_colours(struct colouring *colouring, const struct task *task,
                          const struct limits *limits);

/* What a class is in one of those colourings, from 0 to 3. */
uint32_t three_colour(uint32_t class, size_t which);

#endif
