#include "engine/mesh.h"

enum { SWAY_TICKS = 1500 };

static const float SWAY = 0.3F; /* the most that a weight grows or shrinks by */

Weights weights_random(Rng *rng)
{
    /* Half of a random parallelogram is folded onto the other half. */
    const float a = rng_unit(rng);
    const float b = rng_unit(rng);
    return a + b <= 1 ? (Weights){{a, b, 1 - a - b}} : (Weights){{1 - a, 1 - b, a + b - 1}};
}

static Weights normalised(Weights weights)
{
    const float sum = weights.of[0] + weights.of[1] + weights.of[2];
    return (Weights){{weights.of[0] / sum, weights.of[1] / sum, weights.of[2] / sum}};
}

/* Twice the area between a point and the side opposite `corner`; negative if it is outside. */
static float area_opposite(const Facet *facet, int corner, Vec point)
{
    return vec_cross(vec_sub(facet->corners[(corner + 1) % 3], point),
                     vec_sub(facet->corners[(corner + 2) % 3], point));
}

float facet_area(const Facet *facet)
{
    return area_opposite(facet, 0, facet->corners[0]) / 2;
}

Weights weights_of(const Facet *facet, Vec point)
{
    const float least = maxf(facet_area(facet), 1e-3F) * 0.02F;
    Weights weights;
    for (int i = 0; i < 3; i++)
        weights.of[i] = maxf(area_opposite(facet, i, point), least);
    return normalised(weights);
}

static void add_facet(Mesh *mesh, int level, Rng *rng)
{
    Facet *facet = &mesh->facets[mesh->count++];
    *facet = (Facet){.level = level, .sway = rng_unit(rng)};
    facet->glow = rng_unit(rng);
}

void mesh_reset(Mesh *mesh, Rng *rng)
{
    mesh->count = 0;
    for (int i = 0; i < MESH_ROOTS; i++)
        add_facet(mesh, 0, rng);
}

void mesh_split(Mesh *mesh, int index, Weights home, Rng *rng, int tick)
{
    Facet *facet = &mesh->facets[index];
    if (mesh->count + 3 > MOST_FACETS)
        return;
    facet->children = mesh->count;
    facet->home = home;
    facet->split_tick = tick;
    for (int i = 0; i < 3; i++)
        add_facet(mesh, facet->level + 1, rng);
}

/* What the drift multiplies a weight by. It is 1 at the moment of the split. */
static float sway(const Facet *facet, int corner, int tick)
{
    const float phase = TAU * (facet->sway + (float)corner / 3);
    const float turned = TAU * (float)((tick - facet->split_tick) % SWAY_TICKS) / SWAY_TICKS;
    return (1 + SWAY * sinf(phase + turned)) / (1 + SWAY * sinf(phase));
}

static void set_corners(Facet *facet, Vec a, Vec b, Vec c)
{
    facet->corners[0] = a;
    facet->corners[1] = b;
    facet->corners[2] = c;
}

void mesh_lay_out(Mesh *mesh, Vec size, int tick)
{
    const Vec apex = {size.x * lerp(0.3F, 0.7F, mesh->facets[0].sway), 0};
    const Vec bottom_left = {0, size.y};
    set_corners(&mesh->facets[0], apex, size, bottom_left);
    set_corners(&mesh->facets[1], (Vec){0, 0}, apex, bottom_left);
    set_corners(&mesh->facets[2], apex, (Vec){size.x, 0}, size);

    for (int i = 0; i < mesh->count; i++) {
        Facet *facet = &mesh->facets[i];
        if (!facet->children)
            continue;
        Weights weights = facet->home;
        for (int corner = 0; corner < 3; corner++)
            weights.of[corner] *= sway(facet, corner, tick);
        weights = normalised(weights);
        facet->point = (Vec){0, 0};
        for (int corner = 0; corner < 3; corner++)
            facet->point = vec_step(facet->point, facet->corners[corner], weights.of[corner]);
        for (int corner = 0; corner < 3; corner++)
            set_corners(&mesh->facets[facet->children + corner], facet->point,
                        facet->corners[(corner + 1) % 3], facet->corners[(corner + 2) % 3]);
    }
}

/* Of three neighbours, the one that a point is least outside. */
static int best_of_three(const Mesh *mesh, int first, Vec point)
{
    int best = first;
    float best_margin = -INFINITY;
    for (int i = first; i < first + 3; i++) {
        float margin = INFINITY;
        for (int corner = 0; corner < 3; corner++)
            margin = minf(margin, area_opposite(&mesh->facets[i], corner, point));
        if (margin > best_margin) {
            best = i;
            best_margin = margin;
        }
    }
    return best;
}

int mesh_leaf_at(const Mesh *mesh, Vec point)
{
    int index = best_of_three(mesh, 0, point);
    while (mesh->facets[index].children)
        index = best_of_three(mesh, mesh->facets[index].children, point);
    return index;
}

int mesh_nearest_point(const Mesh *mesh, Vec point)
{
    int nearest = -1;
    float nearest_distance = INFINITY;
    for (int i = 0; i < mesh->count; i++) {
        const Facet *facet = &mesh->facets[i];
        /* Older points are brighter, so they are what people reach for. */
        const float distance = (vec_distance(facet->point, point) + 1) * (float)(facet->level + 3);
        if (facet->children && distance < nearest_distance) {
            nearest = i;
            nearest_distance = distance;
        }
    }
    return nearest;
}

void mesh_move_point(Mesh *mesh, int index, Vec point, int tick)
{
    Facet *facet = &mesh->facets[index];
    facet->home = weights_of(facet, point);
    for (int corner = 0; corner < 3; corner++)
        facet->home.of[corner] /= sway(facet, corner, tick);
}
