import { dump } from 'js-yaml';
import { vega } from '../../data';
import { pods } from '../generated-results';
import { type Row, vegaCsv, writeAs, writePsql, writeTsv } from '../public-results';
import { grep, onOneLine, type Question, query, sideBySide } from '../question';
import { sum, tally, top } from '../reckoning';

export function otherDataQuestions(): Question[] {
  return [...aboutSeparatedValues(), ...aboutDrawnTables(), aboutYaml(), aboutPython()];
}

function aboutSeparatedValues(): Question[] {
  const strikes = vegaCsv('birdstrikes');
  const airports = vegaCsv('airports');
  const name = airports.rows.find(({ iata }) => iata === 'SUN')?.name as string;
  const zipCodes = vegaCsv('zipcodes').rows;
  const states = top(tally(zipCodes.map(({ state }) => state)), 3, ([, count]) => count);
  return [
    {
      title: 'What did repairs after bird strikes cost in all?',
      format: 'CSV',
      results: [strikes.text],
      answer: [sum(strikes.rows.map((row) => Number(row['Cost Repair'])))],
      ours: query('map(."Cost Repair")|add'),
      shell: (file) => `awk -F, '{s+=$12}END{print s}' ${file}`,
    },
    {
      title: 'Which airport has the code SUN?',
      format: 'CSV',
      results: [airports.text],
      answer: [name],
      stated: [onOneLine('SUN', name)],
      ours: query('.[]|select(.iata=="SUN").name'),
      shell: (file) => `grep ^SUN, ${file}`,
      deepagents: grep('SUN,'),
    },
    {
      title: 'Which three states have the most ZIP codes?',
      format: 'TSV',
      results: [writeTsv(zipCodes)],
      answer: states.map(([state]) => state),
      stated: states.map((pair) => sideBySide(...pair)),
      ours: query('group_by(.state)|sort_by(-length)[:3]|map(.[0].state)'),
      shell: (file) => `cut -f5 ${file}|sort|uniq -c|sort -rn|head -3`,
    },
  ];
}

function aboutDrawnTables(): Question[] {
  const days = vegaCsv('seattle-weather').rows;
  const rain = days.filter(({ date }) => date?.startsWith('2014')).map((day) => day.precipitation);
  const movies: Row[] = JSON.parse(vega('movies'));
  const films = movies.filter(({ Director }) => Director === 'Christopher Nolan');
  return [
    {
      title: 'How much rain fell in 2014?',
      format: 'psql table',
      results: [writePsql(days)],
      answer: [sum(rain.map((mm) => Math.round(Number(mm) * 10))) / 10],
      ours: query('map(select(.date[:4]=="2014").precipitation)|add*10|round/10'),
      shell: (file) => `awk '/2014-/{s+=$3}END{print s}' ${file}`,
    },
    {
      title: 'Which films did Christopher Nolan direct?',
      format: 'Markdown table',
      results: [writeAs('markdown-table', movies)],
      answer: films.map(({ Title }) => String(Title)),
      ours: query('map(select(.Director=="Christopher Nolan").Title)'),
      shell: (file) => `grep 'Christopher Nolan' ${file}|cut -d'|' -f2`,
      deepagents: grep('Christopher Nolan'),
    },
  ];
}

function aboutYaml(): Question {
  const items = pods();
  const stopped = items.filter(({ status }) => status.phase !== 'Running');
  return {
    title: 'Which pods are not running?',
    format: 'YAML',
    results: [dump({ apiVersion: 'v1', items, kind: 'List' })],
    answer: stopped.map(({ metadata }) => metadata.name),
    stated: stopped.map(({ metadata, status }) => onOneLine(metadata.name, status.phase)),
    ours: query('.items[]|select(.status.phase!="Running").metadata.name'),
    shell: (file) => `awk '/^      name:/{n=$2}/phase:/&&!/Running/{print n}' ${file}`,
    deepagents: { literals: ['Pending', 'Failed'], mode: 'content', around: [12, 0] },
  };
}

function aboutPython(): Question {
  const rows: Array<{ series: string; year: number; month: number; rate: number }> = JSON.parse(
    vega('unemployment-across-industries'),
  );
  const building = rows.filter(({ series }) => series === 'Construction');
  const [{ year, month }] = top(building, 1, (row) => row.rate) as [(typeof rows)[number]];
  const peak = 'map(select(.series=="Construction"))|max_by(.rate)|[.year,.month]';
  return {
    title: 'When did the jobless rate in Construction peak?',
    format: 'Python literals',
    results: [writeAs('python', rows)],
    answer: [year, month],
    ours: query(peak),
    shell: (file) => `tr "'" '"' <${file}|jq -c '${peak}'`,
  };
}
