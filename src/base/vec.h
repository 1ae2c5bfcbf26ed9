/* Scalars, plane vectors and boxes. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846F
#define TAU (2 * PI)

typedef struct {
    float x, y;
} Vec;

typedef struct {
    Vec min, max;
} Box;

/* Whole pixels, texels or cells: x0 <= x < x1 and y0 <= y < y1. */
typedef struct {
    int x0, y0, x1, y1;
} Area;

/* Unlike fminf and fmaxf these are one instruction, and vectorise. Given NaN they return b. */
static inline float minf(float a, float b)
{
    return a < b ? a : b;
}

static inline float maxf(float a, float b)
{
    return a > b ? a : b;
}

/* NaN becomes `low`, so the result is always safe to use as an index. */
static inline float clampf(float value, float low, float high)
{
    return minf(maxf(value, low), high);
}

static inline float saturate(float value)
{
    return clampf(value, 0, 1);
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline float smoothstep(float from, float to, float value)
{
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/* To the nearest 1/`parts`, so that a saved number is short. */
static inline float round_to(float value, int parts)
{
    return (float)(round((double)value * parts) / parts);
}

static inline int mini(int a, int b)
{
    return a < b ? a : b;
}

static inline int maxi(int a, int b)
{
    return a > b ? a : b;
}

static inline int clampi(int value, int low, int high)
{
    return mini(maxi(value, low), high);
}

/* `value` modulo `period`, never negative. */
static inline int wrapi(int value, int period)
{
    return (value % period + period) % period;
}

/* The same angle, from -180 to 180 degrees. */
static inline float wrap_degrees(double degrees)
{
    return (float)remainder(degrees, 360);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, float factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

/* `from` plus `times` steps. */
static inline Vec vec_step(Vec from, Vec step, float times)
{
    return (Vec){from.x + step.x * times, from.y + step.y * times};
}

static inline Vec vec_lerp(Vec from, Vec to, float share)
{
    return vec_step(from, vec_sub(to, from), share);
}

static inline float vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float vec_length(Vec v)
{
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

/* A quarter turn anticlockwise. */
static inline Vec vec_left(Vec v)
{
    return (Vec){-v.y, v.x};
}

/* Turns `v` by the angle of the unit vector `axis`. */
static inline Vec vec_turn(Vec v, Vec axis)
{
    return (Vec){v.x * axis.x - v.y * axis.y, v.x * axis.y + v.y * axis.x};
}

static inline Vec vec_from_degrees(float degrees)
{
    return (Vec){cosf(degrees * (PI / 180)), sinf(degrees * (PI / 180))};
}

static inline float vec_degrees(Vec v)
{
    return atan2f(v.y, v.x) * (180 / PI);
}

static inline Box box_around(Vec centre, Vec half)
{
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

static inline Box box_grow(Box box, float margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){{minf(a.min.x, b.min.x), minf(a.min.y, b.min.y)},
                 {maxf(a.max.x, b.max.x), maxf(a.max.y, b.max.y)}};
}

static inline Vec box_size(Box box)
{
    return vec_sub(box.max, box.min);
}

static inline Vec box_clamp(Box box, Vec point)
{
    return (Vec){clampf(point.x, box.min.x, box.max.x), clampf(point.y, box.min.y, box.max.y)};
}

static inline bool area_is_empty(Area area)
{
    return area.x0 >= area.x1 || area.y0 >= area.y1;
}

static inline bool area_contains(Area area, int x, int y)
{
    return x >= area.x0 && x < area.x1 && y >= area.y0 && y < area.y1;
}

static inline Area area_overlap(Area a, Area b)
{
    return (Area){maxi(a.x0, b.x0), maxi(a.y0, b.y0), mini(a.x1, b.x1), mini(a.y1, b.y1)};
}

static inline Area area_union(Area a, Area b)
{
    if (area_is_empty(a) || area_is_empty(b))
        return area_is_empty(a) ? b : a;
    return (Area){mini(a.x0, b.x0), mini(a.y0, b.y0), maxi(a.x1, b.x1), maxi(a.y1, b.y1)};
}

/* The part of `clip` that `box` touches. */
static inline Area area_under(Box box, Area clip)
{
    return (Area){(int)clampf(box.min.x, (float)clip.x0, (float)clip.x1),
                  (int)clampf(box.min.y, (float)clip.y0, (float)clip.y1),
                  (int)clampf(box.max.x + 1, (float)clip.x0, (float)clip.x1),
                  (int)clampf(box.max.y + 1, (float)clip.y0, (float)clip.y1)};
}

#endif
