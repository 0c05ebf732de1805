"use strict";
// Drawing is spread over frames, so that a long line never blocks panning.
const ITEMS_PER_FRAME = 4000;
const [canvas, byRank, shown, statusLine] = ["canvas", "by-rank", "shown", "status"].map(id => document.getElementById(id));
const pen = canvas.getContext("2d");
const sorted = [0, 1].map(axis => Int32Array.from(data.dots, dot => dot[axis]).sort());
let world, view, drawing;

/** A coordinate's rank among the dots. One between two dots is halfway between their ranks. */
function rank(value, axis) {
  let [low, high] = [0, sorted[axis].length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[axis][middle] < value) low = middle + 1;
    else high = middle;
  }
  return sorted[axis][low] === value ? low + 1 : value > 0 ? low + 0.5 : Math.sign(value);
}

/** Scales everything into the unit square. */
function layOut() {
  const spaced = points => (byRank.checked ? points.map(point => point.map(rank)) : points);
  const [dots, line, fault] = [data.dots, [[0, 0], ...data.vertices], data.fault ?? []].map(spaced);
  const extreme = pick => [0, 1].map(axis => dots.concat(line).reduce((best, point) => pick(best, point[axis]), 0));
  const [low, high] = [extreme(Math.min), extreme(Math.max)];
  const unit = points => points.map(point => point.map((value, axis) => (value - low[axis]) / (high[axis] - low[axis])));
  world = { dots: unit(dots), line: unit(line), fault: unit(fault) };
  fit();
}

function fit() {
  view = { centre: [0.5, 0.5], zoom: 1 };
  redraw();
}

const pixelsPerUnit = () => 0.94 * view.zoom * Math.min(canvas.clientWidth, canvas.clientHeight);

function* paint() {
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, pixelsPerUnit()];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  const toScreen = ([x, y]) => [width / 2 + (x - view.centre[0]) * scale, height / 2 - (y - view.centre[1]) * scale];
  const clamp = (value, size) => Math.min(size + 20, Math.max(-20, value));
  // A segment is a thin rectangle, cut to the screen, which is far faster to draw than a stroke.
  const bar = (from, to, thickness) => {
    const [[x0, y0], [x1, y1]] = [from, to].map(toScreen).map(([x, y]) => [clamp(x, width), clamp(y, height)]);
    const [left, top] = [Math.min(x0, x1) - thickness / 2, Math.min(y0, y1) - thickness / 2];
    if (from[0] === to[0] || from[1] === to[1]) pen.fillRect(left, top, Math.abs(x1 - x0) + thickness, Math.abs(y1 - y0) + thickness);
  };
  const [count, room] = [Number(shown.value), scale / data.dots.length];
  const lineWidth = Math.min(2, Math.max(0.02, (0.4 * scale) / Math.max(count, 1)));
  const dotSize = Math.min(8, Math.max(1, 3 * Math.sqrt(room), (0.15 * scale) / Math.sqrt(data.dots.length)));
  const wasted = data.wasted.filter(segment => segment < count);
  const layers = [
    [data.colours.line, count, index => bar(world.line[index], world.line[index + 1], lineWidth)],
    [data.colours.waste, wasted.length, index => bar(world.line[wasted[index]], world.line[wasted[index] + 1], wasted.length > 100 ? lineWidth : 4)],
    [data.colours.dot, world.dots.length, index => bar(world.dots[index], world.dots[index], dotSize)],
  ];
  statusLine.value = `${count} of ${data.vertices.length} shown, zoom ${Number(view.zoom.toPrecision(3))}`;
  for (const [colour, length, draw] of layers) {
    pen.fillStyle = colour;
    for (let index = 0; index < length; index++) {
      draw(index);
      if (index % ITEMS_PER_FRAME === ITEMS_PER_FRAME - 1) yield;
    }
  }
  pen.strokeRect(...toScreen(world.line[0]).map(value => value - 4), 8, 8);
  if (world.fault.length) {
    const [from, to] = world.fault.map(toScreen);
    Object.assign(pen, { strokeStyle: data.colours.fault, lineWidth: 3 });
    pen.beginPath();
    pen.arc(...from, 10, 0, 2 * Math.PI);
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.stroke();
  }
}

function redraw() {
  const own = (drawing = paint());
  const advance = () => {
    if (own !== drawing) return;
    const { done } = own.next();
    canvas.setAttribute("aria-busy", !done);
    if (!done) setTimeout(advance);
  };
  advance();
}

function pan(right, down) {
  view.centre = [view.centre[0] - right / pixelsPerUnit(), view.centre[1] + down / pixelsPerUnit()];
  redraw();
}

/** Zooms about a point, given in pixels from the middle of the canvas. */
function zoom(factor, right = 0, down = 0) {
  const before = view.zoom;
  view.zoom = Math.min(1e9, Math.max(0.25, before * factor));
  pan(right * (1 - view.zoom / before), down * (1 - view.zoom / before));
}

canvas.addEventListener("wheel", event => {
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.25 : 0.8, event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2);
});
canvas.addEventListener("pointerdown", event => canvas.setPointerCapture(event.pointerId));
canvas.addEventListener("pointermove", event => event.buttons && pan(event.movementX, event.movementY));
canvas.addEventListener("keydown", event => {
  const moves = { ArrowLeft: [40, 0], ArrowRight: [-40, 0], ArrowUp: [0, 40], ArrowDown: [0, -40] };
  const factors = { "+": 1.25, "=": 1.25, "-": 0.8 };
  if (event.key in moves) pan(...moves[event.key]);
  else if (event.key in factors) zoom(factors[event.key]);
  else return;
  event.preventDefault();
});
document.getElementById("fit").addEventListener("click", fit);
byRank.addEventListener("change", layOut);
shown.addEventListener("input", redraw);
addEventListener("resize", redraw);
shown.max = data.vertices.length;
shown.value = shown.max;
layOut();
