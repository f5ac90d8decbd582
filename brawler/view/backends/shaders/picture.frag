#version 330 core

uniform sampler2D picture;
uniform float opacity;

in vec2 uv;
out vec4 colour;

void main() {
    colour = vec4(texture(picture, uv).rgb, 1.0) * opacity;
}
