// One instance for each voxel: a fan round the corner nearest the eye covers the three faces that can be seen.
// Model coordinates count voxels.

flat VARYING vec3 faceColor;

#ifdef VERTEX

layout(location = 0) in vec3 cell;
layout(location = 1) in vec3 color;
uniform vec3 eyeInModel;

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
    int axis = faceAxes[gl_VertexID / 2];
    faceColor = shade(color, normalize(toNearest[axis] * modelToEye[axis].xyz), (modelToEye * vec4(center, 1.0)).xyz);
}

#else

void main()
{
    fragment = vec4(faceColor, 1.0);
}

#endif
