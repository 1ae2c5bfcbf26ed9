/* Seeded random numbers: Steele, Lea and Flood's SplitMix64. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

/* Any value is a good seed: `Rng rng = {seed};`. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* 0 <= result < 1 */
static inline float rng_unit(Rng *rng)
{
    return (float)(int32_t)(rng_next(rng) >> 40) * 0x1p-24F;
}

static inline float rng_between(Rng *rng, float low, float high)
{
    return low + (high - low) * rng_unit(rng);
}

/* 0 <= result < count */
static inline int rng_below(Rng *rng, int count)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)count) >> 32);
}

#endif
