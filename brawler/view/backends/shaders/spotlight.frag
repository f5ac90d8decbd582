#version 330 core
// Drawn twice: to multiply what is outside the circle, and then for its edge.

uniform vec3 circle;  // Its centre and its radius, in pixels.
uniform vec3 ink;
uniform float line;  // 0 for the outside.

in vec2 uv;
out vec4 colour;

void main() {
    float beyond = distance(gl_FragCoord.xy, circle.xy) - circle.z;
    if (line > 0.0) {
        colour = vec4(ink, 1.0) * clamp(line / 2.0 + 0.5 - abs(beyond + line / 2.0), 0.0, 1.0);
    } else {
        colour = vec4(mix(vec3(1.0), ink, clamp(beyond + 0.5, 0.0, 1.0)), 1.0);
    }
}
