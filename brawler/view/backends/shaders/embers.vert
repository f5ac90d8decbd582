#version 330 core
// One instance is one burst, and every six vertices are one speck. Its age alone places it.

uniform vec2 canvas;
uniform vec3 view;

in vec4 burst;  // Its place, its age from 0 to 1, and its reach.
in vec3 ink;
in vec2 batch;  // How many specks, and a seed.

out vec2 offset;
out vec3 light;

const vec2 CORNERS[6] = vec2[](
    vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(-1, 1), vec2(1, -1), vec2(1, 1));

vec4 chances(uint speck) {
    uvec4 bits = (speck + uint(batch.y)) * uvec4(2654435761u, 2246822519u, 3266489917u, 668265263u);
    bits = (bits ^ (bits >> 15u)) * 1597334677u;
    return vec4((bits ^ (bits >> 13u)) >> 8u) / 16777216.0;
}

void main() {
    int speck = gl_VertexID / 6;
    vec4 chance = chances(uint(speck));
    float age = burst.z / (0.3 + 0.7 * chance.z), turn = chance.x * 6.2832;
    vec2 flight = vec2(cos(turn), sin(turn) * 0.7) * chance.y * burst.w;
    vec2 drift = vec2(sin(age * 6.0 + turn * 9.0) * 8.0, -50.0 * chance.w) * age;
    vec2 at = burst.xy + flight * (1.0 - exp(-burst.z * 9.0)) + drift;
    float size = float(speck) < batch.x && age < 1.0 ? 1.0 + 1.6 * chance.w * chance.w : 0.0;
    offset = CORNERS[gl_VertexID % 6];
    light = mix(vec3(1.0), ink, min(1.0, 0.8 + age * 2.0)) * (1.0 - age * age) * min(0.8, 0.2 + burst.z * 5.0);
    gl_Position = vec4(((at + offset * size) * view.z + view.xy) / canvas * 2.0 - 1.0, 0.0, 1.0);
}
