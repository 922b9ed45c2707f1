/** Three draws to a target in linear light, and the tube works in sRGB. Both are premultiplied. */
const IN_SRGB = `
vec4 inSrgb(vec4 colour) {
  return colour.a > 0. ? vec4(sRGBTransferOETF(colour / colour.a).rgb, 1) * colour.a : vec4(0);
}
`;

/** Shrinks the picture, and lays it over what the phosphor still holds of the last. */
export const PERSIST = `${IN_SRGB}
uniform sampler2D sharp;
uniform sampler2D last;
uniform float decay;

void main() {
  vec2 tap = .25 * fwidth(place);
  vec4 now = texture(sharp, place + tap) + texture(sharp, place - tap);
  tap.x = -tap.x;
  now += texture(sharp, place + tap) + texture(sharp, place - tap);
  // Eight bits would never round the last of it away.
  gl_FragColor = max(inSrgb(now / 4.), texture(last, place) * decay - .006);
}`;

/** A narrow bell on a wide one: a tight halo, and a long soft skirt. */
export const BLUR = `
uniform sampler2D source;
uniform vec2 stride;

void main() {
  gl_FragColor = vec4(0);
  float total = 0.;
  for (float i = -7.; i <= 7.; i++) {
    float weight = exp(-i * i / 2.5) + .3 * exp(-i * i / 22.);
    gl_FragColor += weight * texture(source, place + i * stride);
    total += weight;
  }
  gl_FragColor /= total;
}`;

export const GLASS = `${IN_SRGB}
uniform sampler2D sharp;
uniform sampler2D trail;
uniform sampler2D glow;
// x: scanline pitch, in whole device pixels, or 0 for none. y: how deep they cut the picture. z: how strong the glow is.
uniform vec3 tube;
uniform vec3 inks[5];
uniform float aspect;

void main() {
  vec2 centred = place * 2. - 1.;
  centred *= 1. + .035 * centred.yx * centred.yx;
  vec2 bent = centred * .5 + .5;

  vec4 lit = inSrgb(texture(sharp, bent));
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

  vec2 corner = (abs(centred) - 1.) * vec2(aspect, 1) + .05;
  float outside = length(max(corner, 0.)) - .05;
  // Bright ink adds to its own glow. Dark ink covers its shadow.
  gl_FragColor = min(lit + halo * (1. - lit.a * (1. - .45 * inks[0].g)), 1.) * (1. - smoothstep(-.008, 0., outside));
}`;
