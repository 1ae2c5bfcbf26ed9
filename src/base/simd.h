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

/* Particles are handled this many at a time, so that scratch arrays stay in the first cache. */
enum { BATCH = 256 };

#endif
