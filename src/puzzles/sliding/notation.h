#include "rules/words.h"
