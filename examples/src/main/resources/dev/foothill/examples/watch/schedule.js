// A Gantt chart. A shop has a lane for each machine. A project's activities are stacked into as few lanes as they need,
// and under them stands the use of each resource. A state holds the machine, the start and the end of each task.
const scene = (() => {
  const isProject = data.machines.length === 0;
  const [LEFT, RULER] = [46, 22];
  const LANES_PER_RESOURCE = 2.5;
  const makespan = state => state.reduce((most, [, , end]) => Math.max(most, end), 0);
  const horizon = data.frames.reduce((most, frame) => Math.max(most, makespan(frame.state)), 1);
  const best = makespan(data.frames.at(-1).state);
  const name = task => isProject ? `Activity ${task.step}` : `Job ${task.job}, step ${task.step}`;
  const colorOf = task => isProject ? '#9ccbe8' : `hsl(${task.job * 137.5 % 360} 60% ${task.job % 2 ? 72 : 82}%)`;
  let bars = [];
  let picked = -1;
  let boxes = [];

  function barsOf(state) {
    const all = state.map(([machine, start, end], index) => ({ index, task: data.tasks[index], lane: machine - data.machines[0], start, end }));
    const freeAt = [];
    for (const bar of isProject ? [...all].sort((a, b) => a.start - b.start) : []) {
      const free = freeAt.findIndex(time => time <= bar.start);
      bar.lane = free < 0 ? freeAt.length : free;
      freeAt[bar.lane] = bar.end;
    }
    return all;
  }

  const lanes = data.machines.length || data.frames.reduce((most, frame) => barsOf(frame.state).reduce((n, bar) => Math.max(n, bar.lane + 1), most), 1);
  const rows = lanes + LANES_PER_RESOURCE * data.capacities.length;
  const aspect = Math.max(1.3, Math.min(3.5, 26 / rows));

  function paint(pen, width, sight) {
    const height = width / aspect;
    const lane = (height - RULER - 4) / rows;
    pen.font = '11px system-ui, sans-serif';
    // The last label of the ruler may be centred on the end of the chart.
    const right = 6 + pen.measureText(format(horizon)).width / 2;
    const x = time => LEFT + (width - LEFT - right) * time / horizon;
    pen.textAlign = 'center';
    const tick = [1, 2, 5, 10].map(n => n * 10 ** Math.floor(Math.log10(Math.max(1, 70 * horizon / width)))).find(n => n * width >= 70 * horizon);
    for (let time = 0; time <= horizon; time += tick) stroke(pen, '#eaeef2', 1, [[x(time), 0], [x(time), height]]);
    boxes = bars.map(bar => [x(bar.start), RULER + (bar.lane + 0.08) * lane, Math.max(1, x(bar.end) - x(bar.start) - 0.6), 0.84 * lane]);
    bars.forEach((bar, index) => {
      const [left, top, across, down] = boxes[index];
      if (left > sight.left + sight.width || left + across < sight.left) return;
      const marked = picked >= 0 && (index === picked || (!isProject && bar.task.job === data.tasks[picked].job));
      pen.fillStyle = marked ? COLORS.ink : colorOf(bar.task);
      pen.fillRect(left, top, across, down);
      const label = String(bar.task.job || bar.task.step);
      pen.fillStyle = marked ? '#fff' : COLORS.ink;
      if (across > 7 * label.length && down > 9) pen.fillText(label, left + across / 2, top + down / 2);
    });
    const topOf = resource => RULER + (lanes + resource * LANES_PER_RESOURCE + 0.4) * lane;
    data.capacities.forEach((capacity, resource) => paintUse(pen, resource, x, topOf(resource), (LANES_PER_RESOURCE - 0.4) * lane));
    stroke(pen, COLORS.red, 1.5, [[x(best), 0], [x(best), height]]);

    // The ruler and the names stay in sight.
    pen.fillStyle = '#fff';
    pen.fillRect(sight.left, sight.top, sight.width, RULER - 2);
    pen.fillRect(sight.left, sight.top, LEFT - 2, sight.height);
    pen.fillStyle = COLORS.grey;
    for (let time = 0; time <= horizon; time += tick) pen.fillText(format(time), x(time), sight.top + RULER / 2);
    data.machines.forEach((machine, i) => i % Math.ceil(12 / lane) || pen.fillText('M' + machine, sight.left + LEFT / 2, RULER + (i + 0.5) * lane));
    data.capacities.forEach((capacity, resource) => pen.fillText('R' + (resource + 1), sight.left + LEFT / 2, topOf(resource) + lane));
  }

  function paintUse(pen, resource, x, top, height) {
    const changes = bars.flatMap(bar => [[bar.start, bar.task.demands[resource]], [bar.end, -bar.task.demands[resource]]]).sort((a, b) => a[0] - b[0]);
    let use = 0;
    pen.fillStyle = COLORS.blue;
    changes.forEach(([time, change], i) => {
      use += change;
      const filled = height * use / (data.capacities[resource] || 1);
      if (i + 1 < changes.length) pen.fillRect(x(time), top + height - filled, x(changes[i + 1][0]) - x(time), filled);
    });
    stroke(pen, COLORS.grey, 1, [[x(0), top], [x(horizon), top]]);
  }

  function tell() {
    const bar = bars[picked];
    told.textContent = bar ? `${name(bar.task)}: from ${format(bar.start)} to ${format(bar.end)}${isProject ? '' : ' on machine ' + data.machines[bar.lane]}.` : '';
    view.draw();
  }

  byId('stage').className = 'wide';
  const view = viewport(byId('stage'), 'The Gantt chart', aspect, Math.max(4, data.tasks.length / lanes / 8, rows / 20), paint);
  const told = element('p', byId('stage'));
  told.id = 'picked';
  const canvas = byId('stage').querySelector('canvas');
  canvas.onclick = event => {
    const sheet = canvas.parentElement.getBoundingClientRect();
    const [x, y] = [event.clientX - sheet.left, event.clientY - sheet.top];
    picked = boxes.findIndex(([left, top, across, down]) => x >= left && x <= left + across && y >= top && y <= top + down);
    tell();
  };
  return {
    legend: [[COLORS.red, 'best makespan found'], ...isProject ? [[COLORS.blue, 'use of a resource, up to its capacity']] : []],
    notes: isProject ? 'A bar is an activity. Click one for its times.' : 'A bar is a step, with the number and the colour of its job. Click one for its times.',
    show(frame) {
      bars = barsOf(frame.state);
      tell();
      const words = frame.cost > best && best > 0 ? `${(100 * (frame.cost / best - 1)).toFixed(2)}% longer than the best plan found.` : '';
      return { words, facts: { Tasks: format(data.tasks.length) } };
    },
  };
})();
