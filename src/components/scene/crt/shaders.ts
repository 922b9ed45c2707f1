/** Shrinks the picture, and lays it over what the phosphor still holds of the last. */
export const PERSIST = `
uniform sampler2D sharp;
uniform sampler2D last;
uniform float decay;

void main() {
  vec2 tap = .25 * fwidth(uv);
  vec4 now = texture(sharp, uv + tap) + texture(sharp, uv - tap);
  tap.x = -tap.x;
  now += texture(sharp, uv + tap) + texture(sharp, uv - tap);
  // Eight bits would never round the last of it away.
  colour = max(now / 4., texture(last, uv) * decay - .006);
}`;

/** A narrow bell on a wide one: a tight halo, and a long soft skirt. */
export const BLUR = `
uniform sampler2D source;
uniform vec2 stride;

void main() {
  colour = vec4(0);
  float total = 0.;
  for (float i = -7.; i <= 7.; i++) {
    float weight = exp(-i * i / 2.5) + .3 * exp(-i * i / 22.);
    colour += weight * texture(source, uv + i * stride);
    total += weight;
  }
  colour /= total;
}`;

export const GLASS = `
uniform sampler2D sharp;
uniform sampler2D trail;
uniform sampler2D glow;
// x: scanline pitch, in whole device pixels, or 0 for none. y: how deep they cut the picture. z: how strong the glow is.
uniform vec3 tube;

void main() {
  vec2 centred = uv * 2. - 1.;
  centred *= 1. + .035 * centred.yx * centred.yx;
  vec2 bent = centred * .5 + .5;

  vec4 lit = texture(sharp, bent);
  lit += .4 * texture(trail, bent) * (1. - lit.a);
  vec4 halo = texture(glow, bent) * tube.z;
  // Levelling off keeps its hue, and keeps the gaps in a crowd dark.
  halo /= 1. + 1.7 * halo.a;
  // Where the phosphor is driven hardest, it burns towards the colour of the ink.
  lit.rgb = mix(lit.rgb, inks[0] * lit.a, .2 * halo.a);
  // Around dark ink it reads as a shadow, and less is enough.
  halo *= .4 + .6 * inks[0].g;
  // A white phosphor glows a little blue.
  halo.rgb = mix(halo.rgb, inks[3] * halo.a, .75 * min(halo.r, halo.b) / max(halo.a, .01));
  float bulge = 1. - .42 * dot(centred, centred);
  halo += vec4(mix(inks[3], inks[0], .3), 1) * .085 * bulge * (1. - halo.a);

  // Scanlines follow the display's own rows, not the curve, so they cannot beat against them at any size.
  float gap = tube.x > 0. ? .5 + .5 * cos(6.2832 * floor(gl_FragCoord.y) / tube.x) : .5;
  lit *= 1. - tube.y * gap * gap;
  halo *= 1. - .45 * gap;

  vec2 corner = (abs(centred) - 1.) * field / field.y + .05;
  float outside = length(max(corner, 0.)) - .05;
  // Bright ink adds to its own glow. Dark ink covers its shadow.
  colour = min(lit + halo * (1. - lit.a * (1. - .45 * inks[0].g)), 1.) * (1. - smoothstep(-.008, 0., outside));
}`;
