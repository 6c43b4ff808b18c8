// The ways to draw moving discs that were tried for the element, each without any physics.
import { COLORS, HEIGHT, radiusFor, rasterise, time, WIDTH } from './common.js';

const newCanvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height });
const xOf = (ball, frame) => (ball * 97.31 + frame * 1.37) % WIDTH;
const yOf = (ball, frame) => (ball * 53.77 + frame * 0.83) % HEIGHT;

function disc(context, x, y, radius, color, shaded) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
  for (const light of shaded ? ['#3b0f5548', '#ffffff78'] : []) {
    context.fillStyle = context.createRadialGradient(x, y, 0, x, y, radius);
    context.fillStyle.addColorStop(0, light);
    context.fillStyle.addColorStop(1, '#ffffff00');
    context.fill();
  }
}

function sprite(radius, color, shaded) {
  const canvas = newCanvas(2 * Math.ceil(radius) + 2, 2 * Math.ceil(radius) + 2);
  disc(canvas.getContext('2d'), canvas.width / 2, canvas.width / 2, radius, color, shaded);
  return canvas;
}

function onCanvas(draw) {
  const context = document.body.appendChild(newCanvas(WIDTH, HEIGHT)).getContext('2d');
  return time((frame) => {
    context.clearRect(0, 0, WIDTH, HEIGHT);
    draw(context, frame);
    rasterise(context);
  });
}

export const paths = ({ count, shaded }) =>
  onCanvas((context, frame) => {
    for (let i = 0; i < count; i++)
      disc(context, xOf(i, frame), yOf(i, frame), radiusFor(count), COLORS[i % 6], shaded);
  });

/** One path for each colour, which cannot shade. */
export function batchedPaths({ count, shaded }) {
  const radius = radiusFor(count);
  const draw = (context, frame) =>
    COLORS.forEach((color, first) => {
      context.beginPath();
      for (let i = first; i < count; i += 6) {
        context.moveTo(xOf(i, frame) + radius, yOf(i, frame));
        context.arc(xOf(i, frame), yOf(i, frame), radius, 0, 2 * Math.PI);
      }
      context.fillStyle = color;
      context.fill();
    });
  return shaded ? null : onCanvas(draw);
}

/** A larger picture, scaled down to wherever the ball is. */
export function scaledSprites({ count, shaded }) {
  const sprites = COLORS.map((color) => sprite(1.5 * radiusFor(count), color, shaded));
  const size = sprites[0].width / 1.5;
  return onCanvas((context, frame) => {
    for (let i = 0; i < count; i++) context.drawImage(sprites[i % 6], xOf(i, frame), yOf(i, frame), size, size);
  });
}

/** A picture of the right size, copied to whole pixels. */
export function copiedSprites({ count, shaded }) {
  const sprites = COLORS.map((color) => sprite(radiusFor(count), color, shaded));
  return onCanvas((context, frame) => {
    for (let i = 0; i < count; i++) context.drawImage(sprites[i % 6], xOf(i, frame) | 0, yOf(i, frame) | 0);
  });
}

export function webglInstances({ count, shaded }) {
  const gl = document.body.appendChild(newCanvas(WIDTH, HEIGHT)).getContext('webgl2', { antialias: false });
  if (!gl) return null;
  const radius = radiusFor(count).toFixed(3);
  const sources = {
    [gl.VERTEX_SHADER]: `in vec3 ball; out vec2 p; out float hue; void main() {
      p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.; hue = ball.z;
      gl_Position = vec4((ball.xy + p * ${radius}) / vec2(${WIDTH / 2}, ${HEIGHT / 2}) - 1., 0, 1); }`,
    [gl.FRAGMENT_SHADER]: `precision mediump float; in vec2 p; in float hue; out vec4 color; void main() {
      color = vec4(vec3(hue, .5, 1. - hue) * (1. - ${shaded ? '.3' : '0.'} * length(p + .3)), 1)
        * clamp((1. - length(p)) * ${radius}, 0., 1.); }`,
  };
  const program = gl.createProgram();
  for (const [type, source] of Object.entries(sources)) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, '#version 300 es\n' + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.vertexAttribDivisor(0, 1);
  const balls = new Float32Array(3 * count);
  return time((frame) => {
    for (let i = 0; i < count; i++) balls.set([xOf(i, frame), yOf(i, frame), (i % 6) / 5], 3 * i);
    gl.bufferData(gl.ARRAY_BUFFER, balls, gl.STREAM_DRAW);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  });
}

/** Sprites copied by script into an array of pixels, which the canvas takes whole. */
export function pixelArray({ count, shaded }) {
  const image = new ImageData(WIDTH, HEIGHT);
  const pixels = new Int32Array(image.data.buffer);
  const side = sprite(radiusFor(count), COLORS[0], shaded).width;
  const sprites = COLORS.map((color) => {
    const context = sprite(radiusFor(count), color, shaded).getContext('2d');
    return new Int32Array(context.getImageData(0, 0, side, side).data.buffer);
  });
  const copy = (texels, at) => {
    for (let i = 0; i < texels.length; at += WIDTH - side) {
      for (const end = i + side; i < end; i++, at++) if (texels[i]) pixels[at] = texels[i];
    }
  };
  return onCanvas((context, frame) => {
    pixels.fill(0);
    for (let i = 0; i < count; i++) {
      copy(sprites[i % 6], ((yOf(i, frame) % (HEIGHT - side)) | 0) * WIDTH + (xOf(i, frame) | 0));
    }
    context.putImageData(image, 0, 0);
  });
}
