
const scene = (() => {
  const { days, staff, shifts } = data;
  const MOST_LISTED = 100;
  const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
  const HUES = [205, 140, 275, 175, 320, 90, 240, 55];
  const tint = shift => shift === 0 ? '' : `hsl(${HUES[(shift - 1) % HUES.length]} 60% ${shift > HUES.length ? 77 : 86}%)`;
  const everyDay = make => Array.from({ length: days }, (_, day) => make(day));

  byId('stage').className = 'wide';
  const table = element('table', scrollBox(byId('stage'), 'The roster', 'roster'));
  const heading = element('tr', element('thead', table));
  element('th', heading, '', 'Day');
  everyDay(day => element('th', heading, day % 7 > 4 ? 'weekend' : '', `${WEEKDAYS[day % 7][0]}\n${day}`).scope = 'col');

  function addRow(section, name) {
    const row = element('tr', section);
    const title = element('th', row, '', name);
    title.scope = 'row';
    title.title = name;
    return { title, cells: everyDay(() => element('td', row)) };
  }

  const body = element('tbody', table);
  const rows = staff.map(name => addRow(body, name));
  const cells = rows.flatMap(row => row.cells);
  const foot = element('tfoot', table);
  const tooFew = addRow(foot, 'too few').cells;
  const tooMany = addRow(foot, 'too many').cells;
  const picked = Object.assign(element('p', byId('stage')), { id: 'picked' });
  table.onclick = event => { picked.textContent = event.target.title; };
  let shown = [];

  const dayName = day => `day ${day} (${WEEKDAYS[day % 7]})`;

  // A penalty has a cost, a sentence, and the cell that shows it.
  function unmetRequests(worked) {
    return data.requests.flatMap(([person, day, shift, wanted, cost]) => {
      const got = worked[person * days + day];
      if ((got === shift) === (wanted === 1)) return [];
      const instead = got === 0 ? 'is off' : `works ${wanted ? shifts[got] : 'it'}`;
      const text = `${staff[person]} asked ${wanted ? '' : 'not '}to work ${shifts[shift]} on ${dayName(day)}, and ${instead}`;
      return { cost, text, cell: rows[person].cells[day] };
    });
  }

  /** Returns the shifts with too few staff, or with too many, each with the number of people by which it is off. */
  function unmetCover(worked, short) {
    const working = everyDay(() => new Int32Array(shifts.length));
    worked.forEach((shift, cell) => working[cell % days][shift]++);
    return data.cover.flatMap(([day, shift, needed, underWeight, overWeight]) => {
      const people = (short ? -1 : 1) * (working[day][shift] - needed);
      const cost = people * (short ? underWeight : overWeight);
      // A weight of 0 says that any number will do.
      if (cost <= 0) return [];
      const text = `Shift ${shifts[shift]} on ${dayName(day)} needs ${needed} and has ${working[day][shift]}`;
      return { cost, people, text, cell: (short ? tooFew : tooMany)[day] };
    });
  }

  const sentence = penalty => `${penalty.text}: costs ${format(penalty.cost)}.`;
  const totalCost = penalties => penalties.reduce((sum, penalty) => sum + penalty.cost, 0);

  function showCells(state, requests, cover) {
    state.cells.forEach((shift, cell) => {
      if (shift === shown[cell]) return;
      cells[cell].textContent = shifts[shift];
      cells[cell].style.background = tint(shift);
    });
    shown = state.cells;
    for (const cell of table.querySelectorAll('td[title]')) {
      cell.removeAttribute('title');
      cell.className = '';
    }
    for (const cell of [...tooFew, ...tooMany]) cell.textContent = '';
    for (const cell of state.unrested) mark(cells[cell], 'unrested', `${shifts[shown[cell]]} may not follow ${shifts[shown[cell - 1]]}.`);
    for (const request of requests) mark(request.cell, 'refused', sentence(request));
    for (const gap of cover) {
      mark(gap.cell, 'gap', sentence(gap));
      gap.cell.textContent = Number(gap.cell.textContent) + gap.people;
    }
  }

  function mark(cell, className, text) {
    cell.classList.add(className);
    cell.title = `${cell.title} ${text}`.trim();
  }

  function listPenalties(id, penalties, counted, what) {
    const lines = penalties.sort((a, b) => b.cost - a.cost).slice(0, MOST_LISTED).map(sentence);
    const rest = penalties.slice(MOST_LISTED);
    if (rest.length > 0) lines.push(`The other ${format(rest.length)}, marked in the roster, cost ${format(totalCost(rest))}.`);
    list(id, `${count(penalties.length, counted)} ${what}, at a cost of ${format(totalCost(penalties))}`, lines);
  }

  function showBreaches(state) {
    const broken = new Map();
    state.breaches.forEach(([person, rule]) => broken.set(person, [...broken.get(person) ?? [], rule]));
    rows.forEach((row, person) => row.title.classList.toggle('broken', broken.has(person)));
    list('breaches', `${count(state.breaches.length, 'hard rule')} broken`, [...broken].map(([person, rules]) => `${staff[person]}: ${rules.join('; ')}`));
  }

  return {
    legend: [[COLORS.red, 'hard rule broken'], ['#b87500', 'request not met'], ['#ffe3a3', 'cover not met']],
    notes: 'The last two rows count people. Point at or tap a marked cell to read what is wrong there.',
    show({ state, violation }) {
      const [requests, short, over] = [unmetRequests(state.cells), unmetCover(state.cells, true), unmetCover(state.cells, false)];
      showCells(state, requests, [...short, ...over]);
      picked.textContent = '';
      byId('details').replaceChildren();
      showBreaches(state);
      listPenalties('requests', requests, 'request', 'not met');
      listPenalties('short', short, 'shift', 'with too few staff');
      listPenalties('over', over, 'shift', 'with too many staff');
      const facts = {
        'Cost of unmet requests': format(totalCost(requests)),
        'Cost of too few staff': format(totalCost(short)),
        'Cost of too many staff': format(totalCost(over)),
      };
      const broken = `Not feasible: it breaks ${count(state.breaches.length, 'hard rule')}, by amounts that add up to a violation of ${format(violation)}.`;
      return { words: state.breaches.length === 0 ? 'All hard rules are kept.' : broken, facts };
    },
  };
})();
