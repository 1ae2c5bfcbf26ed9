/* Triangles, each split in three at a random point inside it, and so on down. */
#ifndef ENGINE_MESH_H
#define ENGINE_MESH_H

#include "base/rng.h"
#include "base/vec.h"

enum { MESH_ROOTS = 3, MOST_FACETS = 8192 };

/* A point inside a triangle, as the share of each corner; they add up to 1. */
typedef struct {
    float of[3];
} Weights;

typedef struct {
    Vec corners[3];
    int level;
    int children; /* the index of the first of three, or 0 */
    Weights home; /* where it is split, but for drifting */
    Vec point;    /* where it is split now */
    float sway;   /* its own phase of the drift, in turns */
    float glow;   /* its own translucent share of light, 0 to 1 */
    int split_tick;
} Facet;

/* Parents come before their children. */
typedef struct {
    int count;
    Facet facets[MOST_FACETS];
} Mesh;

/* Every point of a triangle is equally likely. */
Weights weights_random(Rng *rng);

/* The weights of a point, or of the nearest one inside. */
Weights weights_of(const Facet *facet, Vec point);

float facet_area(const Facet *facet);

/* Starts again, with three triangles that will fill the window. */
void mesh_reset(Mesh *mesh, Rng *rng);

/* Does nothing if the mesh is full. */
void mesh_split(Mesh *mesh, int index, Weights home, Rng *rng, int tick);

/* Works out every corner, for a window of `size`, with the points drifted as at `tick`. */
void mesh_lay_out(Mesh *mesh, Vec size, int tick);

/* The unsplit triangle under a point. */
int mesh_leaf_at(const Mesh *mesh, Vec point);

/* The split triangle whose point is nearest, or -1. */
int mesh_nearest_point(const Mesh *mesh, Vec point);

/* Puts a split triangle's point at `point`, as laid out at `tick`, or as near as stays inside. */
void mesh_move_point(Mesh *mesh, int index, Vec point, int tick);

#endif
