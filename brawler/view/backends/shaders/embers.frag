#version 330 core

in vec2 offset;
in vec3 light;
out vec4 colour;

void main() {
    colour = vec4(light * max(0.0, 1.0 - dot(offset, offset)), 0.0);
}
