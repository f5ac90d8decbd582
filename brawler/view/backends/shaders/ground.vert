#version 330 core

uniform vec2 canvas;
uniform vec3 view;   // The origin in pixels, and the scale.
uniform vec3 chunk;  // Its corner and its side, in world units.

out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 pixel = (chunk.xy + uv * chunk.z) * view.z + view.xy;
    gl_Position = vec4(pixel / canvas * 2.0 - 1.0, 0.0, 1.0);
}
