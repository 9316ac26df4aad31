
// Cities are numbered along the best tour, and a state lists the ends of the stretches that it shares with that tour.
const scene = (() => {
  const n = data.points.length / 2;
  const ROOM_FOR_A_LABEL = 55;
  let ends = [];

  function paint(pen, at, room, sight) {
    const thickness = Math.max(0.5, Math.min(2, room / 12));
    for (const [color, from, to] of edges()) {
      const [a, b] = [at(from), at(to)];
      const hidden = (axis, low, length) => Math.max(a[axis], b[axis]) < low || Math.min(a[axis], b[axis]) > low + length;
      if (!hidden(0, sight.left, sight.width) && !hidden(1, sight.top, sight.height)) stroke(pen, color, thickness, [a, b]);
    }
    pen.font = '11px system-ui, sans-serif';
    for (let city = 0; city < n && room > 9; city++) {
      const [x, y] = at(city);
      if (x < sight.left || x > sight.left + sight.width) continue;
      disc(pen, COLORS.ink, x, y, Math.min(3, 0.6 + room / 28));
      if (room > ROOM_FOR_A_LABEL && data.numbers.length > 0) pen.fillText(data.numbers[city], x + 4, y - 7);
    }
  }

  function* edges() {
    for (let i = 0; i < ends.length; i += 2) {
      for (let city = Math.min(ends[i], ends[i + 1]); city < Math.max(ends[i], ends[i + 1]); city++) {
        yield [COLORS.blue, city, city + 1];
      }
      if (i + 2 === ends.length && !data.roundTrip) return;
      const [from, to] = [ends[i + 1], ends[(i + 2) % ends.length]];
      const apart = Math.abs(from - to);
      yield [apart === 1 || (data.roundTrip && apart === n - 1) ? COLORS.blue : COLORS.red, from, to];
    }
  }

  const view = map('The tour', paint);
  return {
    legend: [[COLORS.blue, 'edge of the best tour'], [COLORS.red, 'edge that will go']],
    notes: (data.located ? '' : 'The file has no coordinates, so the cities stand on a circle in the order of the best tour.')
      + (data.everyNth > 1 ? ` One city in ${data.everyNth} is drawn.` : ''),
    show(frame) {
      ends = frame.state;
      view.draw();
      const best = data.frames.at(-1).cost;
      const words = frame.cost > best && best > 0 ? `${(100 * (frame.cost / best - 1)).toFixed(2)}% longer than the best tour found.` : '';
      return { words, facts: { Cities: format(data.cities) } };
    },
  };
})();
