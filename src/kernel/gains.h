/* What a stride can gain under a weighting or a database. */
#ifndef PAGODA_KERNEL_GAINS_H
#define PAGODA_KERNEL_GAINS_H

#include "kernel/enumeration.h"

/* Verifies that no stride exceeds a gain that is stated, or else names the first that one does. */
bool check_strides(const struct task *task, const struct devices *devices,
                   const struct limits *limits, struct fault *fault);

#endif
