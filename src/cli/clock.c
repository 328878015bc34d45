#include "cli/clock.h"

#include "base/random.h"

#include <time.h>
#include <unistd.h>

Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool clock_is_past(Millis began, Millis limit)
{
    return limit > 0 && clock_now() - began >= limit;
}

uint64_t clock_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random mixer = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40};
    return random_next(&mixer) % 1000000000;
}
