
const scene = (() => {
  const n = data.size;
  const MOST_SCORED = 300;
  const SMALLEST_NUMBERED = 17;
  const CROWN = new Path2D('M-.3 .17L-.37-.2L-.17-.02L0-.33L.17-.02L.37-.2L.3 .17ZM-.3 .22H.3V.32H-.3Z');
  let board = null;
  let moves = [];

  /** Counts the queens on each line, from which the h of any move follows in constant time. */
  function survey(rows, cost) {
    const [across, rising, falling] = [n, 2 * n, 2 * n].map(length => new Int32Array(length));
    rows.forEach((row, column) => {
      across[row]++;
      rising[row + column]++;
      falling[row - column + n]++;
    });
    const lines = (column, row) => across[row] + rising[row + column] + falling[row - column + n];
    const attackers = rows.map((row, column) => lines(column, row) - 3);
    const after = (column, row) => cost - attackers[column] + lines(column, row);
    let [lowest, highest, ties] = [Infinity, 0, 0];
    for (let column = 0; column < n && n <= MOST_SCORED; column++) {
      for (let row = 0; row < n; row++) {
        if (row === rows[column]) continue;
        const h = after(column, row);
        ties = h < lowest ? 1 : h === lowest ? ties + 1 : ties;
        lowest = Math.min(lowest, h);
        highest = Math.max(highest, h);
      }
    }
    return { rows, attackers, after, lowest, highest, ties, solved: cost === 0 };
  }

  function paintSquares(pen, side, sight) {
    const range = (from, length) => [Math.floor(from / side), Math.min(n, Math.ceil((from + length) / side))];
    const [firstColumn, endColumn] = range(sight.left, sight.width);
    const [firstRow, endRow] = range(sight.top, sight.height);
    const numbered = side >= SMALLEST_NUMBERED;
    const size = Math.min(side * 0.32 + 4, side * 1.35 / String(board.highest).length);
    pen.textAlign = 'center';
    pen.font = `${size}px system-ui, sans-serif`;
    for (let column = firstColumn; column < endColumn; column++) {
      for (let row = firstRow; row < endRow; row++) {
        const free = row !== board.rows[column];
        const h = board.after(column, row);
        const best = free && h === board.lowest && !board.solved;
        const shade = 98 - 20 * (h - board.lowest) / (board.highest - board.lowest || 1);
        const plain = numbered ? ((row + column) % 2 ? '#e1e6ec' : '#fafbfc') : free ? `hsl(212 22% ${shade}%)` : '#fff';
        pen.fillStyle = best ? COLORS.green : plain;
        pen.fillRect(column * side, row * side, side + 0.5, side + 0.5);
        if (numbered && free) {
          pen.fillStyle = best ? COLORS.ink : COLORS.grey;
          pen.fillText(h, (column + 0.5) * side, (row + 0.53) * side);
        }
      }
    }
  }

  /** Numbers the rows or columns in sight: each one if there is room, and else every 2nd, 5th, 10th, 20th and so on. */
  function number(ruler, edge, side, from, length, room) {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / side)));
    const every = power * [1, 2, 5, 10].find(factor => factor * power * side >= room);
    ruler.replaceChildren();
    for (let place = every * Math.floor(from / side / every); place < n; place += every) {
      const offset = (place + 0.5) * side - from;
      if (offset > length) break;
      if (offset >= 0) element('span', ruler, '', place).style[edge] = offset + 'px';
    }
  }

  function paint(pen, width, sight) {
    const side = width / n;
    const middle = place => (place + 0.5) * side;
    number(columnRuler, 'left', side, sight.left, sight.width, 7 * digits + 8);
    number(rowRuler, 'top', side, sight.top, sight.height, 15);
    if (n <= MOST_SCORED) paintSquares(pen, side, sight);
    for (const { column, from, to } of moves) {
      const half = Math.max(6, side * 0.48);
      const frame = row => pen.strokeRect(middle(column) - half, middle(row) - half, 2 * half, 2 * half);
      pen.fillStyle = '#0072b228';
      pen.fillRect(column * side, Math.min(from, to) * side, side, (Math.abs(to - from) + 1) * side);
      pen.strokeStyle = COLORS.blue;
      pen.lineWidth = Math.max(1.5, side / 26);
      frame(to);
      pen.setLineDash([half / 5, half / 4]);
      frame(from);
      pen.setLineDash([]);
    }
    board.rows.forEach((row, column) => {
      const attacked = board.attackers[column] > 0;
      if (side < SMALLEST_NUMBERED) {
        disc(pen, attacked ? COLORS.red : COLORS.ink, middle(column), middle(row), Math.max(attacked ? (n > 1000 ? 1.5 : 3) : 1, side * 0.45));
        return;
      }
      pen.save();
      pen.translate(middle(column), middle(row));
      pen.scale(side, side);
      if (attacked) disc(pen, COLORS.red, 0, 0, 0.43);
      pen.scale(attacked ? 0.75 : 1, attacked ? 0.75 : 1);
      pen.fillStyle = attacked ? '#fff' : COLORS.ink;
      pen.fill(CROWN);
      pen.restore();
    });
  }

  function words() {
    const named = moves.map(({ column, from, to }) => `Column ${column}: row ${from} \u2192 ${to}.`);
    return named.join(' ') + (board.solved ? ' Solved.' : '');
  }

  const swaps = data.frames.some(frame => frame.moved?.length === 2);
  const digits = String(n - 1).length;
  const framed = element('div', byId('stage'), 'board');
  const columnRuler = Object.assign(element('div', framed, 'ruler'), { id: 'columns', ariaHidden: true });
  const rowRuler = Object.assign(element('div', framed, 'ruler'), { id: 'rows', ariaHidden: true });
  rowRuler.style.width = digits + 0.3 + 'ch';
  const view = viewport(framed, 'The board', 1, n / 12, paint);
  return {
    legend: [
      [COLORS.red, 'attacked queen'],
      ...(data.of === 'steps' ? [[COLORS.blue, 'last move']] : []),
      ...(n <= MOST_SCORED ? [[COLORS.green, 'best move']] : []),
    ],
    notes: 'h counts the pairs of queens that attack each other. ' + (n > MOST_SCORED ? 'Each dot is a queen.' : 'A square shows the h of moving its column\u2019s queen there.'
      + (swaps ? ' This search swaps the rows of two queens instead.' : '')
      + (n > 20 ? ' Where the numbers do not fit, paler is lower; zoom in to read them.' : '')),
    show(frame) {
      board = survey(frame.state, frame.cost);
      moves = (frame.moved ?? []).map(([column, from]) => ({ column, from, to: frame.state[column] }));
      if (moves.length > 0) view.center((moves[0].column + 0.5) / n, (moves[0].to + 0.5) / n);
      view.draw();
      const facts = board.ties > 0 ? { 'Best next h': format(board.lowest), Ties: format(board.ties) } : {};
      return { words: words(), facts };
    },
  };
})();
