
const scene = (() => {
  const width = data.width;
  const height = data.goal.length / width;
  const tray = element('div', byId('stage'), 'tray');
  tray.setAttribute('role', 'img');
  tray.style.aspectRatio = `${width} / ${height}`;
  tray.style.width = 100 * Math.min(1, width / height) + '%';
  byId('stage').style.setProperty('--most', Math.max(width, height) * 9 + 'rem');
  const tiles = data.goal.map((_, number) => number === 0 ? null : element('div', tray, 'tile', number));
  for (const tile of tiles.slice(1)) {
    tile.style.width = 100 / width + '%';
    tile.style.height = 100 / height + '%';
    tile.style.fontSize = 38 / width + 'cqw';
  }

  function direction(from, to) {
    return to === from + width ? 'down' : to === from - width ? 'up' : to > from ? 'right' : 'left';
  }

  return {
    legend: [[COLORS.blue, 'tile in its place']],
    notes: 'h is the heuristic\u2019s estimate of the moves to go. It can rise even along a shortest path.',
    show(frame, millis) {
      const blank = frame.state.indexOf(0);
      const slid = frame.slid;
      tray.style.setProperty('--slide', Math.min(220, 0.8 * millis) + 'ms');
      tray.setAttribute('aria-label', 'The tiles, row by row: ' + frame.state.join(' '));
      frame.state.forEach((number, cell) => {
        if (number === 0) return;
        tiles[number].style.transform = `translate(${100 * (cell % width)}%, ${100 * Math.floor(cell / width)}%)`;
        tiles[number].classList.toggle('home', data.goal[cell] === number);
        tiles[number].classList.toggle('slid', number === slid);
      });
      const move = slid ? `Tile ${slid} slides ${direction(blank, frame.state.indexOf(slid))}.` : '';
      const solved = frame.state.every((number, cell) => data.goal[cell] === number);
      return { words: move + (solved ? ' Solved.' : ''), facts: {} };
    },
  };
})();
