// Comes before each shader. One file holds both stages, and VERTEX is defined for the first.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
layout(location = 0) out vec4 fragment;
#endif

uniform mat4 modelToEye;
uniform mat4 modelToClip;
uniform vec4 cutPlane; // in model coordinates; what lies on its negative side is cut away
uniform bool lit;
uniform bool orthographic;

vec3 toEyeFrom(vec3 eyePosition)
{
    return orthographic ? vec3(0.0, 0.0, 1.0) : normalize(-eyePosition);
}

vec3 towards(vec3 side, vec3 normal)
{
    return dot(normal, side) < 0.0 ? -normal : normal;
}

// A studio that moves with the camera. Colours are sRGB.
vec3 shade(vec3 color, vec3 eyeNormal, vec3 eyePosition)
{
    if (!lit) {
        return color;
    }
    const vec3 key = normalize(vec3(-0.45, 0.65, 0.62));
    const vec3 fill = normalize(vec3(0.8, -0.15, 0.45));
    vec3 toEye = toEyeFrom(eyePosition);
    vec3 normal = dot(eyeNormal, eyeNormal) > 0.0 ? normalize(eyeNormal) : toEye;

    vec3 light = mix(vec3(0.04, 0.04, 0.05), vec3(0.13, 0.14, 0.16), 0.5 + 0.5 * normal.y) +
                 vec3(0.74, 0.71, 0.66) * max(dot(normal, key), 0.0) +
                 vec3(0.13, 0.15, 0.19) * max(dot(normal, fill), 0.0) + 0.12 * max(dot(normal, toEye), 0.0);
    float gloss = 0.10 * pow(max(dot(normal, normalize(key + toEye)), 0.0), 48.0);
    return sqrt(color * color * light + gloss);
}
