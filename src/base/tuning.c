#define TUNING(type, name, value) const type name = (value);
#include "base/tuning.h"
