@import dev.foothill.experiments.Chart
@import dev.foothill.experiments.Report
@import dev.foothill.experiments.Table
@import dev.foothill.experiments.page.Plot
@import dev.foothill.experiments.page.RowNames
@param Report report
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>${report.title()}</title>
<style>
body { margin: 0 auto; max-width: 64rem; padding: 1rem; font: 15px/1.45 system-ui, sans-serif; color: #1c2128; background: #fff; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem 2rem; }
h1 { font-size: 1.5rem; margin: .5rem 0 1.5rem; }
h2, figcaption { font-size: 1.05rem; font-weight: 700; margin: 0 0 .4rem; }
h1, h2, li { overflow-wrap: anywhere; }
section, p { grid-column: 1 / -1; min-width: 0; margin: 0; }
p { max-width: 48rem; }
.scroll { overflow-x: auto; }
.scroll:focus-visible { outline: 2px solid #0072b2; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .7rem; text-align: left; white-space: nowrap; }
thead th { box-shadow: inset 0 -2px #8c959f; }
tr { background: #fff; }
tr > :first-child { position: sticky; left: 0; background: inherit; }
tbody th { font-weight: inherit; box-shadow: inset -1px 0 #dde1e5; }
tr > :first-child > div { width: max-content; max-width: min(24rem, 36vw); white-space: normal; overflow-wrap: anywhere; }
tr > .number:first-child > div { margin-left: auto; }
th small { display: none; }
<%-- On a narrow screen the other columns that name a row move into the first, which stays in view. --%>
@media (max-width: 48rem) { h1 { font-size: 1.2rem; } th small { display: block; } .name { display: none; } }
tbody tr:nth-child(even) { background: #f3f5f7; }
.number { text-align: right; }
figure { margin: 0; }
figure > svg { display: block; width: 100%; font-size: 13px; text-anchor: middle; }
figure line { stroke: #dde1e5; }
polyline, figure > svg path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
ul { display: flex; flex-wrap: wrap; gap: .1rem 1.1rem; margin: 0; padding: 0; list-style: none; }
li svg { margin-right: .35rem; vertical-align: middle; }
</style>
</head>
<body>
<h1>${report.title()}</h1>
<main>
@for(Report.Part part : report.parts())
@if(part instanceof Table table)
!{var numeric = java.util.stream.IntStream.range(0, table.columns().size()).mapToObj(table::isNumeric).toList();}
!{int names = RowNames.columns(table);}
<section>
<h2>${table.title()}</h2>
<div class="scroll" tabindex="0" role="group" aria-label="${table.title()}">
@if(names > 0)
<table>
<thead><tr><th scope="col" class="${numeric.get(0) ? "number" : null}"><div>${table.columns().get(0)}</div></th>@for(int c = 1; c < numeric.size(); c++)<th scope="col" class="${c < names ? "name" : numeric.get(c) ? "number" : null}">${table.columns().get(c)}</th>@endfor</tr></thead>
<tbody>
@for(int r = 0; r < table.rows().size(); r++)
<tr><th scope="row" class="${numeric.get(0) ? "number" : null}"><div>${table.text(r, 0)}@if(names > 1)<small>${RowNames.rest(table, r, names)}</small>@endif</div></th>@for(int c = 1; c < numeric.size(); c++)<td class="${c < names ? "name" : numeric.get(c) ? "number" : null}">${table.text(r, c)}</td>@endfor</tr>
@endfor
</tbody>
</table>
@endif
</div>
</section>
@elseif(part instanceof Chart chart)
<figure>
<figcaption>${chart.title()}</figcaption>
!{var plot = new Plot(chart);}
<svg viewBox="0 0 440 295" role="img" aria-label="Chart of ${chart.yLabel()} against ${chart.xLabel()}">
@for(var tick : plot.xTicks().entrySet())
<line x1="${tick.getValue()}" x2="${tick.getValue()}" y1="${Plot.TOP}" y2="${Plot.BOTTOM}"></line>
<text x="${tick.getValue()}" y="${Plot.BOTTOM + 18}">${tick.getKey()}</text>
@endfor
@for(var tick : plot.yTicks().entrySet())
<line x1="${plot.left()}" x2="${Plot.RIGHT}" y1="${tick.getValue()}" y2="${tick.getValue()}"></line>
<text x="${plot.left() - 7}" y="${tick.getValue()}" dy="4" text-anchor="end">${tick.getKey()}</text>
@endfor
<text x="${(plot.left() + Plot.RIGHT) / 2}" y="${Plot.BOTTOM + 37}">${chart.xLabel()}</text>
<text transform="translate(12 ${(Plot.TOP + Plot.BOTTOM) / 2}) rotate(-90)">${chart.yLabel()}</text>
@for(int i = 0; i < chart.lines().size(); i++)
<polyline points="${plot.corners(i)}" stroke="${plot.color(i)}" stroke-width="${plot.width(i)}" stroke-dasharray="${plot.dashes(i)}"></polyline>
<path d="${plot.dots(i)}" stroke="${plot.color(i)}" stroke-width="6"></path>
@endfor
</svg>
<ul>
@for(int i = 0; i < chart.lines().size(); i++)
<li><svg width="22" height="4" aria-hidden="true"><path d="M0 2h22" stroke-width="4" stroke="${plot.color(i)}" stroke-dasharray="${plot.dashes(i)}"></path></svg>${chart.lines().get(i).name()}</li>
@endfor
</ul>
</figure>
@elseif(part instanceof Report.Note note)
<p>${note.text()}</p>
@endif
@endfor
</main>
</body>
</html>
