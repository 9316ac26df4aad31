
// Plays the frames. A scene has a legend, notes, and show(frame, millis), which draws a frame and returns words for its
// move and further facts.
(() => {
  const frames = data.frames;
  const last = frames.length - 1;
  const curve = data.curve.filter(point => point.at < frames[last].at).concat(frames[last]).filter(point => point.cost !== null);
  const everyMove = data.of !== 'improvements';
  const onPath = data.of === 'path';
  const stepName = onPath ? 'move' : data.stepName;
  const capitalized = text => text[0].toUpperCase() + text.slice(1);
  const costName = data.costName === 'h' ? 'h' : capitalized(data.costName);
  const restarts = everyMove ? frames[last].run - frames[0].run : 0;
  const marksRestarts = restarts > 0 && restarts < 60;
  const hardRules = curve.some(point => point.violation > 0);
  const MARGIN = { right: 10, top: 10, bottom: 22 };
  let index = 0;
  let timer = null;
  let momentAt = () => 0;

  /** Returns the badge's text and class. It tells how the frame differs from the one shown before it. */
  function badge(frame, previous) {
    if (frame.kind === 'start') return ['Start', ''];
    if (frame.kind === 'result') return [onPath ? 'Nearest to the goal' : 'Best found', ''];
    // Hard rules come first, so a new best state may cost more than the one before.
    if (!everyMove) return [frame.violation < previous.violation ? 'Less violation' : 'New best', 'downhill'];
    // A path must often go against its heuristic, so its moves are counted and not judged.
    if (onPath) return [`Move ${format(frame.step)} of ${format(frames[last].step)}`, ''];
    const climbs = frame.run - previous.run;
    if (climbs > 0 || frame.kind === 'restart') return [climbs > 1 ? count(climbs, 'restart') : 'Restart', 'restart'];
    if (frame.at > previous.at + 1) return [`${count(frame.step - previous.step, stepName)} later`, ''];
    return [capitalized(frame.kind) + (frame.inARow > 1 ? `, ${format(frame.inARow)} in a row` : ''), frame.kind];
  }

  /** If thinning has dropped the frames before this one, completes the badge and introduces the frame's own move. */
  function afterGap(frame, previous) {
    if (!everyMove || ['start', 'result'].includes(frame.kind) || frame.at === previous.at + 1) return '';
    const gap = frame.run > previous.run ? `in the last ${count(frame.step - previous.step, stepName)}. ` : '';
    if (frame.kind === 'restart') return gap + 'A climb starts here. ';
    return `${gap}The last move took ${data.costName} from ${format(frame.costBefore)} to ${format(frame.cost)}. `;
  }

  function show(wanted) {
    index = Math.max(0, Math.min(last, wanted));
    const frame = frames[index];
    const shown = scene.show(frame, 1000 / byId('speed').value);
    [byId('kind').textContent, byId('kind').className] = badge(frame, frames[index - 1]);
    byId('what').textContent = afterGap(frame, frames[index - 1]) + shown.words;
    const facts = { [costName]: format(frame.cost), ...shown.facts };
    // When the search passed its result is not recorded.
    if (frame.kind !== 'result' && !onPath) {
      facts[capitalized(stepName)] = format(frame.step);
      if (restarts > 0) facts.Climb = format(frame.run + 1);
    }
    byId('facts').replaceChildren();
    for (const [name, value] of Object.entries(facts)) {
      const fact = element('div', byId('facts'));
      element('dt', fact, '', name);
      element('dd', fact, '', value);
    }
    byId('slider').value = index;
    byId('slider').setAttribute('aria-valuetext', `${stepName} ${frame.step}, ${data.costName} ${format(frame.cost)}`);
    drawCurve(frame);
  }

  function drawCurve(frame) {
    const canvas = byId('curve');
    const right = canvas.clientWidth - MARGIN.right;
    const bottom = canvas.clientHeight - MARGIN.bottom;
    const pen = penFor(canvas, canvas.clientWidth, canvas.clientHeight);
    const costs = curve.concat(frames).map(point => point.cost ?? 0);
    const low = everyMove ? Math.min(0, ...costs) : Math.min(...costs);
    const high = Math.max(...costs) > low ? Math.max(...costs) : low + 1;
    const middle = costs.every(Number.isInteger) ? Math.round((low + high) / 2) : (low + high) / 2;
    pen.font = '12px system-ui, sans-serif';
    const left = Math.max(...[low, middle, high].map(cost => pen.measureText(format(cost)).width)) + 14;
    const end = Math.max(1, frames[last].at);
    const x = at => left + (right - left) * at / end;
    const y = cost => bottom - (bottom - MARGIN.top) * (cost - low) / (high - low);
    momentAt = offset => (offset - left) / (right - left) * end;

    pen.fillStyle = COLORS.grey;
    pen.textAlign = 'right';
    for (const cost of new Set([low, middle, high])) {
      stroke(pen, '#e1e5ea', 1, [[left, y(cost)], [right, y(cost)]]);
      pen.fillText(format(cost), left - 10, y(cost));
    }
    pen.fillText(everyMove ? count(frames[last].step, stepName) : count(frames[last].at, 'improvement'), right, bottom + 14);
    pen.textAlign = 'center';
    pen.fillText(everyMove ? format(frames[0].step) : '0', left, bottom + 14);
    if (hardRules) {
      const worst = Math.max(...curve.map(point => point.violation));
      const height = point => bottom - (bottom - MARGIN.top) * point.violation / worst;
      stroke(pen, COLORS.red, 1.5, curve.map(point => [x(point.at), height(point)]));
    }
    const width = curve.length > 400 ? 1 : 2;
    for (let i = 1; i < curve.length; i++) {
      const [from, to] = [curve[i - 1], curve[i]];
      if (everyMove && to.run !== from.run) {
        // No line joins two climbs. A dot shows a climb of which the sample holds a single point.
        if (marksRestarts) stroke(pen, COLORS.purple, 1, [[x(to.at), MARGIN.top], [x(to.at), bottom]]);
        disc(pen, COLORS.blue, x(to.at), y(to.cost), width * 0.8);
      } else if (to.kind !== 'result') {
        const level = !onPath && to.inARow >= to.at - from.at;
        stroke(pen, level ? COLORS.amber : COLORS.blue, level ? width + 1 : width, [[x(from.at), y(from.cost)], [x(to.at), y(to.cost)]]);
      }
    }
    disc(pen, '#fff', x(frame.at), y(frame.cost), 6);
    disc(pen, COLORS.ink, x(frame.at), y(frame.cost), 4.5);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(advance, 1000 / byId('speed').value) : null;
    byId('play').textContent = playing ? 'Pause' : 'Play';
    byId('status').setAttribute('aria-live', playing ? 'off' : 'polite');
  }

  function advance() {
    show(index + 1);
    if (index === last) setPlaying(false);
  }

  function goTo(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function toggle() {
    if (timer === null && index === last) show(0);
    setPlaying(timer === null);
  }

  const keys = {
    ' ': toggle,
    ArrowLeft: () => goTo(index - 1),
    ArrowRight: () => goTo(index + 1),
    Home: () => goTo(0),
    End: () => goTo(last),
    '+': () => byId('in').click(),
    '=': () => byId('in').click(),
    '-': () => byId('out').click(),
  };

  /** A picture that is wider than its box is scrolled by the arrows. Space plays wherever the focus is; Enter presses a button. */
  function belongsToFocus({ key, target }) {
    return key.startsWith('Arrow') && target.matches('.scroll') && target.scrollWidth > target.clientWidth + 1;
  }

  // Some browsers press the focused button when Space comes up, so that is prevented too.
  document.onkeydown = document.onkeyup = event => {
    if (Object.hasOwn(keys, event.key) && !event.ctrlKey && !event.altKey && !event.metaKey && !belongsToFocus(event)) {
      event.preventDefault();
      if (event.type === 'keydown' && !(event.repeat && event.key === ' ')) keys[event.key]();
    }
  };
  byId('play').onclick = toggle;
  byId('back').onclick = keys.ArrowLeft;
  byId('next').onclick = keys.ArrowRight;
  byId('slider').max = last;
  byId('slider').oninput = event => goTo(Number(event.target.value));
  byId('speed').value = last > 300 ? 30 : last > 80 ? 10 : 3;
  byId('speed').onchange = () => setPlaying(timer !== null);
  byId('curve').onclick = event => {
    const gaps = frames.map(frame => Math.abs(frame.at - momentAt(event.offsetX)));
    goTo(gaps.indexOf(Math.min(...gaps)));
  };
  onresize = () => show(index);

  document.title = byId('title').textContent = data.title;
  byId('outcome').textContent = data.outcome;
  byId('work').textContent = data.work;
  const sampled = data.curve[1]?.at > 1;
  byId('caption').textContent = `${costName} at ${sampled ? 'an even sample of the' : 'each'} ${everyMove ? stepName : 'improvement'}${sampled ? 's' : ''}`
    + (restarts > 0 && !marksRestarts ? `; the ${count(restarts, 'restart')} are too many to mark` : '')
    + (hardRules ? '; violation in red, on its own scale' : '');
  const legend = [...scene.legend];
  if (!onPath && curve.some(point => point.kind === 'sideways')) legend.push([COLORS.amber, 'sideways move']);
  if (marksRestarts) legend.push([COLORS.purple, 'restart']);
  for (const [color, meaning] of legend) {
    const item = element('li', byId('legend'));
    element('i', item).style.background = color;
    item.append(meaning);
  }
  const thinned = frames[last].at > last ? ` Thinned to ${format(frames.length)} of ${format(frames[last].at + 1)} frames.` : '';
  byId('notes').textContent = scene.notes + thinned;
  show(everyMove ? 0 : last);
})();
