#version 330 core
// Colours are premultiplied by their alpha.

uniform sampler2D atlas;
uniform mat4 grade;

in vec2 texel;
flat in vec4 v_texels, v_ink;
flat in vec2 v_spread;
flat in vec3 v_style;
out vec4 colour;

vec4 fetch(vec2 at) {
    return textureLod(atlas, clamp(at, v_texels.xy, v_texels.zw) / vec2(textureSize(atlas, 0)), 0.0);
}

void main() {
    vec2 right = dFdx(texel) * 0.25, below = dFdy(texel) * 0.25;
    vec4 found = fetch(texel);
    if (v_spread.x > 0.0) {
        for (int way = 0; way < 8; way++) {
            float turn = float(way) * 0.7854;
            found.a = max(found.a, fetch(texel + vec2(cos(turn), sin(turn)) * v_spread).a);
        }
    } else if (length(right) > 0.55) {
        // An atlas has no mipmaps, so what is much reduced takes four samples.
        found = (fetch(texel + right + below) + fetch(texel + right - below)
            + fetch(texel - right + below) + fetch(texel - right - below)) / 4.0;
    }
    if (found.a < v_style.z) discard;
    found.rgb = min(found.rgb * (1.0 - v_style.x) + v_ink.rgb * found.a, vec3(found.a));
    found *= v_ink.a;
    found.a *= 1.0 - v_style.y;
    colour = vec4((grade * found).rgb, found.a);
}
