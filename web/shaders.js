// Each shape is one rectangle, whose pixels measure their signed distance to
// it. That gives smooth edges at any size with no multisampling, and paints a
// whole frame in one call. internal/picture/canvas.go follows the same rules.

/** The width of the texture that holds a frame's points. */
export const POINTS_PER_ROW = 2048;

/** The kind of shape that bands.js makes. The others come in the frame. */
export const BAND = 7;

const common = `#version 300 es
precision highp float;
precision highp int;

const int SOLID = 0, WHEEL = 1, LINE = 2, BEND = 3, FACET = 4, BAND = ${BAND};

uniform highp sampler2D points;
uniform vec2 scale, origin; // from the world to pixels
uniform vec2 size;          // of the canvas

vec2 fetch(int i) { return texelFetch(points, ivec2(i % ${POINTS_PER_ROW}, i / ${POINTS_PER_ROW}), 0).xy; }
vec2 point(int i) { return origin + scale * fetch(i); }
`;

export const vertexShader = `${common}
layout(location = 0) in ivec2 run;    // first point; count << 8 | kind
layout(location = 1) in vec2 lengths; // radius, outline
layout(location = 2) in vec4 fillColor;
layout(location = 3) in vec4 strokeColor;

flat out int kind, first, count;
flat out float radius, outline;
flat out vec4 fill, stroke;

vec4 premultiply(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec4 project(vec2 pixel) { return vec4((2.0 * pixel / size - 1.0) * vec2(1, -1), 0, 1); }

void main() {
  kind = run.y & 255;
  first = run.x;
  count = run.y >> 8;
  radius = max(lengths.x * scale.x, kind == SOLID || kind == WHEEL || kind == BAND ? 0.0 : 0.5);
  outline = lengths.y * scale.x;
  fill = premultiply(fillColor);
  stroke = premultiply(strokeColor);
  stroke += fill * (1.0 - stroke.a);

  vec2 which = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  if (kind == BAND) {
    gl_Position = project(mix(fetch(first), fetch(first + 1), which));
    return;
  }

  // Lay the rectangle along the last edge, so that a long slanting line covers few pixels.
  int from = kind == BEND ? first + 1 : first;
  int last = kind == WHEEL ? first : first + count - 1;
  vec2 anchor = point(last), edge = anchor - point(max(last - 1, from));
  vec2 along = length(edge) > 1e-3 ? normalize(edge) : vec2(1, 0);
  mat2 turn = mat2(along, -along.y, along.x);

  vec2 low = vec2(0), high = vec2(0);
  for (int i = from; i < last; i++) {
    vec2 p = (point(i) - anchor) * turn;
    low = min(low, p);
    high = max(high, p);
  }
  gl_Position = project(anchor + turn * mix(low - radius - 1.0, high + radius + 1.0, which));
}
`;

export const fragmentShader = `${common}
flat in int kind, first, count;
flat in float radius, outline;
flat in vec4 fill, stroke;

out vec4 color;

float toSegment(vec2 p, vec2 a, vec2 b) {
  vec2 along = b - a;
  return distance(p - a, along * clamp(dot(p - a, along) / max(dot(along, along), 1e-12), 0.0, 1.0));
}

// Whether a level ray from p meets the segment.
bool crosses(vec2 p, vec2 a, vec2 b) {
  return (a.y > p.y) != (b.y > p.y) && (determinant(mat2(b - a, p - a)) > 0.0) == (b.y > a.y);
}

// How far p is outside the point, segment or polygon made of n points.
float signedDistance(vec2 p, int from, int n) {
  vec2 a = point(from + n - 1);
  if (n <= 2) return toSegment(p, point(from), a);

  float nearest = 1e30;
  bool inside = false;
  for (int i = from; i < from + n; i++) {
    vec2 b = point(i);
    nearest = min(nearest, toSegment(p, a, b));
    inside = inside != crosses(p, a, b);
    a = b;
  }
  return inside ? -nearest : nearest;
}

// How far p is outside the region whose nearby edges the band lists.
float distanceToEdges(vec2 p) {
  float nearest = 1e30;
  int winding = 0;
  for (int i = first + 2; i < first + count; i += 2) {
    vec2 a = fetch(i), b = fetch(i + 1);
    nearest = min(nearest, toSegment(p, a, b));
    if (crosses(p, a, b)) winding += b.y > a.y ? 1 : -1;
  }
  return winding != 0 ? -nearest : nearest;
}

float coverage(float outside) { return clamp(0.5 - outside, 0.0, 1.0); }

void main() {
  vec2 p = vec2(gl_FragCoord.x, size.y - gl_FragCoord.y);

  if (kind == BEND) {
    float covered = coverage(signedDistance(p, first + 1, 2) - radius);
    float before = coverage(signedDistance(p, first, 2) - radius);
    color = covered > before ? fill * (covered - before) / (1.0 - before * fill.a) : vec4(0);
    return;
  }

  float outer = (kind == BAND ? distanceToEdges(p) : signedDistance(p, first, kind == WHEEL ? 1 : count)) - radius;
  float inner = outer + outline;
  if (kind == WHEEL && outline > 0.0) inner = max(inner, outline / 2.0 - signedDistance(p, first, 2));
  color = fill * coverage(inner) + stroke * (coverage(outer) - coverage(inner));
}
`;
