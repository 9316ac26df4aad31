// The week of one curriculum, teacher or room, or of all. A state holds three numbers for each lecture.
const scene = (() => {
  const { days, hours, courses, rooms, seats } = data;
  const RULES = { seats: 'Too few seats', days: 'Too few days', isolated: 'Isolated lectures', rooms: 'Extra rooms' };
  const courseOf = courses.flatMap((course, index) => Array(course.lectures).fill({ ...course, hue: (205 + 137.5 * index) % 360 }));
  const distinct = names => [...new Set(names)];
  const weeks = [
    ...distinct(courses.flatMap(course => course.curricula)).map(name => [`Curriculum ${name}`, course => course.curricula.includes(name)]),
    ...distinct(courses.map(course => course.teacher)).map(name => [`Teacher ${name}`, course => course.teacher === name]),
    ...rooms.map((name, index) => [`Room ${name}`, (course, room) => room === index]),
  ];
  weeks.unshift(['All lectures', () => true]);

  byId('stage').className = 'wide';
  const chooser = Object.assign(element('select', byId('stage')), { id: 'week', ariaLabel: 'Whose week to show', onchange: draw });
  for (const [name] of weeks) element('option', chooser, '', name);
  // All lectures of a large term do not fit a screen.
  chooser.selectedIndex = courseOf.length > 4 * days * hours ? 1 : 0;
  const table = element('table', scrollBox(byId('stage'), 'The week', 'roster'), 'week');
  const heading = element('tr', element('thead', table));
  element('th', heading, '', 'Period');
  for (let day = 0; day < days; day++) element('th', heading, '', `Day ${day}`).scope = 'col';
  const body = element('tbody', table);
  const cells = [];
  for (let hour = 0; hour < hours; hour++) {
    const row = element('tr', body);
    element('th', row, '', hour).scope = 'row';
    for (let day = 0; day < days; day++) cells[day * hours + hour] = element('td', row);
  }
  const picked = Object.assign(element('p', byId('stage')), { id: 'picked' });
  table.onclick = event => { picked.textContent = event.target.closest('[title]')?.title ?? ''; };
  let lectures = [];

  function draw() {
    picked.textContent = '';
    for (const cell of cells) cell.replaceChildren();
    courseOf.forEach((course, lecture) => {
      const [period, room, atFault] = lectures.slice(3 * lecture, 3 * lecture + 3);
      if (!weeks[chooser.selectedIndex][1](course, room)) return;
      const card = element('div', cells[period], `${atFault ? 'clash' : ''} ${course.students > seats[room] ? 'crowded' : ''}`, course.name);
      element('small', card, '', rooms[room]);
      card.style.background = `hsl(${course.hue} 60% 88%)`;
      card.title = `${course.name} with ${course.teacher}: ${count(course.students, 'student')}, and ${count(seats[room], 'seat')} in ${rooms[room]}.`;
    });
  }

  return {
    legend: [[COLORS.red, 'hard rule broken'], ['#b87500', 'too few seats']],
    notes: 'Choose whose week to show above the table. Point at or tap a lecture to read more.',
    show({ state }) {
      lectures = state.lectures;
      draw();
      byId('details').replaceChildren();
      const facts = Object.fromEntries(Object.entries(RULES).map(([rule, name]) => [name, format(state.costByRule[rule] ?? 0)]));
      return { words: listFaults(state), facts };
    },
  };
})();
