/*
 * An average of colours is darker and greyer than what went into it: red and green make olive. So
 * the average, taken in light rather than in sRGB, gives only the hue. Brightness and saturation
 * are averaged by themselves and put back.
 */
#include "engine/mixer.h"

#include "base/alloc.h"

enum { MOST_SQUARES = 1 << 16 };

/* Opposite colours cancel, and what little hue is left means nothing: they stay near white. */
static const float MOST_RESATURATION = 3;

void mixer_cover(Mixer *mixer, Box box, float reach)
{
    mixer->lattice = lattice_over(box, reach, 1, MOST_SQUARES);
    RENEW(mixer->meetings, lattice_size(&mixer->lattice));
}

void mixer_free(Mixer *mixer)
{
    free(mixer->meetings);
}

INLINE void join(Meeting *meeting, Rgb color)
{
    const Float4 channels = rgb_unpack(color);
    const float value = maxf(channels[0], maxf(channels[1], channels[2]));
    meeting->light += channels * channels;
    meeting->value += value;
    meeting->chroma += value - minf(channels[0], minf(channels[1], channels[2]));
}

INLINE Rgb blend(const Meeting *meeting)
{
    const Float4 light = meeting->light / meeting->light[3];
    const Float4 mean = {sqrtf(light[0]), sqrtf(light[1]), sqrtf(light[2])};
    const float high = maxf(mean[0], maxf(mean[1], mean[2]));
    const float low = minf(mean[0], minf(mean[1], mean[2]));
    const float chroma = meeting->chroma / meeting->light[3];
    const float stretch = minf(chroma / maxf(high - low, 1e-3F), MOST_RESATURATION);
    const Float4 result = meeting->value / meeting->light[3] - (high - mean) * stretch;
    return rgb_pack(result[0], result[1], result[2]);
}

VECTORIZED void mixer_mix(Mixer *mixer, Particles *particles)
{
    const Lattice lattice = mixer->lattice;
    /* The top row stands for all the sky, where nothing really meets. */
    const int sky = lattice_size(&lattice) - lattice.width;
    for (int i = 0; i < particles->count; i++)
        join(&mixer->meetings[lattice_index(&lattice, particle_at(particles, i))],
             particles->color[i]);

    for (int i = 0; i < particles->count; i++) {
        const int square = lattice_index(&lattice, particle_at(particles, i));
        Meeting *meeting = &mixer->meetings[square];
        if (meeting->light[3] > 0) /* the first to come back settles it, and clears it */
            *meeting = (Meeting){.result = blend(meeting)};
        if (square < sky)
            particles->color[i] = meeting->result;
    }
}
