#version 330 core
// One instance is one part of a figure, or one image.

uniform vec2 canvas;
uniform vec3 view;  // The origin in pixels, and the scale.
uniform float depth_step;

in vec2 corner;
in vec4 edges;   // Across, then down.
in vec4 texels;  // In the atlas: left, top, width and height.
in vec4 ink;     // A wash or a flat colour, and the part's opacity.
in vec3 style;   // Is it flat, is it additive, and how far does it spread?
in vec4 place;   // The figure's place, its opacity, and its depth if its parts share one.

out vec2 texel;
flat out vec4 v_texels, v_ink;
flat out vec2 v_spread;
flat out vec3 v_style;  // Is it flat, is it additive, and the least alpha that shows.

void main() {
    vec2 across = edges.xy, down = edges.zw;
    vec2 spread = style.z / vec2(length(across), length(down));
    vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    at += (at * 2.0 - 1.0) * spread;
    vec2 pixel = (place.xy + corner + across * at.x + down * at.y) * view.z + view.xy;
    float order = place.w < 0.0 ? float(gl_InstanceID) : place.w;
    gl_Position = vec4(pixel / canvas * 2.0 - 1.0, 0.99 - order * depth_step, 1.0);
    texel = texels.xy + at * texels.zw;
    v_texels = vec4(texels.xy + 0.5, texels.xy + texels.zw - 0.5);
    v_ink = vec4(ink.rgb, ink.a * place.z);
    v_spread = spread * texels.zw;
    v_style = vec3(style.xy, place.w < 0.0 ? 0.002 : 0.5);
}
