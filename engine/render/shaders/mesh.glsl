// Optional features: NORMALS, VERTEX_COLORS, FACE_COLORS, TEXTURED, POINTS, EDGES, CLEAR. With BY_CORNER the triangles'
// indices arrive as an attribute, so that other attributes can belong to corners; CORNER_NORMALS says that normals do.

VARYING vec3 eyePosition;
#ifdef NORMALS
centroid VARYING vec3 eyeNormal;
#endif
#ifdef VERTEX_COLORS
centroid VARYING vec3 vertexColor;
#endif
#ifdef TEXTURED
VARYING vec2 texturePosition;
#endif

#ifdef VERTEX

#ifdef BY_CORNER
layout(location = 0) in int vertex;
uniform samplerBuffer positions;
uniform samplerBuffer normals;
uniform samplerBuffer colors;
vec3 vectorOf(samplerBuffer numbers)
{
    return vec3(texelFetch(numbers, 3 * vertex).r, texelFetch(numbers, 3 * vertex + 1).r,
                texelFetch(numbers, 3 * vertex + 2).r);
}
#define POSITION vectorOf(positions)
#define COLOR texelFetch(colors, vertex).rgb
#else
layout(location = 0) in vec3 POSITION;
layout(location = 2) in vec3 COLOR;
#endif

#if defined(BY_CORNER) && !defined(CORNER_NORMALS)
#define NORMAL vectorOf(normals)
#else
layout(location = 1) in vec3 NORMAL;
#endif
layout(location = 3) in vec2 uv;
layout(location = 4) in float selected;

void main()
{
    vec4 position = vec4(POSITION, 1.0);
    gl_Position = modelToClip * position;
#ifdef SELECTED_POINTS
    // The other points go to the back, where they cannot hide the selection.
    gl_Position.z = selected > 0.0 ? gl_Position.z : 0.999 * gl_Position.w;
#endif
    eyePosition = (modelToEye * position).xyz;
#ifdef CUT
    gl_ClipDistance[0] = dot(cutPlane, position);
#endif
#ifdef NORMALS
    eyeNormal = normalize(mat3(modelToEye)[0]) * NORMAL.x + normalize(mat3(modelToEye)[1]) * NORMAL.y +
                normalize(mat3(modelToEye)[2]) * NORMAL.z;
#endif
#ifdef VERTEX_COLORS
    vertexColor = COLOR;
#endif
#ifdef TEXTURED
    texturePosition = vec2(uv.x, 1.0 - uv.y);
#endif
}

#else

uniform vec3 materialColor;
uniform samplerBuffer faceColors;
uniform int firstTriangle; // of this call, from which gl_PrimitiveID counts
uniform sampler2D materialTexture;
uniform bool hasTexture;

void main()
{
#if defined(FACE_COLORS)
    vec3 color = texelFetch(faceColors, firstTriangle + gl_PrimitiveID).rgb;
#elif defined(VERTEX_COLORS)
    vec3 color = vertexColor;
#elif defined(TEXTURED)
    vec3 color = materialColor * (hasTexture ? texture(materialTexture, texturePosition).rgb : vec3(1.0));
#else
    vec3 color = materialColor;
#endif

    float opacity = 1.0;
    vec3 toEye = toEyeFrom(eyePosition);
#if defined(EDGES)
    // Dark over most colours, and light over the darkest.
    color = vec3(dot(color, vec3(0.3, 0.6, 0.1)) > 0.25 ? 0.06 : 0.8);
    opacity = 0.65;
#elif !defined(POINTS)
    vec3 normal = towards(toEye, cross(normalize(dFdx(eyePosition)), normalize(dFdy(eyePosition))));
#ifdef NORMALS
    // At an outline a smooth normal may point away from the eye, so the triangle says which side is seen.
    normal = towards(normal, eyeNormal);
#endif
    color = shade(color, normal, eyePosition);
#ifdef CLEAR
    // As glass does, it shows most where it is seen at a slant.
    opacity = mix(0.14, 0.8, pow(clamp(1.0 - abs(dot(normalize(normal), toEye)), 0.0, 1.0), 2.0));
#endif
#elif defined(NORMALS)
    color = shade(color, towards(toEye, eyeNormal), eyePosition);
#endif
    fragment = vec4(color, opacity);
}

#endif
