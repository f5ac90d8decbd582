#version 330 core

uniform vec2 canvas;
uniform vec4 box;  // Left, top, width and height, in pixels.

out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((box.xy + uv * box.zw) / canvas * 2.0 - 1.0, 0.0, 1.0);
}
