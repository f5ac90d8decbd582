#version 330 core
// A chunk of baked ground, whose water ripples and glints.

uniform sampler2D picture, water;
uniform vec3 chunk;  // Its corner and its side, in world units.
uniform float seconds;
uniform mat4 grade;

in vec2 uv;
out vec4 colour;

// Crossing wave trains, bent by one another so that no pattern repeats plainly.
vec2 waves(vec2 at) {
    at += sin(at.yx * 0.031 + seconds * vec2(0.7, -0.5)) * 14.0;
    at.y = at.y * 1.7 - seconds * 13.0;
    return vec2(sin(at.x * 0.105 + sin(at.y * 0.07) * 1.6), sin(at.y * 0.115 + sin(at.x * 0.06) * 1.6));
}

void main() {
    float tiles = float(textureSize(water, 0).x);
    float wet = smoothstep(0.62, 0.98, texture(water, (uv * (tiles - 2.0) + 1.0) / tiles).r);
    vec3 found = texture(picture, uv).rgb;
    if (wet > 0.0) {
        vec2 at = chunk.xy + uv * chunk.z, wave = waves(at);
        found = texture(picture, uv + wave * wet * 1.6 / chunk.z).rgb;
        vec2 other = waves(at.yx * 0.8 + 170.0);
        float glint = smoothstep(0.2, 0.0, abs(wave.x + wave.y + other.x * 0.7));
        found *= 1.0 + wave.y * other.y * wet * 0.05;
        found += vec3(0.13, 0.17, 0.18) * glint * wet * smoothstep(-0.6, 0.9, other.y);
    }
    colour = vec4((grade * vec4(found, 1.0)).rgb, 1.0);
}
