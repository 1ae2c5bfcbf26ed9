/* What the hot loops need from the compiler. */
#ifndef BASE_SIMD_H
#define BASE_SIMD_H

/* Compiles a function once for recent x86-64 and once for any, chosen when the program loads. */
#ifdef HAVE_TARGET_CLONES
#define VECTORIZED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define VECTORIZED
#endif

/* For helpers of a VECTORIZED function, which must be compiled into each of its versions. */
#define INLINE static inline __attribute__((always_inline))

/* Four floats that add and multiply as one. */
typedef float Float4 __attribute__((vector_size(16)));

typedef int Int4 __attribute__((vector_size(16)));

/* Four rows of four become four columns. The vectoriser would move them one float at a time. */
INLINE void transpose4(Float4 a, Float4 b, Float4 c, Float4 d, Float4 columns[static 4])
{
    const Float4 ab_low = {a[0], b[0], a[1], b[1]};
    const Float4 cd_low = {c[0], d[0], c[1], d[1]};
    const Float4 ab_high = {a[2], b[2], a[3], b[3]};
    const Float4 cd_high = {c[2], d[2], c[3], d[3]};
    columns[0] = (Float4){ab_low[0], ab_low[1], cd_low[0], cd_low[1]};
    columns[1] = (Float4){ab_low[2], ab_low[3], cd_low[2], cd_low[3]};
    columns[2] = (Float4){ab_high[0], ab_high[1], cd_high[0], cd_high[1]};
    columns[3] = (Float4){ab_high[2], ab_high[3], cd_high[2], cd_high[3]};
}

/* Particles are handled this many at a time, so that scratch arrays stay in the first cache. */
enum { BATCH = 256 };

#endif
