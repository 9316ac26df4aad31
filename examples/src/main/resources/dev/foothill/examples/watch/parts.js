'use strict';
// What every scene uses. Text from the data reaches the page only through textContent, attributes and canvas text.
const data = JSON.parse(document.getElementById('data').textContent);
const COLORS = { ink: '#1c2128', grey: '#57606a', blue: '#0072b2', red: '#c4321c', amber: '#f0b429', purple: '#7b4fb3', green: '#63d297' };
const byId = id => document.getElementById(id);
const format = value => value === null ? '\u221e' : value.toLocaleString('en-US', { maximumFractionDigits: Math.abs(value) < 1 ? 6 : 2 });
const count = (number, noun) => `${format(number)} ${noun}${number === 1 ? '' : 's'}`;

function element(tag, parent, className = '', text = '') {
  const made = parent.appendChild(document.createElement(tag));
  made.className = className;
  made.textContent = text;
  return made;
}

/** Clears a canvas, and returns a pen that draws on it in CSS pixels. */
function penFor(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = 'round';
  pen.textBaseline = 'middle';
  return pen;
}

function stroke(pen, color, width, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

function disc(pen, color, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

function scrollBox(parent, label, className = '') {
  const box = element('div', parent, 'scroll ' + className);
  box.tabIndex = 0;
  box.setAttribute('role', 'group');
  box.setAttribute('aria-label', label);
  return box;
}

/**
 * A picture that can be zoomed and scrolled. The canvas covers only what is in sight, so zooming costs no memory.
 * paint(pen, width, sight) draws a picture of that width, of which the rectangle sight is visible.
 */
function viewport(parent, label, aspect, mostZoom, paint) {
  const box = scrollBox(parent, label);
  const sheet = element('div', box);
  const canvas = element('canvas', sheet);
  let zoom = 1;

  function draw() {
    const width = box.offsetWidth;
    box.style.height = width / aspect + 'px';
    box.style.overflow = zoom === 1 ? 'hidden' : 'auto';
    sheet.style.width = width * zoom + 'px';
    sheet.style.height = Math.floor(width * zoom / aspect) + 'px';
    const sight = { left: box.scrollLeft, top: box.scrollTop, width: box.clientWidth, height: box.clientHeight };
    canvas.style.width = sight.width + 'px';
    canvas.style.height = sight.height + 'px';
    const pen = penFor(canvas, sight.width, sight.height);
    pen.translate(-sight.left, -sight.top);
    paint(pen, width * zoom, sight);
  }

  /** Scrolls to a point, given as shares of the picture's width and height. */
  function center(x, y) {
    box.scrollTo(x * sheet.offsetWidth - box.clientWidth / 2, y * sheet.offsetHeight - box.clientHeight / 2);
  }

  function zoomBy(factor) {
    const x = (box.scrollLeft + box.clientWidth / 2) / sheet.offsetWidth;
    const y = (box.scrollTop + box.clientHeight / 2) / sheet.offsetHeight;
    zoom = Math.max(1, Math.min(2 ** Math.ceil(Math.log2(mostZoom)), zoom * factor));
    draw();
    center(x, y);
    draw();
  }

  if (mostZoom > 1) {
    byId('zoom').hidden = byId('zoom-keys').hidden = false;
    byId('in').onclick = () => zoomBy(2);
    byId('out').onclick = () => zoomBy(0.5);
  }
  box.onscroll = draw;
  return { draw, center };
}

/**
 * A viewport on data.points. paint(pen, at, room, sight) gets the position of each point from at(index), and room is
 * about the number of pixels from a point to the next.
 */
function map(label, paint) {
  const PADDING = 0.035;
  const points = data.points;
  const n = points.length / 2;
  const extent = axis => points.reduce((most, value, i) => i % 2 === axis ? Math.max(most, value) : most, 0);
  const [across, down] = [extent(0), extent(1)];
  const aspect = Math.max(1, Math.min(2.2, across / down || 1));
  if (aspect > 1.3) byId('stage').className = 'wide';
  return viewport(byId('stage'), label, aspect, Math.max(2, Math.sqrt(n) / 4), (pen, width, sight) => {
    const height = width / aspect;
    const scale = Math.min(width * (1 - 2 * PADDING) / (across || 1), (height - 2 * PADDING * width) / (down || 1));
    const at = index => [width / 2 + (points[2 * index] - across / 2) * scale, height / 2 + (points[2 * index + 1] - down / 2) * scale];
    paint(pen, at, Math.sqrt(width * height / n), sight);
  });
}

/** Adds a list under the picture, unless it has no lines, and returns its items. */
function list(id, heading, lines) {
  if (lines.length === 0) return [];
  const section = Object.assign(element('section', byId('details')), { id });
  element('h2', section, '', heading);
  const items = element('ul', section);
  return lines.map(line => element('li', items, '', line));
}

/** Lists the faults of a state, of which it holds the first, and returns a sentence on them. */
function listFaults({ faults, faultCount }) {
  const rest = faultCount > faults.length ? [`and ${format(faultCount - faults.length)} more`] : [];
  list('breaches', count(faultCount, 'fault'), faults.concat(rest));
  return faultCount === 0 ? 'All hard rules are kept.' : `Not feasible: ${count(faultCount, 'fault')}, listed below.`;
}
