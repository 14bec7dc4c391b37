/* Every constant that trades one problem's speed against another's. None can change an answer.
 * bench/tune reads this table, and tunes it and the shares of solve/methods.c on generated
 * problems. */
#ifndef PAGODA_BASE_TUNING_H
#define PAGODA_BASE_TUNING_H

#include <stddef.h>
#include <stdint.h>

#ifndef TUNING
#define TUNING(type, name, value) extern const type name;
#endif

// clang-format off
/* The scheduler, in ticks */
TUNING(uint64_t, SHORTEST_TURN, 1 << 15)                   /* the first turn of a method */
TUNING(uint64_t, LONGEST_TURN, 1 << 23)                    /* for each thread */
TUNING(double, ATTEMPT_PER_DELAY, 2)                       /* lengthens the first attempt of a late method */
TUNING(uint64_t, RESTART_GROWTH, 4)                        /* of an attempt over the last */
TUNING(uint64_t, LONELY_TICKS, 1 << 19)                    /* before two methods run side by side */
TUNING(uint64_t, SHARED_TICKS, 100000)                     /* before a beam or a lesson is worth more threads */

/* Splits and cheap arguments on a board */
TUNING(size_t, SEPARATE_FINISHES, 8)                       /* that each get all the refuters */
TUNING(double, CROWDED_URGENCY, 0.15)                      /* of a split into more finishes */
TUNING(double, LEAD_DISCOUNT, 4)                           /* of a vacancy whose bound is not the least */
TUNING(uint32_t, NARROWING_PEGS, 20)                       /* below which colourings save a search nothing */
TUNING(uint64_t, GOLDEN_REST, 60000)                       /* ticks before golden weights try other centres */
TUNING(uint32_t, GOLDEN_CENTRES, 16)                       /* that they try */
TUNING(size_t, MOST_THRESHOLDS, 4000)                      /* terms in the programme for a pattern */
TUNING(size_t, MOST_DATABASE_CASES, 4096)                  /* in a split that ends in pattern databases */
TUNING(double, DATABASE_PATIENCE, 16)                      /* cases with none, that halve its share */
TUNING(size_t, WINDOW_TRIES, 4)                            /* of which the best cuts the board up for one */
TUNING(double, MERGER_COST, 0.01)                          /* of each hole that joins one of their windows */
TUNING(double, MERGER_NOISE, 0.15)                         /* which varies the windows from case to case */

/* Beams */
TUNING(int64_t, BACKTRACK_TICKS, 1000)                     /* of the depth-first search before them */
TUNING(uint32_t, BEAM_WIDTH, 8)                             /* of the first attempt */
TUNING(unsigned, ATTEMPTS_TO_DOUBLE, 2)                    /* the width */
TUNING(size_t, BEAM_PAGODAS, 32)                           /* that prune a beam */
TUNING(double, TIDY_HOLES, 100)                            /* at which half the beams look for stragglers */
TUNING(size_t, TIDY_JUMPS, 40)                             /* through a hole, beyond which none does */
TUNING(double, STRINGY_EDGES, 1.1)                         /* for each vertex, below which a beam has no centre */
TUNING(size_t, REGRET_SAMPLE, 64)                          /* last positions that the next beam learns from */
TUNING(size_t, FAR_SAMPLE, 24)                             /* jumps tried far from the last one */
TUNING(size_t, SOFT_SWEEPS, 200)                           /* to balance a soft pagoda */
TUNING(double, NEIGHBOUR_COST, 0.3)                        /* of a hole, in a beam by moves */
TUNING(uint32_t, PEG_HEIGHT, 4)                            /* with unjumps: the steps that a peg is worth */
TUNING(uint32_t, TREE_CHANGES, 2)                          /* of a tree's hole at first, beyond its degree */
TUNING(uint64_t, RIPE_BEAMS, 1 << 20)                      /* ticks of them, from which they are hurried */
TUNING(uint64_t, STALE_BEAMS, 1 << 24)                     /* until this, after which few succeed */
TUNING(double, BEAM_URGENCY, 8)                            /* meanwhile */

/* Patches of a play */
TUNING(size_t, FIRST_PATCH, 8)                             /* in jumps */
TUNING(size_t, PATCH_GROWTH, 3)                            /* likewise */
TUNING(size_t, LAST_PATCH, 20)                             /* of the first round */
TUNING(uint64_t, PATCH_TICKS, 1 << 22)                     /* for one layer of a patch's search */
TUNING(double, PATCHING_PEGS, 48)                          /* at which patches get their usual share */
TUNING(double, PATCHING_URGENCY, 3)                        /* the most that they get */

/* Enumeration, and the weightings that it learns */
TUNING(uint64_t, LEAST_STUDY, 20000)                       /* ticks that are worth a linear programme */
TUNING(double, PAGODA_STUDY, 20)                           /* for learning, per tick of the next layer */
TUNING(int64_t, LONG_WAY, 30)                              /* jumps to go, beyond which its share falls */
TUNING(double, TWINS_EXPONENT, 3)                          /* by which it rises, as twins shrink the board */
TUNING(double, TWINS_AFTER, 1.5)                           /* ticks for each hole and jump, before it does */
TUNING(int64_t, NARROW_GAP, 4)                             /* between the bounds, which it can hope to close */
TUNING(double, NARROW_URGENCY, 1.5)                        /* of the enumeration then */
TUNING(double, LAST_URGENCY, 4)                            /* and once it will close the gap either way */
TUNING(size_t, LEARNER_SAMPLE, 1024)                       /* positions on which a weighting is judged */
TUNING(size_t, LEARNER_BLENDED, 64)                        /* of them, mixed into the one to be cut off */
TUNING(double, PAGODA_BLEND, 0.1)                          /* their share, for a pagoda */
TUNING(double, STRIDE_BLEND, 0.6)                          /* and where strides are counted */
TUNING(size_t, POSITION_COST, 60)                          /* in tests against one weighting */
TUNING(size_t, LEARNER_PATIENCE, 8)                        /* positions that may teach nothing */
TUNING(size_t, PATIENCE_PER_HIT, 4)                        /* and more for each that did */
TUNING(size_t, SWAPS_PER_REGION, 200)                      /* in packing Merson's regions */

/* Enumerations that are surveyed first */
TUNING(size_t, SURVEY_AFTER, 2)                            /* cases with no database, on the way to one goal */
TUNING(size_t, SURVEY_WINDOW_TRIES, 30)                    /* of which the best cuts the board up for patterns */
TUNING(size_t, SURVEY_WIDTH, 600)                          /* positions that a scout keeps of a layer */
TUNING(size_t, SURVEY_TRIAL, 400)                          /* that are drawn from them, to judge what prunes */
TUNING(size_t, LEAST_SURVEYED, 50)                         /* of either, below which nothing is learnt */
TUNING(double, SURVEY_PAYOFF, 0.05)                        /* the share of them that is worth one more test */
TUNING(double, PATTERN_PAYOFF, 0.15)                       /* and the first test of a pattern, which is dearer */
TUNING(size_t, PAGODA_MISSES, 12)                          /* positions of a layer that may teach no pagoda */
TUNING(size_t, PATTERN_MISSES, 1)                          /* and no pattern */
TUNING(size_t, PATTERN_SPACING, 3)                         /* layers from one search for patterns to the next */
TUNING(size_t, LIGHT_ROUNDS, 3)                            /* of scouts, after which it is at every layer */
TUNING(double, PATTERN_DEPTH, 0.7)                         /* the share of the widest gap that they must have */
TUNING(size_t, CUT_SAMPLE, 3000)                           /* positions of each side, to which a cut is fitted */
TUNING(size_t, CUT_PARTS, 12)                              /* pagodas that one fitting may add */
TUNING(double, SURVEYED_TICKS, 15)                         /* for each position of the estimate */
TUNING(double, SURVEY_RETURN, 2)                           /* times its cost, that a round must save */
TUNING(uint64_t, LATE_STUDY, 1 << 20)                      /* ticks of a layer, at which it is studied too */
TUNING(double, SURVEY_URGENCY, 5)                          /* while each round halves the estimate */
TUNING(double, PLANNED_URGENCY, 10)                        /* of the search, once its end is in sight */
TUNING(double, PLANNED_SIGHT, 16)                          /* times the work so far, at which it is */

/* Pattern databases for moves */
TUNING(double, HEAVIEST_HOLE, 16)                          /* in strides */
TUNING(size_t, SMALL_WINDOW, 8)                            /* holes, in one that only holds regions */
TUNING(size_t, FIRST_WINDOW, 9)                            /* holes, in the first wide ones */
TUNING(size_t, WINDOW_GROWTH, 3)                           /* and more in the next */
TUNING(uint64_t, TICKS_PER_FILLING, 16384)                 /* of search, before windows are that wide */
TUNING(uint64_t, TICKS_PER_CHAIN, 64)                      /* of search, for moves to be listed */
TUNING(double, WINDOW_WORTH, 0.7)                          /* in moves, that wider ones must add at the start */
TUNING(size_t, PATHS_BLENDED, 16)                          /* positions, as in LEARNER_BLENDED */
TUNING(size_t, PRICING_ROUNDS, 40)                         /* of column generation, at most */
TUNING(double, PRICING_GAP, 0.1)                           /* in moves, at which it stops */
TUNING(double, SMOOTHING, 0.5)                             /* the best guess's share in the prices */
TUNING(double, STRIDE_STUDY, 0.5)                          /* for learning, per tick of the next layer */
TUNING(double, PATH_STUDY, 0.7)                            /* and for learning with paths */
TUNING(double, RESTART_CREDIT, 0.06)                       /* and per tick so far, with new windows */
TUNING(double, STUDY_REWARD, 5)                            /* more, per tick of it that is saved */

/* Decision diagrams */
TUNING(double, THIN_CUT, 4)                                /* the widest at which they get their full share */
TUNING(double, THIN_CUT_WITH_UNJUMPS, 12)                  /* likewise */
TUNING(uint64_t, WIDE_REST, 500000)                        /* ticks before they begin, from THIN_CUT on */
TUNING(uint64_t, COUNTING_TICKS, 1 << 14)                  /* for each hole, that a count gives them */
TUNING(double, CUT_EXPONENT, 4)                            /* by which the share falls beyond that */

/* Branch and bound */
TUNING(size_t, NODES_PER_THREAD, 8)                        /* in a best-first batch */
TUNING(uint64_t, DIVE_SHARE, 8)                            /* one tick in so many goes to dives */
TUNING(double, SMALL_RISE, 0.5)                            /* for which a dive rounds up without trying down */
TUNING(double, NODE_REACH, 2)                              /* a node's cut-off, over that of its trials */
TUNING(size_t, USUAL_TRIALS, 8)                            /* of strong branching at a node */
TUNING(size_t, MOST_MISSES, 4)                             /* trials in a row that are no better */
TUNING(size_t, MOST_TRIALS, 24)                            /* while none has raised the bound */
TUNING(double, ACTIVITY_DECAY, 0.99)                       /* of a jump, at each leaf */
TUNING(double, PASS_DISCOUNT, 10)                          /* of its priority, for each probe of it that passed */
TUNING(double, CLEARLY_BETTER, 1.1)                        /* for a probed split to displace a more active one */
TUNING(size_t, RESTART_CUTS, 30)                           /* below a split that was a guess, before it is made again */
TUNING(uint64_t, FENCE_TICKS, 1 << 27)                     /* after which a fence is given up */
TUNING(size_t, CUT_POOL, 4096)                             /* past which the cut that was idle longest goes */
TUNING(uint64_t, RELAXATION_TICKS, 1 << 21)                /* that a turn of the linear programme takes at least */
TUNING(uint64_t, STALLED_TICKS, 1 << 25)                   /* with the same bound, before depth first begins */
TUNING(uint64_t, LONG_ROOT_TICKS, 1 << 23)                 /* that are a sign of a tree that will not end */
TUNING(double, LONG_ROOT_URGENCY, 0.125)                   /* of a tree, during such a root */
TUNING(double, UNPASSED_URGENCY, 0.5)                      /* while the root's own bound stands */
TUNING(double, ANY_PLAY_URGENCY, 0.25)                     /* and where any play will do */

/* Plays of armies */
TUNING(uint64_t, FIELD_TICKS, 3 << 22)                     /* on the first field */
TUNING(uint64_t, SURVEYS_PER_FIELD, 30)                    /* and this many times the ticks of making it */
TUNING(double, FIRST_PLAY_URGENCY, 4)                      /* of a search for short plays, until it has one */
TUNING(double, CASE_URGENCY, 0.5)                          /* of a walk that one case of a split guides */
TUNING(size_t, ROOM_TO_SPARE, 3)                           /* a first field, over the least that might do */
TUNING(int32_t, FIRST_MARGIN, 8)                           /* the most that its radius has to spare */

/* The walks of army/search/local_search.h */
TUNING(int64_t, LOOSE_STEPS, 400)                          /* of the shortest, for each jump of the play */
TUNING(int64_t, THRIFTY_STEPS, 150)                        /* likewise, for a shorter play */
TUNING(size_t, WALK_BREADTH, 10)                           /* the cheapest edits, which are tried with a second */
TUNING(double, CROWDING, 1)                                /* the cost of each further peg that one cell lacks */
TUNING(double, PENALTY_GROWTH, 0.06)                       /* the share of itself that a penalty gains */
TUNING(double, LENIENCE, 0.3)                              /* multiplies a rise for a peg that is left over */
TUNING(int64_t, SHORT_EPOCH, 250)                          /* steps in which a tenth of the rises is forgiven */
TUNING(int64_t, LONG_EPOCH, 1000)                          /* likewise, for a shorter play */
TUNING(double, LOOSE_COST, 0.11)                           /* of a jump, where any play will do */
TUNING(double, LOOSE_STEEPNESS, 0.57)                      /* the power of its price that is a cell's scale */
TUNING(double, LOOSE_BUMP, 0.45)                           /* the share of its scale that a penalty gains */
TUNING(double, LOOSE_DRIFT, 0.055)                         /* the share of its penalty by which a price moves */
TUNING(double, THRIFTY_COST, 5)                            /* the same four, for a shorter play */
TUNING(double, THRIFTY_STEEPNESS, 0.4)                     /* likewise */
TUNING(double, THRIFTY_BUMP, 0.2)                          /* likewise */
TUNING(double, THRIFTY_DRIFT, 0.25)                        /* likewise */
TUNING(double, EXACT_STEEPNESS, 0.59)                      /* and for one that meets a bound, whose prices hold */
TUNING(double, EXACT_BUMP, 0.13)                           /* likewise */
// clang-format on

#endif
