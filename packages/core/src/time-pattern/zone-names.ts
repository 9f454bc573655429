import { SECONDS_PER_DAY, toEpochDay } from '../values/calendar.js';
import { formatOffset, TimeZone } from '../values/time-zone.js';

type Abbreviations = readonly [name: string, region: string, standard: string, daylight?: string];

/**
 * `Intl` knows long names but few abbreviations, so these are Java's for the zones that most people live in. Where two
 * share one, it is read as the first.
 */
const ABBREVIATIONS: readonly Abbreviations[] = [
  ['Coordinated Universal', 'UTC', 'UTC'],
  ['Greenwich Mean', 'UTC', 'GMT'],
  ['Pacific', 'America/Los_Angeles', 'PST', 'PDT'],
  ['Mountain', 'America/Denver', 'MST', 'MDT'],
  ['Central', 'America/Chicago', 'CST', 'CDT'],
  ['Eastern', 'America/New_York', 'EST', 'EDT'],
  ['Atlantic', 'America/Halifax', 'AST', 'ADT'],
  ['Alaska', 'America/Anchorage', 'AKST', 'AKDT'],
  ['Hawaii-Aleutian', 'Pacific/Honolulu', 'HST', 'HDT'],
  ['Newfoundland', 'America/St_Johns', 'NST', 'NDT'],
  ['Brasilia', 'America/Sao_Paulo', 'BRT', 'BRST'],
  ['Argentina', 'America/Buenos_Aires', 'ART', 'ARST'],
  ['Colombia', 'America/Bogota', 'COT'],
  ['Peru', 'America/Lima', 'PET'],
  ['Chile', 'America/Santiago', 'CLT', 'CLST'],
  ['British', 'Europe/London', 'GMT', 'BST'],
  ['Western European', 'Europe/Lisbon', 'WET', 'WEST'],
  ['Central European', 'Europe/Paris', 'CET', 'CEST'],
  ['Eastern European', 'Europe/Bucharest', 'EET', 'EEST'],
  ['Moscow', 'Europe/Moscow', 'MSK', 'MSD'],
  ['West Africa', 'Africa/Lagos', 'WAT'],
  ['Central Africa', 'Africa/Maputo', 'CAT'],
  ['East Africa', 'Africa/Nairobi', 'EAT'],
  ['South Africa', 'Africa/Johannesburg', 'SAST'],
  ['Gulf', 'Asia/Dubai', 'GST'],
  ['Pakistan', 'Asia/Karachi', 'PKT'],
  ['India', 'Asia/Kolkata', 'IST'],
  ['Israel', 'Asia/Jerusalem', 'IST', 'IDT'],
  ['Indochina', 'Asia/Bangkok', 'ICT'],
  ['Western Indonesia', 'Asia/Jakarta', 'WIB'],
  ['Malaysia', 'Asia/Kuala_Lumpur', 'MYT'],
  ['Singapore', 'Asia/Singapore', 'SGT'],
  ['Hong Kong', 'Asia/Hong_Kong', 'HKT'],
  ['China', 'Asia/Shanghai', 'CST', 'CDT'],
  ['Taiwan', 'Asia/Taipei', 'CST', 'CDT'],
  ['Japan', 'Asia/Tokyo', 'JST'],
  ['Korean', 'Asia/Seoul', 'KST'],
  ['Australian Western', 'Australia/Perth', 'AWST', 'AWDT'],
  ['Australian Central', 'Australia/Adelaide', 'ACST', 'ACDT'],
  ['Australian Eastern', 'Australia/Sydney', 'AEST', 'AEDT'],
  ['New Zealand', 'Pacific/Auckland', 'NZST', 'NZDT'],
];

const LONG_NAME = /^(.*?)(?: (Standard|Daylight|Summer))? Time$/;
/** A year that stands for the present, so that results do not change with the clock. */
const RECENT_YEAR = 2025;

/** The instants, one in January and one in July, at which a zone was on standard and on daylight time that year. */
function seasons(zone: TimeZone, year: number): [standard: number, daylight: number] {
  const [january, july] = [1, 7].map((month) => toEpochDay(year, month, 15) * SECONDS_PER_DAY);
  return zone.offsetAt(january) <= zone.offsetAt(july) ? [january, july] : [july, january];
}

export function standardOffset(zone: TimeZone): number {
  return zone.offsetAt(seasons(zone, RECENT_YEAR)[0]);
}

function lookUpName(zone: TimeZone, instant: number, long: boolean): string {
  if (/^(?:Z$|(?:GMT|UTC|UT)?[+-])/.test(zone.id)) return zone.id;
  const format = new Intl.DateTimeFormat('en-US', { timeZone: zone.id, timeZoneName: 'long' });
  const nameAt = (seconds: number): string =>
    format.formatToParts(seconds * 1000).find(({ type }) => type === 'timeZoneName')?.value ?? '';
  // `Intl` has no names from before 1970; Java uses today's.
  const then = instant >= 0 && instant < 1e12 ? nameAt(instant) : '';
  const name =
    zone.id === 'GMT' ? 'Greenwich Mean Time' : LONG_NAME.test(then) ? then : nameAt(seasons(zone, RECENT_YEAR)[0]);
  if (long) return name;
  const [, stem, season = 'Standard'] = LONG_NAME.exec(name) ?? [];
  const known = ABBREVIATIONS.find((row) => row[0] === stem);
  return known?.[season === 'Standard' ? 2 : 3] ?? `GMT${formatOffset(zone.offsetAt(instant))}`;
}

/** Names a zone at an instant: `PDT`, or if `long`, `Pacific Daylight Time`. */
export function zoneNamer(long: boolean): (zone: TimeZone, instant: number) => string {
  const names = new Map<string, string>();
  return (zone, instant) => {
    // A zone seldom changes its name without changing its offset.
    const key = `${zone.id} ${zone.offsetAt(instant)}`;
    if (!names.has(key)) names.set(key, lookUpName(zone, instant, long));
    return names.get(key) as string;
  };
}

export interface NamedZone {
  readonly zone: TimeZone;
  readonly daylight: boolean;
  /** The abbreviation of its standard time. */
  readonly standard: string;
}

/** The zone that an abbreviation or a long name stands for, in any case. */
export function zoneNamed(name: string): NamedZone | undefined {
  const upper = name.toUpperCase();
  const stem = /^(.*?) (?:STANDARD |DAYLIGHT |SUMMER )?TIME$/.exec(upper)?.[1];
  const row = ABBREVIATIONS.find((known) =>
    stem === undefined ? known[2] === upper || known[3] === upper : known[0].toUpperCase() === stem,
  );
  return (
    row && { zone: TimeZone.of(row[1]), standard: row[2], daylight: upper === row[3] || /DAYLIGHT|SUMMER/.test(upper) }
  );
}
