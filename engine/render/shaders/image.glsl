// A picture in the middle of the view.

VARYING vec2 texturePosition;

#ifdef VERTEX

uniform vec2 share; // of the view's width and height

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texturePosition = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4((2.0 * corner - 1.0) * share, -1.0, 1.0);
}

#else

uniform sampler2D picture;

void main()
{
    fragment = texture(picture, texturePosition);
}

#endif
