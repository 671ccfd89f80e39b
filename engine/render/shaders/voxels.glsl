// Model coordinates count voxels. Each is one instance of a fan round the corner nearest the eye, which covers
// the three faces that can be seen. With SPRITES each is one point, whose pixels find the cube by casting a ray.

uniform vec3 eyeInModel;

vec3 shadeFace(vec3 color, vec3 center, int axis)
{
    float side = eyeInModel[axis] < center[axis] ? -1.0 : 1.0;
    return shade(color, normalize(side * modelToEye[axis].xyz), (modelToEye * vec4(center, 1.0)).xyz);
}

#ifdef VERTEX
layout(location = 0) in vec3 cell;
layout(location = 1) in vec3 color;
#endif
flat VARYING vec3 faceColor;

#if defined(SPRITES) && defined(VERTEX)

flat VARYING vec3 center;
uniform float spriteSize; // in pixels, at a clip w of 1

void main()
{
    center = cell + 0.5;
    faceColor = color;
    gl_Position = dot(cutPlane, vec4(center, 1.0)) >= 0.0 ? modelToClip * vec4(center, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
    gl_PointSize = spriteSize / gl_Position.w;
}

#elif defined(SPRITES)

flat VARYING vec3 center;
uniform mat3 pixelToRay;

void main()
{
    vec3 direction = pixelToRay * vec3(gl_FragCoord.xy, 1.0);
    vec3 middle = (center - eyeInModel) / direction;
    vec3 reach = 0.5 / abs(direction);
    vec3 entries = middle - reach;
    vec3 exits = middle + reach;
    float entry = max(max(entries.x, entries.y), entries.z);
    if (entry > min(min(exits.x, exits.y), exits.z)) {
        discard;
    }
    vec4 clip = modelToClip * vec4(eyeInModel + entry * direction, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
    fragment = vec4(shadeFace(faceColor, center, entry == entries.x ? 0 : (entry == entries.y ? 1 : 2)), 1.0);
}

#elif defined(VERTEX)

void main()
{
    // The axes along which each corner of the fan lies away from the nearest. A triangle takes its colour from
    // its last corner, so triangles 2k and 2k + 1 end at corners 2k + 2 and 2k + 3.
    const int farAxes[8] = int[](0, 1, 3, 2, 6, 4, 5, 1);
    const int faceAxes[4] = int[](0, 2, 0, 1);

    vec3 center = cell + 0.5;
    vec3 toNearest = step(center, eyeInModel) - 0.5;
    vec3 away = vec3((ivec3(farAxes[gl_VertexID]) >> ivec3(0, 1, 2)) & 1);
    bool kept = dot(cutPlane, vec4(center, 1.0)) >= 0.0;
    gl_Position = modelToClip * vec4(kept ? center + toNearest * (1.0 - 2.0 * away) : center, 1.0);
    faceColor = shadeFace(color, center, faceAxes[gl_VertexID / 2]);
}

#else

void main()
{
    fragment = vec4(faceColor, 1.0);
}

#endif
